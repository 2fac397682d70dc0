package onlocation

import (
	"slices"

	"kitpress/game/kit"
	"kitpress/game/model"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

// The line-ups, each named for what sets it apart.
const (
	merit   = "merit"
	coin    = "coin"
	lottery = "random"
	memory  = "memory"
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
	t := newTrial(r, p)
	p.Lineups = []model.Lineup{
		{Name: merit, About: "Players follow their Roles; Leaders favour a Tactic that suits the issue, three to one.", Play: t.play(rolePlayer{}, onMerit)},
		{Name: coin, About: "Players follow their Roles; Leaders choose by lot.", Play: t.play(rolePlayer{}, byLot)},
		{Name: lottery, About: "Every card is played, chosen and drawn by lot.", Play: t.play(randomPlayer{}, byLot)},
	}
	p.Tests = t.tests()
	if r.hasTroll() && r.keysDiffer() {
		p.Lineups = append(p.Lineups, model.Lineup{
			Name: memory, About: "As merit, but Leaders know the last game's traps, and avoid them.",
			Play: t.play(rolePlayer{}, fromMemory),
		})
	}
	return p
}

func (r *rules) hasTroll() bool {
	return slices.ContainsFunc(r.roles, func(role *role) bool { return role.isTroll })
}

// keysDiffer is false for a game that has chosen to have one set of traps.
func (r *rules) keysDiffer() bool {
	return slices.ContainsFunc(r.keys, func(traps key) bool { return !slices.Equal(traps, r.keys[0]) })
}

// A trial is the rules with what a playtest measures.
type trial struct {
	*rules
	byRole, bySeat, noWinner, chosen model.Rate
	cubes, used                      model.Amount
}

func newTrial(r *rules, p *model.Playtest) *trial {
	titles := model.Each(r.roles, func(role *role) string { return role.title })
	return &trial{
		rules:    r,
		byRole:   p.Rate("wins-by-role", "Wins by Role, when dealt", titles...),
		bySeat:   p.WinsBySeat(r.players),
		noWinner: p.Rate("no-winner", "Games that nobody wins"),
		chosen:   p.Rate("chosen-by-strategy", "Pitches chosen, by Strategy", r.strategies...),
		cubes:    p.Amount("cubes", "A player's cubes that count", "cubes"),
		used:     p.Amount("tactics-used", "Tactics drawn in a game", "cards"),
	}
}

func (t *trial) play(p player, l leader) model.Play {
	return func(stream *seed.Stream, record *model.Record) error {
		m := deal(t.rules, stream)
		for !m.isOver() && record.Turn() {
			pitches, chosen := m.playRound(p, l)
			for i, tactic := range pitches {
				record.Count(t.chosen, int(tactic), i == chosen)
			}
		}
		v := score(m.seats, m.dealt, m.board)
		for seat, role := range m.seats {
			record.Count(t.byRole, role.index, v.wins[seat])
			record.Count(t.bySeat, seat, v.wins[seat])
			record.Add(t.cubes, 0, v.cubes[seat])
		}
		record.Count(t.noWinner, 0, !v.hasWinner())
		record.Add(t.used, 0, len(t.tactics)-len(m.deck))
		return nil
	}
}

func (t *trial) tests() []model.Test {
	var honest, trolls []int
	for _, role := range t.roles {
		if role.isTroll {
			trolls = append(trolls, role.index)
		} else {
			honest = append(honest, role.index)
		}
	}
	tests := []model.Test{
		{Claim: "Every honest Role wins about half of its games", Check: model.Between(t.byRole.In(merit, honest...), 0.45, 0.60)},
		{Claim: "No seat is favoured", Check: model.Even(t.bySeat.In(merit), 0.025)},
		{Claim: "No Strategy is always or never chosen", Check: model.Between(t.chosen.In(merit), 0.02, 0.98)},
	}
	if len(trolls) > 0 {
		tests = append(tests,
			model.Test{Claim: "The Troll is a threat, but not the favourite", Check: model.Between(t.byRole.In(merit, trolls...), 0.20, 0.35)},
			model.Test{Claim: "Careless Leaders help the Troll", Check: model.Above(t.byRole.In(coin, trolls...), t.byRole.In(merit, trolls...), 0)})
	}
	if t.hasTroll() && t.keysDiffer() {
		// The floor is lower than under merit: refusing any ill-suited Strategy is a little more careful.
		tests = append(tests, model.Test{
			Claim: "Knowing the last game's traps does not stop the Troll",
			Check: model.Between(t.byRole.In(memory, trolls...), 0.15, 0.35),
		})
	}
	return append(tests,
		model.Test{Claim: "Games that nobody wins", Check: model.Show(t.noWinner.In(merit))},
		model.Test{Claim: "Tactics drawn", Check: model.Show(t.used.In(merit))})
}
