package kit_test

import (
	"testing"

	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/game/load"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

func decode(t *testing.T, text string) *game.Game {
	t.Helper()
	var list diag.List
	document, _ := load.ParseYAML("game.yaml", []byte(text), &list)
	g := game.Decode("g", document, &list)
	if list.Len() > 0 {
		t.Fatal(list.String())
	}
	return g
}

// rowMaker makes as many rows as the setting size says.
type rowMaker struct{ calls int }

func (m *rowMaker) Generate(source kit.Source, _ *seed.Stream, _ *diag.List) map[string][]value.Value {
	m.calls++
	size, _ := source.Setting("size")
	n, _ := size.Int()
	rows := make([]value.Value, n)
	for i := range rows {
		rows[i] = value.OfMap(value.Fields{{Name: "n", Value: value.OfInt(i)}})
	}
	return map[string][]value.Value{"rows": rows}
}

func TestAGeneratorRunsAgainWhenWhatItReadHasChanged(t *testing.T) {
	g := decode(t, `
players: {min: 2, max: 5}
settings: {size: "${players < 4 ? 3 : 6}"}
components: {cards: {generate: {model: rows}}}`)
	maker := &rowMaker{}
	resolver := kit.NewResolver(g, 1, maker)
	for players, want := range []int{2: 3, 3: 3, 4: 6, 5: 6}[2:] {
		if got := len(resolver.Resolve(players+2, new(diag.List)).Components[0].Pieces); got != want {
			t.Errorf("%d players get %d rows, want %d", players+2, got, want)
		}
	}
	if maker.calls != 2 {
		t.Errorf("the generator ran %d times, want 2", maker.calls)
	}
}
