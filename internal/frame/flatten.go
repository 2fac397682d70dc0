package frame

import "iter"

// A Vertex is a point of a flattened path.
type Vertex struct {
	Point
	// Smooth marks a point inside a curve, where a stroke has no corner.
	Smooth bool
}

// Flatten yields each contour of p, mapped by m, as a polyline, and whether it
// is closed. It cuts each mapped curve into as many equal steps as chords says,
// and reuses the slice.
func (p *Path) Flatten(m Matrix, chords func(curve [4]Point) int) iter.Seq2[[]Vertex, bool] {
	return func(yield func([]Vertex, bool) bool) {
		line := make([]Vertex, 0, 64)
		for verb, points := range p.Steps() {
			switch {
			case verb == Close:
				// Even a lone point is a contour once closed: round caps make it a dot.
				if len(line) > 0 && !yield(line, true) {
					return
				}
				line = line[:min(1, len(line))]
				continue
			case verb == Move || len(line) == 0:
				if len(line) > 1 && !yield(line, false) {
					return
				}
				line = line[:0]
			case verb == Cubic:
				curve := [4]Point{line[len(line)-1].Point, m.Apply(points[0]), m.Apply(points[1]), m.Apply(points[2])}
				for i, n := 1, chords(curve); i < n; i++ {
					line = append(line, Vertex{cubicAt(curve, float64(i)/float64(n)), true})
				}
			}
			line = append(line, Vertex{Point: m.Apply(points[len(points)-1])})
		}
		if len(line) > 1 {
			yield(line, false)
		}
	}
}
