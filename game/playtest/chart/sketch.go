package chart

import (
	"math"
	"strings"
)

// Sparkline draws a row in block characters: a bar, or the outline of a distribution.
func (r Row) Sparkline(a Axis) string {
	const longestBar = 24
	switch {
	case r.Mark == nil:
		return ""
	case len(r.Mark.Bins) == 0:
		return strings.Repeat("█", int(math.Round(a.Along(r.Mark.Value)*longestBar)))
	}
	var sketch strings.Builder
	levels, tallest := []rune(" ▁▂▃▄▅▆▇█"), r.Tallest()
	for _, bin := range r.Mark.Bins {
		sketch.WriteRune(levels[int(math.Round(bin.Share/tallest*float64(len(levels)-1)))])
	}
	return sketch.String()
}
