package svg

import (
	"slices"

	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// tile covers a box with copies of a pattern, for a figure with some bounds.
// Figma saves photographs this way.
func (b *builder) tile(n, pattern *node, st *style, bounds, box frame.Rect) []frame.Item {
	l := b.hrefChain(n, pattern)
	cell := l.cell(st, bounds)
	toUser := l.transform("patternTransform", st)
	toPattern, ok := toUser.Inverse()
	source := slices.IndexFunc(l, func(n *node) bool { return len(n.children) > 0 })
	if !ok || source < 0 || cell.IsEmpty() || box.IsEmpty() || b.leadsBack(n, l[source]) {
		return nil
	}
	// The area in cells, less a sliver that rounding may have added.
	area := toPattern.Then(frame.Onto(cell, unitSquare())).ApplyRect(box).Grown(-1e-6)
	left, top := floor(area.X), floor(area.Y)
	columns, rows := floor(area.Max().X)-left+1, floor(area.Max().Y)-top+1
	few := max(columns, 1)*max(rows, 1) <= limit.PatternTiles
	if !few {
		b.warn(n, "the pattern is skipped: it would repeat more than %d times", limit.PatternTiles)
		return nil
	}

	before := *b.elements
	content := b.shared(n, l[source], st.whereWritten(l[source]))
	if view, ok := parseViewBox(l.attr("viewBox")); ok {
		content = placed(fit(view, cell.Size().Rect(), l.attr("preserveAspectRatio")), content)
	} else if l.attr("patternContentUnits") == "objectBoundingBox" {
		content = placed(frame.Scale(float64(bounds.W), float64(bounds.H)), content)
	}
	if len(content) == 0 || columns < 1 || rows < 1 || !b.count(n, (*b.elements-before)*int(columns*rows-1)) {
		return nil
	}
	one := &frame.Frame{Items: b.cropped(n, cell.Size().Rect(), content)}
	var copies []frame.Item
	for row := range int(rows) {
		for column := range int(columns) {
			x, y := left+frame.Length(column), top+frame.Length(row)
			copies = append(copies, frame.Place(frame.Translate(cell.X+x*cell.W, cell.Y+y*cell.H), one))
		}
	}
	return placed(toUser, copies)
}

// cell returns the box of a pattern's first tile.
func (l hrefChain) cell(st *style, bounds frame.Rect) frame.Rect {
	return l.region("patternUnits", "0", "0", st, func() frame.Rect { return bounds })
}

// region reads the x, y, width and height of a pattern, mask or filter, in the units
// that the named attribute gives.
func (l hrefChain) region(units, defaultStart, defaultSide string, st *style, bounds func() frame.Rect) frame.Rect {
	toUser := frame.Identity
	if l.attr(units) != "userSpaceOnUse" {
		toUser, st = frame.Onto(unitSquare(), bounds()), st.within(unitSquare().Size())
	}
	return toUser.ApplyRect(frame.Rect{
		X: l.length("x", defaultStart, st, across), Y: l.length("y", defaultStart, st, down),
		W: max(0, l.length("width", defaultSide, st, across)), H: max(0, l.length("height", defaultSide, st, down)),
	})
}
