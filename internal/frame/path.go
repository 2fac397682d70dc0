package frame

import (
	"iter"
	"math"
	"slices"
)

// A Verb is one step of a path.
type Verb uint8

// The verbs. Move and Line take one point, Cubic three and Close none.
const (
	Move Verb = iota
	Line
	Cubic
	Close
)

// A Path is an outline. Build it with its methods, then leave it alone:
// renderers cache by its address.
type Path struct {
	Verbs  []Verb
	Points []Point
	// EvenOdd fills and clips by the even-odd rule, not by winding.
	EvenOdd bool
}

// MoveTo starts a contour.
func (p *Path) MoveTo(to Point) { p.add(Move, to) }

// LineTo adds a straight line.
func (p *Path) LineTo(to Point) { p.add(Line, to) }

// CubicTo adds a cubic Bézier curve.
func (p *Path) CubicTo(c1, c2, to Point) { p.add(Cubic, c1, c2, to) }

// QuadTo adds a quadratic Bézier curve from the last point added.
func (p *Path) QuadTo(control, to Point) {
	from := p.Points[len(p.Points)-1]
	p.CubicTo(from.Toward(control, 2.0/3), to.Toward(control, 2.0/3), to)
}

// Close ends a contour at its start.
func (p *Path) Close() { p.add(Close) }

func (p *Path) add(verb Verb, points ...Point) {
	p.Verbs = append(p.Verbs, verb)
	p.Points = append(p.Points, points...)
}

// Append adds the contours of other.
func (p *Path) Append(other *Path) {
	p.Verbs = append(p.Verbs, other.Verbs...)
	p.Points = append(p.Points, other.Points...)
}

// Retrace continues p backwards along other, which is one open contour.
func (p *Path) Retrace(other *Path) {
	points := other.Points
	p.LineTo(points[len(points)-1])
	for _, verb := range slices.Backward(other.Verbs[1:]) {
		if n := len(points) - 1; verb == Cubic {
			p.CubicTo(points[n-1], points[n-2], points[n-3])
			points = points[:n-2]
		} else {
			p.LineTo(points[n-1])
			points = points[:n]
		}
	}
}

// Steps yields each verb with its points.
func (p *Path) Steps() iter.Seq2[Verb, []Point] {
	return func(yield func(Verb, []Point) bool) {
		points := p.Points
		for _, verb := range p.Verbs {
			n := [...]int{Move: 1, Line: 1, Cubic: 3, Close: 0}[verb]
			if !yield(verb, points[:n]) {
				return
			}
			points = points[n:]
		}
	}
}

// Transformed returns a mapped copy.
func (p *Path) Transformed(m Matrix) *Path {
	points := make([]Point, len(p.Points))
	for i, point := range p.Points {
		points[i] = m.Apply(point)
	}
	return &Path{Verbs: slices.Clip(p.Verbs), Points: points, EvenOdd: p.EvenOdd}
}

// Bounds returns the tightest box round the outline.
func (p *Path) Bounds() Rect {
	extremes := make([]Point, 0, len(p.Points))
	var last, start Point
	for verb, points := range p.Steps() {
		switch verb {
		case Move:
			last, start = points[0], points[0]
			continue
		case Close:
			last = start
			continue
		case Cubic:
			curve := [4]Point{last, points[0], points[1], points[2]}
			extremes = appendTurns(extremes, curve, last.X, points[0].X, points[1].X, points[2].X)
			extremes = appendTurns(extremes, curve, last.Y, points[0].Y, points[1].Y, points[2].Y)
		}
		extremes = append(extremes, last, points[len(points)-1])
		last = points[len(points)-1]
	}
	return enclose(extremes...)
}

// appendTurns adds the points at which a curve turns back along the axis whose
// four coordinates are given.
func appendTurns(to []Point, curve [4]Point, p0, p1, p2, p3 Length) []Point {
	a, b, c := float64(p3-3*p2+3*p1-p0), float64(2*(p2-2*p1+p0)), float64(p1-p0)
	roots := [2]float64{-c / b, -1}
	if math.Abs(a) > 1e-12 {
		root := math.Sqrt(b*b - 4*a*c)
		roots = [2]float64{(-b + root) / (2 * a), (-b - root) / (2 * a)}
	}
	for _, t := range roots {
		if t > 0 && t < 1 {
			to = append(to, CubicAt(curve, t))
		}
	}
	return to
}

// CubicAt returns the point of a cubic Bézier curve at t, from 0 to 1.
func CubicAt(curve [4]Point, t float64) Point {
	middle := curve[1].Toward(curve[2], t)
	early, late := curve[0].Toward(curve[1], t).Toward(middle, t), middle.Toward(curve[2].Toward(curve[3], t), t)
	return early.Toward(late, t)
}

// Polygon returns a closed path through the points.
func Polygon(points ...Point) *Path {
	p := Polyline(points...)
	p.Close()
	return p
}

// Polyline returns an open path through the points.
func Polyline(points ...Point) *Path {
	p := &Path{Verbs: make([]Verb, len(points), len(points)+1), Points: points}
	for i := 1; i < len(points); i++ {
		p.Verbs[i] = Line
	}
	return p
}

// RectPath returns the outline of r.
func RectPath(r Rect) *Path {
	return Polygon(r.Min(), Point{r.X + r.W, r.Y}, r.Max(), Point{r.X, r.Y + r.H})
}

// RoundedPath returns the outline of r with elliptical corners.
func RoundedPath(r Rect, rx, ry Length) *Path {
	corner := Size{min(rx, r.W/2), min(ry, r.H/2)}
	if corner.W <= 0 || corner.H <= 0 {
		return RectPath(r)
	}
	return rounded(r, [4]Size{corner, corner, corner, corner})
}

// CorneredPath returns the outline of r with a radius for each corner,
// clockwise from the top left. Radii that would overlap shrink together.
func CorneredPath(r Rect, radii [4]Length) *Path {
	scale := Length(1)
	for i, side := range [4]Length{r.W, r.H, r.W, r.H} {
		if both := radii[i] + radii[(i+1)%4]; both > side {
			scale = min(scale, side/both)
		}
	}
	var corners [4]Size
	for i, radius := range radii {
		corners[i] = Size{radius * scale, radius * scale}
	}
	return rounded(r, corners)
}

func rounded(r Rect, c [4]Size) *Path {
	// A cubic whose controls stand this far from the corner is a quarter circle.
	const pull = 1 - 0.5522847498
	left, top, right, bottom := r.X, r.Y, r.X+r.W, r.Y+r.H
	p := &Path{Verbs: make([]Verb, 0, 10), Points: make([]Point, 0, 17)}
	p.MoveTo(Point{left + c[0].W, top})
	for _, turn := range [4][3]Point{
		{{right - c[1].W, top}, {right, top}, {right, top + c[1].H}},
		{{right, bottom - c[2].H}, {right, bottom}, {right - c[2].W, bottom}},
		{{left + c[3].W, bottom}, {left, bottom}, {left, bottom - c[3].H}},
		{{left, top + c[0].H}, {left, top}, {left + c[0].W, top}},
	} {
		from, corner, to := turn[0], turn[1], turn[2]
		if gap := from.Sub(p.Points[len(p.Points)-1]); gap.X.Abs()+gap.Y.Abs() > 1e-9 {
			p.LineTo(from)
		}
		if from != to {
			p.CubicTo(corner.Toward(from, pull), corner.Toward(to, pull), to)
		}
	}
	p.Close()
	return p
}

// A Contour is the shape that a piece is cut to.
type Contour string

// The contours. A hex stands on a point unless its box is wider than tall.
const (
	Rectangle Contour = "rect"
	Circle    Contour = "circle"
	Hex       Contour = "hex"
)

// Path returns the contour drawn in box, with every side moved out by margin.
func (c Contour) Path(box Rect, margin Length) *Path {
	switch c {
	case Circle:
		box = box.Grown(margin)
		return RoundedPath(box, box.W/2, box.H/2)
	case Hex:
		return hexPath(box, margin)
	}
	return RectPath(box.Grown(margin))
}

func hexPath(box Rect, margin Length) *Path {
	grow := float64(1 + 2*margin/min(box.W, box.H))
	unit := Polygon(Point{.5, 0}, Point{1, .25}, Point{1, .75}, Point{.5, 1}, Point{0, .75}, Point{0, .25})
	if box.W > box.H {
		unit = unit.Transformed(Matrix{B: 1, C: 1})
	}
	return unit.Transformed(Onto(Rect{W: 1, H: 1}, box).Then(Scale(grow, grow).About(box.Center())))
}
