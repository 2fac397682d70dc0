// Package charlotte is the rule model of Charlotte Future: it checks that every
// policy and bonus can score, pairs the two sides of the cards, scores cities
// and plays whole games.
package charlotte

import "kitpress/internal/diag"

// A kind is an index into rules.sites.
type kind int

// A site is a kind of place or project.
type site struct {
	ID, Title, Category string
	At                  diag.Span
}

// needsPerPolicy is how many cards fulfil a policy.
const needsPerPolicy = 3

// A policy is fulfilled by one card for each need, of any kind that it lists.
type policy struct {
	id, title string
	needs     [needsPerPolicy][]kind
	at        diag.Span
}

// A measure is what a bonus counts, and how it pays.
type measure string

const (
	mostCards measure = "most-cards"
	mostKinds measure = "most-kinds"
	eachKind  measure = "each-kind"
)

// A bonus is one face of a bonus card.
type bonus struct {
	id, title string
	measure   measure
	kinds     []kind
	points    int
	at        diag.Span
}

// A card has a site on one side and a policy, by index, on the other.
type card struct {
	site   kind
	policy int
}

// settings are the game's numbers at one player count.
type settings struct {
	turns, take, discard int
	// side is the most cards that a city may measure across or down.
	side        int
	piles, rows int
	// inPlay is how many bonus cards are dealt.
	inPlay           int
	within, adjacent int
}

// rules is everything that is printed and matters to play. It is read-only.
type rules struct {
	settings
	players  int
	sites    []site
	policies []policy
	bonuses  []bonus
	deck     []card
	// bonusCards holds the two faces of each, as indexes into bonuses.
	bonusCards [][2]int
}

// runsDry reports whether the players leave too few cards to keep the market full.
func (r *rules) runsDry() bool {
	return len(r.deck)-r.players*r.turns*r.take < r.piles*(r.rows+1)
}
