package charlotte

import (
	"math"

	"kitpress/internal/seed"
)

// randomBot takes any card that it may, and builds on any open square.
type randomBot struct{}

func (randomBot) pick(t *table, seat int, legal []pick) pick {
	// A site is listed once for each square, so it is kept that much less often.
	squares := max(1, t.seats[seat].city.open().count())
	for {
		if p := seed.Pick(t.random, legal); p.square == 0 || t.random.IntN(squares) == 0 {
			return p
		}
	}
}

func (randomBot) discard(t *table, _ int, spaces []int) int { return seed.Pick(t.random, spaces) }

// greedyBot makes the pick that most improves its expected score, and discards at random.
type greedyBot struct {
	randomBot
	evaluator evaluator
}

func (b *greedyBot) pick(t *table, seat int, legal []pick) pick {
	b.evaluator.reset(t, seat)
	best, bestGain, ties := legal[0], math.MinInt, 0
	for _, p := range legal {
		switch gain := b.evaluator.gain(p); {
		case gain > bestGain:
			best, bestGain, ties = p, gain, 1
		case gain == bestGain:
			ties++
			if t.random.IntN(ties) == 0 {
				best = p
			}
		}
	}
	return best
}

// blockerBot picks as greedyBot does, and discards the next player's best card.
type blockerBot struct{ greedyBot }

func (b *blockerBot) discard(t *table, seat int, spaces []int) int {
	next := (seat + 1) % len(t.seats)
	b.evaluator.reset(t, next)
	best, bestGain := spaces[0], math.MinInt
	for _, p := range t.legalPicks(next) {
		if p.square == 0 {
			continue
		}
		if gain := b.evaluator.gain(p); gain > bestGain {
			best, bestGain = p.from, gain
		}
	}
	return best
}
