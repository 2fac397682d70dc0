package onlocation

import (
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/seed"
)

// The line-ups, each named for what sets it apart.
const (
	merit   = "merit"
	coin    = "coin"
	lottery = "random"
)

// Prepare seats the bots and says what a fair game looks like.
func (Model) Prepare(k *kit.Kit, list *diag.List) *model.Playtest {
	r, ok := decode(k, list)
	if !ok {
		return nil
	}
	return r.playtest()
}

func (r *rules) playtest() *model.Playtest {
	p := &model.Playtest{Caveats: []string{
		"Bots cannot debate, bluff or guess a Role, and those are most of this game.",
		"To a bot, all Tactics of one Strategy are alike, as are all Conundrums on one issue. Blank cards are left out.",
	}}
	s := newSurvey(r, p)
	p.Lineups = []model.Lineup{
		{Name: merit, About: "Players follow their Roles; Leaders favour a Tactic that suits the issue, three to one.", Play: s.play(rolePlayer{}, onMerit)},
		{Name: coin, About: "Players follow their Roles; Leaders choose by lot.", Play: s.play(rolePlayer{}, byLot)},
		{Name: lottery, About: "Every card is played, chosen and drawn by lot.", Play: s.play(randomPlayer{}, byLot)},
	}
	p.Tests = s.tests()
	return p
}

// A survey is what the playtest measures.
type survey struct {
	*rules
	byRole, bySeat, noWinner, chosen model.Rate
	cubes, used                      model.Amount
}

func newSurvey(r *rules, p *model.Playtest) *survey {
	var titles []string
	for _, role := range r.roles {
		titles = append(titles, role.title)
	}
	return &survey{
		rules:    r,
		byRole:   p.Rate("wins-by-role", "Wins by Role, when dealt", titles...),
		bySeat:   p.Rate("wins-by-seat", "Wins by seat", model.Seats(r.players)...),
		noWinner: p.Rate("no-winner", "Games that nobody wins"),
		chosen:   p.Rate("chosen-by-strategy", "Pitches chosen, by Strategy", r.strategies...),
		cubes:    p.Amount("cubes", "A player's cubes that count", "cubes"),
		used:     p.Amount("tactics-used", "Tactics drawn in a game", "cards"),
	}
}

func (s *survey) play(p player, l leader) func(*seed.Stream, *model.Record) error {
	return func(stream *seed.Stream, record *model.Record) error {
		m := deal(s.rules, stream)
		for !m.isOver() && record.Turn() {
			pitches, chosen := m.playRound(p, l)
			for i, tactic := range pitches {
				record.Count(s.chosen, int(tactic), i == chosen)
			}
		}
		v := score(m.seats, m.board)
		for seat, role := range m.seats {
			record.Count(s.byRole, role.index, v.wins[seat])
			record.Count(s.bySeat, seat, v.wins[seat])
			record.Add(s.cubes, 0, v.cubes[seat])
		}
		record.Count(s.noWinner, 0, !v.hasWinner())
		record.Add(s.used, 0, len(s.tactics)-len(m.deck))
		return nil
	}
}

func (s *survey) tests() []model.Test {
	var honest, trolls []int
	for _, role := range s.roles {
		if role.isTroll {
			trolls = append(trolls, role.index)
		} else {
			honest = append(honest, role.index)
		}
	}
	tests := []model.Test{
		{Claim: "Every honest Role wins about half of its games", Check: model.Between(s.byRole.In(merit, honest...), 0.45, 0.60)},
		{Claim: "No seat is favoured", Check: model.Even(s.bySeat.In(merit), 0.025)},
		{Claim: "No Strategy is always or never chosen", Check: model.Between(s.chosen.In(merit), 0.02, 0.98)},
	}
	if len(trolls) > 0 {
		tests = append(tests,
			model.Test{Claim: "The Troll is a threat, but not the favourite", Check: model.Between(s.byRole.In(merit, trolls...), 0.20, 0.35)},
			model.Test{Claim: "Careless Leaders help the Troll", Check: model.Above(s.byRole.In(coin, trolls...), s.byRole.In(merit, trolls...), 0)})
	}
	return append(tests,
		model.Test{Claim: "Games that nobody wins", Check: model.Show(s.noWinner.In(merit))},
		model.Test{Claim: "Tactics drawn", Check: model.Show(s.used.In(merit))})
}
