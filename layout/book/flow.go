package book

import (
	"kitpress/internal/frame"
	"kitpress/layout/element"
)

// A breakRule is what may happen between a strip and the one before it.
type breakRule int

const (
	mayBreak breakRule = iota
	// keepWithPrevious strips stay together, unless no page is tall enough.
	keepWithPrevious
	newColumn
	newPage
)

// A strip is the least that a column can take: a line, a table's row, a figure.
type strip struct {
	// box starts at the top, and is measured from the left of the column.
	box   frame.Rect
	items []frame.Item
	// above is the space before the strip, which the top of a page drops.
	above     frame.Length
	breakRule breakRule
	// wide strips span all the columns.
	wide bool
	// header is repeated above the strip if that starts a column.
	header *strip
	// panel is shared by the strips of one call-out.
	panel    *panel
	bookmark string
}

// A panel is painted behind its strips, once in each column that they reach.
type panel struct {
	ground *element.Block
	// across has the panel's left edge and width.
	across  frame.Rect
	padding frame.Length
}

// inset returns the room that a strip's panel takes at its top and at its foot.
func (s *strip) inset() frame.Length {
	if s.panel == nil {
		return 0
	}
	return s.panel.padding
}

// lead returns the room between the strip and the one before it in its column,
// which is nil at the top.
func (s *strip) lead(previous *strip) frame.Length {
	switch {
	case previous == nil && s.header != nil:
		return s.inset() + s.header.box.H
	case previous == nil:
		return s.inset()
	case previous.panel != s.panel:
		return previous.inset() + s.above + s.inset()
	}
	return s.above
}

// shrink scales the strip to a height, about the middle of its top.
func (s *strip) shrink(height frame.Length) {
	scale := float64(height / s.box.H)
	s.items = []frame.Item{frame.Place(frame.Scale(scale, scale).About(frame.Point{X: s.box.Center().X}), s.items...)}
	s.box.H = height
}

// A flow collects strips in reading order.
type flow struct {
	strips []strip
	// next has the space, break and width of the strip to come.
	next strip
}

// space asks for room before the next strip. Of several requests the largest counts.
func (g *flow) space(room frame.Length) { g.next.above = max(g.next.above, room) }

// setBreak sets the rule for a break before the next strip. Of several requests the strongest counts.
func (g *flow) setBreak(j breakRule) { g.next.breakRule = max(g.next.breakRule, j) }

func (g *flow) add(s strip) {
	if s.box.H <= 0 {
		return
	}
	s.above, s.breakRule, s.wide = g.next.above, g.next.breakRule, g.next.wide
	g.strips, g.next = append(g.strips, s), strip{wide: s.wide}
}

// addRun adds lines or rows, so that neither the first nor the last is stranded.
func (g *flow) addRun(strips []strip) {
	for i, s := range strips {
		if i == 1 || i > 0 && i == len(strips)-1 {
			g.setBreak(keepWithPrevious)
		}
		g.add(s)
	}
}

// keepIfShort keeps the strips from an index on together, if they are no taller than a limit.
func (g *flow) keepIfShort(from int, limit frame.Length) {
	run := g.strips[from:]
	if len(run) > 0 && heightOf(run) <= limit {
		for i := range run[1:] {
			run[i+1].breakRule = max(run[i+1].breakRule, keepWithPrevious)
		}
	}
}

// heightOf returns the height of a column that holds some strips, at least one.
func heightOf(strips []strip) frame.Length {
	var (
		height   frame.Length
		previous *strip
	)
	for i := range strips {
		height += strips[i].lead(previous) + strips[i].box.H
		previous = &strips[i]
	}
	return height + previous.inset()
}

// lines cuts a drawn text into a strip for each line.
func lines(text strip, lineHeight frame.Length) []strip {
	n := int(text.box.H/lineHeight + 0.5)
	if n < 2 {
		return []strip{text}
	}
	items := make([][]frame.Item, n)
	text.box.H /= frame.Length(n)
	for _, item := range ungrouped(text.items) {
		var y frame.Length
		if run, ok := item.(*frame.Run); ok {
			y = run.Origin.Y
		} else {
			y = item.Bounds().Center().Y
		}
		i := min(max(int(y/text.box.H), 0), n-1)
		items[i] = append(items[i], item)
	}
	strips := make([]strip, n)
	for i := range strips {
		up := frame.Translate(0, -text.box.H*frame.Length(i))
		strips[i] = strip{box: text.box, items: []frame.Item{frame.Place(up, items[i]...)}}
	}
	return strips
}
