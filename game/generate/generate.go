// Package generate makes randomized decks and maps for any game. It computes
// with whole numbers only, so a seed gives the same result on every processor.
//
// [ReadSample] and [ReadMap] decode what a game asks for, and [Sample.Draw] and
// [Map.Fill] make it from a stream.
package generate

import (
	"kitpress/game/form"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// Forms describes the maps that this package decodes.
func Forms() form.Set {
	return form.Set{
		"sample": value.Describe("Packs drawn from a pool.", func(r *value.Reader) { ReadSample(r) }),
		"slot":   value.Describe("Some rows of each pack.", func(r *value.Reader) { readSlot(r, diag.Span{}) }),
		"map":    value.Describe("A grid filled with terrain.", func(r *value.Reader) { ReadMap(r) }),
	}
}

// A budget counts a generator's steps, so that it ends whatever it is asked.
type budget struct{ spent int }

// spend takes steps, and reports whether there were that many left.
func (b *budget) spend(steps int) bool {
	b.spent += steps
	return b.spent <= limit.GeneratorSteps
}
