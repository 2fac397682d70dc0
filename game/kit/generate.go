package kit

import (
	"fmt"
	"maps"
	"slices"

	"kitpress/game/expression"
	"kitpress/game/generate"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/seed"
)

// A Generator is a rule model that makes tables from the seed.
type Generator interface {
	// Generate makes all of the model's tables in one call, each row a map, from
	// nothing but the source and the stream. It reports its own faults, and then
	// returns nil.
	Generate(source Source, stream *seed.Stream, list *diag.List) map[string][]value.Value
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

// UsesSeed reports whether anything so far has been shuffled or generated, or has
// read game.seed. If nothing has, the kit is the same for every seed.
func (k *Kit) UsesSeed() bool {
	return k.usesSeed.Load() || slices.ContainsFunc(k.Components, func(c *Component) bool { return c.Spec.Shuffle })
}

// generate returns the rows that a table's "generate" asks for.
func (t *Table) generate() ([]draft, error) {
	t.kit.usesSeed.Store(true)
	spec, err := evaluateButWhere(t.kit.Env(nil), t.spec.Generate)
	if err != nil {
		return nil, err
	}
	r, random := value.NewReader(spec, "generate", t.kit.list), t.kit.Seed.Stream("generate/"+t.ID)
	switch {
	case spec.Map.Has("sample"):
		return t.sample(r, random)
	case spec.Map.Has("map"):
		return t.fillMap(r, random)
	case !spec.Map.Has("model"):
		return nil, noGenerator(spec)
	}
	name := r.Of(value.Text, "model")
	if !r.Finish() {
		return nil, diag.ErrReported
	}
	rows, err := t.kit.generateByModel(name)
	return draftsOf(rows), err
}

func noGenerator(spec value.Value) error {
	generators := []string{"sample", "map", "model"}
	for _, field := range spec.Map {
		if diag.Closest(field.Name, generators) != "" {
			return diag.Errorf(field.At, diag.UnknownKey, "unknown key %q in generate", field.Name).Suggest(field.Name, generators)
		}
	}
	return diag.Errorf(spec.At, diag.MissingKey, `generate needs "sample", "map" or "model"`)
}

// evaluateButWhere fills in a generator's expressions, but not its conditions,
// which are for each row to answer.
func evaluateButWhere(env expression.Env, v value.Value) (_ value.Value, err error) {
	if v.Kind == value.Text {
		return env.Eval(v)
	}
	v.List, v.Map = slices.Clone(v.List), slices.Clone(v.Map)
	for i := 0; i < len(v.List) && err == nil; i++ {
		v.List[i], err = evaluateButWhere(env, v.List[i])
	}
	for i := 0; i < len(v.Map) && err == nil; i++ {
		if v.Map[i].Name != "where" {
			v.Map[i].Value, err = evaluateButWhere(env, v.Map[i].Value)
		}
	}
	return v, err
}

func (t *Table) sample(r *value.Reader, random *seed.Stream) ([]draft, error) {
	sample, ok := generate.ReadSample(r)
	if !ok {
		return nil, diag.ErrReported
	}
	from, err := t.kit.Table(sample.Pool)
	if err != nil {
		return nil, err
	}
	packs, err := sample.Draw(pool{from}, random)
	if err != nil {
		return nil, err
	}
	var drafts []draft
	for i, rows := range packs {
		pack := number(i+1, r.At)
		for _, row := range rows {
			// The pool's copies made the row likelier; what is drawn is one of them.
			p := from.Pieces[row]
			fields := slices.DeleteFunc(slices.Clone(p.written()), func(f value.Field) bool {
				return slices.Contains([]string{"id", "count", "pack", from.countKey}, columnKey(f.Name))
			})
			fields = append(fields, value.Field{Name: "pack", At: r.At, Value: pack})
			drafts = append(drafts, draft{at: p.At, fields: fields, origin: p, id: p.ID + "-" + pack.Text, isSampled: true})
		}
		if len(drafts)*len(from.names) > limit.Cells {
			return nil, diag.Errorf(t.At, diag.Limit, "%s has more than %d cells", t.ID, limit.Cells)
		}
	}
	return drafts, nil
}

// A pool is a table, as a sample sees it.
type pool struct{ *Table }

func (p pool) Len() int { return len(p.Pieces) }

func (p pool) Weight(row int) (value.Value, int) {
	weight, _ := p.Pieces[row].written().Find("weight")
	return weight.Placed(p.Pieces[row].At), p.Pieces[row].Count
}

// Meeting lists the positions of the pieces that meet a condition, which may be blank.
func (t *Table) Meeting(where value.Value) ([]int, error) {
	if where.IsEmpty() {
		where = value.OfBool(true)
	}
	condition, err := t.kit.Evaluator.CompileCondition(where)
	if err != nil {
		return nil, err
	}
	var rows []int
	for i, piece := range t.Pieces {
		met, err := condition.Eval(piece.Env(nil))
		if err != nil {
			return nil, err
		}
		if met.IsTrue() {
			rows = append(rows, i)
		}
	}
	return rows, nil
}

// A filledMap is the outcome of a search, which need not be repeated for
// another number of players.
type filledMap struct {
	cells []generate.Cell
	err   error
}

func (t *Table) fillMap(r *value.Reader, random *seed.Stream) ([]draft, error) {
	m, ok := generate.ReadMap(r)
	if !ok {
		return nil, diag.ErrReported
	}
	known, key := t.kit.resolver.filledMaps, t.ID+" "+m.Key()
	filled, ok := known[key]
	if !ok {
		filled.cells, filled.err = m.Fill(random)
		known[key] = filled
	}
	drafts := make([]draft, len(filled.cells))
	for i, cell := range filled.cells {
		at := cell.Terrain.At
		drafts[i] = draft{at: at, id: fmt.Sprintf("r%dc%d", cell.Row, cell.Column), fields: value.Fields{
			{Name: "terrain", At: at, Value: cell.Terrain},
			{Name: "column", At: at, Value: number(cell.Column, at)},
			{Name: "row", At: at, Value: number(cell.Row, at)},
		}}
	}
	return drafts, filled.err
}

func number(n int, at diag.Span) value.Value {
	v := value.OfInt(n)
	settle(&v, at)
	return v
}

func (k *Kit) generateByModel(name value.Value) ([]value.Value, error) {
	r := k.resolver
	if r.generator == nil {
		return nil, diag.Errorf(name.At, diag.BadValue, "the game has no model that generates %s", name.Describe())
	}
	err := k.advance(&k.generating, "the model", name.At, func() error {
		if r.generated == nil || !r.generated.holdsFor(k) {
			r.generated = generateFor(k, r.generator)
		}
		if r.generated.tables == nil {
			return diag.ErrReported
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	g := r.generated
	rows, ok := g.tables[name.Text]
	if !ok {
		return nil, diag.Errorf(name.At, diag.UnknownID, "the model generates no %s", name.Describe()).Suggest(name.Text, slices.Sorted(maps.Keys(g.tables)))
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
