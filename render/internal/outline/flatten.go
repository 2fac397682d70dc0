package outline

import (
	"iter"
	"math"

	"kitpress/internal/frame"
)

// maxChords bounds the lines that stand for one curve, however large.
const maxChords = 512

// A Vertex is a point of a flattened path.
type Vertex struct {
	X, Y float64
	// smooth marks a point inside a curve, where a stroke has no corner.
	smooth bool
}

func vertex(p frame.Point) Vertex { return Vertex{X: float64(p.X), Y: float64(p.Y)} }

func (v Vertex) point() frame.Point { return frame.Point{X: frame.Length(v.X), Y: frame.Length(v.Y)} }

// Toward returns the point a share of the way from v to w.
func (v Vertex) Toward(w Vertex, share float64) Vertex {
	return Vertex{X: v.X + (w.X-v.X)*share, Y: v.Y + (w.Y-v.Y)*share}
}

func (v Vertex) distance(w Vertex) float64 { return math.Hypot(w.X-v.X, w.Y-v.Y) }

// Flatten yields each contour of p, mapped by m, as a polyline that strays from
// it by at most tolerance, and whether it is closed. It reuses the slice.
func Flatten(p *frame.Path, m frame.Matrix, tolerance float64) iter.Seq2[[]Vertex, bool] {
	return func(yield func([]Vertex, bool) bool) {
		line := make([]Vertex, 0, 64)
		for verb, points := range p.Steps() {
			switch {
			case verb == frame.Close:
				if len(line) > 1 && !yield(line, true) {
					return
				}
				line = line[:min(1, len(line))]
			case verb == frame.Move || len(line) == 0:
				if len(line) > 1 && !yield(line, false) {
					return
				}
				line = append(line[:0], vertex(m.Apply(points[len(points)-1])))
			case verb == frame.Line:
				line = append(line, vertex(m.Apply(points[0])))
			default:
				line = appendCurve(line, vertex(m.Apply(points[0])), vertex(m.Apply(points[1])), vertex(m.Apply(points[2])), tolerance)
			}
		}
		if len(line) > 1 {
			yield(line, false)
		}
	}
}

// appendCurve cuts a cubic into equal steps, as many as Wang's formula asks.
func appendCurve(line []Vertex, b, c, d Vertex, tolerance float64) []Vertex {
	a := line[len(line)-1]
	bend := 2 * max(b.distance(a.Toward(c, 0.5)), c.distance(b.Toward(d, 0.5)))
	chords := math.Ceil(min(math.Sqrt(0.75*bend/tolerance), maxChords))
	for i := 1.0; i < chords; i++ {
		t := i / chords
		middle := b.Toward(c, t)
		on := a.Toward(b, t).Toward(middle, t).Toward(middle.Toward(c.Toward(d, t), t), t)
		on.smooth = true
		line = append(line, on)
	}
	return append(line, d)
}
