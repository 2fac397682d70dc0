// Package onlocation is the rule model of On Location, in which designers with
// secret Roles argue for Tactics that answer ethical Conundrums. It draws the
// Troll's trap keys, proves that every Role can win, scores a table and plays.
package onlocation

import (
	"slices"

	"kitpress/game/model"
	"kitpress/internal/diag"
)

// A strategy numbers a row of the table of Strategies. To the rules, a Tactic is
// nothing but its strategy.
type strategy int

// An issue is what a Conundrum is about. To the rules, a Conundrum is nothing else.
type issue struct {
	// index is the issue's place in a key.
	index int
	id    string
	at    diag.Span
	suits []strategy
}

func (i *issue) isSuitedBy(s strategy) bool { return slices.Contains(i.suits, s) }

// A key holds the trap for each issue: the Strategy that scores there for the Troll.
// Every player is dealt one, so that taking it does not give the Troll away.
type key []strategy

type role struct {
	// index is the Role's place in rules.roles.
	index      int
	title      string
	at         diag.Span
	copies     int
	strategies []strategy
	need       model.Placed[int]
	// also is the Role whose win this one shares, or nil.
	also       *role
	alsoAt     diag.Span
	minPlayers int
	isTroll    bool
}

// counts reports whether a Tactic chosen for an issue brings the Role nearer to winning.
// Only the Troll's key matters.
func (r *role) counts(tactic strategy, on *issue, traps key) bool {
	if r.isTroll {
		return tactic == traps[on.index]
	}
	return slices.Contains(r.strategies, tactic)
}

type scenario struct {
	title string
	at    diag.Span
	// conundrums has an entry for each written card; blank ones are left out.
	conundrums []*issue
}

// rules is the game for one number of players. Games share it and never change it.
type rules struct {
	at                  diag.Span
	players, hand, pool int
	rounds              int
	// strategies holds their titles.
	strategies []string
	// tactics has an entry for each card.
	tactics   []strategy
	roles     []*role
	scenarios []*scenario
	// keys has an entry for each copy.
	keys []key
}

// chances counts the rounds that one player does not lead.
func (r *rules) chances() int { return r.rounds - r.rounds/r.players }

// tacticsNeeded counts the cards that a game draws. Discards never return.
func (r *rules) tacticsNeeded() int { return r.pool + r.players*r.hand + r.rounds*(r.players-1) }

// roleDeck lists the Role cards that are shuffled for this number of players.
func (r *rules) roleDeck() []*role {
	var deck []*role
	for _, card := range r.roles {
		if r.isInPlay(card) {
			deck = append(deck, slices.Repeat([]*role{card}, card.copies)...)
		}
	}
	return deck
}

func (r *rules) isInPlay(role *role) bool { return role.copies > 0 && role.minPlayers <= r.players }
