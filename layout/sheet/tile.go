package sheet

import "kitpress/internal/frame"

const (
	targetRadius frame.Length = 1.8
	// targetDistance is from the art to the middle of an alignment target.
	targetDistance frame.Length = 3
	// keySide is the longer side of the key diagram, which has to fit on a tab.
	keySide frame.Length = 7
)

// drawTile adds what it takes to assemble a board, all of it on the tabs or in
// the waste.
func (c *canvas) drawTile(t *tile, shown Placement) {
	art := shown.Transform.ApplyRect(shown.Window)
	right := frame.Rect{X: art.Max().X, Y: art.Y, W: overlap, H: art.H}
	bottom := frame.Rect{X: art.X, Y: art.Max().Y, W: art.W, H: overlap}
	c.drawTargets(t, art)

	// The tabs count as free while they are written on.
	c.taken[0] = art
	var tabs []strip
	if t.hasBottomTab() {
		tabs = append(tabs, c.drawTab(strip{box: bottom}, tileName(t.column, t.row+1)))
	}
	if t.hasRightTab() {
		tabs = append(tabs, c.drawTab(strip{box: right, turned: true}, tileName(t.column+1, t.row)))
	}
	name := tileName(t.column, t.row)
	var unplaced []note
	for _, n := range []note{{Frame: t.key(), upright: true}, c.caption(TileLabel, name)} {
		if !c.put(n, tabs...) {
			unplaced = append(unplaced, n)
		}
	}
	c.taken[0] = t.withTabs(art)
	for _, n := range unplaced {
		c.putInMargin(n)
	}

	if trim := c.caption(TrimHere, name); trim.Frame != nil {
		depth := trim.Size.H
		if t.column > 0 {
			left := frame.Rect{X: art.X - clearance - depth, Y: art.Y, W: depth, H: art.H}
			c.put(trim, strip{box: left, turned: true, centred: true})
		}
		if t.row > 0 {
			above := frame.Rect{X: art.X, Y: art.Y - clearance - depth, W: art.W, H: depth}
			c.put(trim, strip{box: above, centred: true})
		}
	}
}

// drawTab outlines a tab and names the tile that covers it.
func (c *canvas) drawTab(tab strip, cover string) strip {
	c.add(stroked(frame.RectPath(tab.box.Grown(-hairline/2)), grey))
	middle := tab
	middle.centred = true
	c.put(c.caption(GlueHere, cover), middle)
	return tab
}

// drawTargets puts a ringed cross beyond each end of each seam. Trimming cuts
// it in half, and it is whole again when the tile lies true on its neighbour.
func (c *canvas) drawTargets(t *tile, art frame.Rect) {
	outside := art.Grown(targetDistance)
	down := func(x frame.Length) {
		c.drawTarget(frame.Point{X: x, Y: outside.Y})
		c.drawTarget(frame.Point{X: x, Y: outside.Max().Y})
	}
	across := func(y frame.Length) {
		c.drawTarget(frame.Point{X: outside.X, Y: y})
		c.drawTarget(frame.Point{X: outside.Max().X, Y: y})
	}
	if t.column > 0 {
		down(art.X)
	}
	if t.hasRightTab() {
		down(art.Max().X)
	}
	if t.row > 0 {
		across(art.Y)
	}
	if t.hasBottomTab() {
		across(art.Max().Y)
	}
}

func (c *canvas) drawTarget(at frame.Point) {
	box := frame.Rect{X: at.X, Y: at.Y}.Grown(targetRadius)
	if !c.area.Contains(box) {
		return
	}
	path := pathOf(vertical(at.X, box.Y, box.Max().Y), horizontal(at.Y, box.X, box.Max().X))
	path.Append(frame.Circle.Path(box, -targetRadius/3))
	c.add(stroked(path, frame.Black))
	c.taken = append(c.taken, box)
}

// key draws the board's pages with this one filled in.
func (t *tile) key() *frame.Frame {
	size := frame.Rect{W: keySide, H: keySide}.Contain(t.art.Size()).Size()
	w, h := size.W/frame.Length(t.columns), size.H/frame.Length(t.rows)
	var rules []line
	for column := range t.columns + 1 {
		rules = append(rules, vertical(frame.Length(column)*w, 0, size.H))
	}
	for row := range t.rows + 1 {
		rules = append(rules, horizontal(frame.Length(row)*h, 0, size.W))
	}
	here := frame.Rect{X: frame.Length(t.column) * w, Y: frame.Length(t.row) * h, W: w, H: h}
	return &frame.Frame{Size: size, Items: []frame.Item{
		&frame.Shape{Path: frame.RectPath(here), Fill: frame.Solid(grey)},
		stroked(pathOf(rules...), grey),
	}}
}
