package svg

import (
	"math"

	"kitpress/internal/frame"
)

// objectBounds returns the box that objectBoundingBox units refer to: it is
// round the outlines, whatever their strokes and clips.
func (b *builder) objectBounds(n *node, items []frame.Item) frame.Rect {
	var all frame.Rect
	if b.mayMeasure(n, items) {
		eachLeaf(items, func(l leaf) { all = all.Union(l.outline().Bounds()) })
	}
	return all
}

// drawnBounds returns a tight box round what items paint, and whether all their
// coordinates are small enough to render.
func drawnBounds(items []frame.Item) (all frame.Rect, sane bool) {
	sane = true
	eachLeaf(items, func(l leaf) {
		box := l.outline().Bounds()
		if shape, ok := l.item.(*frame.Shape); ok && shape.Stroke != nil {
			box = box.Union(strokeBounds(shape.Path, shape.Stroke, l.matrix, box))
		}
		sane = sane && isSane(box)
		if len(l.clips) > 0 {
			sane, box = sane && isSane(l.window), box.Intersect(l.window)
		}
		if !box.IsEmpty() {
			all = all.Union(box)
		}
	})
	return all, sane
}

func isSane(box frame.Rect) bool { return box.X.Abs()+box.Y.Abs()+box.W+box.H < maxNumber }

// A strokeExtent finds how far a stroke reaches under a transform.
type strokeExtent struct {
	*frame.Stroke
	matrix frame.Matrix
	frame.Envelope
}

// A tangent is a point of a path and the path's direction there, of length one.
type tangent struct{ at, along frame.Point }

// strokeBounds returns the box round a stroke, given the box round its mapped path.
func strokeBounds(path *frame.Path, stroke *frame.Stroke, m frame.Matrix, spine frame.Rect) frame.Rect {
	s := strokeExtent{Stroke: stroke, matrix: m}
	s.Add(spine.Min())
	s.Add(spine.Max())
	if stroke.Cap == frame.RoundCap && stroke.Join == frame.RoundJoin {
		s.Low, s.High = s.Low.Sub(s.dotRadii()), s.High.Add(s.dotRadii())
	} else {
		s.trace(path)
	}
	return s.Rect()
}

// dotRadii returns half the size of a round dot of the stroke, once mapped.
func (s *strokeExtent) dotRadii() frame.Point {
	m, radius := s.matrix, float64(s.Width/2)
	return point(radius*math.Hypot(m.A, m.C), radius*math.Hypot(m.B, m.D))
}

// reach includes the point that lies ahead of h and to its side, in half widths.
func (s *strokeExtent) reach(h tangent, ahead, aside frame.Length) {
	ahead, aside = ahead*s.Width/2, aside*s.Width/2
	offset := frame.Point{X: h.along.X*ahead - h.along.Y*aside, Y: h.along.Y*ahead + h.along.X*aside}
	s.Add(s.matrix.Apply(h.at.Add(offset)))
}

func (s *strokeExtent) dot(at frame.Point) {
	s.Add(s.matrix.Apply(at).Sub(s.dotRadii()))
	s.Add(s.matrix.Apply(at).Add(s.dotRadii()))
}

func (s *strokeExtent) trace(path *frame.Path) {
	var start, last frame.Point
	var first, latest tangent
	begun, drawn := false, false
	segment := func(curve [4]frame.Point, samples int) {
		drawn, last = true, curve[3]
		for i := range samples + 1 {
			h, ok := tangentAt(curve, float64(i)/float64(samples))
			if !ok {
				continue
			}
			if !begun {
				first, begun = h, true
			} else if i == 0 {
				s.join(latest, h)
			}
			latest = h
			s.reach(h, 0, 1)
			s.reach(h, 0, -1)
		}
	}
	finish := func() {
		if !begun {
			first = tangent{start, frame.Point{X: 1}}
			latest = first
		}
		if drawn {
			s.cap(first, -1)
			s.cap(latest, 1)
		}
		begun, drawn = false, false
	}
	for verb, points := range path.Steps() {
		switch verb {
		case frame.Move:
			finish()
			start, last = points[0], points[0]
		case frame.Line:
			segment([4]frame.Point{last, last, points[0], points[0]}, 1)
		case frame.Cubic:
			segment([4]frame.Point{last, points[0], points[1], points[2]}, 32)
		case frame.Close:
			segment([4]frame.Point{last, last, start, start}, 1)
			if begun {
				s.join(latest, first)
				begun, drawn = false, false
			}
		}
	}
	finish()
}

// tangentAt reports false if the curve is a single point.
func tangentAt(curve [4]frame.Point, t float64) (tangent, bool) {
	middle := curve[1].Toward(curve[2], t)
	early, late := curve[0].Toward(curve[1], t).Toward(middle, t), middle.Toward(curve[2].Toward(curve[3], t), t)
	// Where a control point lies on an end, the direction is toward the next one.
	for _, along := range [...]frame.Point{late.Sub(early), curve[2].Sub(curve[1]), curve[3].Sub(curve[0])} {
		if size := along.Distance(frame.Point{}); size > 1e-9 {
			return tangent{early.Toward(late, t), frame.Point{X: along.X / size, Y: along.Y / size}}, true
		}
	}
	return tangent{}, false
}

func (s *strokeExtent) cap(end tangent, outward frame.Length) {
	switch s.Cap {
	case frame.RoundCap:
		s.dot(end.at)
	case frame.SquareCap:
		s.reach(end, outward, 1)
		s.reach(end, outward, -1)
	}
}

func (s *strokeExtent) join(in, out tangent) {
	switch s.Join {
	case frame.RoundJoin:
		s.dot(in.at)
	case frame.MiterJoin:
		cos := in.along.X*out.along.X + in.along.Y*out.along.Y
		sin := in.along.X*out.along.Y - in.along.Y*out.along.X
		if float64(1+cos)*s.MiterLimit*s.MiterLimit >= 2 {
			s.reach(in, sin.Abs()/(1+cos), frame.Length(math.Copysign(1, float64(-sin))))
		}
	}
}
