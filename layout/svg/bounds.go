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

// A strokeMeter finds how far a stroke reaches under a transform.
type strokeMeter struct {
	*frame.Stroke
	matrix    frame.Matrix
	low, high frame.Point
}

// A heading is a point of a path and the path's direction there, of length one.
type heading struct{ at, along frame.Point }

// strokeBounds returns the box round a stroke, given the box round its mapped path.
func strokeBounds(path *frame.Path, stroke *frame.Stroke, m frame.Matrix, spine frame.Rect) frame.Rect {
	meter := strokeMeter{Stroke: stroke, matrix: m, low: spine.Min(), high: spine.Max()}
	if stroke.Cap == frame.RoundCap && stroke.Join == frame.RoundJoin {
		meter.low, meter.high = meter.low.Sub(meter.nib()), meter.high.Add(meter.nib())
	} else {
		meter.trace(path)
	}
	size := meter.high.Sub(meter.low)
	return frame.Rect{X: meter.low.X, Y: meter.low.Y, W: size.X, H: size.Y}
}

// nib returns half the size of a round dot of the stroke, once mapped.
func (s *strokeMeter) nib() frame.Point {
	m, radius := s.matrix, float64(s.Width/2)
	return point(radius*math.Hypot(m.A, m.C), radius*math.Hypot(m.B, m.D))
}

func (s *strokeMeter) include(mapped frame.Point) {
	s.low = frame.Point{X: min(s.low.X, mapped.X), Y: min(s.low.Y, mapped.Y)}
	s.high = frame.Point{X: max(s.high.X, mapped.X), Y: max(s.high.Y, mapped.Y)}
}

// reach includes the point that lies ahead of h and to its side, in half widths.
func (s *strokeMeter) reach(h heading, ahead, aside frame.Length) {
	ahead, aside = ahead*s.Width/2, aside*s.Width/2
	offset := frame.Point{X: h.along.X*ahead - h.along.Y*aside, Y: h.along.Y*ahead + h.along.X*aside}
	s.include(s.matrix.Apply(h.at.Add(offset)))
}

func (s *strokeMeter) dot(at frame.Point) {
	s.include(s.matrix.Apply(at).Sub(s.nib()))
	s.include(s.matrix.Apply(at).Add(s.nib()))
}

func (s *strokeMeter) trace(path *frame.Path) {
	var start, last frame.Point
	var first, latest heading
	begun, drawn := false, false
	segment := func(curve [4]frame.Point, samples int) {
		drawn, last = true, curve[3]
		for i := range samples + 1 {
			h, ok := headingAt(curve, float64(i)/float64(samples))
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
			first = heading{start, frame.Point{X: 1}}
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
			if segment([4]frame.Point{last, last, start, start}, 1); begun {
				s.join(latest, first)
				begun, drawn = false, false
			}
		}
	}
	finish()
}

// headingAt reports false if the curve is a single point.
func headingAt(curve [4]frame.Point, t float64) (heading, bool) {
	middle := curve[1].Toward(curve[2], t)
	early, late := curve[0].Toward(curve[1], t).Toward(middle, t), middle.Toward(curve[2].Toward(curve[3], t), t)
	// Where a control point lies on an end, the direction is toward the next one.
	for _, along := range [...]frame.Point{late.Sub(early), curve[2].Sub(curve[1]), curve[3].Sub(curve[0])} {
		if size := along.Distance(frame.Point{}); size > 1e-9 {
			return heading{early.Toward(late, t), frame.Point{X: along.X / size, Y: along.Y / size}}, true
		}
	}
	return heading{}, false
}

func (s *strokeMeter) cap(end heading, outward frame.Length) {
	switch s.Cap {
	case frame.RoundCap:
		s.dot(end.at)
	case frame.SquareCap:
		s.reach(end, outward, 1)
		s.reach(end, outward, -1)
	}
}

func (s *strokeMeter) join(in, out heading) {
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
