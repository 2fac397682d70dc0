package onlocation

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
)

// A reference is the id of a row in another table.
type reference = model.Placed[string]

type titled struct {
	ID, Title string
	At        diag.Span
}

// A decoder reads a kit's tables, each after those that it refers to.
type decoder struct {
	source kit.Source
	list   *diag.List
	failed bool
	// ids holds the ids of each table that has been read, in order.
	ids map[string][]string
}

func decode(k *kit.Kit, list *diag.List) (*rules, bool) {
	settings, ok := model.Settings[struct{ Hand, Pool, RoundsPerPlayer int }](k, list)
	d := decoder{source: k, list: list, failed: !ok}
	r := &rules{at: k.ModelAt(), players: k.Players, hand: settings.Hand, pool: settings.Pool, rounds: k.Players * settings.RoundsPerPlayer}
	for _, row := range d.strategies() {
		r.strategies = append(r.strategies, row.Title)
	}
	issues := d.issues()
	d.traps(issues)
	r.tactics, r.roles, r.scenarios = d.tactics(), d.roles(), d.scenarios(issues)
	return r, !d.failed
}

// read decodes a table, unless an earlier one was faulty.
func read[T any](d *decoder, table string) []T {
	if d.failed {
		return nil
	}
	rows, ok := model.Rows[T](d.source, table, d.list)
	if d.failed = !ok; d.failed {
		return nil
	}
	return rows
}

func (d *decoder) remember(table, id string) {
	if d.ids == nil {
		d.ids = map[string][]string{}
	}
	d.ids[table] = append(d.ids[table], id)
}

// find returns the number of the row that a reference names. A blank one may have
// no place of its own, and is reported at its row.
func (d *decoder) find(table string, ref reference, row diag.Span) (int, bool) {
	i := slices.Index(d.ids[table], ref.Value)
	switch {
	case i >= 0:
		return i, true
	case ref.Value == "":
		d.list.Errorf(row, model.Code, "this row must name one of the %s", table).Suggest("", d.ids[table])
	default:
		d.list.Errorf(ref.At, model.Code, "%q is not one of the %s", ref.Value, table).Suggest(ref.Value, d.ids[table])
	}
	d.failed = true
	return 0, false
}

func (d *decoder) strategy(ref reference, row diag.Span) strategy {
	i, _ := d.find("strategies", ref, row)
	return strategy(i)
}

func (d *decoder) strategyList(refs []reference, row diag.Span) []strategy {
	var found []strategy
	for _, ref := range refs {
		found = append(found, d.strategy(ref, row))
	}
	return found
}

func (d *decoder) strategies() []titled {
	rows := read[titled](d, "strategies")
	for _, row := range rows {
		d.remember("strategies", row.ID)
	}
	return rows
}

func (d *decoder) issues() []*issue {
	var issues []*issue
	for _, row := range read[struct {
		ID    string
		At    diag.Span
		Suits []reference
	}](d, "issues") {
		d.remember("issues", row.ID)
		issues = append(issues, &issue{id: row.ID, at: row.At, suits: d.strategyList(row.Suits, row.At)})
	}
	return issues
}

// traps reads the table that is printed, which a game may have changed or written itself.
func (d *decoder) traps(issues []*issue) {
	set := make([]int, len(issues))
	for _, row := range read[struct {
		At              diag.Span
		Issue, Strategy reference
	}](d, "traps") {
		if i, ok := d.find("issues", row.Issue, row.At); ok {
			issues[i].trap = d.strategy(row.Strategy, row.At)
			set[i]++
		}
	}
	for i, issue := range issues {
		if !d.failed && set[i] != 1 {
			d.list.Errorf(issue.at, model.Code, "the issue %q has %d traps, and needs exactly one", issue.id, set[i])
			d.failed = true
		}
	}
}

func (d *decoder) tactics() []strategy {
	var deck []strategy
	for _, row := range read[struct {
		At       diag.Span
		Count    int
		Strategy reference
	}](d, "tactics") {
		deck = append(deck, slices.Repeat([]strategy{d.strategy(row.Strategy, row.At)}, row.Count)...)
	}
	return deck
}

func (d *decoder) roles() []*role {
	rows := read[struct {
		ID, Title  string
		At         diag.Span
		Count      int
		Strategies []reference
		Need       model.Placed[int]
		Also       reference `kit:",optional"`
		MinPlayers int       `kit:",optional"`
		Troll      bool      `kit:",optional"`
	}](d, "roles")
	roles := make([]*role, len(rows))
	for i, row := range rows {
		d.remember("roles", row.ID)
		roles[i] = &role{
			index: i, title: row.Title, at: row.At, copies: row.Count,
			strategies: d.strategyList(row.Strategies, row.At), need: row.Need,
			alsoAt: row.Also.At, minPlayers: row.MinPlayers, isTroll: row.Troll,
		}
	}
	for i, row := range rows {
		if row.Also.Value == "" {
			continue
		}
		if ally, ok := d.find("roles", row.Also, row.At); ok {
			roles[i].also = roles[ally]
		}
	}
	return roles
}

func (d *decoder) scenarios(issues []*issue) []*scenario {
	var scenarios []*scenario
	for _, row := range read[titled](d, "scenarios") {
		d.remember("scenarios", row.ID)
		scenarios = append(scenarios, &scenario{title: row.Title, at: row.At})
	}
	for _, row := range read[struct {
		At              diag.Span
		Count           int
		Scenario, Issue reference
		Blank           bool `kit:",optional"`
	}](d, "conundrums") {
		s, ok := d.find("scenarios", row.Scenario, row.At)
		if !ok || row.Blank {
			continue
		}
		if i, ok := d.find("issues", row.Issue, row.At); ok {
			scenarios[s].conundrums = append(scenarios[s].conundrums, slices.Repeat(issues[i:i+1], row.Count)...)
		}
	}
	return scenarios
}
