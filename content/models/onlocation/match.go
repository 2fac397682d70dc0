package onlocation

import (
	"slices"

	"kitpress/internal/seed"
)

// A match is one game. Seat 0 leads first, and each seat is to the right of the one before.
type match struct {
	*rules
	random *seed.Stream
	seats  []*role
	hands  [][]strategy
	// dealt holds each seat's key, and lastKey is the one that the Troll had in the game before.
	dealt   []key
	lastKey key
	// deck is drawn from its start, and faceUp is the pool.
	deck, faceUp, discards []strategy
	// conundrums holds one for each round.
	conundrums []*issue
	board      []space
}

// deal sets up a game in a scenario chosen by lot. The rules must have passed their check.
func deal(r *rules, random *seed.Stream) *match {
	m := &match{
		rules: r, random: random,
		conundrums: seed.Shuffled(random, seed.Pick(random, r.scenarios).conundrums)[:r.rounds],
		seats:      seed.Shuffled(random, r.roleDeck())[:r.players],
		deck:       seed.Shuffled(random, r.tactics),
		dealt:      seed.Shuffled(random, r.keys)[:r.players],
		lastKey:    seed.Pick(random, r.keys),
	}
	m.faceUp = m.take(r.pool)
	for range r.players {
		m.hands = append(m.hands, m.take(r.hand))
	}
	return m
}

func (m *match) take(n int) []strategy {
	cards := m.deck[:n:n]
	m.deck = m.deck[n:]
	return cards
}

func (m *match) isOver() bool { return len(m.board) == m.rounds }

// playRound plays the next round. It returns the Tactics that were pitched, from
// the Leader's right, and which of them was chosen.
func (m *match) playRound(p player, l leader) (pitches []strategy, chosen int) {
	round := len(m.board)
	on := m.conundrums[round]
	seatOf := func(pitch int) int { return (round + 1 + pitch) % m.players }

	pitches = make([]strategy, m.players-1)
	for i := range pitches {
		seat := seatOf(i)
		card := p.pitch(m.viewFrom(seat), on)
		pitches[i] = m.hands[seat][card]
		m.hands[seat] = slices.Delete(m.hands[seat], card, card+1)
	}
	chosen = l(m.random, pitches, on.suits, m.lastKey[on.index])
	m.board = append(m.board, space{on, pitches[chosen], seatOf(chosen)})
	m.discards = append(append(m.discards, pitches[:chosen]...), pitches[chosen+1:]...)

	for i := range pitches {
		seat := seatOf(i)
		place, card := p.draw(m.viewFrom(seat)), m.take(1)[0]
		if place != fromDeck {
			card, m.faceUp[place] = m.faceUp[place], card
		}
		m.hands[seat] = append(m.hands[seat], card)
	}
	return pitches, chosen
}

func (m *match) viewFrom(seat int) view {
	return view{random: m.random, role: m.seats[seat], key: m.dealt[seat], hand: m.hands[seat], pool: m.faceUp}
}
