package outline

import (
	"iter"
	"math"

	"kitpress/internal/frame"
)

// maxChords bounds the lines that stand for one curve, however large.
const maxChords = 512

// Flatten is [frame.Path.Flatten], straying from the curves by at most tolerance.
func Flatten(p *frame.Path, m frame.Matrix, tolerance float64) iter.Seq2[[]frame.Vertex, bool] {
	// This is Wang's formula.
	return p.Flatten(m, func(c [4]frame.Point) int {
		bend := 2 * max(c[1].Distance(c[0].Toward(c[2], 0.5)), c[2].Distance(c[1].Toward(c[3], 0.5)))
		return int(math.Ceil(min(math.Sqrt(0.75*float64(bend)/tolerance), maxChords)))
	})
}
