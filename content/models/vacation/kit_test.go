package vacation

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"kitpress/content/models/modeltest"
	gamefile "kitpress/game"
	"kitpress/game/kit"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

// open loads the bundled game, with any changes laid over it.
func open(tb testing.TB, changes string) *gamefile.Game {
	tb.Helper()
	return modeltest.Parse(tb, "extends: city-vacation\n"+changes)
}

// resolve returns a kit that has passed the model's check.
func resolve(tb testing.TB, g *gamefile.Game, s seed.Seed, players int) *kit.Kit {
	tb.Helper()
	var list diag.List
	k := modeltest.Kit(tb, g, Model{}, s, players)
	Model{}.Check(k, &list)
	modeltest.NoFaults(tb, &list)
	return k
}

func TestContentCounts(t *testing.T) {
	k := resolve(t, open(t, ""), 1, 4)
	for table, want := range map[string]int{
		"end-cards": 6, "mission-cards": 7, "play-cards": 84, "pawns": 4, "souvenirs": 9,
		"path-blocks": 8, "barriers": 4, "stations": 36, "names": 48, "setups": 3,
	} {
		got := 0
		for _, row := range modeltest.Rows[pieceRow](t, k, table) {
			got += row.Count
		}
		if got != want {
			t.Errorf("%s: got %d, want %d", table, got, want)
		}
	}
}

func TestTheUsualValuesAreTheBundledOnes(t *testing.T) {
	g, _ := decode(resolve(t, open(t, ""), 1, 4), new(diag.List))
	for _, s := range mapSettings(&g.spec) {
		if *s.value != s.usual {
			t.Errorf("%s is %s in the game, and %s in the model", s.name, s.show(*s.value), s.show(s.usual))
		}
	}
}

func TestLimitsAtTheirEdges(t *testing.T) {
	for _, test := range []struct {
		changes string
		most    int
		message string
	}{
		{"settings: {route: {min: 0, spread: 99, by_mission: 99, by_end: 99}}\ncomponents: {souvenirs: {items: [{id: camera, count: %d}]}}", 6, "at most 12 souvenirs"},
		{"components: {mission-cards: {items: [{id: spoiler}%s]}}", 93, "at most 100 missions"},
		{"tables: {areas: {items: [{id: owl-wood}%s]}}", 488, "takes at most 500"},
	} {
		for _, n := range []int{test.most, test.most + 1} {
			changes := strings.Replace(test.changes, "%d", strconv.Itoa(n), 1)
			changes = strings.Replace(changes, "%s", strings.Repeat(", {spoiler: true, place: park}", n), 1)
			var list diag.List
			kit.NewResolver(open(t, changes), 1, Model{}).Resolve(4, &list)
			got := fmt.Sprint(list.All())
			if list.HasErrors() != (n > test.most) || list.HasErrors() && !strings.Contains(got, test.message) {
				t.Errorf("%s, with %d: got %s", test.message, n, got)
			}
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	k := resolve(b, open(b, ""), 1, 4)
	for s := seed.Seed(0); b.Loop(); s++ {
		var list diag.List
		Model{}.Generate(k, s.Stream("model"), &list)
		modeltest.NoFaults(b, &list)
	}
}
