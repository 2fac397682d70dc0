package press

import (
	"context"
	"errors"
	"sync/atomic"

	"kitpress/game/kit"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/parallel"
	"kitpress/layout"
	"kitpress/layout/sheet"
	"kitpress/press/manifest"
)

// Options choose an edition, and what of it to print.
type Options struct {
	// Lang is a language's code or "pseudo", and empty for the game's own.
	Lang  string
	Sheet sheet.Options
	// Only names components, pieces as "component/id", or the rulebook.
	Only    []string
	NoGuide bool
	LowInk  bool
	// Split makes a document of each component, and no guide.
	Split bool
	// Since, if set, is what is in the box already, and need not be printed.
	Since *manifest.Manifest
	// Draft makes warnings of the faults that can be marked on the page.
	Draft    bool
	Progress Progress
}

// Progress starts a stage of some steps, and returns the function to call after
// each, from any goroutine. It may be nil.
type Progress func(stage string, steps int) (step func())

// Start is p, unless that is nil.
func (p Progress) Start(stage string, steps int) (step func()) {
	if p == nil {
		return func() {}
	}
	return p(stage, steps)
}

// A Proof is an edition's pieces, laid out.
type Proof struct {
	*Job
	Options Options
	Edition *layout.Edition
	Parts   []*Part

	// plain is the edition that hashes are taken of.
	plain       *layout.Edition
	hasRulebook bool
	voice       voice
}

// A Part is what is printed of one component.
type Part struct {
	Component *kit.Component
	Pieces    []*Piece
	// Order holds an index into Pieces for each copy, in print order.
	Order []int
}

func (part *Part) kitPieces() []*kit.Piece {
	pieces := make([]*kit.Piece, len(part.Pieces))
	for i, piece := range part.Pieces {
		pieces[i] = piece.Piece
	}
	return pieces
}

// A Piece is a piece with its faces. The front is nil if it could not be drawn.
type Piece struct {
	*kit.Piece
	layout.Faces
	// Entry is what the manifest says of it.
	Entry manifest.Piece
}

// LayOut draws the chosen pieces. It returns nil if the choice is wrong or a limit
// is passed, and an error only if it is cancelled.
func (j *Job) LayOut(ctx context.Context, o Options, list *diag.List) (*Proof, error) {
	chosen, ok := choose(j.Kit, o.Only, list)
	if !ok {
		return nil, nil
	}
	voice, ok := j.voice(o.Lang, list)
	if !ok {
		return nil, nil
	}
	defer voice.reportUntranslated(list)
	printed := layout.Options{
		Edition: voice.edition, Translator: voice.translator,
		Bleed: o.Sheet.Bleed, Page: o.Sheet.Room(),
	}
	printed.LowInk = o.LowInk
	if j.Kit.Game.HasMarkup {
		printed.Translator = value.WithMarkup(voice.translator)
	}
	proof := &Proof{
		Job: j, Options: o, Edition: j.library.Edition(printed), plain: j.library.Edition(plainOptions(printed)),
		Parts: chosen.parts, hasRulebook: chosen.rulebook, voice: voice,
	}
	var own diag.List
	defer list.Merge(&own)
	defer j.Kit.Evaluator.ReportWarnings(&own)
	if !own.Check(proof.forecast(), diag.Span{}, diag.Limit) {
		return nil, nil
	}
	if err := proof.drawPieces(ctx, &own); err != nil || own.Has(diag.Limit) {
		return nil, err
	}
	return proof, nil
}

func (p *Proof) forecast() error {
	batches := make([]layout.Batch, len(p.Parts))
	for i, part := range p.Parts {
		batches[i] = layout.Batch{Component: part.Component, Pieces: part.kitPieces()}
	}
	return p.Edition.Forecast(batches)
}

// errEnough stops the layout after a limit or a flood of errors.
var errEnough = errors.New("enough has gone wrong")

// drawPieces lays out every piece, and again in the plain edition if that is
// needed for its hash.
func (p *Proof) drawPieces(ctx context.Context, list *diag.List) error {
	type task struct {
		component *kit.Component
		piece     *Piece
		list      diag.List
	}
	var tasks []task
	for _, part := range p.Parts {
		for _, piece := range part.Pieces {
			tasks = append(tasks, task{component: part.Component, piece: piece})
		}
	}
	var weight atomic.Int64
	step := p.Options.Progress.Start("Laying out", len(tasks))
	err := parallel.Each(ctx, len(tasks), func() func(int) error {
		worker, plainWorker := p.Edition.NewWorker(), p.plain.NewWorker()
		return func(i int) error {
			defer step()
			t := &tasks[i]
			faces := worker.Piece(t.component, t.piece.Piece, &t.list)
			if t.piece.Faces = faces; faces.Front != nil && !p.isPlain(faces.Front.IsPage) {
				var faults diag.List
				if faces = plainWorker.Piece(t.component, t.piece.Piece, &faults); faults.Has(diag.Limit) {
					t.list.Merge(&faults)
				}
			}
			if faces.Front != nil {
				t.piece.Entry = manifest.Describe(t.piece.Piece, faces.Front.Frame, faces.Back.Drawing())
			}
			p.judge(&t.list, t.piece.Front != nil)
			for _, d := range t.list.Since(0) {
				weight.Add(int64(d.Weight()))
			}
			if t.list.Has(diag.Limit) || weight.Load() > diag.MaxErrors {
				return errEnough
			}
			return nil
		}
	})
	// Pieces are begun in order, so every run gets as far as the one that ends this.
	for i := range tasks {
		if list.Merge(&tasks[i].list); tasks[i].list.Has(diag.Limit) || list.IsFlooded() {
			break
		}
	}
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// judge amends the faults of something that has been laid out, for a draft or a translation.
func (p *Proof) judge(faults *diag.List, isDrawn bool) {
	for _, d := range faults.Since(0) {
		if p.Options.Draft && isDrawn && d.Code != diag.Limit {
			d.Severity = diag.Warning
		}
		p.voice.attribute(d)
	}
}

// Manifest returns the record of the proof's pieces, with no count of pages.
func (p *Proof) Manifest() *manifest.Manifest {
	m := &manifest.Manifest{
		Kitpress: manifest.Version, Game: p.Kit.Game.Name, Lang: p.Edition.Lang, Seed: p.Kit.Seed, Players: p.Kit.Players,
		Components: make([]manifest.Component, len(p.Parts)),
	}
	for i, part := range p.Parts {
		m.Components[i] = manifest.Component{ID: part.Component.ID, Count: len(part.Order)}
		for _, piece := range part.Pieces {
			m.Components[i].Pieces = append(m.Components[i].Pieces, piece.Entry)
		}
	}
	return m
}
