package element

import (
	"math"
	"slices"
	"strings"

	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout/asset"
)

var parseColor parser[frame.Color] = expression.Color

// A fill is a colour, as one stop, or a gradient that has no box yet.
type fill struct {
	stops    []frame.Stop
	isRadial bool
	// angle is clockwise from the direction of reading.
	angle float64
}

func solid(c frame.Color) fill { return fill{stops: []frame.Stop{{Color: c}}} }

const gradientHint = "write a gradient as {linear: [white, teal], angle: 90} or {radial: [white, teal]}"

func parseFill(v value.Value, scope expression.Scope) (fill, error) {
	switch v.Kind {
	case value.List:
		return parseGradient(value.OfMap(value.Fields{{Name: "linear", Value: v}}).Placed(v.At), scope)
	case value.Map:
		return parseGradient(v, scope)
	}
	color, err := parseColor(v, scope)
	switch {
	case err == nil:
	case asset.IsPicture(v.Text):
		err = diag.From(err, v.At, diag.BadValue).
			WithHint("draw a picture with an element: {image: %s, fit: cover}", v.Text)
	case strings.Contains(v.Text, "gradient"):
		err = diag.From(err, v.At, diag.BadValue).WithHint(gradientHint)
	}
	return solid(color), err
}

func parseGradient(v value.Value, scope expression.Scope) (fill, error) {
	var list diag.List
	r := value.NewReader(v, "a gradient", &list)
	f := fill{isRadial: r.Has("radial"), angle: 90}
	colors := slices.Concat(r.Of(value.List, "linear").List, r.Of(value.List, "radial").List)
	offsets := r.Of(value.List, "stops").List
	var err error
	if r.Has("angle") {
		f.angle, err = parseAngle(r.Get("angle"), scope)
		list.Check(err, v.At, diag.BadValue)
	}
	switch {
	case !r.Finish() && len(colors) == 0:
		return fill{}, list.Since(0)[0].WithHint(gradientHint)
	case list.Len() > 0:
		return fill{}, list.Since(0)[0]
	case len(colors) < 2, f.isRadial && r.Has("linear"), len(offsets) > 0 && len(offsets) != len(colors):
		const rule = "a gradient is linear or radial, with two colours or more, and a stop for each or none"
		return fill{}, diag.Errorf(v.At, diag.BadValue, rule).WithHint(gradientHint)
	}
	var last frame.Stop
	for i, color := range colors {
		stop := frame.Stop{Offset: float64(i) / float64(len(colors)-1)}
		stop.Color, err = parseColor(color, scope)
		if err == nil && len(offsets) > 0 {
			stop.Offset, err = parseShare(offsets[i], scope)
		}
		if err != nil {
			return fill{}, diag.From(err, v.At, diag.BadValue)
		}
		stop.Offset = max(stop.Offset, last.Offset)
		f.stops, last = append(f.stops, stop), stop
	}
	if f.stops[0].Offset > 0 {
		f.stops = slices.Insert(f.stops, 0, frame.Stop{Color: f.stops[0].Color})
	}
	if last.Offset < 1 {
		f.stops = append(f.stops, frame.Stop{Offset: 1, Color: last.Color})
	}
	return f, nil
}

// paint stretches the fill over a box.
func (f fill) paint(box frame.Rect, mirrored bool) frame.Paint {
	switch {
	case len(f.stops) == 0:
		return frame.Paint{}
	case len(f.stops) == 1 || box.IsEmpty():
		return frame.Solid(f.stops[0].Color)
	}
	g := &frame.Gradient{Stops: f.stops, Transform: frame.Onto(frame.Rect{X: -1, Y: -1, W: 2, H: 2}, box)}
	if f.isRadial {
		g.Radius = 1
		return frame.Paint{Gradient: g}
	}
	turn := frame.Rotate(f.angle)
	// This far out, the end colours arrive just at the corners.
	half := math.Abs(turn.A) + math.Abs(turn.B)
	g.To = turn.Apply(frame.Point{X: frame.Length(half)})
	if mirrored {
		g.To.X = -g.To.X
	}
	g.From = frame.Point{}.Sub(g.To)
	return frame.Paint{Gradient: g}
}

// paintOptions are those of a shape, and of the box behind a container.
type paintOptions struct {
	fill, stroke option[fill]
	width        option[frame.Length]
	radius       option[quad]
	dash         option[[]frame.Length]
	cap          option[frame.Cap]
	join         option[frame.Join]
}

func decodePaint(k keys) paintOptions {
	return paintOptions{
		fill: read(k, "fill", parseFill), stroke: read(k, "stroke", parseFill),
		width: readLengths(k, "stroke-width", ParseLength), radius: readLengths(k, "radius", parseQuad),
		dash: readLengths(k, "dash", withHint(parseDash, "write the lengths of a dash and a gap, such as [2, 1]")),
		cap:  read(k, "cap", choice[frame.Cap]("cap", "butt", "round", "square")),
		join: read(k, "join", choice[frame.Join]("join", "miter", "round", "bevel")),
	}
}

func parseDash(v value.Value, scope expression.Scope) ([]frame.Length, error) {
	const finest = 0.05
	dash, err := parseLengths(v, scope)
	if err == nil && slices.Max(dash) < finest {
		err = diag.Errorf(v.At, diag.BadValue, "a dash or its gap must be at least %v mm", finest)
	}
	if len(dash)%2 == 1 {
		dash = append(dash, dash...)
	}
	return dash, err
}

// A painting is how an outline is filled and stroked.
type painting struct {
	fill, stroke fill
	line         frame.Stroke
	radius       quad
	mirrored     bool
}

const defaultStrokeWidth frame.Length = 0.25

func (o *paintOptions) bind(c *Context) painting {
	p := painting{
		fill: o.fill.get(c), stroke: o.stroke.get(c), radius: o.radius.get(c), mirrored: c.mirrored,
	}
	p.line.Width, p.line.Dash = o.width.or(c, defaultStrokeWidth), o.dash.get(c)
	p.line.Cap, p.line.Join = o.cap.get(c), o.join.get(c)
	if !o.stroke.isSet && (o.width.isSet || o.dash.isSet) {
		p.stroke = solid(c.inherited.Color)
	}
	return p
}

// strokeIn returns the line for a box, or nil.
func (p *painting) strokeIn(box frame.Rect) *frame.Stroke {
	line := p.line
	line.Paint = p.stroke.paint(box, p.mirrored)
	if line.Paint.IsNone() || line.Width == 0 {
		return nil
	}
	return &line
}

func (p *painting) draw(s surface, o outline, box frame.Rect) []frame.Item {
	paint, stroke := p.fill.paint(box, p.mirrored), p.strokeIn(box)
	if paint.IsNone() && stroke == nil {
		return nil
	}
	if o.contour != "" && p.fill.isOpaque() {
		s.noteCover(overlay{box: box, contour: o.contour, radius: slices.Max(p.radius[:])})
	}
	shape := &frame.Shape{Path: o.path(box, p.radius, p.mirrored), Fill: paint, Stroke: stroke}
	switch {
	case s.bleed == 0:
		return []frame.Item{shape}
	case o.contour == frame.Rectangle && p.radius == quad{} && !paint.IsNone() && s.withBleed(box) != box:
		items := []frame.Item{&frame.Shape{Path: frame.RectPath(s.withBleed(box)), Fill: paint}}
		if stroke != nil {
			items = append(items, &frame.Shape{Path: shape.Path, Stroke: stroke})
		}
		return items
	case o.contour == s.contour && o.contour != frame.Rectangle &&
		s.toPiece.ApplyRect(box).Grown(cutTolerance).Contains(s.cut):
		return []frame.Item{&frame.Shape{Path: o.contour.Path(box, s.bleed), Fill: paint}, shape}
	}
	return s.reflectIntoBleed(shape, shape.Path.Bounds())
}
