package onlocation

import (
	"slices"
	"strings"

	"kitpress/game/model"
	"kitpress/internal/diag"
)

func (r *rules) check(list *diag.List) {
	if !r.checkDeal(list) {
		return
	}
	for _, s := range r.scenarios {
		if len(s.conundrums) < r.rounds {
			list.Errorf(s.at, diag.Model, "%d players play %d rounds, and %s has %d written Conundrums", r.players, r.rounds, s.title, len(s.conundrums)).
				WithHint("write %d more; blank cards do not count", r.rounds-len(s.conundrums))
		}
	}
	deck := make([]int, len(r.strategies))
	for _, tactic := range r.tactics {
		deck[tactic]++
	}
	trolls := 0
	for _, role := range r.roles {
		if role.isTroll {
			if trolls += role.copies; trolls > 1 {
				list.Errorf(role.at, diag.Model, "%s makes %d Trolls, and only one can win alone", role.title, trolls)
			}
		}
		r.checkAlly(role, list)
		if r.isInPlay(role) && (!role.isTroll || trolls == 1) {
			r.checkCanWin(role, deck, list)
		}
	}
}

// checkDeal guards the bots against a game that has dropped the declarative
// rules which say the same at more length.
func (r *rules) checkDeal(list *diag.List) bool {
	switch {
	case r.players < 2 || r.hand < 1 || r.pool < 0 || r.rounds < 1 || len(r.scenarios) == 0:
		list.Errorf(r.at, diag.Model, "the game needs players, a scenario, a round and a card in each hand")
	case max(r.hand, r.pool, r.rounds, r.tacticsNeeded()) > len(r.tactics):
		list.Errorf(r.at, diag.Model, "%d Tactics do not last %d players the game", len(r.tactics), r.players)
	case len(r.roleDeck()) < r.players:
		list.Errorf(r.at, diag.Model, "%d Roles cannot be dealt to %d players", len(r.roleDeck()), r.players)
	case len(r.keys) < r.players:
		list.Errorf(r.at, diag.Model, "%d trap keys cannot be dealt to %d players", len(r.keys), r.players)
	default:
		return true
	}
	return false
}

func (r *rules) checkAlly(role *role, list *diag.List) {
	switch {
	case role.also == nil:
		return
	case role.also.isTroll:
		list.Errorf(role.alsoAt, diag.Model, "%s cannot share the win of %s, who wins alone", role.title, role.also.title)
		return
	case role.isTroll:
		list.Errorf(role.alsoAt, diag.Model, "%s wins alone, and cannot share the win of %s", role.title, role.also.title)
		return
	}
	// A circle is reported once, at the first of its Roles.
	chain := []string{role.title}
	for ally := role.also; ally != nil && ally.index >= role.index && len(chain) <= len(r.roles); ally = ally.also {
		if chain = append(chain, ally.title); ally == role {
			list.Errorf(role.alsoAt, diag.Model, "Roles share their wins in a circle: %s", strings.Join(chain, " → ")).WithHint("remove one `also`")
			return
		}
	}
}

// checkCanWin takes the deck as the number of Tactics of each Strategy.
func (r *rules) checkCanWin(role *role, deck []int, list *diag.List) {
	need := role.need.Value
	switch {
	case need < 1:
		list.Errorf(role.need.At, diag.Model, "%s needs %d cubes, and so has won before the game starts", role.title, need)
	case need > r.chances():
		list.Errorf(role.need.At, diag.Model, "%s needs %d cubes, but each of %d players leads %d of the %d rounds and can place only %d",
			role.title, need, r.players, r.rounds-r.chances(), r.rounds, r.chances())
	case role.isTroll:
		for _, s := range r.scenarios {
			// A scenario that is too short has been reported as that.
			most := s.surestTraps(deck, r.keys)
			if most < need && len(s.conundrums) >= r.rounds {
				list.Errorf(role.at, diag.Model, "%s needs %d cubes, and the deck has Tactics for only %d of the traps in %s", role.title, need, most, s.title)
			}
		}
	case role.qualifying(deck) < need:
		list.Errorf(role.at, diag.Model, "%s needs %d cubes, and the deck has %d Tactics that count", role.title, need, role.qualifying(deck)).
			WithHint("add Tactics of this Role's Strategies, or give it another Strategy")
	}
}

// qualifying counts the Tactics of a Role's own Strategies.
func (r *role) qualifying(deck []int) int {
	total := 0
	for tactic, cards := range deck {
		if slices.Contains(r.strategies, strategy(tactic)) {
			total += cards
		}
	}
	return total
}

// surestTraps is mostTraps for the key that is worst for the Troll.
func (s *scenario) surestTraps(deck []int, keys []key) int {
	return slices.Min(model.Each(keys, func(traps key) int { return s.mostTraps(deck, traps) }))
}

// mostTraps counts the Conundrums of a scenario that can all be given their traps at once.
func (s *scenario) mostTraps(deck []int, traps key) int {
	left, total := slices.Clone(deck), 0
	for _, issue := range s.conundrums {
		trap := traps[issue.index]
		if left[trap] > 0 {
			left[trap]--
			total++
		}
	}
	return total
}
