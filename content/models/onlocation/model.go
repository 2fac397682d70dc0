package onlocation

import (
	"fmt"

	"kitpress/game/kit"
	"kitpress/game/model"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

// Model is the rule model of On Location.
type Model struct{}

// Check proves that every scenario fills the board and that every Role can win.
func (Model) Check(k *kit.Kit, list *diag.List) {
	if r, ok := decode(k, list); ok {
		r.check(list)
	}
}

// Generate makes the table "trap-keys", with a row for each key, and "traps", which
// is the first key with a row for each issue.
func (Model) Generate(source kit.Source, stream *seed.Stream, list *diag.List) map[string][]value.Value {
	d, ok := newDecoder(source, list)
	if !ok {
		return nil
	}
	count := max(d.keyCount(), 1)
	if !d.in.OK() {
		return nil
	}
	keys, err := drawKeys(d.issues, len(d.strategies), count, stream)
	if !d.in.Check(err, source.ModelAt()) {
		return nil
	}
	type trap struct{ ID, Issue, Strategy string }
	type card struct {
		ID    string
		Traps []trap
	}
	cards := make([]card, count)
	for n, traps := range keys {
		cards[n].ID = fmt.Sprint("key-", n+1)
		cards[n].Traps = model.Each(d.issues, func(i *issue) trap {
			return trap{i.id, i.id, d.strategyIDs[traps[i.index]]}
		})
	}
	return map[string][]value.Value{
		"traps":     model.EncodeEach(cards[0].Traps, func(t trap) trap { return t }),
		"trap-keys": model.EncodeEach(cards, func(c card) card { return c }),
	}
}
