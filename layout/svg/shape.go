package svg

import (
	"errors"
	"slices"
	"strings"

	"kitpress/internal/frame"
)

func (b *builder) shape(n *node, st *style) []frame.Item {
	path := b.outline(n, st)
	if path == nil || len(path.Verbs) < 2 || !b.spend(n, len(path.Points)/frame.PointsPerItem) || !st.isVisible() {
		return nil
	}
	if n.tag != "rect" && n.tag != "circle" && n.tag != "ellipse" && !st.isClipping() {
		if st.get(propMarkerStart) != "none" || st.get(propMarkerMid) != "none" || st.get(propMarkerEnd) != "none" {
			b.warn(n, "the markers of this <%s> are skipped: convert them to paths", n.tag)
		}
	}
	return b.paint(n, st, path)
}

// An outline is a shape's path, and what was wrong with its data, if anything.
type outline struct {
	path  *frame.Path
	fault error
}

// outline returns a shape's path, which is the same one every time unless its
// lengths are relative: renderers cache by its address.
func (b *builder) outline(n *node, st *style) *frame.Path {
	o := n.outline.Load()
	if o == nil {
		measurer, watched := &builder{}, st.watched()
		o = measurer.newOutline(n, watched)
		st.note(*watched.reads)
		for _, w := range measurer.warnings {
			b.add(w)
		}
		if *watched.reads == 0 && len(measurer.warnings) == 0 {
			n.outline.CompareAndSwap(nil, o)
		}
	}
	if o.fault != nil {
		b.warn(n, "the rest of this <%s> is skipped: %v", n.tag, o.fault)
	}
	return o.path
}

func (b *builder) newOutline(n *node, st *style) *outline {
	at := func(x, y string) frame.Point {
		return frame.Point{X: b.length(n, x, st, across), Y: b.length(n, y, st, down)}
	}
	o := &outline{}
	switch n.tag {
	case "path":
		if data := n.attr("d"); data != "none" {
			o.path, o.fault = parsePathPrefix(data)
		}
	case "polyline", "polygon":
		o.path, o.fault = parsePoints(n.attr("points"), n.tag == "polygon")
	case "line":
		o.path = frame.Polyline(at("x1", "y1"), at("x2", "y2"))
	case "rect":
		corner, size := at("x", "y"), at("width", "height")
		if box := (frame.Rect{X: corner.X, Y: corner.Y, W: size.X, H: size.Y}); !box.IsEmpty() {
			rx, ry := b.radii(n, st)
			o.path = frame.RoundedPath(box, rx, ry)
		}
	case "circle":
		r := b.length(n, "r", st, diagonal)
		o.path = ellipse(at("cx", "cy"), r, r)
	case "ellipse":
		rx, ry := b.radii(n, st)
		o.path = ellipse(at("cx", "cy"), rx, ry)
	}
	return o
}

// radii reads rx and ry, each of which stands in for the other.
func (b *builder) radii(n *node, st *style) (rx, ry frame.Length) {
	rx, hasX := b.lookup(n, "rx", st, across)
	ry, hasY := b.lookup(n, "ry", st, down)
	if !hasX {
		rx = ry
	} else if !hasY {
		ry = rx
	}
	return rx, ry
}

// ellipse starts at three o'clock, which is where its dashes must begin.
func ellipse(center frame.Point, rx, ry frame.Length) *frame.Path {
	if rx <= 0 || ry <= 0 {
		return nil
	}
	circle := frame.RoundedPath(frame.Rect{X: -1, Y: -1, W: 2, H: 2}, 1, 1)
	return circle.Transformed(frame.Rotate(90).Then(frame.Scale(float64(rx), float64(ry))).Then(frame.Translate(center.X, center.Y)))
}

func parsePoints(text string, closed bool) (path *frame.Path, err error) {
	s := scanner{text: text}
	numbers := s.numbers(nil)
	if !s.done() || len(numbers)%2 != 0 {
		err = errors.New("its points are not all pairs of numbers")
	}
	points := make([]frame.Point, len(numbers)/2)
	for i := range points {
		points[i] = point(numbers[2*i], numbers[2*i+1])
	}
	if path = frame.Polyline(points...); closed && len(points) > 0 {
		path.Close()
	}
	return path, err
}

// paint fills and strokes a path as the style says.
func (b *builder) paint(n *node, st *style, path *frame.Path) []frame.Item {
	if st.isClipping() {
		return []frame.Item{&frame.Shape{Path: withRule(path, st.get(propClipRule)), Fill: frame.Solid(frame.White)}}
	}
	var fill frame.Paint
	var filling []frame.Item
	if n.tag != "line" {
		var pattern *node
		if fill, pattern = b.resolvePaint(n, st, propFill, path); pattern != nil || !fill.IsNone() {
			path = withRule(path, st.get(propFillRule))
			filling = []frame.Item{&frame.Shape{Path: path, Fill: fill}}
		}
		if pattern != nil {
			filling = faded(parseShare(st.get(propFillOpacity)), b.tile(n, pattern, st, path))
		}
	}
	stroke := b.stroke(n, st, path)
	switch {
	case stroke == nil:
		return filling
	case len(filling) > 0 && strokeComesFirst(st.get(propPaintOrder)):
		return append([]frame.Item{&frame.Shape{Path: path, Stroke: stroke}}, filling...)
	case fill.IsNone():
		return append(filling, &frame.Shape{Path: path, Stroke: stroke})
	}
	return []frame.Item{&frame.Shape{Path: path, Fill: fill, Stroke: stroke}}
}

func withRule(path *frame.Path, rule string) *frame.Path {
	if rule != "evenodd" {
		return path
	}
	return &frame.Path{Verbs: path.Verbs, Points: path.Points, EvenOdd: true}
}

func strokeComesFirst(order string) bool {
	beforeFill, _, _ := strings.Cut(order, "fill")
	return strings.Contains(beforeFill, "stroke")
}

// resolvePaint returns the fill or stroke of a path: a paint with its opacity
// worked in, or else a pattern.
func (b *builder) resolvePaint(n *node, st *style, p property, path *frame.Path) (paint frame.Paint, pattern *node) {
	text, opacity := st.get(p), propStrokeOpacity
	if p == propFill {
		if opacity = propFillOpacity; text == "" {
			text = st.get(propTintFill)
		}
	}
	href, fallback, isURL := cutURL(text)
	if !isURL {
		paint.Color = st.color(text)
	} else {
		// The paint is sought from the file that set it; warnings go to the shape.
		referrer := n
		if setter := st.values[p].by; setter.doc != n.doc {
			referrer = setter.doc.root
		}
		switch server := b.find(referrer, href); {
		case server == nil:
			paint.Color = st.color(fallback)
		case server.isGradient():
			paint = b.gradient(n, server, st, path.Bounds())
		case server.tag == "pattern" && p == propFill:
			return paint, server
		default:
			b.warn(n, "the %s is skipped: a <%s> is not supported there", definitions[p].name, server.tag)
			paint.Color = st.color(fallback)
		}
	}
	if paint.IsNone() {
		return paint, nil
	}
	return fade(paint, parseShare(st.get(opacity))), nil
}

func (b *builder) stroke(n *node, st *style, path *frame.Path) *frame.Stroke {
	paint, _ := b.resolvePaint(n, st, propStroke, path)
	if paint.IsNone() || st.length(propStrokeWidth) <= 0 {
		return nil
	}
	stroke := &frame.Stroke{Paint: paint, Width: st.length(propStrokeWidth)}
	switch st.get(propLineCap) {
	case "round":
		stroke.Cap = frame.RoundCap
	case "square":
		stroke.Cap = frame.SquareCap
	}
	switch st.get(propLineJoin) {
	case "round":
		stroke.Join = frame.RoundJoin
	case "bevel":
		stroke.Join = frame.BevelJoin
	default:
		stroke.MiterLimit = max(1, st.number(propMiterLimit))
	}
	if stroke.Dash, stroke.DashOffset = dashes(st); stroke.Dash != nil && n.attr("pathLength") != "" {
		b.warn(n, "pathLength is ignored, so the dashes keep their own lengths")
	}
	b.spend(n, len(stroke.Dash)/frame.PointsPerItem)
	if n.own(propVectorEffect) == "non-scaling-stroke" {
		b.warn(n, "non-scaling-stroke is ignored, so the stroke scales with the picture")
	}
	return stroke
}

// dashes returns an even number of lengths, and an offset that is not negative.
func dashes(st *style) (pattern []frame.Length, offset frame.Length) {
	lengths, _ := parseLengths(st.get(propDashArray))
	if len(lengths)%2 != 0 {
		lengths = slices.Repeat(lengths, 2)
	}
	var period frame.Length
	for _, l := range lengths {
		if l.number < 0 {
			return nil, 0
		}
		pattern = append(pattern, st.resolve(l, diagonal))
		period += pattern[len(pattern)-1]
	}
	if period <= 0 {
		return nil, 0
	}
	offset = st.length(propDashOffset)
	return pattern, offset - period*floor(offset/period)
}
