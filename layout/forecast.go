package layout

import (
	"kitpress/game/kit"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/layout/element"
)

// A Batch is the pieces of one component that are to be laid out.
type Batch struct {
	Component *kit.Component
	Pieces    []*kit.Piece
}

type kitPiece struct {
	component *kit.Component
	piece     *kit.Piece
}

// few pieces cannot pass the limit on a kit's elements, whatever they hold.
const few = limit.KitElements / limit.Elements

// Forecast refuses a kit that will have too many elements, before gigabytes have
// been spent on counting them. No guard on memory could: a kit just inside the
// limit needs as much. Each large batch is judged by itself, and the small ones together.
func (e *Edition) Forecast(batches []Batch) error {
	var (
		groups [][]kitPiece
		small  []kitPiece
	)
	for _, batch := range batches {
		var pieces []kitPiece
		for _, p := range batch.Pieces {
			pieces = append(pieces, kitPiece{batch.Component, p})
		}
		if len(pieces) > few {
			groups = append(groups, pieces)
		} else {
			small = append(small, pieces...)
		}
	}
	elements := 0
	for _, pieces := range append(groups, small) {
		if len(pieces) <= few {
			continue
		}
		least := e.simplest(pieces[0], pieces[len(pieces)/2], pieces[len(pieces)-1])
		elements += least * len(pieces)
		if elements > limit.KitElements {
			at := pieces[0].component.At
			return diag.Errorf(at, diag.Limit, "the kit has more than %d elements", limit.KitElements).
				WithHint("from here there are %d pieces of about %d each", len(pieces), least)
		}
	}
	return nil
}

// simplest returns the fewest elements that any of some pieces has.
func (e *Edition) simplest(pieces ...kitPiece) int {
	// An edition of its own keeps the sample from being counted twice.
	worker := e.Library.Edition(e.Options).NewWorker()
	least := limit.Elements
	for _, p := range pieces {
		j := worker.startPiece(p.component, p.piece, new(diag.List))
		j.faces(0, element.Back)
		if j.c.IsOver() {
			return 0 // The piece's own fault is the one to report.
		}
		least = min(least, j.c.Elements())
	}
	return least
}
