package sign

import (
	"math"
	"strconv"
)

// A length is in tenths of a millimetre. Whole numbers keep every decision the
// same on every processor.
type length int

const mm length = 10

func (l length) millimetres() float64 { return float64(l) / float64(mm) }
func (l length) String() string       { return strconv.FormatFloat(l.millimetres(), 'f', -1, 64) }

// A point is measured from the top left corner of a tile.
type point struct{ x, y length }

func (p point) String() string      { return p.x.String() + " " + p.y.String() }
func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) transposed() point   { return point{p.y, p.x} }

// moved returns the point that lies a distance from p.
func (p point) moved(h heading, distance length) point {
	step := h.step()
	return point{p.x + length(step.x)*distance, p.y + length(step.y)*distance}
}

// norm returns the distance from the origin, rounded down. IEEE 754 defines
// square roots exactly, so processors agree on it.
func (p point) norm() length { return length(math.Sqrt(float64(p.x*p.x + p.y*p.y))) }

// A heading counts quarter turns clockwise from south, which is the way that
// doors and arrows face in the art.
type heading int

const (
	south heading = iota
	west
	north
	east
)

var headings = [...]heading{south, west, north, east}

func (h heading) step() spot                  { return [...]spot{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}[h] }
func (h heading) turned(quarters int) heading { return (h + heading(quarters)) & 3 }
func (h heading) opposite() heading           { return h.turned(2) }
func (h heading) degrees() int                { return 90 * int(h) }
func (h heading) axis() axis                  { return axis(h & 1) }

// An axis is the way that a street runs.
type axis int

const (
	northSouth axis = iota
	eastWest
)

func (a axis) String() string { return [...]string{"north-south", "east-west"}[a] }

// A footprint is the ground that something covers: a rectangle, grown all
// round by a radius.
type footprint struct {
	centre point
	half   point
	radius length
}

func disc(centre point, radius length) footprint { return footprint{centre: centre, radius: radius} }

func square(centre point, half length) footprint {
	return footprint{centre: centre, half: point{half, half}}
}

// gap returns the clear distance between two footprints, and zero or less if
// they touch.
func (f footprint) gap(g footprint) length {
	d := f.centre.minus(g.centre)
	apart := point{max(abs(d.x)-f.half.x-g.half.x, 0), max(abs(d.y)-f.half.y-g.half.y, 0)}
	return apart.norm() - f.radius - g.radius
}

// bounds returns the top left and bottom right corners of the box round f.
func (f footprint) bounds() (from, to point) {
	reach := f.half.plus(point{f.radius, f.radius})
	return f.centre.minus(reach), f.centre.plus(reach)
}

func abs[T ~int](n T) T { return max(n, -n) }
