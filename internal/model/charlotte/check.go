package charlotte

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/model"
)

// check reports what could never score.
func (r *rules) check(list *diag.List) {
	for i := range r.policies {
		r.checkPolicy(i, list)
	}
	for _, faces := range r.bonusCards {
		for _, face := range faces {
			if b := r.bonuses[face]; cardsOf(r.deck, b.kinds) == 0 {
				list.Errorf(b.at, model.Code, "the bonus %q can never score: the deck has no card that it counts", b.title).
					WithHint("change its group, or give that category some cards")
			}
		}
	}
	for k, s := range r.sites {
		if !r.isNeeded(kind(k)) {
			list.Warningf(s.at, model.Code, "no policy needs %s", s.title).WithHint("add %s to the needs of a policy", s.id)
		}
	}
}

// checkPolicy makes sure that some card can be taken as the policy, and three
// others built for it. Any three cards fit into a city joined.
func (r *rules) checkPolicy(index int, list *diag.List) {
	p := &r.policies[index]
	if short, cards := shortage(p, r.deck); short != nil {
		list.Errorf(p.at, model.Code, "%q can never score: it needs %d of %s, and the deck has %d",
			p.title, cards, r.titles(short), cardsOf(r.deck, short)).
			WithHint("add such a card to city-sides, or change the policy's needs")
		return
	}
	carried := false
	for i, c := range r.deck {
		if c.policy != index {
			continue
		}
		carried = true
		if short, _ := shortage(p, slices.Concat(r.deck[:i], r.deck[i+1:])); short == nil {
			return
		}
	}
	if carried {
		list.Errorf(p.at, model.Code, "%q can never score: it is printed only on the back of cards that it needs", p.title).
			WithHint("add cards to city-sides, or try another seed")
		return
	}
	list.Errorf(p.at, model.Code, "%q can never score: no card carries it", p.title).
		WithHint("add cards to city-sides, or remove the policy")
}

// shortage returns the kinds of some needs that the deck cannot fill with a card
// each, and how many cards that would take; or nil, if it can fill them all.
func shortage(p *policy, deck []card) (kinds []kind, cards int) {
	for _, needs := range [][]int{{0}, {1}, {2}, {0, 1}, {0, 2}, {1, 2}, {0, 1, 2}} {
		kinds = nil
		for _, n := range needs {
			kinds = append(kinds, p.needs[n]...)
		}
		if cardsOf(deck, kinds) < len(needs) {
			slices.Sort(kinds)
			return slices.Compact(kinds), len(needs)
		}
	}
	return nil, 0
}

func cardsOf(deck []card, kinds []kind) int {
	n := 0
	for _, c := range deck {
		if slices.Contains(kinds, c.site) {
			n++
		}
	}
	return n
}

func (r *rules) isNeeded(k kind) bool {
	return slices.ContainsFunc(r.policies, func(p policy) bool { return slices.Contains(slices.Concat(p.needs[:]...), k) })
}

func (r *rules) titles(kinds []kind) string {
	titles := make([]string, len(kinds))
	for i, k := range kinds {
		titles[i] = r.sites[k].title
	}
	return strings.Join(titles, " or ")
}
