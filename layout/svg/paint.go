package svg

import (
	"slices"
	"strings"

	"kitpress/internal/frame"
)

// A figure is a path to paint.
type figure struct {
	path *frame.Path
	// bounds returns the box that objectBoundingBox units refer to.
	bounds func() frame.Rect
}

// A resolvedPaint is a paint with its opacity worked in, or else a pattern.
type resolvedPaint struct {
	frame.Paint
	pattern *node
}

// silhouette stands for a path where only its outline matters.
func silhouette(path *frame.Path) []frame.Item {
	return []frame.Item{&frame.Shape{Path: path, Fill: frame.Solid(frame.White)}}
}

// paint fills and strokes a figure and adds its markers, as the style says.
func (b *builder) paint(n *node, st *style, f figure, markers []frame.Item) []frame.Item {
	if st.isClipping() {
		return silhouette(withRule(f.path, st.get(propClipRule)))
	}
	var fill resolvedPaint
	var filling []frame.Item
	if n.tag != "line" {
		fill = b.resolvePaint(n, st, propFill, f.bounds)
	}
	switch {
	case fill.pattern != nil:
		f.path = withRule(f.path, st.get(propFillRule))
		tiles := b.tile(n, fill.pattern, st, f.bounds(), f.path.Bounds())
		filling = faded(parseShare(st.get(propFillOpacity)), b.clipped(n, f.path, tiles))
	case !fill.IsNone():
		f.path = withRule(f.path, st.get(propFillRule))
		filling = []frame.Item{&frame.Shape{Path: f.path, Fill: fill.Paint}}
	}
	stroking := b.stroking(n, st, f)
	if len(stroking) == 0 && len(markers) == 0 {
		return filling
	}
	order := paintOrder(st.get(propPaintOrder))
	inOne := len(markers) == 0 && slices.Index(order, "fill") < slices.Index(order, "stroke") && !fill.IsNone()
	if inOne {
		if line, isPlain := stroking[0].(*frame.Shape); isPlain {
			return []frame.Item{&frame.Shape{Path: f.path, Fill: fill.Paint, Stroke: line.Stroke}}
		}
	}
	layers := map[string][]frame.Item{"fill": filling, "stroke": stroking, "markers": markers}
	return slices.Concat(layers[order[0]], layers[order[1]], layers[order[2]])
}

func withRule(path *frame.Path, rule string) *frame.Path {
	if rule != "evenodd" {
		return path
	}
	return &frame.Path{Verbs: path.Verbs, Points: path.Points, EvenOdd: true}
}

var normalOrder = []string{"fill", "stroke", "markers"}

// paintOrder returns all three layers, from the bottom up.
func paintOrder(text string) []string {
	if text == "normal" {
		return normalOrder
	}
	order := strings.Fields(text)
	for _, layer := range normalOrder {
		if !slices.Contains(order, layer) {
			order = append(order, layer)
		}
	}
	if len(order) != len(normalOrder) {
		return normalOrder
	}
	return order
}

// resolvePaint returns the fill or stroke of a figure.
func (b *builder) resolvePaint(n *node, st *style, p property, bounds func() frame.Rect) resolvedPaint {
	text, opacity := st.paint(p), propStrokeOpacity
	if p == propFill {
		opacity = propFillOpacity
	}
	var paint frame.Paint
	href, fallback, isURL := cutURL(text)
	if !isURL {
		paint.Color = st.color(text)
	} else {
		if text != st.get(p) {
			b.warn(n, "the gradient or pattern of %s is fitted to this <%s> alone", st.get(p), n.tag)
		}
		server, usable := b.find(st.referrer(p, n), href), false
		switch {
		case server == nil:
		case server.isGradient():
			paint, usable = b.gradient(n, server, st, bounds())
		case server.tag != "pattern":
			b.warn(n, "the %s is skipped: a <%s> is not supported there", definitions[p].name, server.tag)
		case !b.leadsBack(n, server) && !b.hrefChain(n, server).cell(st, bounds()).IsEmpty():
			return resolvedPaint{pattern: server}
		}
		if !usable {
			paint = frame.Solid(st.color(fallback))
		}
	}
	if paint.IsNone() {
		return resolvedPaint{}
	}
	return resolvedPaint{Paint: fade(paint, parseShare(st.get(opacity)))}
}

// stroking returns a figure's stroke: one shape, unless it has a pattern.
func (b *builder) stroking(n *node, st *style, f figure) []frame.Item {
	paint := b.resolvePaint(n, st, propStroke, f.bounds)
	if paint.IsNone() && paint.pattern == nil || st.length(propStrokeWidth) <= 0 {
		return nil
	}
	if paint.pattern == nil {
		return []frame.Item{&frame.Shape{Path: f.path, Stroke: b.stroke(n, st, paint.Paint)}}
	}
	white := frame.Solid(frame.White.Faded(parseShare(st.get(propStrokeOpacity))))
	line := []frame.Item{&frame.Shape{Path: f.path, Stroke: b.stroke(n, st, white)}}
	area, _ := drawnBounds(line)
	return masked(&frame.Mask{Items: line}, isolated(b.tile(n, paint.pattern, st, f.bounds(), area)))
}

func (b *builder) stroke(n *node, st *style, paint frame.Paint) *frame.Stroke {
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
	case "miter-clip", "arcs":
		b.warn(n, "the corners are mitred: %s is not supported", st.get(propLineJoin))
		fallthrough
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
