package model_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"kitpress/content/models/modeltest"
	"kitpress/game/model"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// readerOf returns a reader of a game that has these tables.
func readerOf(t *testing.T, tables string) (*model.Reader, *diag.List) {
	t.Helper()
	g := modeltest.Parse(t, "components: {note: [{title: Note}]}\ntables:\n"+tables)
	list := new(diag.List)
	return model.NewReader(modeltest.Kit(t, g, nil, 1, 2), list), list
}

type shipRow struct {
	ID       string
	TopSpeed int
	Port     model.Name `kit:",optional"`
	Cargo    []string
}

func TestRowsAreDecodedWithTheirPlaces(t *testing.T) {
	in, list := readerOf(t, `  ships:
    - {id: tern, top_speed: 9, cargo: [salt, wool]}
    - {id: wreck, count: 0}
`)
	rows := model.Rows[shipRow](in, "ships")
	modeltest.NoFaults(t, list)
	if len(rows) != 2 || rows[0].TopSpeed != 9 || !reflect.DeepEqual(rows[0].Cargo, []string{"salt", "wool"}) {
		t.Fatalf("got %+v", rows)
	}
	if line := rows[1].Port.At.Line; line != 5 {
		t.Errorf("a missing port is placed at line %d, not at its row", line)
	}
	if printed := model.Printed[shipRow](in, "ships"); len(printed) != 1 || printed[0].ID != "tern" {
		t.Errorf("printed: got %+v", printed)
	}
}

func TestAFaultyTableHasNoRows(t *testing.T) {
	list := func(n int) string { return "[" + strings.Repeat("salt, ", n) + "]" }
	for ships, want := range map[string]string{
		"[{top_speed: fast, cargo: []}]": `"fast" is not a whole number`,
		"[{cargo: []}]":                  `the model needs a row of ships to have "top_speed"`,
		fmt.Sprintf("{for: {n: %d}, fields: {top_speed: 1, cargo: []}}", limit.ModelRows):   "",
		fmt.Sprintf("{for: {n: %d}, fields: {top_speed: 1, cargo: []}}", limit.ModelRows+1): "ships has 1001 rows",
		"[{top_speed: 1, cargo: " + list(limit.ModelRows) + "}]":                            "",
		"[{top_speed: 1, cargo: " + list(limit.ModelRows+1) + "}]":                          "cargo lists 1001 things",
	} {
		in, faults := readerOf(t, "  ships: "+ships)
		rows := model.Rows[shipRow](in, "ships")
		isSound := want == ""
		if in.OK() != isSound || (rows != nil) != isSound || !strings.Contains(faults.String(), want) {
			t.Errorf("%.60s: got %d rows and %q, want %q", ships, len(rows), faults, want)
		}
	}
}

func TestOnlyAnOptionalSettingMayBeMissing(t *testing.T) {
	in, list := readerOf(t, "  ships: []\nsettings: {top_speed: 9}")
	got := model.Settings[struct {
		TopSpeed, Crew int
		Flag           string `kit:",optional"`
	}](in)
	if got.TopSpeed != 9 || list.Len() != 1 || !strings.Contains(list.String(), "needs a setting named crew") {
		t.Errorf("got %+v and %q", got, list)
	}
}

func TestFindSuggests(t *testing.T) {
	in, list := readerOf(t, "  ships: [{top_speed: 1, cargo: [], port: dovr}]")
	port := model.Rows[shipRow](in, "ships")[0].Port
	if i := model.Find(in, port, "port", []string{"calais", "dover"}); i != -1 || in.OK() {
		t.Fatalf("found %d", i)
	}
	if d := list.All()[0]; d.Message != `there is no port "dovr"` || d.Hint != `did you mean "dover"?` {
		t.Errorf("got %q, %q", d.Message, d.Hint)
	}
}
