package charlotte

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/seed"
)

// What a balanced game would show.
const (
	evenPolicies = "Every policy pays about the same"
	skillWins    = "Planning beats luck"
	evenSeats    = "No seat is favoured"
)

// measures are what every game records.
type measures struct {
	wins, lostPicks, skill model.Rate
	standings              [joined + 1]model.Rate
	score, policy, bonus   model.Amount
}

// Prepare sets up games on the printed deck.
func (Model) Prepare(k *kit.Kit, list *diag.List) *model.Playtest {
	r, ok := decode(k, list)
	if !ok {
		return nil
	}
	if r.players < 2 {
		list.Errorf(k.ModelAt(), model.Code, "a playtest needs at least two players, not %d", r.players)
		return nil
	}
	return r.playtest()
}

func (r *rules) playtest() *model.Playtest {
	p := &model.Playtest{Caveats: []string{
		"Bots look one pick ahead, and never remember what is on the other side of a card.",
		"Only the blocker thinks about a rival's policies. None can tell whether the game is fun, or what it teaches.",
	}}
	m := r.declare(p)
	p.Lineups = []model.Lineup{
		{
			Name: "greedy", About: "Everyone tries each card on each square, values policies that are partly met, and discards at random.",
			Play: r.allOf(m, func() bot { return &greedyBot{} }),
		},
		{
			Name: "mixed", About: "One greedy bot, in any seat, plays against bots that move at random.",
			Play: r.greedyAmongRandom(m),
		},
		{
			Name: "blocker", About: "Everyone picks as greedy does, and discards the next player's best card.",
			Play: r.allOf(m, func() bot { return &blockerBot{} }), OnRequest: true,
		},
		{
			Name: "random", About: "Everyone makes any legal move.",
			Play: r.allOf(m, func() bot { return randomBot{} }), OnRequest: true,
		},
	}
	p.Tests = []model.Test{
		{Claim: evenPolicies, Check: model.Near(m.policy.In("greedy"), 0.15)},
		{Claim: skillWins, Check: model.Between(m.skill.In("mixed"), 0.9, 1)},
		{Claim: evenSeats, Check: model.Even(m.wins.In("greedy"), 0.05), Cause: r.dryDeck()},
		{Claim: "Final scores", Check: model.Show(m.score.In("greedy"))},
		{Claim: "Players who lose a pick", Check: model.Show(m.lostPicks.In("greedy"))},
	}
	return p
}

func (r *rules) declare(p *model.Playtest) *measures {
	policies := names(r.policies, func(p policy) string { return p.title })
	bonuses := names(r.bonuses, func(b bonus) string { return b.title })
	m := &measures{}
	m.wins = p.Rate("wins-by-seat", "Wins by seat", model.Seats(r.players)...)
	m.score = p.Amount("score", "Final score", "points")
	m.policy = p.Amount("points-by-policy", "Points for a policy held", "points", policies...)
	m.standings[joined] = p.Rate("joined", "Policies that end joined", policies...)
	m.standings[apart] = p.Rate("apart", "Policies that end apart", policies...)
	m.standings[unmet] = p.Rate("incomplete", "Policies that end incomplete", policies...)
	m.bonus = p.Amount("points-by-bonus", "Points for a bonus in play", "points", bonuses...)
	m.lostPicks = p.Rate("lost-picks", "Players who lose a pick", model.Seats(r.players)...)
	m.skill = p.Rate("greedy-wins", "Wins of the greedy bot")
	return m
}

// dryDeck explains an uneven game, if the players take so much of the deck that
// the market cannot stay full.
func (r *rules) dryDeck() string {
	if len(r.deck)-r.players*r.turns*r.take >= r.piles*(r.rows+1) {
		return ""
	}
	return "The players take nearly the whole deck, as four do in the original, so the later seats choose from a thin market."
}

func (r *rules) allOf(m *measures, newBot func() bot) func(*seed.Stream, *model.Record) error {
	return func(random *seed.Stream, record *model.Record) error {
		bots := make([]bot, r.players)
		for seat := range bots {
			bots[seat] = newBot()
		}
		t := newTable(r, random)
		t.play(bots, record.Turn)
		m.record(t, record)
		return nil
	}
}

func (r *rules) greedyAmongRandom(m *measures) func(*seed.Stream, *model.Record) error {
	return func(random *seed.Stream, record *model.Record) error {
		bots, seat := slices.Repeat([]bot{randomBot{}}, r.players), random.IntN(r.players)
		bots[seat] = &greedyBot{}
		t := newTable(r, random)
		t.play(bots, record.Turn)
		record.Share(m.skill, 0, model.WinShare(t.scores(), seat))
		return nil
	}
}

func (t *table) scores() []int {
	scores := make([]int, len(t.seats))
	for seat := range scores {
		scores[seat] = t.score(t.seats, seat, t.faces)
	}
	return scores
}

func (m *measures) record(t *table, record *model.Record) {
	scores := t.scores()
	record.Wins(m.wins, scores)
	for seat, p := range t.seats {
		record.Add(m.score, 0, scores[seat])
		record.Count(m.lostPicks, seat, t.lostPicks[seat] > 0)
		for _, held := range p.policies {
			reached := p.city.standing(&t.policies[held])
			record.Add(m.policy, held, t.pointsFor(reached))
			for s, rate := range m.standings {
				record.Count(rate, held, standing(s) == reached)
			}
		}
		for _, face := range t.faces {
			record.Add(m.bonus, face, bonusPoints(t.seats, seat, &t.bonuses[face]))
		}
	}
}
