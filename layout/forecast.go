package layout

import (
	"kitpress/game/kit"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// A Batch is the pieces of one component that are to be laid out.
type Batch struct {
	Component *kit.Component
	Pieces    []*kit.Piece
}

// few pieces cannot pass MaxElementsPerKit, whatever they hold.
const few = limit.KitElements / limit.Elements

// Forecast refuses a kit that will pass MaxElementsPerKit before gigabytes have
// been spent on finding that out. It counts each large batch, and all the small
// ones together, as if every piece were the simplest of a sample.
func (e *Edition) Forecast(batches []Batch) error {
	var (
		groups [][]Batch
		small  []Batch
	)
	for _, batch := range batches {
		if len(batch.Pieces) > few {
			groups = append(groups, []Batch{batch})
		} else {
			small = append(small, batch)
		}
	}
	elements := 0
	for _, group := range append(groups, small) {
		pieces := 0
		for _, batch := range group {
			pieces += len(batch.Pieces)
		}
		if pieces <= few {
			continue
		}
		least := e.simplest(group, 0, pieces/2, pieces-1)
		if elements += least * pieces; elements > limit.KitElements {
			return tooManyInKit(group[0].Component.At).WithHint("from here there are %d pieces of about %d each", pieces, least)
		}
	}
	return nil
}

// simplest returns the fewest elements that the pieces at some positions have.
func (e *Edition) simplest(group []Batch, positions ...int) int {
	// An edition of its own keeps the sample from being counted twice.
	worker := e.Library.Edition(e.Options).NewWorker()
	least := limit.Elements
	for _, position := range positions {
		batches := group
		for position >= len(batches[0].Pieces) {
			position, batches = position-len(batches[0].Pieces), batches[1:]
		}
		c := worker.pieceContext(batches[0].Pieces[position], new(diag.List))
		if c.faces(batches[0].Component, 0, backSide); c.job.isOver {
			return 0 // The piece's own fault is the one to report.
		}
		least = min(least, c.job.elements)
	}
	return least
}
