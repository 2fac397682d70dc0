package charlotte

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/value"
)

type (
	number = model.Placed[int]
	name   = model.Placed[string]
)

type settingsRow struct {
	Turns, Take, City, Piles, Rows, Bonuses number

	Discard struct{ Two, More number }
	Points  struct{ Within, Adjacent int }
}

type siteRow struct {
	ID, Title, Category string
	At                  diag.Span
}

type policyRow struct {
	ID, Title string
	Needs     model.Placed[[]value.Value]
	At        diag.Span
}

type bonusRow struct {
	ID, Title string
	Measure   name
	Group     []string
	Points    number
	At        diag.Span
}

type cardRow struct {
	Site, Policy name
	Count        int
}

type bonusCardRow struct {
	Front, Back name
	Count       int
}

// most bounds the settings that have no natural limit, and with them the length of a game.
const most = 200

// A decoder turns a kit into rules, and reports what does not fit them.
type decoder struct {
	kit    *kit.Kit
	list   *diag.List
	failed bool
}

func decode(k *kit.Kit, list *diag.List) (*rules, bool) {
	d := &decoder{kit: k, list: list}
	r := &rules{players: k.Players}
	sites := rows[siteRow](d, "sites")
	policies, bonuses := rows[policyRow](d, "policies"), rows[bonusRow](d, "bonuses")
	cards, bonusCards := rows[cardRow](d, "cards"), rows[bonusCardRow](d, "bonus-cards")
	written, ok := model.Settings[settingsRow](k, list)
	if !ok || d.failed {
		return nil, false
	}

	siteIDs := names(sites, func(s siteRow) string { return s.ID })
	policyIDs := names(policies, func(p policyRow) string { return p.ID })
	bonusIDs := names(bonuses, func(b bonusRow) string { return b.ID })
	for _, s := range sites {
		r.sites = append(r.sites, site{id: s.ID, title: s.Title, category: s.Category, at: s.At})
	}
	for _, p := range policies {
		r.policies = append(r.policies, d.policy(p, siteIDs))
	}
	for _, b := range bonuses {
		r.bonuses = append(r.bonuses, d.bonus(b, r.sites))
	}
	for _, c := range cards {
		one := card{site: kind(d.find(c.Site, "site", siteIDs)), policy: d.find(c.Policy, "policy", policyIDs)}
		r.deck = append(r.deck, slices.Repeat([]card{one}, c.Count)...)
	}
	for _, c := range bonusCards {
		faces := [2]int{d.find(c.Front, "bonus", bonusIDs), d.find(c.Back, "bonus", bonusIDs)}
		r.bonusCards = append(r.bonusCards, slices.Repeat([][2]int{faces}, c.Count)...)
	}
	r.settings = d.settings(written, len(r.bonusCards))
	return r, !d.failed
}

func rows[T any](d *decoder, table string) []T {
	found, ok := model.Rows[T](d.kit, table, d.list)
	d.failed = d.failed || !ok
	return found
}

func names[T any](rows []T, nameOf func(T) string) []string {
	all := make([]string, len(rows))
	for i, row := range rows {
		all[i] = nameOf(row)
	}
	return all
}

func (d *decoder) fail(fault *diag.Diagnostic) {
	d.failed = true
	fault.At = fault.At.Or(d.kit.ModelAt())
	d.list.Add(fault)
}

func (d *decoder) find(id name, what string, ids []string) int {
	i := slices.Index(ids, id.Value)
	if i < 0 {
		d.fail(diag.Errorf(id.At, model.Code, "there is no %s %q", what, id.Value).Suggest(id.Value, ids))
	}
	return i
}

func (d *decoder) between(n number, what string, low, high int) int {
	if n.Value < low || n.Value > high {
		d.fail(diag.Errorf(n.At, model.Code, "%s must be from %d to %d, not %d", what, low, high, n.Value))
	}
	return n.Value
}

func (d *decoder) settings(s settingsRow, bonusCards int) settings {
	discard := d.between(s.Discard.More, "discard.more", 0, most)
	if two := d.between(s.Discard.Two, "discard.two", 0, most); d.kit.Players <= 2 {
		discard = two
	}
	return settings{
		turns:    d.between(s.Turns, "turns", 1, most),
		take:     d.between(s.Take, "take", 1, most),
		discard:  discard,
		side:     d.between(s.City, "city", minSide, maxSide),
		piles:    d.between(s.Piles, "piles", 1, most),
		rows:     d.between(s.Rows, "rows", 1, most),
		inPlay:   d.between(s.Bonuses, "bonuses", 0, bonusCards),
		within:   s.Points.Within,
		adjacent: s.Points.Adjacent,
	}
}

func (d *decoder) policy(row policyRow, siteIDs []string) policy {
	p := policy{id: row.ID, title: row.Title, at: row.Needs.At.Or(row.At)}
	if len(row.Needs.Value) != needsPerPolicy {
		d.fail(diag.Errorf(p.at, model.Code, "%q has %d needs, and a policy has %d", row.Title, len(row.Needs.Value), needsPerPolicy).
			WithHint("write a choice of two sites as one need: [transit, campus]"))
		return p
	}
	for i, need := range row.Needs.Value {
		if need.Kind != value.List {
			d.fail(diag.Errorf(need.At, model.Code, "a need of %q must be a list of sites, not %s", row.Title, need.Describe()).
				WithHint("put even one site in brackets: [transit]"))
		} else if n := len(need.List); n < 1 || n > 2 {
			d.fail(diag.Errorf(need.At, model.Code, "a need of %q lists %d sites; it takes one, or a choice of two", row.Title, n))
		}
		for _, id := range need.List {
			p.needs[i] = append(p.needs[i], kind(d.find(name{Value: id.Text, At: id.At}, "site", siteIDs)))
		}
	}
	return p
}

func (d *decoder) bonus(row bonusRow, sites []site) bonus {
	d.find(row.Measure, "measure", []string{string(mostCards), string(mostKinds), string(eachKind)})
	b := bonus{
		id: row.ID, title: row.Title, at: row.At,
		measure: measure(row.Measure.Value),
		points:  d.between(row.Points, "the points of a bonus", 1, most),
	}
	for k, s := range sites {
		if slices.Contains(row.Group, s.category) {
			b.kinds = append(b.kinds, kind(k))
		}
	}
	return b
}
