package svg

import "kitpress/internal/frame"

// A leaf is a shape, run or picture, with what the groups round it do to it.
type leaf struct {
	item    frame.Item
	matrix  frame.Matrix
	opacity float64
	// hasEffects is set under a filter, mask or blend mode.
	hasEffects bool
	// clips are in the outermost coordinates, and window is the box that their
	// bounds share.
	clips  []*frame.Path
	window frame.Rect
}

// eachLeaf visits all that items paint, in order.
func eachLeaf(items []frame.Item, visit func(leaf)) {
	leaf{matrix: frame.Identity, opacity: 1}.each(items, visit)
}

func (l leaf) each(items []frame.Item, visit func(leaf)) {
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Frame:
			l.each(item.Items, visit)
		case *frame.Group:
			l.inside(item).each(contents(item), visit)
		default:
			l.item = item
			visit(l)
		}
	}
}

// contents returns a group's items or, if it is filtered, a box round the result.
func contents(g *frame.Group) []frame.Item {
	if g.Filter == nil {
		return g.Items
	}
	drawn, _ := drawnBounds(g.Items)
	return silhouette(frame.RectPath(g.Filter.Bounds(drawn)))
}

func (l leaf) inside(g *frame.Group) leaf {
	l.hasEffects = l.hasEffects || g.HasEffects()
	l.matrix, l.opacity = g.Transform.Then(l.matrix), l.opacity*(1-g.Transparency)
	if g.Clip == nil {
		return l
	}
	clip := g.Clip.Transformed(l.matrix)
	window := clip.Bounds()
	if len(l.clips) > 0 {
		window = window.Intersect(l.window)
	}
	l.clips, l.window = append([]*frame.Path{clip}, l.clips...), window
	return l
}

// outline returns the leaf's path in the outermost coordinates.
func (l leaf) outline() *frame.Path {
	switch item := l.item.(type) {
	case *frame.Shape:
		return item.Path.Transformed(l.matrix)
	case *frame.Run:
		return item.Path(l.matrix)
	}
	return frame.RectPath(l.item.Bounds()).Transformed(l.matrix)
}
