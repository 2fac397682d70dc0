package onlocation

import (
	"slices"

	"kitpress/internal/seed"
)

// A view is all that one seat may know: never another hand, Role or key.
type view struct {
	random     *seed.Stream
	role       *role
	key        key
	hand, pool []strategy
}

// fromDeck is the choice to draw unseen rather than from the pool.
const fromDeck = -1

// A player makes the choices of everyone but the Leader.
type player interface {
	// pitch returns a place in the hand.
	pitch(v view, on *issue) int
	// draw returns a place in the pool, or fromDeck.
	draw(v view) int
}

// A leader picks one of the pitches. It knows what suits the issue, and what the
// trap was in the last game, but not what it is in this one.
type leader func(random *seed.Stream, pitches, suits []strategy, lastTrap strategy) int

type randomPlayer struct{}

func (randomPlayer) pitch(v view, _ *issue) int { return v.random.IntN(len(v.hand)) }
func (randomPlayer) draw(v view) int            { return v.random.Between(fromDeck, len(v.pool)-1) }

// A rolePlayer plays to its Role, and otherwise to the Conundrum.
type rolePlayer struct{}

func (rolePlayer) pitch(v view, on *issue) int {
	best, bestWorth := 0, -1
	for place, tactic := range v.hand {
		worth := 0
		if v.role.counts(tactic, on, v.key) {
			worth += 2
		}
		if on.isSuitedBy(tactic) {
			worth++
		}
		if worth > bestWorth {
			best, bestWorth = place, worth
		}
	}
	return best
}

func (rolePlayer) draw(v view) int {
	for place, tactic := range v.pool {
		// The Troll cannot know the next issue, so it wants one of everything.
		if v.role.isTroll && !slices.Contains(v.hand, tactic) || !v.role.isTroll && slices.Contains(v.role.strategies, tactic) {
			return place
		}
	}
	return fromDeck
}

func byLot(random *seed.Stream, pitches, _ []strategy, _ strategy) int {
	return random.IntN(len(pitches))
}

// onMerit is three times as likely to pick a Tactic that suits the issue as one that does not.
func onMerit(random *seed.Stream, pitches, suits []strategy, _ strategy) int {
	const odds = 3
	for {
		pick := random.IntN(len(pitches))
		if slices.Contains(suits, pitches[pick]) || random.IntN(odds) == 0 {
			return pick
		}
	}
}

// fromMemory picks on merit, but takes the last game's trap only if nothing else is pitched.
func fromMemory(random *seed.Stream, pitches, suits []strategy, lastTrap strategy) int {
	hasChoice := slices.ContainsFunc(pitches, func(s strategy) bool { return s != lastTrap })
	for {
		pick := onMerit(random, pitches, suits, lastTrap)
		if pitches[pick] != lastTrap || !hasChoice {
			return pick
		}
	}
}
