package twocities

import (
	"fmt"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/seed"
)

// The line-ups, by the names that users choose them by.
const (
	builders = "builder-stay"
	misers   = "miser-stay"
	migrants = "builder-selfish"
)

// Prepare sets up games between councils that spend or hoard their taxes, and
// movers who stay or follow their own interest.
func (Model) Prepare(k *kit.Kit, list *diag.List) *model.Playtest {
	r, ok := decode(k, list)
	if !ok {
		return nil
	}
	p := &model.Playtest{Caveats: []string{
		"The game is unequal on purpose, so these tests ask whether its lesson shows, not whether everyone can win.",
		"Movers are grouped by the city that they start in.",
		"Bots do not debate, vote or give to the treasury, and they play every lap. A class that plays against the clock buys fewer cards.",
	}}
	s := newSurvey(p, r)
	p.Lineups = []model.Lineup{
		{Name: builders, About: "Councils buy what they can afford, cheapest first, and nobody changes city.", Play: s.play(bots{builder, stay})},
		{Name: misers, About: "Councils buy nothing, and nobody changes city.", Play: s.play(bots{miser, stay})},
		{Name: migrants, About: "Councils buy what they can afford; blue moves to the lower tax, and red to the city with more cards.", Play: s.play(bots{builder, selfish})},
	}
	p.Tests = s.lessons()
	return p
}

// A survey is what a playtest records of each game.
type survey struct {
	rules                        *rules
	wealth, taxes, cards, length model.Amount
	wins, begging, bankrupt      model.Rate
	bought                       model.Rate
	titles                       []string // of the cards that builders want
}

func newSurvey(p *model.Playtest, r *rules) *survey {
	s := &survey{rules: r}
	var groups, cities []string
	for _, colour := range [...]string{blue: "Blue", red: "Red"} {
		for _, city := range r.cities {
			groups = append(groups, colour+" in "+city.name)
		}
	}
	for _, city := range r.cities {
		cities = append(cities, city.name)
		for _, c := range city.wishes {
			if !slices.Contains(s.titles, c.title) {
				s.titles = append(s.titles, c.title)
			}
		}
	}
	s.wealth = p.Amount("wealth", "Final wealth", "Ems", groups...)
	s.begging = p.Rate("begging", "Movers who ever beg", groups...)
	s.cards = p.Amount("cards", "Cards in force at the end", "cards", cities...)
	s.wins = p.Rate("wins", "Games won", groups...)
	s.taxes = p.Amount("taxes", "Taxes paid by a mover", "Ems", groups...)
	s.bankrupt = p.Rate("bankruptcies", "Games that end in bankruptcy", cities...)
	s.length = p.Amount("length", "Length of a game", "turns each")
	if len(s.titles) > 0 {
		s.bought = p.Rate("policies", "Cities that end with the card", s.titles...)
	}
	return s
}

// group numbers the movers of a class who start in a city.
func (s *survey) group(c class, city int) int { return int(c)*len(s.rules.cities) + city }

// lessons are what a class should be able to see in its results.
func (s *survey) lessons() []model.Test {
	const a, b = 0, 1
	nameA, nameB := s.rules.cities[a].name, s.rules.cities[b].name
	redA, redB, blueA, blueB := s.group(red, a), s.group(red, b), s.group(blue, a), s.group(blue, b)
	return []model.Test{
		{
			Claim: "Salary decides the winner, as the game intends: red hardly ever wins",
			Check: model.Between(s.wins.In(builders, redA, redB), 0, 0.01),
		},
		{
			Claim: fmt.Sprintf("%s's taxes buy more than %s's", nameA, nameB),
			Check: model.Above(s.cards.In(builders, a), s.cards.In(builders, b), 1),
		},
		{
			Claim: fmt.Sprintf("Red ends richer in %s than in %s", nameA, nameB),
			Check: model.Above(s.wealth.In(builders, redA), s.wealth.In(builders, redB), 0),
		},
		{
			Claim: fmt.Sprintf("While taxes lie unspent, blue ends richer in %s than in %s", nameB, nameA),
			Check: model.Above(s.wealth.In(misers, blueB), s.wealth.In(misers, blueA), 0),
		},
		// Which city is better for blue then depends on how many taxpayers each has.
		{Claim: "Blue's wealth once taxes are spent", Check: model.Show(s.wealth.In(builders, blueA, blueB))},
		{
			Claim: "Taxes keep red from begging only when they are spent",
			Check: model.Above(s.begging.In(misers, redA), s.begging.In(builders, redA), 0.05),
		},
		{
			Claim: fmt.Sprintf("%s builds less when blue leaves for the lower tax", nameA),
			Check: model.Above(s.cards.In(builders, a), s.cards.In(migrants, a), 1),
		},
		{Claim: "Length of a game", Check: model.Show(s.length.In(builders))},
	}
}

func (s *survey) play(b bots) func(*seed.Stream, *model.Record) error {
	return func(dice *seed.Stream, record *model.Record) error {
		g := newMatch(s.rules, b, dice)
		for !g.over && record.Turn() {
			g.turn()
		}
		s.recordMovers(g, record)
		s.recordTowns(g, record)
		record.Add(s.length, 0, g.turns/len(g.movers))
		return g.audit()
	}
}

func (s *survey) recordMovers(g *match, record *model.Record) {
	scores := g.scores()
	wins := make([]float64, len(s.wins.Groups))
	for i, start := range g.seats {
		m, group := &g.movers[i], s.group(start.class, start.city)
		record.Add(s.wealth, group, scores[i])
		record.Add(s.taxes, group, int(m.taxPaid))
		record.Count(s.begging, group, m.everBegged)
		wins[group] += model.WinShare(scores, i)
	}
	for group, share := range wins {
		record.Share(s.wins, group, share)
	}
}

func (s *survey) recordTowns(g *match, record *model.Record) {
	for i := range g.towns {
		t := &g.towns[i]
		record.Add(s.cards, i, t.policies())
		record.Count(s.bankrupt, i, t.bankrupt)
		for _, c := range t.wishes {
			record.Count(s.bought, slices.Index(s.titles, c.title), t.cover[c.covers] == c)
		}
	}
}
