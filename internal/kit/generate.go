package kit

import (
	"maps"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/seed"
	"kitpress/internal/value"
)

// A Generator is a rule model that makes tables from the seed.
type Generator interface {
	// Generate makes all of the model's tables in one call, each row a map, and
	// must not depend on the number of players. It reports its own faults, and
	// then returns nil.
	Generate(source Source, stream *seed.Stream, list *diag.List) map[string][]value.Value
}

// A Source is what a model may read of a game.
type Source interface {
	// Setting returns one of the settings by its dotted name, or all for "".
	Setting(name string) (value.Value, error)
	// Table returns the table or component that name's text stands for.
	Table(name value.Value) (*Table, error)
	// ModelAt is where the game names its model.
	ModelAt() diag.Span
}

// generated is what a model has made, once, for every number of players.
type generated struct {
	stage  stage
	tables map[string][]value.Value
}

// generate returns the rows that a table's "generate" asks for.
func (t *Table) generate() ([]value.Value, error) {
	r := value.NewReader(t.spec.Generate, "generate", t.kit.list)
	name := r.Of(value.Text, "model")
	if !r.Finish() {
		return nil, diag.ErrReported
	}
	return t.kit.generateByModel(name)
}

func (k *Kit) generateByModel(name value.Value) ([]value.Value, error) {
	r := k.resolver
	if r.generator == nil {
		return nil, diag.Errorf(name.At, "bad-value", "the game has no model that generates %s", name.Describe())
	}
	if r.generated == nil {
		r.generated = &generated{stage: waiting}
	}
	g := r.generated
	err := k.advance(&g.stage, "the model", name.At, func() error {
		if g.tables = r.generator.Generate(k, k.Seed.Stream("model"), k.list); g.tables == nil {
			return diag.ErrReported
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	rows, ok := g.tables[name.Text]
	if !ok {
		return nil, diag.Errorf(name.At, "unknown-id", "the model generates no %s", name.Describe()).Suggest(name.Text, slices.Sorted(maps.Keys(g.tables)))
	}
	for i := range rows {
		settle(&rows[i], name.At)
	}
	return rows, nil
}

// settle places what a generator has made, and marks it as needing neither
// evaluation nor translation. What it took from a table has both already.
func settle(v *value.Value, at diag.Span) {
	if v.Phrase != nil {
		return
	}
	v.Phrase, v.At = value.Verbatim, v.At.Or(at)
	for i := range v.List {
		settle(&v.List[i], at)
	}
	for i := range v.Map {
		settle(&v.Map[i].Value, at)
	}
}
