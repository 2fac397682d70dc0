package outline

import (
	"math"
	"slices"

	"kitpress/internal/frame"
)

// Paints reports whether a stroke, which may be nil, leaves any ink.
func Paints(s *frame.Stroke) bool { return s != nil && s.Width > 0 && !s.Paint.IsNone() }

// MiterLimit returns the limit that applies to a stroke.
func MiterLimit(s *frame.Stroke) float64 {
	if s.MiterLimit == 0 {
		return frame.DefaultMiterLimit
	}
	return max(s.MiterLimit, 1)
}

// Reach returns how far from its path a stroke, which may be nil, can paint.
func Reach(s *frame.Stroke) frame.Length {
	if !Paints(s) {
		return 0
	}
	factor := math.Sqrt2
	if s.Join == frame.MiterJoin {
		factor = max(factor, MiterLimit(s))
	}
	return min(s.Width/2*frame.Length(factor), far)
}

// GlyphStroke returns a run's outline in the units of its glyphs, so that each
// glyph can be stroked once and reused. It returns nil if the run must be
// stroked as one path: translucent ink would darken where glyphs touch, and
// gradients and dashes are in the run's own units.
func GlyphStroke(run *frame.Run) *frame.Stroke {
	stroke := *run.Outline
	if !stroke.Paint.IsOpaque() || len(stroke.Dash) > 0 {
		return nil
	}
	stroke.Width *= frame.UnitsPerEm / run.Size
	return &stroke
}

// Stroke returns polygons that, filled by winding, cover what stroking p would,
// to within tolerance.
func Stroke(p *frame.Path, stroke *frame.Stroke, tolerance float64) *frame.Path {
	s := stroker{Stroke: stroke, radius: float64(stroke.Width) / 2, tolerance: tolerance, out: &frame.Path{}}
	s.arcStep = max(2*math.Acos(max(1-tolerance/s.radius, 0.7)), math.Pi/maxChords)
	for line, closed := range Flatten(p, frame.Identity, tolerance) {
		if Period(stroke) > 0 {
			s.dashed(line, closed)
		} else {
			s.contour(line, closed, direction{x: 1})
		}
	}
	return s.out
}

// A direction is a vector of length 1.
type direction struct{ x, y float64 }

func towards(from, to frame.Vertex) (direction, float64) {
	length := from.Distance(to.Point)
	if length == 0 {
		return direction{x: 1}, 0
	}
	return direction{float64((to.X - from.X) / length), float64((to.Y - from.Y) / length)}, float64(length)
}

func (d direction) reversed() direction { return direction{-d.x, -d.y} }

// A stroker goes along the left side of each contour, there and back.
type stroker struct {
	*frame.Stroke
	radius, tolerance float64
	// arcStep is the angle that one chord of a round join or cap may span.
	arcStep float64
	dashes  float64
	line    []frame.Vertex
	out     *frame.Path
	drawing bool
}

// contour outlines a polyline. If that has no length, its caps face heading.
func (s *stroker) contour(line []frame.Vertex, closed bool, heading direction) {
	coincide := func(a, b frame.Vertex) bool { return float64(a.Distance(b.Point)) < s.tolerance/100 }
	s.line = slices.CompactFunc(append(s.line[:0], line...), coincide)
	line = s.line
	if last := len(line) - 1; closed && last > 0 && coincide(line[0], line[last]) {
		line = line[:last]
	}
	switch {
	case len(line) == 1:
		s.cap(line[0], heading)
		s.cap(line[0], heading.reversed())
	case closed:
		s.ring(line)
		s.close()
		slices.Reverse(line)
		s.ring(line)
	default:
		s.side(line)
		slices.Reverse(line)
		s.side(line)
	}
	s.close()
}

func (s *stroker) ring(line []frame.Vertex) {
	for i, at := range line {
		s.join(line[(i+len(line)-1)%len(line)], at, line[(i+1)%len(line)])
	}
}

func (s *stroker) side(line []frame.Vertex) {
	last := len(line) - 1
	for i := 1; i < last; i++ {
		s.join(line[i-1], line[i], line[i+1])
	}
	heading, _ := towards(line[last-1], line[last])
	s.cap(line[last], heading)
}

// cap crosses from the left side to the right round an end.
func (s *stroker) cap(at frame.Vertex, heading direction) {
	s.add(at, heading, 0, 1)
	switch s.Cap {
	case frame.RoundCap:
		s.arc(at, heading, math.Pi)
	case frame.SquareCap:
		s.add(at, heading, 1, 1)
		s.add(at, heading, 1, -1)
	}
	s.add(at, heading, 0, -1)
}

func (s *stroker) join(before, at, after frame.Vertex) {
	in, inLength := towards(before, at)
	out, outLength := towards(at, after)
	sin, cos := in.x*out.y-in.y*out.x, in.x*out.x+in.y*out.y
	// The two offset edges meet this many radii past the vertex.
	meet := sin / (1 + cos)
	if sin < 0 { // This side is the inside of the turn.
		if cos > -0.999 && -meet*s.radius <= min(inLength, outLength)/2 {
			s.add(at, in, meet, 1)
			return
		}
		// Going by way of the vertex keeps the winding right beside short edges.
		s.add(at, in, 0, 1)
		s.add(at, in, 0, 0)
		s.add(at, out, 0, 1)
		return
	}
	turn, limit := math.Atan2(math.Abs(sin), cos), MiterLimit(s.Stroke)
	mitred := s.Join == frame.MiterJoin && !at.Smooth && limit*limit*(1+cos) >= 2
	if mitred || turn < s.arcStep {
		s.add(at, in, meet, 1)
		return
	}
	s.add(at, in, 0, 1)
	if s.Join == frame.RoundJoin || at.Smooth {
		s.arc(at, in, turn)
	}
	s.add(at, out, 0, 1)
}

// arc adds the inner points of an arc that starts on the left and swings forward.
func (s *stroker) arc(centre frame.Vertex, heading direction, angle float64) {
	chords := math.Ceil(angle / s.arcStep)
	for i := 1.0; i < chords; i++ {
		sin, cos := math.Sincos(angle * i / chords)
		s.add(centre, heading, sin, cos)
	}
}

// add continues the outline to a point so many radii ahead and to the left.
func (s *stroker) add(from frame.Vertex, heading direction, ahead, left float64) {
	to := from.Add(frame.Point{
		X: frame.Length(s.radius * (ahead*heading.x + left*heading.y)),
		Y: frame.Length(s.radius * (ahead*heading.y - left*heading.x)),
	})
	if s.drawing {
		s.out.LineTo(to)
	} else {
		s.out.MoveTo(to)
	}
	s.drawing = true
}

func (s *stroker) close() {
	s.out.Close()
	s.drawing = false
}
