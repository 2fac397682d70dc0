package kit

import (
	"slices"

	"kitpress/game/value"
)

// generated is what a model has made, and what it read to make it. It serves
// each number of players for which those readings are the same.
type generated struct {
	tables   map[string][]value.Value
	readings []reading
}

// A reading is a question that a generator asked of a kit, and the answer.
type reading struct {
	ask    func(k *Kit) value.Value
	answer value.Value
}

func generateFor(k *Kit, generator Generator) *generated {
	source := &recorder{Kit: k}
	tables := generator.Generate(source, k.Seed.Stream("model"), k.list)
	return &generated{tables, source.readings}
}

func (g *generated) holdsFor(k *Kit) bool {
	return !slices.ContainsFunc(g.readings, func(r reading) bool { return !r.ask(k).Equal(r.answer) })
}

// A recorder is a source that notes what is read of it.
type recorder struct {
	*Kit
	readings []reading
}

func (r *recorder) record(ask func(k *Kit) value.Value) {
	r.readings = append(r.readings, reading{ask, ask(r.Kit)})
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
