// Package generate makes randomized decks and maps for any game. It computes
// with whole numbers only, so a seed gives the same result on every processor.
//
// [ReadSample] and [ReadMap] decode what a game asks for, and [Sample.Draw] and
// [Map.Fill] make it from a stream.
package generate

import "kitpress/internal/limit"

// A budget counts a generator's steps, so that it ends whatever it is asked.
type budget struct{ spent int }

// spend takes steps, and reports whether there were that many left.
func (b *budget) spend(steps int) bool {
	b.spent += steps
	return b.spent <= limit.GeneratorSteps
}
