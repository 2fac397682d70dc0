package onlocation

import (
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/seed"
	"kitpress/internal/value"
)

// Model is the rule model.
type Model struct{}

// Check proves that every scenario fills the board and that every Role can win.
func (Model) Check(k *kit.Kit, list *diag.List) {
	if r, ok := decode(k, list); ok {
		r.check(list)
	}
}

// Generate makes the table "traps", with a row for each issue.
func (Model) Generate(source kit.Source, stream *seed.Stream, list *diag.List) map[string][]value.Value {
	d := decoder{source: source, list: list}
	strategies, issues := d.strategies(), d.issues()
	if d.failed {
		return nil
	}
	if err := setTraps(issues, len(strategies), stream); !list.Check(err, source.ModelAt(), model.Code) {
		return nil
	}
	type row struct{ ID, Issue, Strategy string }
	traps := make([]row, len(issues))
	for i, issue := range issues {
		traps[i] = row{issue.id, issue.id, strategies[issue.trap].ID}
	}
	return map[string][]value.Value{"traps": model.Encode(traps)}
}
