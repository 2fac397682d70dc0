package svg

import (
	"slices"
	"strings"

	"kitpress/internal/frame"
)

// paint fills and strokes a path as the style says.
func (b *builder) paint(n *node, st *style, path *frame.Path) []frame.Item {
	if st.isClipping() {
		return []frame.Item{&frame.Shape{Path: withRule(path, st.get(propClipRule)), Fill: frame.Solid(frame.White)}}
	}
	var fill frame.Paint
	var filling []frame.Item
	if n.tag != "line" {
		var pattern *node
		fill, pattern = b.resolvePaint(n, st, propFill, path)
		if pattern != nil || !fill.IsNone() {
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
		opacity = propFillOpacity
		if text == "" {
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
		server := b.find(referrer, href)
		switch {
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
	stroke.Dash, stroke.DashOffset = dashes(st)
	if stroke.Dash != nil && n.attr("pathLength") != "" {
		b.warn(n, "pathLength is ignored, so the dashes keep their own lengths")
	}
	b.count(n, len(stroke.Dash)/frame.PointsPerItem)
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
