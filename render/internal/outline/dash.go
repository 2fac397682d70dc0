package outline

import (
	"math"
	"slices"

	"kitpress/internal/frame"
)

// maxDashes bounds the dashes of one stroke. A contour that would pass it is
// drawn solid, as it would look anyway.
const maxDashes = 100_000

// A dasher walks along a dash pattern.
type dasher struct {
	pattern []frame.Length
	// step counts dashes and gaps: the even ones are dashes.
	step int
	left float64
}

func (d *dasher) inked() bool { return d.step%2 == 0 }

func (d *dasher) advance() {
	d.step++
	d.left = float64(d.pattern[d.step%len(d.pattern)])
}

// Period returns the length of a stroke's dash pattern, or 0 if it is solid.
func Period(s *frame.Stroke) float64 {
	var sum float64
	for _, length := range s.Dash {
		if length < 0 {
			return 0
		}
		sum += float64(length)
	}
	return sum
}

// Phase returns how far into its pattern a dashed stroke starts. Unlike its
// offset, that is never negative.
func Phase(s *frame.Stroke) float64 {
	// A pattern of odd length repeats only on its second round.
	round := 2 * Period(s)
	return math.Mod(math.Mod(float64(s.DashOffset), round)+round, round)
}

// dashed strokes a contour, dash by dash.
func (s *stroker) dashed(line []frame.Vertex, closed bool) {
	whole := line
	if closed {
		line = append(slices.Clip(line), line[0])
	}
	var length float64
	for i := 1; i < len(line); i++ {
		length += float64(line[i-1].Distance(line[i].Point))
	}
	count := length / Period(s.Stroke) * float64(len(s.Dash))
	affordable := length > 0 && s.dashes+count <= maxDashes
	if !affordable {
		s.contour(whole, closed, direction{x: 1})
		return
	}
	s.dashes += count

	pen := dasher{pattern: s.Dash, left: float64(s.Dash[0])}
	skip := Phase(s.Stroke)
	for skip > 0 && skip >= pen.left {
		skip -= pen.left
		pen.advance()
	}
	pen.left -= skip

	dash := []frame.Vertex{line[0]}
	var heading direction
	for i := 1; i < len(line); i++ {
		from, to := line[i-1], line[i]
		var span, done float64
		heading, span = towards(from, to)
		if span == 0 {
			continue
		}
		for span-done > pen.left {
			done += pen.left
			cut := frame.Vertex{Point: from.Toward(to.Point, done/span)}
			if pen.inked() {
				s.contour(append(dash, cut), false, heading)
			}
			dash = append(dash[:0], cut)
			pen.advance()
		}
		pen.left -= span - done
		dash = append(dash, to)
	}
	if pen.inked() {
		s.contour(dash, false, heading)
	}
}
