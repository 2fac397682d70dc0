package kit_test

import (
	"strings"
	"testing"

	"kitpress/game/kit"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

// copiesOf resolves a game for three players, and lists the copies of its last
// component in print order, each as "id" or "id=x" if it has a field x.
func copiesOf(t *testing.T, text string, s seed.Seed) (copies, faults string) {
	t.Helper()
	var list diag.List
	k := kit.NewResolver(decode(t, text), s, nil).Resolve(3, &list)
	component := k.Components[len(k.Components)-1]
	var all []string
	for _, i := range component.Order {
		p := component.Pieces[i]
		all = append(all, strings.TrimSuffix(p.ID+"="+p.Fields.Get("x").Text, "="))
	}
	return strings.Join(all, " "), list.String()
}

func TestResolve(t *testing.T) {
	const table = "tables: {t: {items: [{id: a, n: 1, x: '${n * 10}'}, {id: b, n: 2, x: '${n * 10}'}]}}\n"
	for _, test := range []struct{ name, game, want string }{
		{"an id is typed, or the title's, or the row's number",
			"components: {c: {items: [{id: a, title: B}, {title: Old Mill}, {x: 1}]}}", "a old-mill 3=1"},
		{"a title's id gives way to a typed one", "components: {c: {items: [{title: A}, {id: a}]}}", "a-2 a"},
		{"count gives the copies", "components: {c: {items: [{id: a, count: 2}, {id: b, count: 0}, {id: c}]}}", "a a c"},
		{"fields fill the gaps", "components: {c: {fields: {x: 9}, items: [{id: a, x: 1}, {id: b}]}}", "a=1 b=9"},
		{"for makes every combination",
			"components: {c: {for: {suit: [sun, sea], x: 2}}}", "c-sun-1=1 c-sun-2=2 c-sea-1=1 c-sea-2=2"},
		{"where chooses among another table's rows", table + "components: {c: {from: t, where: n > 1}}", "b=20"},
		{"an item patches a row, whose expressions follow",
			table + "components: {c: {from: t, items: [{id: a, n: 5}]}}", "a=50 b=20"},
		{"an item removes a row or adds one",
			table + "components: {c: {from: t, items: [{id: a, remove: true}, {id: z}]}}", "b=20 z"},
		{"values refer to each other in any order",
			"settings: {a: '${settings.b + 1}', b: '${players}'}\n" +
				"components: {c: {items: [{id: a, x: '${y * 2}', y: '${settings.a}'}]}}", "a=8"},
	} {
		if got, faults := copiesOf(t, test.game, 1); got != test.want || faults != "" {
			t.Errorf("%s: got %q, want %q\n%s", test.name, got, test.want, faults)
		}
	}
}

func TestAFaultIsReportedOnceAndTheRestIsResolved(t *testing.T) {
	for field, want := range map[string]string{
		"${y}":                "in a circle: c.x → c.y → c.x",
		"${1 / 0}":            "division by zero",
		"${settings.missing}": `there is no entry named "missing"`,
	} {
		items := "[{id: a, x: '" + field + "', y: '${x}'}, {id: b, x: 1}]"
		got, faults := copiesOf(t, "components: {c: {items: "+items+"}}", 1)
		if got != "a b=1" || !strings.Contains(faults, want) || strings.Count(faults, "error:") != 1 {
			t.Errorf("%s: got %q and\n%s", field, got, faults)
		}
	}
}

func TestTheSeedDecidesAShuffle(t *testing.T) {
	const deck = "components: {c: {for: {n: 20}, shuffle: true}}"
	first, _ := copiesOf(t, deck, 1)
	again, _ := copiesOf(t, deck, 1)
	other, _ := copiesOf(t, deck, 2)
	if first != again || first == other {
		t.Errorf("seed 1 gives\n%s\n%s\nand seed 2\n%s", first, again, other)
	}
}
