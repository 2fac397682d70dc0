package charlotte

import (
	"cmp"
	"slices"

	"kitpress/internal/seed"
)

// swapsPerCard is enough for every card to have moved many times.
const swapsPerCard = 40

// A citySide is what pairing needs to know of a card.
type citySide struct{ site, category string }

// pair chooses a policy, by index, for each city side, so that one side of a
// card says little about the other: policies are equally common, a site repeats
// none until it has had them all, and a category is at most one card over its
// even share of any policy.
//
// Dealing the policies in turn to the sorted cards meets all three conditions.
// Random swaps that keep them then mix the deal, so pairing cannot fail.
func pair(sides []citySide, policies int, random *seed.Stream) []int {
	order := random.Perm(len(sides))
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(sides[a].category, sides[b].category), cmp.Compare(sides[a].site, sides[b].site))
	})
	dealt, turn := make([]int, len(sides)), random.Perm(policies)
	for i, c := range order {
		dealt[c] = turn[i%policies]
	}

	bySite := newQuota(sides, dealt, policies, 0, func(s citySide) string { return s.site })
	byCategory := newQuota(sides, dealt, policies, 1, func(s citySide) string { return s.category })
	for range swapsPerCard * len(sides) {
		a, b := random.IntN(len(sides)), random.IntN(len(sides))
		if bySite.allows(a, b) && byCategory.allows(a, b) {
			bySite.swap(a, b)
			byCategory.swap(a, b)
			dealt[a], dealt[b] = dealt[b], dealt[a]
		}
	}
	return dealt
}

// A quota limits how many cards of a group carry the same policy.
type quota struct {
	dealt []int
	// groups holds each card's group.
	groups []*group
}

type group struct {
	cards, limit int
	carrying     map[int]int
}

func newQuota(sides []citySide, dealt []int, policies, slack int, name func(citySide) string) quota {
	q, named := quota{dealt: dealt}, map[string]*group{}
	for c, side := range sides {
		g := named[name(side)]
		if g == nil {
			g = &group{carrying: map[int]int{}}
			named[name(side)] = g
		}
		g.cards++
		g.limit = (g.cards+policies-1)/policies + slack
		g.carrying[dealt[c]]++
		q.groups = append(q.groups, g)
	}
	return q
}

// allows reports whether cards a and b may exchange their policies.
func (q quota) allows(a, b int) bool {
	ga, gb := q.groups[a], q.groups[b]
	return ga == gb || ga.carrying[q.dealt[b]] < ga.limit && gb.carrying[q.dealt[a]] < gb.limit
}

// swap records an exchange that is about to be made.
func (q quota) swap(a, b int) {
	q.groups[a].carrying[q.dealt[a]]--
	q.groups[a].carrying[q.dealt[b]]++
	q.groups[b].carrying[q.dealt[b]]--
	q.groups[b].carrying[q.dealt[a]]++
}
