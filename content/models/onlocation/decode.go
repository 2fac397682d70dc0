package onlocation

import (
	"slices"

	"kitpress/game/kit"
	"kitpress/game/model"
	"kitpress/internal/diag"
)

type titledRow struct {
	ID, Title string
	At        diag.Span
}

func (row titledRow) id() string { return row.ID }

type issueRow struct {
	ID    string
	Suits []model.Name
	At    diag.Span
}

type trapRow struct{ Issue, Strategy model.Name }

type keyRow struct {
	ID    string
	Traps []trapRow
	Count int
}

type tacticRow struct {
	Strategy model.Name
	Count    int
}

type roleRow struct {
	ID, Title  string
	Count      int
	Strategies []model.Name
	Need       model.Whole
	Also       model.Name `kit:",optional"`
	MinPlayers int        `kit:",optional"`
	Troll      bool       `kit:",optional"`
	At         diag.Span
}

type conundrumRow struct {
	Scenario, Issue model.Name
	Count           int
	Blank           bool `kit:",optional"`
}

// A decoder holds the Strategies and the issues, which the other tables refer to.
type decoder struct {
	in                    *model.Reader
	strategies            []titledRow
	issues                []*issue
	strategyIDs, issueIDs []string
}

func newDecoder(source kit.Source, list *diag.List) (*decoder, bool) {
	d := &decoder{in: model.NewReader(source, list)}
	d.strategies = model.Rows[titledRow](d.in, "strategies")
	d.strategyIDs = model.Each(d.strategies, titledRow.id)
	if !d.in.OK() {
		return nil, false
	}
	for _, row := range model.Rows[issueRow](d.in, "issues") {
		d.issueIDs = append(d.issueIDs, row.ID)
		d.issues = append(d.issues, &issue{
			index: len(d.issues), id: row.ID, at: row.At, suits: model.Each(row.Suits, d.strategy),
		})
	}
	return d, d.in.OK()
}

func decode(k *kit.Kit, list *diag.List) (*rules, bool) {
	d, ok := newDecoder(k, list)
	if !ok {
		return nil, false
	}
	settings := model.Settings[struct{ Hand, Pool, RoundsPerPlayer int }](d.in)
	r := &rules{
		at: k.ModelAt(), players: k.Players, hand: settings.Hand, pool: settings.Pool, rounds: k.Players * settings.RoundsPerPlayer,
		strategies: model.Each(d.strategies, func(row titledRow) string { return row.Title }),
		keys:       d.keys(k.Players), tactics: d.tactics(), roles: d.roles(), scenarios: d.scenarios(),
	}
	return r, d.in.OK()
}

func (d *decoder) strategy(id model.Name) strategy {
	return strategy(model.Find(d.in, id, "strategy", d.strategyIDs))
}

// keyCount returns the setting trap_keys, or 0 for a game that has none.
func (d *decoder) keyCount() int {
	written := model.Settings[struct {
		TrapKeys model.Name `kit:",optional"`
	}](d.in)
	if written.TrapKeys.Value == "" {
		return 0
	}
	return model.Within(d.in, model.Settings[struct{ TrapKeys model.Whole }](d.in).TrapKeys, "trap_keys", 1, maxKeys)
}

// keys reads the keys that are printed, which a game may have changed or written
// itself. Without them, the table of traps is the key of whoever is the Troll.
func (d *decoder) keys(players int) []key {
	first := d.key(model.Rows[trapRow](d.in, "traps"), "the table of traps")
	if d.keyCount() == 0 || !d.in.OK() {
		return slices.Repeat([]key{first}, players)
	}
	var keys []key
	for _, row := range model.Printed[keyRow](d.in, "trap-keys") {
		keys = append(keys, slices.Repeat([]key{d.key(row.Traps, row.ID)}, row.Count)...)
	}
	return keys
}

func (d *decoder) key(rows []trapRow, name string) key {
	traps, set := make(key, len(d.issues)), make([]int, len(d.issues))
	for _, row := range rows {
		if i := model.Find(d.in, row.Issue, "issue", d.issueIDs); i >= 0 {
			traps[i] = d.strategy(row.Strategy)
			set[i]++
		}
	}
	i := slices.IndexFunc(set, func(n int) bool { return n != 1 })
	if i >= 0 && d.in.OK() {
		d.in.Errorf(d.issues[i].at, "the issue %q has %d traps in %s, and needs exactly one",
			d.issueIDs[i], set[i], name)
	}
	return traps
}

func (d *decoder) tactics() []strategy {
	var deck []strategy
	for _, row := range model.Rows[tacticRow](d.in, "tactics") {
		deck = append(deck, slices.Repeat([]strategy{d.strategy(row.Strategy)}, row.Count)...)
	}
	return deck
}

func (d *decoder) roles() []*role {
	rows := model.Rows[roleRow](d.in, "roles")
	roles := make([]*role, len(rows))
	for i, row := range rows {
		roles[i] = &role{
			index: i, title: row.Title, at: row.At, copies: row.Count,
			strategies: model.Each(row.Strategies, d.strategy), need: row.Need,
			alsoAt: row.Also.At, minPlayers: row.MinPlayers, isTroll: row.Troll,
		}
	}
	ids := model.Each(rows, func(row roleRow) string { return row.ID })
	for i, row := range rows {
		if row.Also.Value == "" {
			continue
		}
		if ally := model.Find(d.in, row.Also, "role", ids); ally >= 0 {
			roles[i].also = roles[ally]
		}
	}
	return roles
}

func (d *decoder) scenarios() []*scenario {
	rows := model.Rows[titledRow](d.in, "scenarios")
	if !d.in.OK() {
		return nil
	}
	ids := model.Each(rows, titledRow.id)
	scenarios := model.Each(rows, func(row titledRow) *scenario { return &scenario{title: row.Title, at: row.At} })
	for _, row := range model.Rows[conundrumRow](d.in, "conundrums") {
		s := model.Find(d.in, row.Scenario, "scenario", ids)
		if s < 0 || row.Blank {
			continue
		}
		if i := model.Find(d.in, row.Issue, "issue", d.issueIDs); i >= 0 {
			scenarios[s].conundrums = append(scenarios[s].conundrums, slices.Repeat(d.issues[i:i+1], row.Count)...)
		}
	}
	return scenarios
}
