package onlocation

import (
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/seed"
	"kitpress/internal/value"
)

// Model is the rule model of On Location.
type Model struct{}

// Check proves that every scenario fills the board and that every Role can win.
func (Model) Check(k *kit.Kit, list *diag.List) {
	if r, ok := decode(k, list); ok {
		r.check(list)
	}
}

// Generate makes the table "traps", with a row for each issue.
func (Model) Generate(source kit.Source, stream *seed.Stream, list *diag.List) map[string][]value.Value {
	d, ok := newDecoder(source, list)
	if !ok || !d.in.Check(setTraps(d.issues, len(d.strategies), stream), source.ModelAt()) {
		return nil
	}
	type row struct{ ID, Issue, Strategy string }
	return map[string][]value.Value{
		"traps": model.EncodeEach(d.issues, func(i *issue) row { return row{i.id, i.id, d.strategyIDs[i.trap]} }),
	}
}
