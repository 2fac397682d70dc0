package table

import (
	"testing"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

func TestJSON(t *testing.T) {
	checkExamples(t, "cards.json", []example{
		{name: "as typed", data: `[{"a": 1.10, "b": null, "c": true, "d": "e\u0301", "e": 12345678901234567890}]`, rows: "a=1.10 b= c=true d=é e=12345678901234567890"},
		{name: "escapes", data: `[{"a\u0062": "x\"]\\", "c":-1e3}]`, rows: `ab=x"]\ c=-1e3`},
		{name: "lines", data: "\uFEFF{\"a\": 1}\r\n\r\n{\"b\": 2}\r\n", rows: "a=1 / b=2"},
		{name: "empty rows", data: `[null, {}, {"a": 1}]`, rows: "a=1"},
		{name: "no rows", data: `[]`, said: "empty-table"},
		{name: "comments and commas", data: "// a\n[{\"a\": \"//,]\", /* b */},\n] # c", rows: "a=//,]"},
		{name: "only a comma", data: "[,]", rows: "refused", said: "json@1:2"},
		{name: "open comment", data: "[{\"a\": 1}]\n/* [", rows: "refused", said: "json@2:1"},
		{name: "only a comment", data: "// a", rows: "refused", said: "empty-table"},
		{name: "from Python", data: `[{"a": NaN, "b": -Infinity, "c": "NaN\u0000"}]`, rows: "a= b=-Infinity c=NaN"},
		{name: "fault on a later line", data: "{\"a\": 1}\n{\"a\": x}", rows: "refused", said: "json@2:7"},
		{name: "cut short", data: "[{\"a\": 1}\n", rows: "refused", said: "json@1:10"},
		{name: "key twice", data: `[{"a": 1, "a": 2}]`, rows: "refused", said: "duplicate-key@1:11"},
		{name: "two spellings", data: `[{"Cost": 1}, {"cost": 2}]`, rows: "Cost=1 / Cost=2"},
		{name: "two columns", data: `[{"Cost": 1, "cost": 2}, {"cost": 3}]`, rows: "Cost=1 cost_2=2 / cost_2=3"},
		{name: "words", data: `["Raft"]`, rows: "refused", said: "table-row@1:2"},
	})
}

func TestListInJSONLines(t *testing.T) {
	checkExamples(t, "cards.jsonl", []example{{name: "list", data: `[{"a": 1}, {"a": 2}]`, rows: "a=1 / a=2"}})
}

func TestMapsOfCards(t *testing.T) {
	const boats, rows = `{"Ferry": {"n": 1}, "Raft": {"n": 2}}`, "title=Ferry n=1 / title=Raft n=2"
	checkExamples(t, "cards.json", []example{
		{name: "keys", data: boats, rows: rows},
		{name: "titles", data: `{"f1": {"Name": "Ferry"}, "Raft": {"n": 2}}`, rows: "Name=Ferry id=f1 / Name=Raft n=2"},
		{name: "wrapped", data: `{"version": 1, "about": {"by": "me"}, "cards": ` + boats + `}`, rows: rows},
		{name: "schema", data: `{"$schema": "x", "Ferry": {"n": 1}}`, rows: "title=Ferry n=1"},
		{name: "groups", data: `{"sea": {"Ferry": {"n": 1}}, "air": {"Kite": {"n": 2}}, "backs": {"sea": "b.png"}}`, rows: "title=Ferry n=1 group=sea / title=Kite n=2 group=air", said: "table-row@1:67"},
		{name: "cards with lists", data: `{"Ferry": {"n": 1, "does": [{"a": 1}]}, "Raft": {"n": 2}}`, rows: "title=Ferry n=1 does= / title=Raft n=2"},
		{name: "a list beside notes", data: `{"about": {"v": 1}, "deck": {"v": 2, "cards": [{"n": 1}]}}`, rows: "n=1"},
		{name: "texts", data: `{"raft": "radeau"}`, options: Options{Path: "*"}, rows: "title=raft text=radeau"},
		{name: "lists in groups", data: `{"sea": [{"n": 1}], "air": [{"n": 2}]}`, options: Options{Path: "*[]"}, rows: "n=1 group=sea / n=2 group=air"},
		{name: "groups with fields", data: `{"sea": {"hue": "blue", "cards": [{"n": 1}]}}`, options: Options{Path: "*.cards[]"}, rows: "n=1 hue=blue group=sea"},
	})
}

func TestPlacesInJSON(t *testing.T) {
	table, _ := read("cards.json", "[\n\t{\"é\": \"Raft\" ,\"b\":\n [1, \"x\\ny\"]}]", Options{})
	row := table.Rows[0]
	items := row.Map[1].Value.List
	for want, got := range map[string]diag.Span{
		"2:2": row.At, "2:16": row.Map[1].At, "2:10": row.Map[0].Value.Within(1), "3:3": items[0].At, "3:6": items[1].Within(2),
	} {
		if placeOf(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPaths(t *testing.T) {
	const suits = `{"v": 3, "suits": [
		{"id": "r", "name": "Reeds", "hue": "green", "count": 2, "cards": [{"n": 1}, {"n": 2, "name": "Otter"}]},
		{"id": "x"}, {"id": "s", "name": "Stones", "cards": [{"n": 3}]}]}`
	const cards = "n=1 suit_id=r suit_name=Reeds hue=green suit_count=2 / " +
		"n=2 name=Otter suit_id=r suit_name=Reeds hue=green suit_count=2 / n=3 suit_id=s suit_name=Stones"
	checkExamples(t, "cards.json", []example{
		{"nested", suits, Options{Path: "suits[].cards[]"}, cards, ""},
		{"without brackets", suits, Options{Path: "suits.cards"}, cards, ""},
		{"two levels", `[{"n": 1, "cities": [{"n": 2, "shops": [{"n": 3}]}]}]`, Options{Path: "[].cities[].shops[]"}, "n=3 city_n=2 parent_n=1", ""},
		{"a parent's name", `{"suits": [{"name": "Reeds", "cards": [{"n": 1}]}]}`, Options{Path: "suits.cards"}, "n=1 suit_name=Reeds", ""},
		{"misspelt", suits, Options{Path: "suits[].crads[]"}, "refused", "table-path"},
		{"not a list", suits, Options{Path: "v"}, "refused", "table-path"},
		{"only list", `{"tags": ["a"], "deck": {"cards": [{"n": 1}]}}`, Options{}, "n=1", ""},
		{"only list holds lists", `{"suits": [{"cards": [{"n": 1}]}]}`, Options{}, "cards=", "table-path@1:1"},
		{"two lists", `{"a": [{"n": 1}], "b": [{"n": 2}]}`, Options{}, "refused", "table-path@1:1"},
		{"no list", `{"n": 1}`, Options{}, "refused", "table-path@1:1"},
	})
}

func TestFromValue(t *testing.T) {
	row := value.OfMap(value.Fields{{Name: "Qty", Value: value.OfInt(2)}})
	var list diag.List
	table := FromValue(value.OfMap(value.Fields{{Name: "cards", Value: value.OfList(row)}}), Options{}, &list)
	if rowsOf(table) != "Qty=2" || table.CountColumn != "Qty" || list.Len() > 0 {
		t.Errorf("got %v\n%s", table, &list)
	}
}

func FuzzJSON(f *testing.F) {
	for _, seed := range []string{`[{"a": "x\"y\\", "b": [1.5e3, null, {}]}]`, `1"a"truefalse[]{}`, `{"a": {"b": [NaN, -Infinity,], /**/}} #`, "{\"\\u00e9\":\t-0}\n{}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if table, list := read("cards.json", text, Options{}); (table == nil) != list.HasErrors() {
			t.Errorf("got %q\n%s", rowsOf(table), list)
		}
	})
}
