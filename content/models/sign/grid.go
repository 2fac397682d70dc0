package sign

import (
	"iter"
	"math/bits"
)

const (
	tileSide   = 126 * mm
	halfStreet = 5 * mm
	// span is how many spots lie along a tile's side, and pitch how far apart.
	span  = 7
	last  = span - 1
	pitch = tileSide / last
)

// A spot is a place on a tile's plan. Streets run along the odd rows and
// columns, so a spot is a crossing, a block, a segment between two crossings
// or an exit:
//
//	# | # | # | #
//	- + - + - + -
//	# | # | # | #
//	- + - + - + -
//	# | # | # | #
//	- + - + - + -
//	# | # | # | #
//
// In a city, spots count from the middle of the Main Square, and two exits that
// meet are one spot.
type spot struct{ x, y int }

var middle = spot{last / 2, last / 2}

func (s spot) plus(t spot) spot    { return spot{s.x + t.x, s.y + t.y} }
func (s spot) next(h heading) spot { return s.plus(h.step()) }
func (s spot) onTile() bool        { return min(s.x, s.y) >= 0 && max(s.x, s.y) <= last }
func (s spot) onEdge() bool        { return min(s.x, s.y) == 0 || max(s.x, s.y) == last }
func (s spot) isCrossing() bool    { return s.x&s.y&1 == 1 }
func (s spot) isBlock() bool       { return (s.x|s.y)&1 == 0 }
func (s spot) isStreet() bool      { return (s.x^s.y)&1 == 1 }
func (s spot) isSegment() bool     { return s.isStreet() && !s.onEdge() }
func (s spot) isExit() bool        { return s.isStreet() && s.onEdge() }
func (s spot) isInnerBlock() bool  { return s.isBlock() && !s.onEdge() }
func (s spot) onMainStreet() bool  { return s.x == middle.x || s.y == middle.y }
func (s spot) centre() point       { return point{length(s.x) * pitch, length(s.y) * pitch} }

// along returns south or east, whichever the street at s runs along.
func (s spot) along() heading {
	if s.x&1 == 1 {
		return south
	}
	return east
}

// outward returns the way out of the tile from an exit.
func (s spot) outward() heading {
	if min(s.x, s.y) == 0 {
		return s.along().opposite()
	}
	return s.along()
}

// turned returns where s lies once its tile is turned clockwise.
func (s spot) turned(quarters int) spot {
	for range quarters {
		s = spot{last - s.y, s.x}
	}
	return s
}

// ground returns what s covers. On the edge, half of that lies beyond the cut.
func (s spot) ground() footprint {
	half := [2]length{pitch - halfStreet, halfStreet}
	return footprint{centre: s.centre(), half: point{half[s.x&1], half[s.y&1]}}
}

// spotAt returns the spot that covers p, which may be off the tile.
func spotAt(p point) spot {
	index := func(l length) int {
		if l < 0 || l > tileSide {
			return -1
		}
		street := l/(2*pitch)*2 + 1
		switch offset := l - street*pitch; {
		case offset < -halfStreet:
			return int(street) - 1
		case offset > halfStreet:
			return int(street) + 1
		}
		return int(street)
	}
	return spot{index(p.x), index(p.y)}
}

// spots is a set of a tile's spots.
type spots uint64

// where returns the spots that pass a test.
func where(test func(spot) bool) spots {
	var set spots
	for i := range span * span {
		if test(spot{i % span, i / span}) {
			set |= 1 << i
		}
	}
	return set
}

// fullGrid returns the streets of a tile that lacks none.
func fullGrid() spots { return where(func(s spot) bool { return !s.isBlock() }) }

// only returns the set of s alone, which is empty if s is off the tile.
func only(s spot) spots {
	if !s.onTile() {
		return 0
	}
	return 1 << (s.y*span + s.x)
}

func (set spots) has(s spot) bool { return set&only(s) != 0 }
func (set spots) count() int      { return bits.OnesCount64(uint64(set)) }

// first returns the first spot in reading order, of a set that is not empty.
func (set spots) first() spot {
	i := bits.TrailingZeros64(uint64(set))
	return spot{i % span, i / span}
}

// all yields the spots in reading order.
func (set spots) all() iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for rest := set; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (set spots) turned(quarters int) spots {
	var turned spots
	for s := range set.all() {
		turned |= only(s.turned(quarters))
	}
	return turned
}

// pattern returns the same set for all four ways of turning a tile.
func (set spots) pattern() spots { return min(set, set.turned(1), set.turned(2), set.turned(3)) }

// around returns the spots of the set that touch s.
func (set spots) around(s spot) spots {
	return set & (only(s.next(south)) | only(s.next(west)) | only(s.next(north)) | only(s.next(east)))
}

// reached returns the spots of the set that can be reached from start without
// leaving it.
func (set spots) reached(start spot) spots {
	var seen spots
	for front := set & only(start); front != 0; {
		seen |= front
		for s := range front.all() {
			front |= set.around(s)
		}
		front &^= seen
	}
	return seen
}
