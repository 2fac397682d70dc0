package ink

import (
	"slices"

	"kitpress/internal/frame"
)

// A ground is an area that has been painted, on which later things stand.
type ground struct {
	// box is on paper. If there is an outline, the area is its inside, or what
	// lies within reach of it.
	box       frame.Rect
	outline   *polygon
	reach     frame.Length
	fromPaper frame.Matrix
	// was is its colour in full ink, and is its colour now.
	was, is frame.Color
	// isKept is set for a part of a symbol that has not been changed.
	isKept bool
}

// isDark reports whether light things still show on g.
func (g ground) isDark() bool { return g.is.Lightness() < lineTone }

func (g ground) covers(p frame.Point) bool {
	switch {
	case !g.box.Contains(frame.Rect{X: p.X, Y: p.Y}):
		return false
	case g.outline == nil:
		return true
	case g.reach > 0:
		return g.outline.isNear(g.fromPaper.Apply(p), g.reach)
	}
	return g.outline.contains(g.fromPaper.Apply(p))
}

// divisions is how many strips a frame is filed in each way, so that finding a
// ground does not mean looking at them all.
const divisions = 24

type grounds struct {
	size  frame.Size
	cells [divisions][divisions][]*ground
}

func newGrounds(size frame.Size) *grounds { return &grounds{size: size} }

func (gs *grounds) cell(p frame.Point) (column, row int) {
	strip := func(at, whole frame.Length) int { return int(min(max(at/max(whole, 1), 0), 0.999) * divisions) }
	return strip(p.X, gs.size.W), strip(p.Y, gs.size.H)
}

func (gs *grounds) add(g ground) {
	left, top := gs.cell(g.box.Min())
	right, bottom := gs.cell(g.box.Max())
	for column := left; column <= right; column++ {
		for row := top; row <= bottom; row++ {
			gs.cells[column][row] = append(gs.cells[column][row], &g)
		}
	}
}

// at returns the topmost ground at a point, which may be the paper.
func (gs *grounds) at(p frame.Point) ground {
	column, row := gs.cell(p)
	for _, g := range slices.Backward(gs.cells[column][row]) {
		if g.covers(p) {
			return *g
		}
	}
	return ground{was: frame.White, is: frame.White}
}
