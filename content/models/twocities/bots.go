package twocities

import (
	"cmp"
	"slices"
)

const (
	// cushion is what a builder keeps for benefit once its fund is open.
	cushion ems = 300
	// comfort is what a mover wants left over after helping a beggar.
	comfort ems = 200
)

// bots make the choices that the rules leave to the players.
type bots struct {
	// council decides a meeting.
	council func(*match, *town)
	// movers choose a city on a change square.
	movers func(*match, *mover) int
}

// miser is a council that buys nothing.
func miser(*match, *town) {}

// builder is a council that opens the fund when it can, and then buys the
// cheapest card of its priorities for as long as the money lasts.
func builder(g *match, t *town) {
	for _, c := range t.priorities {
		if t.cover[c.covers] != nil {
			continue
		}
		keep := ems(0)
		if t.find(fund) >= 0 {
			keep = cushion
		}
		if t.treasury-c.cost >= keep {
			g.buy(t, c)
		}
	}
}

// prioritise returns the dearest card for each square, the fund first and then
// the rest by rising cost.
func prioritise(cards []card) []*card {
	var wanted []*card
	for i := range cards {
		c := &cards[i]
		isDearer := func(other card) bool { return other.covers == c.covers && other.cost > c.cost }
		if !slices.ContainsFunc(cards, isDearer) {
			wanted = append(wanted, c)
		}
	}
	urgency := func(c *card) ems {
		if c.effect == fund {
			return -1
		}
		return c.cost
	}
	slices.SortStableFunc(wanted, func(a, b *card) int { return cmp.Compare(urgency(a), urgency(b)) })
	return wanted
}

// stay is a mover who never changes city.
func stay(_ *match, m *mover) int { return m.city }

// selfish is a mover who, if blue, goes where the tax is lowest and, if red,
// where the most cards are. On a tie it stays.
func selfish(g *match, m *mover) int {
	appeal := func(city int) ems {
		if m.class == blue {
			return -g.salaryTax(blue, city)
		}
		return ems(g.towns[city].policies())
	}
	best := m.city
	for city := range g.towns {
		if appeal(city) > appeal(best) {
			best = city
		}
	}
	return best
}

// alms is what a mover gives a beggar: the whole shortfall, or nothing.
func alms(giver, beggar *mover) ems {
	if shortfall := -beggar.wealth(); shortfall > 0 && giver.wealth()-shortfall >= comfort {
		return shortfall
	}
	return 0
}
