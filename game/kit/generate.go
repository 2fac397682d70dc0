package kit

import (
	"fmt"
	"slices"
	"strconv"

	"kitpress/game/expression"
	"kitpress/game/form"
	"kitpress/game/generate"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/seed"
)

// UsesSeed reports whether anything so far has been shuffled or generated, or has
// read game.seed. If nothing has, the kit is the same for every seed.
func (k *Kit) UsesSeed() bool {
	return k.usesSeed.Load() || slices.ContainsFunc(k.Components, func(c *Component) bool { return c.Spec.Shuffle })
}

// generate returns the rows that a table's "generate" asks for.
func (t *Table) generate() ([]sourceRow, error) {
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
	name := readModel(r)
	if !r.Finish() {
		return nil, diag.ErrReported
	}
	maps, err := t.kit.generateByModel(name)
	return sourceRowsOf(maps), err
}

func readModel(r *value.Reader) value.Value {
	return r.Key("model", "The table's name in the model.").Of(value.Text)
}

// Forms describes the maps that "generate" takes.
func Forms() form.Set {
	all := generate.Forms()
	all["generated"] = value.Describe("A table that the rule model generates.", func(r *value.Reader) { readModel(r) })
	return all
}

func noGenerator(spec value.Value) error {
	generators := []string{"sample", "map", "model"}
	for _, field := range spec.Map {
		if diag.Closest(field.Name, generators) != "" {
			return diag.Errorf(field.At, diag.UnknownKey, "unknown key %q in generate", field.Name).
				Suggest(field.Name, generators)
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

func (t *Table) sample(r *value.Reader, random *seed.Stream) ([]sourceRow, error) {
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
	var rows []sourceRow
	for i, drawn := range packs {
		pack := number(i+1, r.At)
		for _, row := range drawn {
			// The pool's copies made the row likelier; what is drawn is one of them.
			p := from.Pieces[row]
			fields := slices.DeleteFunc(slices.Clone(p.written()), func(f value.Field) bool {
				return slices.Contains([]string{"id", "count", "pack", from.countKey}, value.HeaderKey(f.Name))
			})
			fields = append(fields, value.Field{Name: "pack", At: r.At, Value: pack})
			id := p.ID + "-" + pack.Text
			rows = append(rows, sourceRow{at: p.At, fields: fields, origin: p, id: id, isSampled: true})
		}
		if len(rows)*len(from.names) > limit.Cells {
			return nil, diag.Errorf(t.At, diag.Limit, "%s has more than %d cells", t.ID, limit.Cells)
		}
	}
	return rows, nil
}

// A pool is a table, as a sample sees it.
type pool struct{ *Table }

func (p pool) Len() int { return len(p.Pieces) }

func (p pool) Weight(row int) (value.Value, int) {
	weight, _ := p.Pieces[row].written().Find("weight")
	return weight.Placed(p.Pieces[row].At), p.Pieces[row].Count
}

func (p pool) Matching(where value.Value) ([]int, error) {
	rows := make([]int, len(p.Pieces))
	for i := range rows {
		rows[i] = i
	}
	return matching(p.kit, where, rows, func(row int) expression.Env { return p.Pieces[row].Env(nil) })
}

// A filledMap is the outcome of a search, which need not be repeated for
// another number of players.
type filledMap struct {
	cells []generate.Cell
	err   error
}

func (t *Table) fillMap(r *value.Reader, random *seed.Stream) ([]sourceRow, error) {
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
	rows := make([]sourceRow, len(filled.cells))
	for i, cell := range filled.cells {
		at := cell.Terrain.At
		rows[i] = sourceRow{at: at, id: fmt.Sprintf("r%dc%d", cell.Row, cell.Column), fields: value.Fields{
			{Name: "terrain", At: at, Value: cell.Terrain},
			{Name: "column", At: at, Value: number(cell.Column, at)},
			{Name: "row", At: at, Value: number(cell.Row, at)},
		}}
	}
	return rows, filled.err
}

func number(n int, at diag.Span) value.Value {
	return value.Value{Text: strconv.Itoa(n), At: at, Phrase: value.Verbatim}
}
