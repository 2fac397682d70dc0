package svg

import (
	"math"
	"slices"

	"kitpress/internal/frame"
)

// effectSource returns the clipPath or mask that a property of n refers to.
func (b *builder) effectSource(n *node, reference, tag string) *node {
	href, _, ok := cutURL(reference)
	if !ok {
		b.warn(n, "%.60q is skipped: only a reference to a <%s> is supported", reference, tag)
		return nil
	}
	source := b.find(n, href)
	if source != nil && source.tag != tag {
		b.warn(n, "%.60q is skipped: it is not a <%s>", href, tag)
		return nil
	}
	if source == nil || !b.count(source, source.cost()) {
		return nil
	}
	return source
}

// clip shows items only inside a clipPath, which may be sized by what n drew
// before any clip.
func (b *builder) clip(n *node, reference string, st *style, unclipped, items []frame.Item) []frame.Item {
	source := b.effectSource(n, reference, "clipPath")
	if source == nil || !b.enter(n, source) {
		return items
	}
	defer b.leave()
	inner := st.whereWritten(source.parent)
	inner = new(*inner.at(source))
	inner.set(propClipping, &declaration{text: "yes"})
	shapes := b.children(source, inner)
	if source.attr("clipPathUnits") == "objectBoundingBox" {
		shapes = placed(frame.Onto(unitSquare(), b.objectBounds(n, unclipped)), shapes)
	}
	var leaves []leaf
	eachLeaf(b.transformed(source, inner, shapes), func(l leaf) { leaves = append(leaves, l) })
	items = b.showThrough(n, leaves, items)
	if further := source.own(propClipPath); further != "none" {
		return b.clip(source, further, st, unclipped, items)
	}
	return items
}

// mask applies a mask that amounts to a clip: shapes of one plain shade, with
// black shapes on top as holes. Any other is skipped.
func (b *builder) mask(n *node, reference string, st *style, bounds frame.Rect, items []frame.Item) []frame.Item {
	source := b.effectSource(n, reference, "mask")
	if source == nil || !b.enter(n, source) {
		return items
	}
	defer b.leave()
	shapes := b.children(source, st.whereWritten(source))
	if source.attr("maskContentUnits") == "objectBoundingBox" {
		shapes = placed(frame.Onto(unitSquare(), bounds), shapes)
	}
	s := maskShapes{byAlpha: source.own(propMaskType) == "alpha"}
	eachLeaf(shapes, s.add)
	if s.soft {
		b.warn(n, "the mask is skipped: only masks made of plain filled shapes are supported")
		return items
	}
	region := hrefChain{source}.region("maskUnits", "-10%", "120%", st, bounds)
	items = b.cropped(n, region, b.showThrough(n, s.windows, items))
	for _, hole := range s.holes {
		around := frame.RectPath(region.Union(hole.Bounds()).Grown(1))
		around.Append(hole)
		items = b.clipped(n, withRule(around, "evenodd"), items)
	}
	return faded(s.shade, items)
}

// A maskShapes sorts the shapes of a mask into windows and holes.
type maskShapes struct {
	byAlpha bool
	windows []leaf
	holes   []*frame.Path
	// shade is how much shows through the windows.
	shade float64
	// soft is set if clips cannot stand for the mask.
	soft bool
}

func (s *maskShapes) add(l leaf) {
	const maxHoles = 32
	c, plain := plainColor(l.item)
	alpha := l.opacity * float64(c.A) / 255
	shade := alpha
	if !s.byAlpha {
		shade *= float64(2125*int(c.R)+7154*int(c.G)+721*int(c.B)) / (255 * 10000)
	}
	switch {
	case !plain:
		s.soft = true
	case shade > 0:
		s.soft = s.soft || len(s.holes) > 0 || len(s.windows) > 0 && math.Abs(shade-s.shade) > 0.01
		s.windows, s.shade = append(s.windows, l), shade
	case len(s.windows) > 0 && alpha > 0:
		hole := l.outline()
		s.holes = append(s.holes, hole)
		isClean := alpha >= 1 && len(l.clips) == 0 && (hole.EvenOdd || isOneContour(hole))
		s.soft = s.soft || !isClean || len(s.holes) > maxHoles
	}
}

func plainColor(item frame.Item) (frame.Color, bool) {
	switch item := item.(type) {
	case *frame.Shape:
		return item.Fill.Color, item.Fill.Gradient == nil && item.Stroke == nil
	case *frame.Run:
		return item.Color, item.Outline == nil
	}
	return frame.Color{}, false
}

func isOneContour(path *frame.Path) bool {
	return len(path.Verbs) == 0 || !slices.Contains(path.Verbs[1:], frame.Move)
}

// showThrough clips items to the union of some shapes. Those that wind the same
// way make one path; any with a rule or clip of its own shows the items again.
func (b *builder) showThrough(n *node, windows []leaf, items []frame.Item) []frame.Item {
	var regions [][]*frame.Path
	union := &frame.Path{}
	for _, window := range windows {
		path := window.outline()
		switch {
		case len(path.Verbs) == 0:
		case len(window.clips) > 0, path.EvenOdd && !isOneContour(path), len(windows) == 1:
			regions = append(regions, append([]*frame.Path{path}, window.clips...))
		case signedArea(path) < 0:
			union.Append(reversed(path))
		default:
			union.Append(path)
		}
	}
	if len(union.Verbs) > 0 {
		regions = append(regions, []*frame.Path{union})
	}
	if len(regions) > 1 && len(items) > 0 {
		if !b.count(n, frame.Weight(items...)*(len(regions)-1)) {
			return nil
		}
		items = []frame.Item{&frame.Frame{Items: items}}
	}
	var shown []frame.Item
	for _, region := range regions {
		view := items
		for _, path := range region {
			view = b.clipped(n, path, view)
		}
		// A window's own clips may be those of every other window too.
		for _, path := range region[1:] {
			b.count(n, 1+len(path.Points)/frame.PointsPerItem)
		}
		shown = append(shown, view...)
	}
	return shown
}

// signedArea is positive for a path that mostly runs clockwise. It takes control
// points for corners, which is enough for the sign.
func signedArea(path *frame.Path) frame.Length {
	var area frame.Length
	var start, last frame.Point
	for verb, points := range path.Steps() {
		if verb == frame.Move {
			start, last = points[0], points[0]
		}
		for _, next := range points {
			from, to := last.Sub(start), next.Sub(start)
			area += (from.X*to.Y - from.Y*to.X) / 2
			last = next
		}
	}
	return area
}

// reversed returns a path that fills the same area, running the other way.
func reversed(path *frame.Path) *frame.Path {
	back := &frame.Path{Verbs: []frame.Verb{frame.Move}, Points: slices.Clone(path.Points)}
	slices.Reverse(back.Points)
	for _, verb := range slices.Backward(path.Verbs[1:]) {
		switch verb {
		case frame.Move:
			back.Verbs = append(back.Verbs, frame.Close, frame.Move)
		case frame.Line, frame.Cubic:
			back.Verbs = append(back.Verbs, verb)
		}
	}
	back.Close()
	return back
}
