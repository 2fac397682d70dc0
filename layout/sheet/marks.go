package sheet

import (
	"cmp"
	"slices"

	"kitpress/internal/frame"
)

const (
	hairline = 0.25 * frame.Pt
	// A cut mark stands off from the art where there is room, and is shortened
	// where there is not, down to the least that can still be seen.
	markLength   frame.Length = 4
	markStandoff frame.Length = 1
	shortestMark frame.Length = 1
)

// A line is level or plumb.
type line struct{ from, to frame.Point }

func vertical(x, top, bottom frame.Length) line {
	return line{frame.Point{X: x, Y: top}, frame.Point{X: x, Y: bottom}}
}

func horizontal(y, left, right frame.Length) line {
	return line{frame.Point{X: left, Y: y}, frame.Point{X: right, Y: y}}
}

func (l line) bounds() frame.Rect {
	size := l.to.Sub(l.from)
	return frame.Rect{X: min(l.from.X, l.to.X), Y: min(l.from.Y, l.to.Y), W: size.X.Abs(), H: size.Y.Abs()}
}

// An edge is a straight cut: where it lies on one axis, and where the art
// along it starts and ends on the other, with some bleed at each end.
type edge struct{ at, start, end, bleed frame.Length }

// gridMarks marks every cut through a grid of rectangles.
func gridMarks(cuts []frame.Rect, bleed frame.Length, area frame.Rect) []line {
	var down, across []edge
	for _, c := range cuts {
		art := c.Grown(bleed)
		down = append(down, edge{c.X, art.Y, art.Max().Y, bleed}, edge{c.Max().X, art.Y, art.Max().Y, bleed})
		across = append(across, edge{c.Y, art.X, art.Max().X, bleed}, edge{c.Max().Y, art.X, art.Max().X, bleed})
	}
	return edgeMarks(joined(down), joined(across), area)
}

// joined makes one edge of all those that are in line.
func joined(edges []edge) []edge {
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.at, b.at) })
	var cuts []edge
	for _, e := range edges {
		last := len(cuts) - 1
		if last >= 0 && e.at-cuts[last].at < frame.Tolerance {
			cuts[last].start, cuts[last].end = min(cuts[last].start, e.start), max(cuts[last].end, e.end)
		} else {
			cuts = append(cuts, e)
		}
	}
	return cuts
}

// edgeMarks marks cuts that run down and across the page, within area.
func edgeMarks(down, across []edge, area frame.Rect) []line {
	var marks []line
	for _, e := range down {
		marks = append(marks, e.marks(area.Y, area.Max().Y, vertical)...)
	}
	for _, e := range across {
		marks = append(marks, e.marks(area.X, area.Max().X, horizontal)...)
	}
	return marks
}

// marks returns a mark beyond each end of e, between low and high. One with no
// room stands in the bleed. A ruler needs both, so failing that the cut itself
// is drawn instead.
func (e edge) marks(low, high frame.Length, draw func(at, from, to frame.Length) line) []line {
	spare := max(e.bleed-markStandoff, e.bleed/2)
	if e.start-low < shortestMark-frame.Tolerance {
		e.start += spare
	}
	if high-e.end < shortestMark-frame.Tolerance {
		e.end -= spare
	}
	before, after := e.start-low, high-e.end
	if min(before, after) < shortestMark-frame.Tolerance {
		return []line{draw(e.at, e.start, e.end)}
	}
	standoff := func(room frame.Length) frame.Length { return min(max(room-markLength, 0), markStandoff) }
	reach := func(room frame.Length) frame.Length { return min(room, markStandoff+markLength) }
	return []line{
		draw(e.at, e.start-reach(before), e.start-standoff(before)),
		draw(e.at, e.end+standoff(after), e.end+reach(after)),
	}
}

func pathOf(lines ...line) *frame.Path {
	path := new(frame.Path)
	for _, l := range lines {
		path.MoveTo(l.from)
		path.LineTo(l.to)
	}
	return path
}

var grey = frame.Color{R: 112, G: 112, B: 112, A: 255}

func stroked(path *frame.Path, color frame.Color, dash ...frame.Length) *frame.Shape {
	return &frame.Shape{Path: path, Stroke: &frame.Stroke{Paint: frame.Solid(color), Width: hairline, Dash: dash}}
}
