package race

import (
	"math/bits"
	"slices"

	"kitpress/content/models/vacation/transit"
)

const (
	// waitForFix is what a bot adds to a route that a barrier cuts, in steps.
	waitForFix = 6
	// stopCost is what it adds for each souvenir, as each takes an exact stop.
	stopCost = 1
	// maxRides bounds the cards that a bot combines in one turn.
	maxRides = 5
)

// A navigator plans for one player, from what that player can see.
type navigator struct {
	board *board
	// targets are the souvenirs on the map of kinds that the player lacks.
	targets []target
	// targetAt counts targets from 1, by station.
	targetAt [transit.GridPoints]int8
	toEnd    distances
	// onward remembers costs from a target, by the set of targets taken.
	onward []int16

	states []state
	// seen holds the stations reached, by targets taken and cards used.
	seen []stationSet
}

type target struct {
	station transit.Station
	// sameKind marks the targets of the same kind, of which the player wants so many.
	sameKind uint
	wanted   int
	steps    distances
}

// distances has the steps to one place, by station.
type distances [transit.GridPoints]int16

// measure finds the steps to a station, round barriers and over paths.
func (b *board) measure(to transit.Station, d *distances) {
	for s, steps := range b.StepsFrom(to) {
		d[s] = int16(steps + waitForFix)
	}
	seen := b.closed | only(to)
	for ring, steps := only(to)&^b.closed, int16(0); ring != 0; steps++ {
		var next stationSet
		for s := range ring.all() {
			d[s] = min(d[s], steps)
			next |= b.links[s]
		}
		ring = next &^ seen
		seen |= next
	}
}

// reset starts afresh for the player whose turn it is.
func (n *navigator) reset(g *Game, b *board) {
	p := g.current()
	n.board, n.targets = b, n.targets[:0]
	clear(n.targetAt[:])
	b.measure(p.End, &n.toEnd)
	for kind, wanted := range g.rules.Missions[p.Mission] {
		first := len(n.targets)
		for _, souvenir := range g.lying {
			if souvenir.Kind == kind && wanted > p.Holds[kind] {
				n.targets = append(n.targets, target{station: souvenir.Station, wanted: wanted - p.Holds[kind]})
			}
		}
		for i := first; i < len(n.targets); i++ {
			n.targets[i].sameKind = 1<<len(n.targets) - 1<<first
			n.targetAt[n.targets[i].station] = int8(i + 1)
			b.measure(n.targets[i].station, &n.targets[i].steps)
		}
	}
	n.onward = cleared(n.onward, len(n.targets)<<len(n.targets))
}

func (n *navigator) wants(i int, taken uint) bool {
	t := &n.targets[i]
	return taken>>i&1 == 0 && bits.OnesCount(taken&t.sameKind) < t.wanted
}

// cost returns the length of the best route from a station, by the souvenirs
// that are still wanted and can be had, to the End.
func (n *navigator) cost(from transit.Station, taken uint) int {
	const outAndBack = 2
	least := -1
	for i := range n.targets {
		if !n.wants(i, taken) {
			continue
		}
		t, then := &n.targets[i], taken|1<<i
		onward := &n.onward[int(then)*len(n.targets)+i]
		if *onward == 0 {
			*onward = int16(stopCost + n.cost(t.station, then))
		}
		steps := int(t.steps[from])
		if steps == 0 {
			steps = outAndBack
		}
		if cost := steps + int(*onward); least < 0 || cost < least {
			least = cost
		}
	}
	if least < 0 {
		return int(n.toEnd[from])
	}
	return least
}

// A state is where a run of cards leads. Used marks the cards, and taken the targets.
type state struct {
	at          transit.Station
	used, taken uint
	// previous is the index of the state before the last card.
	previous int
}

// plan returns the shortest run of cards that leaves the shortest route, and
// nothing if none shortens it. No two of the cards count as the same.
func (n *navigator) plan(from transit.Station, cards []*Card) []Play {
	cards = cards[:min(len(cards), maxRides)]
	var known [maxRides]stationSet
	var stops [maxRides][transit.GridPoints]stationSet
	n.seen = cleared(n.seen, 1<<(len(cards)+len(n.targets)))
	n.states = append(n.states[:0], state{at: from})
	best, least := 0, n.cost(from, 0)
	for i := 0; i < len(n.states); i++ {
		s := n.states[i]
		if cost := n.cost(s.at, s.taken); cost < least {
			best, least = i, cost
		}
		for c, card := range cards {
			if s.used>>c&1 != 0 {
				continue
			}
			if !known[c].has(s.at) {
				known[c] |= only(s.at)
				stops[c][s.at] = n.board.reach(card, s.at)
			}
			for to := range stops[c][s.at].all() {
				next := state{to, s.used | 1<<c, n.collect(to, s.taken), i}
				if seen := &n.seen[next.taken<<len(cards)|next.used]; !seen.has(to) {
					*seen |= only(to)
					n.states = append(n.states, next)
				}
			}
		}
	}
	return n.retrace(best, cards)
}

func (n *navigator) collect(at transit.Station, taken uint) uint {
	if i := n.targetAt[at] - 1; i >= 0 && n.wants(int(i), taken) {
		return taken | 1<<i
	}
	return taken
}

func (n *navigator) retrace(last int, cards []*Card) []Play {
	var plays []Play
	for i := last; i > 0; i = n.states[i].previous {
		after, before := n.states[i], n.states[n.states[i].previous]
		play := n.board.playTo(cards[bits.TrailingZeros(after.used^before.used)], before.at, after.at)
		play.Collect = after.taken != before.taken
		plays = append(plays, play)
	}
	slices.Reverse(plays)
	return plays
}

func cleared[T any](s []T, size int) []T {
	s = slices.Grow(s[:0], size)[:size]
	clear(s)
	return s
}
