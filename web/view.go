package web

import (
	"cmp"
	"slices"
	"strings"

	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/game/load"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/seed"
	"kitpress/press"
)

// The types in this file are what the routes answer, as JSON.

type piecesView struct {
	Game       gameView        `json:"game"`
	Chosen     chosenView      `json:"chosen"`
	Command    string          `json:"command"`
	Settings   []settingView   `json:"settings,omitempty"`
	Components []componentView `json:"components,omitempty"`
	problems
}

type gameView struct {
	Name      string      `json:"name"`
	Title     string      `json:"title"`
	Summary   string      `json:"summary"`
	Players   playersView `json:"players"`
	Languages []string    `json:"languages,omitempty"`
}

type playersView struct {
	Min     int `json:"min"`
	Max     int `json:"max"`
	Default int `json:"default"`
}

// A chosenView gives the options in force, whoever chose them.
type chosenView struct {
	Lang    string       `json:"lang"`
	Players int          `json:"players"`
	Seed    seed.Seed    `json:"seed"`
	Paper   string       `json:"paper"`
	Backs   string       `json:"backs"`
	Ink     string       `json:"ink"`
	Bleed   frame.Length `json:"bleed"`
}

type settingView struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// Note is the comment at the end of the setting's line.
	Note string `json:"note,omitempty"`
}

type componentView struct {
	ID     string      `json:"id"`
	Title  string      `json:"title"`
	Kind   game.Kind   `json:"kind"`
	Count  int         `json:"count"`
	Pieces []pieceView `json:"pieces"`
}

type pieceView struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Count int    `json:"count"`
	// Text is the piece's plain fields, to search in.
	Text  string   `json:"text"`
	Front *picture `json:"front,omitempty"`
	Back  *picture `json:"back,omitempty"`
	// Stale is set if the pictures are from before an error.
	Stale bool `json:"stale,omitempty"`

	// isSpoilt is set if an error has left something off the piece.
	isSpoilt bool
}

type pagesView struct {
	// File names the PDF, and is empty if there can be none.
	File  string     `json:"file,omitempty"`
	Pages []pageView `json:"pages,omitempty"`
	Stale bool       `json:"stale,omitempty"`
	problems
}

type pageView struct {
	*picture
	// Section is the title of the guide, the rulebook or the component.
	Section string `json:"section"`
}

func viewGame(job *press.Job, t value.Translator) gameView {
	k, players := job.Kit, job.Kit.Game.Players
	return gameView{
		Name: k.Game.Name, Title: say(k.Title(), t), Summary: say(k.Summary(), t),
		Players: playersView{players.Min, players.Max, players.Default}, Languages: job.Languages(),
	}
}

// nameOnly is the view of a game that has not been read.
func nameOnly(location game.Location) gameView {
	return gameView{Name: location.Name, Title: location.Name}
}

// say translates a text if it can. Layout reports why not.
func say(v value.Value, t value.Translator) string {
	if said, err := v.Say(t); err == nil {
		return said.Text
	}
	return v.Text
}

func viewPieces(e *edition) piecesView {
	paper := e.options.Sheet
	view := piecesView{
		Game: nameOnly(e.location), Command: e.command, problems: viewProblems(&e.list, e.proof),
		Chosen: chosenView{Paper: paper.Paper.Name, Backs: string(paper.Backs), Bleed: paper.Bleed, Ink: "full"},
	}
	if e.options.LowInk {
		view.Chosen.Ink = "low"
	}
	if e.proof == nil {
		return view
	}
	k := e.proof.Kit
	view.Game, view.Settings = viewGame(e.proof.Job, e.proof.Aside()), viewSettings(k)
	view.Chosen.Lang, view.Chosen.Players, view.Chosen.Seed = e.proof.Edition.Lang, k.Players, k.Seed
	spoilt := spoiltPieces(&e.list)
	for _, part := range e.proof.Parts {
		view.Components = append(view.Components, viewComponent(e.proof, part, spoilt))
	}
	return view
}

// spoiltPieces names those with an error that, unlike an overflow, is not marked on the picture.
func spoiltPieces(list *diag.List) map[string]bool {
	spoilt := map[string]bool{}
	for _, d := range list.Since(0) {
		if d.Severity == diag.Error && d.Code != diag.Overflow {
			spoilt[d.Piece] = true
		}
	}
	return spoilt
}

func viewSettings(k *kit.Kit) []settingView {
	var settings []settingView
	for _, written := range load.Flatten(k.Game.Settings) {
		v, err := k.Setting(written.Name)
		if err != nil {
			v = written.Value
		}
		line, _ := written.At.SourceLine()
		_, note, _ := strings.Cut(line, " # ")
		// The mark was inside a quoted value if that is closed after it.
		if strings.Count(note, `"`)%2 == 1 || strings.HasSuffix(note, "'") {
			note = ""
		}
		settings = append(settings, settingView{written.Name, load.AsTyped(v), strings.TrimSpace(note)})
	}
	return settings
}

func viewComponent(proof *press.Proof, part *press.Part, spoilt map[string]bool) componentView {
	c, t, bleed := part.Component, proof.Aside(), proof.Edition.Bleed
	if c.Spec.Kind == game.Sheet || c.Spec.Kind == game.Box {
		bleed = 0
	}
	view := componentView{ID: c.ID, Title: say(c.Title, t), Kind: c.Spec.Kind, Count: len(part.Order)}
	for _, p := range part.Pieces {
		view.Pieces = append(view.Pieces, pieceView{
			ID: p.ID, Title: cmp.Or(say(p.Title(), t), p.ID), Count: p.Count, Text: searchText(p.Fields),
			Front: pictureOf(p.Front, bleed), Back: pictureOf(p.Back, bleed), isSpoilt: p.Front == nil || spoilt[p.Name()],
		})
	}
	return view
}

func searchText(fields value.Fields) string {
	var texts []string
	for _, field := range fields {
		if field.Value.Text != "" {
			texts = append(texts, field.Value.Text)
		}
	}
	return strings.Join(texts, "\n")
}

func viewPages(pages []frame.Page) []pageView {
	views, section := make([]pageView, len(pages)), ""
	for i, page := range pages {
		if len(page.Bookmarks) > 0 && page.Bookmarks[0].Level == 0 {
			section = page.Bookmarks[0].Title
		}
		views[i] = pageView{newPicture(page.Frame, frame.Rectangle, 0), section}
	}
	return views
}

// fillFrom puts back, from the last view, what errors have taken from this one.
func (v *piecesView) fillFrom(last piecesView) {
	if len(v.Components) == 0 {
		v.Game, v.Settings = last.Game, last.Settings
		v.Chosen.Lang, v.Chosen.Players, v.Chosen.Seed = last.Chosen.Lang, last.Chosen.Players, last.Chosen.Seed
	}
	next := 0
	for _, old := range last.Components {
		if i := slices.IndexFunc(v.Components, func(c componentView) bool { return c.ID == old.ID }); i >= 0 {
			v.Components[i].fillFrom(old)
			next = i + 1
			continue
		}
		old.Pieces = slices.Clone(old.Pieces)
		for i := range old.Pieces {
			old.Pieces[i].Stale = true
		}
		v.Components = slices.Insert(v.Components, next, old)
		next++
	}
}

func (c *componentView) fillFrom(last componentView) {
	good := map[string]pieceView{}
	for _, old := range last.Pieces {
		if old.Stale || !old.isSpoilt {
			good[old.ID] = old
		}
	}
	for i := range c.Pieces {
		if p, old := &c.Pieces[i], good[c.Pieces[i].ID]; p.isSpoilt && old.Front != nil {
			p.Front, p.Back, p.Stale = old.Front, old.Back, true
		}
	}
}

func (v *piecesView) isStale() bool {
	return slices.ContainsFunc(v.Components, func(c componentView) bool {
		return slices.ContainsFunc(c.Pieces, func(p pieceView) bool { return p.Stale })
	})
}
