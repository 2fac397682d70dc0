package charlotte

import "slices"

// none stands for an empty space, or a pile with no policy to show.
const none = -1

// A market is the middle of the table. Piles and the discards list their cards
// from the bottom up.
type market struct {
	piles [][]card
	// spaces holds the flipped cards, column by column.
	spaces   []space
	discards []card
}

type space struct {
	card   card
	filled bool
}

// newMarket cuts a shuffled deck into piles and flips the first cards.
func newMarket(deck []card, piles, rows int) *market {
	m := &market{piles: make([][]card, piles), spaces: make([]space, piles*rows)}
	for i := range m.piles {
		m.piles[i] = slices.Clone(deck[i*len(deck)/piles : (i+1)*len(deck)/piles])
	}
	m.refill()
	return m
}

// policyOn returns the policy that a pile shows, or none.
func (m *market) policyOn(pile int) int {
	if cards := m.piles[pile]; len(cards) > 0 {
		return cards[len(cards)-1].policy
	}
	return none
}

// siteIn returns the site that a space shows, or none.
func (m *market) siteIn(space int) kind {
	if s := m.spaces[space]; s.filled {
		return s.card.site
	}
	return none
}

func (m *market) draw(pile int) card {
	last := len(m.piles[pile]) - 1
	top := m.piles[pile][last]
	m.piles[pile] = m.piles[pile][:last]
	return top
}

func (m *market) lift(space int) card {
	m.spaces[space].filled = false
	return m.spaces[space].card
}

func (m *market) discard(space int) { m.discards = append(m.discards, m.lift(space)) }

// refill ends a turn: each empty space takes a card from the pile above it, and
// a pile that is empty, before or after, is restocked.
func (m *market) refill() {
	rows := len(m.spaces) / len(m.piles)
	for i := range m.spaces {
		if pile := i / rows; !m.spaces[i].filled && m.stocked(pile) {
			m.spaces[i] = space{card: m.draw(pile), filled: true}
		}
	}
	for pile := range m.piles {
		m.stocked(pile)
	}
}

// stocked restocks a pile if it is empty, and reports whether it has a card.
func (m *market) stocked(pile int) bool {
	switch {
	case len(m.piles[pile]) > 0:
	case len(m.discards) > 0:
		m.recycle(pile)
	default:
		m.halveLargest(pile)
	}
	return len(m.piles[pile]) > 0
}

// recycle turns the discards over and shares them out under the piles. The
// empty pile is served first and keeps what does not divide.
func (m *market) recycle(empty int) {
	slices.Reverse(m.discards)
	share := len(m.discards) / len(m.piles)
	left := m.discards
	for pile := range m.piles {
		if pile != empty {
			m.piles[pile] = slices.Insert(m.piles[pile], 0, left[:share]...)
			left = left[share:]
		}
	}
	m.piles[empty] = append(m.piles[empty], left...)
	m.discards = m.discards[:0]
}

// halveLargest moves the bottom half of the largest pile, rounded down.
func (m *market) halveLargest(empty int) {
	largest := empty
	for pile := range m.piles {
		if len(m.piles[pile]) > len(m.piles[largest]) {
			largest = pile
		}
	}
	half := len(m.piles[largest]) / 2
	m.piles[empty] = append(m.piles[empty], m.piles[largest][:half]...)
	m.piles[largest] = m.piles[largest][half:]
}
