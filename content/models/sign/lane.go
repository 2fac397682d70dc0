package sign

import (
	"math"

	"kitpress/internal/seed"
)

// A laneShape is a kind of narrow street that ignores the grid.
type laneShape int

const (
	noLane laneShape = iota
	diagonal
	winding
)

// layLane cuts a lane through free blocks, and reports whether it found some.
func (s *site) layLane(shape laneShape, random *seed.Stream) bool {
	switch shape {
	case noLane:
		return true
	case diagonal:
		s.lane = s.diagonalLane(random)
	case winding:
		s.lane = s.windingLane(random)
	}
	for _, p := range s.lane {
		s.taken = append(s.taken, disc(p, halfLane))
	}
	return s.lane != nil
}

// diagonalLane joins opposite corners of a block that has streets all round.
func (s *site) diagonalLane(random *seed.Stream) []point {
	const steps = 21
	for _, block := range shuffled(s.free, random) {
		if s.paved.around(block).count() < len(headings) {
			continue
		}
		s.free &^= only(block)
		slope := seed.Pick(random, []length{-1, 1})
		var line []point
		for i := range length(steps + 1) {
			offset := 2*pitch*i/steps - pitch
			line = append(line, block.centre().plus(point{offset, slope * offset}))
		}
		return line
	}
	return nil
}

// windingLane meanders down the length of two joined blocks.
func (s *site) windingLane(random *seed.Stream) []point {
	gone, ok := s.freePair(where(spot.onMainStreet), random)
	if !ok {
		return nil
	}
	forward := gone.along().turned(1)
	for _, way := range [...]heading{forward, forward.opposite()} {
		if !s.paved.has(gone.next(way).next(way)) {
			return nil
		}
	}
	// The lane swings through three bends, and is straight where it meets a street.
	const steps, leg = 20, 4 * pitch / 3
	swing := seed.Pick(random, []length{-1, 1}) * length(random.Between(60, 72))
	bends := [...]length{-swing / 3, swing, -swing, swing / 3}
	line := []point{}
	for i := range length(3*steps + 1) {
		bend := min(i/steps, 2)
		t := i - bend*steps
		eased := (bends[bend+1] - bends[bend]) * t * t * (3*steps - 2*t) / (steps * steps * steps)
		ahead := gone.centre().moved(forward, leg*i/steps-2*pitch)
		line = append(line, ahead.moved(gone.along(), bends[bend]+eased))
	}
	return line
}

// laneLots returns the places for houses that face the lane.
func (s *site) laneLots() []house {
	const reach, radius = halfLane + 56*mm/10, 47 * mm / 10
	var lots []house
	for i := 2; i < len(s.lane)-2; i++ {
		along := s.lane[i+2].minus(s.lane[i-2])
		for _, side := range [...]length{-1, 1} {
			out := point{-along.y * side * reach / along.norm(), along.x * side * reach / along.norm()}
			angle := math.Atan2(float64(out.x), float64(-out.y)) * 180 / math.Pi
			lot := disc(s.lane[i].plus(out), radius)
			lots = append(lots, house{footprint: lot, angle: (int(math.Round(angle)) + 360) % 360})
		}
	}
	return lots
}
