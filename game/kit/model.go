package kit

import (
	"maps"
	"slices"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

// A Generator is a rule model that makes tables from the seed.
type Generator interface {
	// Generate makes all of the model's tables in one call, each row a map, from
	// nothing but the source and the stream. It reports its own faults, and then
	// returns nil.
	Generate(source Source, stream *seed.Stream, list *diag.List) map[string][]value.Value
}

// A TableGenerator is a rule model that makes its tables one by one, afresh for each kit.
type TableGenerator interface {
	GenerateTable(name value.Value, k *Kit, list *diag.List) ([]value.Value, error)
}

// A Source is what a model may read of a game.
type Source interface {
	// Setting returns one of the settings by its dotted name, or all for "".
	Setting(name string) (value.Value, error)
	// HasSetting reports whether the game has a setting, without evaluating it.
	HasSetting(name string) bool
	// Table returns the table or component that name's text stands for.
	Table(name value.Value) (*Table, error)
	// ModelAt is where the game names its model.
	ModelAt() diag.Span
}

func (k *Kit) generateByModel(name value.Value) ([]value.Value, error) {
	generate := k.generateAll
	if tables := k.resolver.Tables; tables != nil {
		generate = func(name value.Value) ([]value.Value, error) { return tables.GenerateTable(name, k, k.list) }
	}
	rows, err := generate(name)
	for i := range rows {
		markGenerated(&rows[i], name.At)
	}
	return rows, err
}

// generateAll returns one of the tables that a [Generator] makes together.
func (k *Kit) generateAll(name value.Value) ([]value.Value, error) {
	r := k.resolver
	if r.generator == nil {
		return nil, diag.Errorf(name.At, diag.BadValue, "the game has no model that generates %s", name.Describe())
	}
	err := k.resolveOnce(&k.generating, "the model", name.At, func() error {
		// What was made for another number of players serves again if its inputs are the same.
		hasChanged := func(in modelInput) bool { return !in.read(k).Equal(in.value) }
		if r.source == nil || slices.ContainsFunc(r.source.inputs, hasChanged) {
			r.source = &recorder{Kit: k}
			r.generated = r.generator.Generate(r.source, k.Seed.Stream("model"), k.list)
		}
		if r.generated == nil {
			return diag.ErrReported
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	rows, ok := r.generated[name.Text]
	if !ok {
		return nil, diag.Errorf(name.At, diag.UnknownID, "the model generates no %s", name.Describe()).
			Suggest(name.Text, slices.Sorted(maps.Keys(r.generated)))
	}
	return rows, nil
}

// markGenerated places what a generator has made, and marks it as needing neither
// evaluation nor translation. What it took from a table has both already.
func markGenerated(v *value.Value, at diag.Span) {
	if v.Phrase != nil {
		return
	}
	v.Phrase, v.At = value.Verbatim, v.At.Or(at)
	for i := range v.List {
		markGenerated(&v.List[i], at)
	}
	for i := range v.Map {
		markGenerated(&v.Map[i].Value, at)
	}
}

// A modelInput is something that a generator has read of a kit, and how to read it again.
type modelInput struct {
	read  func(k *Kit) value.Value
	value value.Value
}

// A recorder is a source that notes what is read of it.
type recorder struct {
	*Kit
	inputs []modelInput
}

func (r *recorder) record(read func(k *Kit) value.Value) {
	r.inputs = append(r.inputs, modelInput{read, read(r.Kit)})
}

func (r *recorder) Setting(name string) (value.Value, error) {
	r.record(func(k *Kit) value.Value {
		v, _ := k.Setting(name) // A faulty setting is empty.
		return v
	})
	return r.Kit.Setting(name)
}

func (r *recorder) Table(name value.Value) (*Table, error) {
	r.record(func(k *Kit) value.Value {
		if t, err := k.Table(name); err == nil {
			return value.OfList(t.rows.List...)
		}
		return value.Value{}
	})
	return r.Kit.Table(name)
}
