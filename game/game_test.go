package game_test

import (
	"strings"
	"testing"

	"kitpress/game"
	"kitpress/game/load"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

func parse(t *testing.T, text string) value.Value {
	t.Helper()
	var list diag.List
	v, _ := load.ParseYAML("game.yaml", []byte(text), &list)
	if list.Len() > 0 {
		t.Fatal(&list)
	}
	return v
}

func codes(list *diag.List) string {
	var all []string
	for _, d := range list.All() {
		all = append(all, string(d.Code))
	}
	return strings.Join(all, " ")
}

func TestMerge(t *testing.T) {
	for _, test := range []struct{ name, parent, child, want, codes string }{
		{"maps merge by key", "{a: {x: 1, y: 2}}", "{a: {y: 3}, b: 4}", "{a: {x: 1, y: 3}, b: 4}", ""},
		{"plain lists are replaced", "[1, 2]", "[3]", "[3]", ""},
		{"lists merge by id", "[{id: a, x: 1}]", "[{id: a, y: 2}, {id: b}]", "[{id: a, x: 1, y: 2}, {id: b}]", ""},
		{"by title", "[{title: Big Axe}]", "[{id: big-axe, x: 1}]", "[{title: Big Axe, id: big-axe, x: 1}]", ""},
		{"removal", "{a: 1, b: 2}", "{a: {remove: true}}", "{b: 2}", ""},
		{"nothing to remove", "{a: 1}", "{b: {remove: true}}", "{a: 1}", "unknown-id"},
		{"a typo", "{colors: {ocean: a}}", "{colors: {ocaen: b}}", "{colors: {ocean: a, ocaen: b}}", "similar-id"},
	} {
		var list diag.List
		got := load.AsTyped(game.Merge(parse(t, test.parent), parse(t, test.child), &list))
		if got != test.want || codes(&list) != test.codes {
			t.Errorf("%s: got %s\n%s", test.name, got, &list)
		}
	}
}

func TestMergeDrawFindsAnIDAtAnyDepth(t *testing.T) {
	parent := parse(t, "[{row: [{id: name, text: A}, {id: cost}]}]")
	child := parse(t, "[{shape: rect}, {id: name, text: B}, {id: cost, remove: true}]")
	got := load.AsTyped(value.OfList(game.MergeDraw(parent.List, child.List, new(diag.List))...))
	if got != "[{row: [{id: name, text: B}]}, {shape: rect}]" {
		t.Errorf("got %s", got)
	}
}

func TestDecodeFillsInDefaults(t *testing.T) {
	var list diag.List
	g := game.Decode("ferry", parse(t, "{players: {max: 4}, components: {deck: {data: a.csv}}}"), &list)
	deck := g.Components[0]
	if list.Len() > 0 || g.Title.Text != "ferry" || g.Players.Min != 1 || g.Players.Default != 4 ||
		deck.Kind != game.Cards || deck.Data.File.Text != "a.csv" {
		t.Errorf("got %+v and %+v\n%s", g, deck, &list)
	}
}

func TestDecodeReportsEveryFault(t *testing.T) {
	var list diag.List
	game.Decode("ferry", parse(t, "{titel: A, settings: {a-b: 1}, components: {c: {data: a.csv, from: d}}}"), &list)
	if codes(&list) != "unknown-key "+string(diag.BadName)+" conflict" {
		t.Errorf("got\n%s", &list)
	}
}

func TestWithSettingLeavesTheGameAsItWas(t *testing.T) {
	g := &game.Game{Settings: parse(t, "{salary: {blue: 500}}")}
	changed, _ := g.WithSetting("salary.blue", value.OfInt(600)).Setting("salary.blue")
	if old, _ := g.Setting("salary.blue"); old.Text != "500" || changed.Text != "600" {
		t.Errorf("got %s and %s", old.Text, changed.Text)
	}
}
