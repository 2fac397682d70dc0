// Package outline is the geometry that the renderers share: how far ink
// reaches, curves as polygons, and strokes as outlines to fill.
package outline

import (
	"math"

	"kitpress/internal/frame"
)

// far bounds extents, so that the arithmetic of boxes keeps its precision.
const far = 1e9

// Extent returns a box round all that item paints. Unlike Item.Bounds it allows
// for mitres and caps, so it is safe to cull and crop by it.
func Extent(item frame.Item) frame.Rect {
	switch item := item.(type) {
	case *frame.Frame:
		return item.Extent(ExtentOfAll)
	case *frame.Group:
		inner := ExtentInside(item)
		if item.Clip != nil {
			inner = inner.Intersect(Hull(item.Clip))
		}
		if inner.IsEmpty() {
			return frame.Rect{}
		}
		return item.Transform.ApplyRect(inner)
	case *frame.Shape:
		return Hull(item.Path).Grown(Reach(item.Stroke))
	case *frame.Run:
		return item.Bounds().Grown(Reach(item.Outline))
	}
	return item.Bounds()
}

// ExtentInside returns a box round what a group paints before its clip and transform.
func ExtentInside(g *frame.Group) frame.Rect {
	box := ExtentOfAll(g.Items)
	if g.Filter != nil {
		return g.Filter.Bounds(box)
	}
	return box
}

// ExtentOfAll returns a box round all that the items paint.
func ExtentOfAll(items []frame.Item) frame.Rect {
	var all frame.Rect
	for _, item := range items {
		if box := Extent(item); box.W > 0 && box.H > 0 {
			all = all.Union(box)
		}
	}
	return all
}

// Hull returns a box round a path's points, and so round the path. It is empty
// if one of them is not a number.
func Hull(p *frame.Path) frame.Rect {
	if len(p.Points) == 0 {
		return frame.Rect{}
	}
	// Renderers ask for every shape, and a frame.Envelope takes three times as long.
	low, high := p.Points[0], p.Points[0]
	for _, point := range p.Points[1:] {
		low.X, low.Y = min(low.X, point.X), min(low.Y, point.Y)
		high.X, high.Y = max(high.X, point.X), max(high.Y, point.Y)
	}
	if math.IsNaN(float64(low.X + low.Y)) {
		return frame.Rect{}
	}
	x, y := max(low.X, -far), max(low.Y, -far)
	return frame.Rect{X: x, Y: y, W: min(high.X, far) - x, H: min(high.Y, far) - y}
}

// Stretch returns about the most that m enlarges a length in any direction.
func Stretch(m frame.Matrix) float64 {
	return math.Sqrt(max(m.A*m.A+m.B*m.B, m.C*m.C+m.D*m.D))
}
