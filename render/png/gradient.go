package png

import (
	"math"

	"kitpress/internal/frame"
)

// rampSize is how many colours of a gradient are worked out.
const rampSize = 1024

// A ramp holds a gradient's colours from offset 0 to 1, between those that
// continue before and after it.
type ramp [rampSize + 2]pixel

// newRamp mixes straight colours, as PDF and SVG do.
func newRamp(stops []frame.Stop) *ramp {
	r, next := new(ramp), 0
	for i := range r {
		offset := (float64(i) - 0.5) / rampSize
		for next < len(stops) && stops[next].Offset <= offset {
			next++
		}
		from, to := stops[max(next-1, 0)], stops[min(next, len(stops)-1)]
		if from.Color != to.Color {
			from.Color = from.Color.Mix(to.Color, (offset-from.Offset)/(to.Offset-from.Offset))
		}
		r[i] = premultiplied(from.Color)
	}
	return r
}

// at returns the colour at an offset, and nothing where that is not a number.
func (r *ramp) at(offset float64) pixel {
	switch {
	case offset < 0:
		return r[0]
	case offset < 1:
		return r[1+int(offset*rampSize)]
	case offset >= 1:
		return r[rampSize+1]
	}
	return 0
}

// gradientShader returns nil if the gradient paints nothing. m maps the painted
// path to pixels.
func gradientShader(g *frame.Gradient, m frame.Matrix) shader {
	// The gradient's origin is moved to From.
	inverse, ok := frame.Translate(g.From.X, g.From.Y).Then(g.Transform).Then(m).Inverse()
	if !ok || len(g.Stops) == 0 {
		return nil
	}
	colors := newRamp(g.Stops)
	dx, dy, radius := float64(g.To.X-g.From.X), float64(g.To.Y-g.From.Y), float64(g.Radius)
	squared := dx*dx + dy*dy
	switch {
	case radius > 0:
		// The offset is the largest t at which the circle of radius t·radius
		// round t·(dx, dy) passes through the point.
		a := squared - radius*radius
		return sampling(inverse, func(x, y float64) pixel { return colors.at(largestRoot(a, x*dx+y*dy, x*x+y*y)) })
	case squared == 0:
		return sampling(inverse, func(_, _ float64) pixel { return colors.at(1) })
	}
	dx, dy = dx/squared, dy/squared
	return sampling(inverse, func(x, y float64) pixel { return colors.at(x*dx + y*dy) })
}

// largestRoot solves a·t² − 2b·t + c = 0 for t ≥ 0, given c ≥ 0. With no
// solution it returns NaN.
func largestRoot(a, b, c float64) float64 {
	root := math.Sqrt(b*b - a*c)
	switch {
	case c == 0:
		return 0
	case a >= 0 && b <= 0:
		return math.NaN()
	case a > 0:
		return (b + root) / a
	}
	// This form stays exact as a nears 0, where the focus lies on the circle.
	return c / (b + root)
}
