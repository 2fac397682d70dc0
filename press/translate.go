package press

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/text/language"

	"kitpress/game/kit"
	"kitpress/game/locale"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
	"kitpress/layout"
	"kitpress/layout/asset"
	"kitpress/layout/book"
	"kitpress/layout/sheet"
	"kitpress/templates"
)

// otherSeeds is how many more kits of a generated game are searched for texts.
const otherSeeds = 3

// Translate brings the game's own catalogue for a language into line with all
// that its kits print. It returns nil if a fault could have hidden some of that,
// or if ctx is done.
func (j *Job) Translate(ctx context.Context, lang language.Tag, list *diag.List) *locale.Update {
	g := &textSearch{Job: j, extractor: locale.NewExtractor(templates.FS)}
	g.assets, g.edition, g.paper = asset.NewStore(j.Kit.Game.Files, j.Options.Fonts), editionIn(lang), j.Options.Sheet
	g.inkless = map[*kit.Piece]layout.Faces{}
	var faults diag.List
	g.search(j.Kit, false, &faults)
	isIncomplete := false
	for _, d := range faults.Since(0) {
		// Text that does not fit has still been seen.
		isSeen := errors.Is(d, diag.ErrOverflow) || errors.Is(d, diag.ErrUnprintable)
		if d.Severity == diag.Error && !isSeen {
			list.Add(d)
			isIncomplete = true
		}
	}
	if isIncomplete {
		return nil
	}
	g.search(j.Kit, true, new(diag.List))
	kits := g.otherKits()
	for _, k := range kits {
		if ctx.Err() != nil {
			return nil
		}
		g.search(k, false, new(diag.List))
	}
	for _, k := range slices.Insert(kits, 0, j.Kit) {
		g.extractor.AddUnprinted(k)
	}
	return g.extractor.Update(j.Kit.Game, lang, j.syntax(), list)
}

// A textSearch lays out kits to see what they print.
type textSearch struct {
	*Job
	extractor *locale.Extractor
	assets    *asset.Store
	edition   kit.Appearance
	paper     sheet.Options
	// inkless holds the pieces that say the same in low ink, and so need no second look.
	inkless map[*kit.Piece]layout.Faces
}

// otherKits resolves the game for each other number of players, and for a few
// other seeds, as far as those change it.
func (g *textSearch) otherKits() []*kit.Kit {
	var (
		kits     []*kit.Kit
		game     = g.Kit.Game
		resolver = newResolver(game, g.Kit.Seed, g.Model)
	)
	for players := max(1, game.Players.Min); players <= game.Players.Max && g.Kit.UsesPlayers(); players++ {
		if players != g.Kit.Players {
			kits = append(kits, resolver.Resolve(players, new(diag.List)))
		}
	}
	for i := seed.Seed(1); i <= otherSeeds && g.usesSeed; i++ {
		kits = append(kits, newResolver(game, g.Kit.Seed+i, g.Model).Resolve(g.Kit.Players, new(diag.List)))
	}
	return kits
}

// search lays out one piece after another, so that the harvest knows which a text
// is from, and then the pages round them.
func (g *textSearch) search(k *kit.Kit, lowInk bool, list *diag.List) {
	o := layout.Options{Appearance: g.edition, Translator: g.extractor, Page: g.paper.Room()}
	o.LowInk = lowInk
	job := &Job{Kit: k, Model: g.Model, Options: Options{Sheet: g.paper}, library: layout.NewLibrary(k, g.assets, list)}
	proof := job.choose()
	proof.Edition = job.library.Edition(o)
	if !list.Check(proof.forecast(), diag.Span{}, diag.Limit) {
		return
	}
	worker := proof.Edition.NewWorker()
	for _, part := range proof.Parts {
		for _, piece := range part.Pieces {
			if faces, ok := g.inkless[piece.Piece]; ok {
				piece.Faces = faces
				continue
			}
			g.extractor.Usage = locale.Usage{Part: part.Component.Title.Text, Piece: piece.ID}
			var faults diag.List
			inkReads := worker.InkReads()
			piece.Faces = worker.Piece(part.Component, piece.Piece, &faults)
			if k == g.Kit && worker.InkReads() == inkReads {
				g.inkless[piece.Piece] = piece.Faces
			}
			list.Merge(&faults)
			if faults.Has(diag.Limit) {
				return
			}
		}
	}
	for _, component := range k.Components {
		g.extractor.Usage = locale.Usage{Part: "The name of a component, on the guide page and in the margins"}
		_, _ = component.Title.Say(g.extractor) // Resolving the kit has reported any fault.
	}
	if proof.hasRulebook {
		g.extractor.Usage = locale.Usage{Part: "In the rulebook"}
		book.Rulebook(worker, g.paper.Paper.Size, g.paper.Margin, list)
	}
	g.extractor.Usage, proof.hasRulebook = locale.Usage{Part: "On the guide page"}, false
	if len(proof.Parts) > 0 {
		proof.Impose(list)
	}
}
