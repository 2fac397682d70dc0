package ink

import (
	"math"
	"slices"

	"kitpress/internal/frame"
)

// A ground is an area that has been painted, on which later things stand.
type ground struct {
	// box is on paper. If there is an outline, the area is its inside, or what
	// lies within reach of it.
	box       frame.Rect
	outline   *polygon
	reach     frame.Length
	fromPaper frame.Matrix
	// was is its colour in full ink, and is its colour now.
	was, is frame.Color
	// isKept is set for a part of a symbol that has not been changed.
	isKept bool
}

// isDark reports whether light things still show on g.
func (g ground) isDark() bool { return g.is.Lightness() < lineTone }

func (g ground) covers(p frame.Point) bool {
	switch {
	case !g.box.Contains(frame.Rect{X: p.X, Y: p.Y}):
		return false
	case g.outline == nil:
		return true
	case g.reach > 0:
		return g.outline.isNear(g.fromPaper.Apply(p), g.reach)
	}
	return g.outline.contains(g.fromPaper.Apply(p))
}

// divisions is how many strips a frame is filed in each way, so that finding a
// ground does not mean looking at them all.
const divisions = 24

type grounds struct {
	size  frame.Size
	cells [divisions][divisions][]*ground
}

func newGrounds(size frame.Size) *grounds { return &grounds{size: size} }

func (gs *grounds) cell(p frame.Point) (column, row int) {
	strip := func(at, whole frame.Length) int { return int(min(max(at/max(whole, 1), 0), 0.999) * divisions) }
	return strip(p.X, gs.size.W), strip(p.Y, gs.size.H)
}

func (gs *grounds) add(g ground) {
	left, top := gs.cell(g.box.Min())
	right, bottom := gs.cell(g.box.Max())
	for column := left; column <= right; column++ {
		for row := top; row <= bottom; row++ {
			gs.cells[column][row] = append(gs.cells[column][row], &g)
		}
	}
}

// at returns the topmost ground at a point, which may be the paper.
func (gs *grounds) at(p frame.Point) ground {
	column, row := gs.cell(p)
	for _, g := range slices.Backward(gs.cells[column][row]) {
		if g.covers(p) {
			return *g
		}
	}
	return ground{was: frame.White, is: frame.White}
}

// A polygon is a path made of straight lines.
type polygon struct {
	points  [][]frame.Point
	evenOdd bool
	bounds  frame.Rect
	// thickness is the width of a long strip, or the radius of a disc.
	thickness frame.Length
}

func flatten(path *frame.Path) *polygon {
	const pieces = 4
	poly := &polygon{evenOdd: path.EvenOdd, bounds: path.Bounds()}
	for verb, points := range path.Steps() {
		if verb == frame.Move {
			poly.points = append(poly.points, []frame.Point{points[0]})
			continue
		}
		contour := &poly.points[len(poly.points)-1]
		switch from := (*contour)[len(*contour)-1]; verb {
		case frame.Cubic:
			for i := 1; i <= pieces; i++ {
				*contour = append(*contour, frame.CubicAt([4]frame.Point{from, points[0], points[1], points[2]}, float64(i)/pieces))
			}
		case frame.Line:
			*contour = append(*contour, points[0])
		case frame.Close:
			*contour = append(*contour, (*contour)[0])
		}
	}
	var area, perimeter frame.Length
	for _, contour := range poly.points {
		var twice frame.Length
		for i, a := range contour {
			b := contour[(i+1)%len(contour)]
			twice, perimeter = twice+a.X*b.Y-b.X*a.Y, perimeter+distance(a, b)
		}
		area += twice.Abs() / 2
	}
	if perimeter > 0 {
		poly.thickness = 2 * area / perimeter
	}
	return poly
}

func distance(a, b frame.Point) frame.Length {
	return frame.Length(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

func (poly *polygon) contains(p frame.Point) bool {
	winding := 0
	for _, contour := range poly.points {
		for i, a := range contour {
			b := contour[(i+1)%len(contour)]
			if (a.Y <= p.Y) == (b.Y <= p.Y) || p.X >= a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				continue
			}
			if a.Y < b.Y {
				winding++
			} else {
				winding--
			}
		}
	}
	return winding%2 != 0 || !poly.evenOdd && winding != 0
}

func (poly *polygon) isNear(p frame.Point, reach frame.Length) bool {
	for _, contour := range poly.points {
		for i := 1; i < len(contour); i++ {
			a, along, to := contour[i-1], contour[i].Sub(contour[i-1]), p.Sub(contour[i-1])
			share := (to.X*along.X + to.Y*along.Y) / max(along.X*along.X+along.Y*along.Y, frame.Tolerance)
			if distance(p, a.Toward(contour[i], float64(min(max(share, 0), 1)))) <= reach {
				return true
			}
		}
	}
	return false
}
