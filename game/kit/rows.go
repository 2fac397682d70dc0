package kit

import (
	"cmp"
	"slices"
	"strconv"

	"kitpress/game"
	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/slug"
)

// A draft is a row on its way to becoming a piece.
type draft struct {
	at     diag.Span
	fields value.Fields
	// origin is the piece of another table that the row was taken from, and id its id.
	origin *Piece
	id     string
	// isSampled is set if the row was drawn into a pack. Its id field stays its origin's.
	isSampled bool
	// index and total are set if the row keeps those of its origin.
	index, total int
	source       int
	// fallbackID stands in for a row's number, and suffix is added by "for".
	fallbackID, suffix string
}

// draft makes a table's rows: its source's, patched by items, repeated by for.
func (t *Table) draft() (drafts []draft, err error) {
	switch spec := t.spec; {
	case spec.Data != nil:
		t.countKey = cmp.Or(columnKey(spec.Data.CountColumn), t.countKey)
		drafts = draftsOf(spec.Data.Rows)
	case spec.From.Exists():
		drafts, err = t.takeFrom()
	case spec.Generate.Exists():
		drafts, err = t.generate()
	}
	if err := cmp.Or(err, t.kit.Evaluator.CountRows(len(drafts)+len(t.spec.Items.List), 0, t.At)); err != nil {
		return nil, err
	}
	if drafts, err = t.filter(drafts); err != nil {
		return nil, err
	}
	drafts = t.applyItems(drafts)
	if !t.spec.HasSource() && !t.spec.Items.Exists() {
		drafts = []draft{{at: t.At, fallbackID: t.ID}}
	}
	if len(drafts) > limit.Rows {
		return nil, diag.Errorf(t.At, diag.Limit, "%s has more than %d rows", t.ID, limit.Rows)
	}
	for i := range drafts {
		drafts[i].source = i
	}
	for i := 0; i < len(t.spec.For) && err == nil; i++ {
		drafts, err = t.repeat(drafts, t.spec.For[i])
	}
	return drafts, err
}

func draftsOf(rows []value.Value) []draft {
	drafts := make([]draft, len(rows))
	for i, row := range rows {
		drafts[i] = draft{at: row.At, fields: row.Map}
	}
	return drafts
}

func (t *Table) takeFrom() ([]draft, error) {
	name, err := t.kit.Env(nil).Eval(t.spec.From)
	if err != nil {
		return nil, err
	}
	from, err := t.kit.Table(name)
	if err != nil {
		return nil, err
	}
	t.countKey = from.countKey
	drafts := make([]draft, len(from.Pieces))
	for i, p := range from.Pieces {
		drafts[i] = draft{at: p.At, fields: p.written(), origin: p, id: p.ID}
	}
	return drafts, nil
}

func (t *Table) filter(drafts []draft) ([]draft, error) {
	env := t.kit.Env(nil)
	return matching(t.kit, t.spec.Where, drafts, func(d draft) expression.Env {
		if d.origin != nil && !d.isSampled {
			return d.origin.Env(nil)
		}
		return env.In(expression.With(env.Scope, d.fields))
	})
}

// matching returns the rows that meet a condition, each in its own environment.
func matching[Row any](k *Kit, where value.Value, rows []Row, envOf func(Row) expression.Env) ([]Row, error) {
	if where.IsEmpty() {
		return rows, nil
	}
	condition, err := k.Evaluator.CompileCondition(where)
	if err != nil {
		return nil, err
	}
	var kept []Row
	for _, row := range rows {
		isMet, err := condition.Holds(envOf(row))
		if err != nil {
			return nil, err
		}
		if isMet {
			kept = append(kept, row)
		}
	}
	return kept, nil
}

// applyItems patches, removes or adds a row for each item.
func (t *Table) applyItems(drafts []draft) []draft {
	if t.spec.Items.IsEmpty() {
		return drafts
	}
	var ids []string
	positions, seen, removed := map[string]int{}, map[string]diag.Span{}, map[int]bool{}
	for i, d := range slices.Backward(drafts) {
		id := cmp.Or(d.id, game.RowID(d.fields), strconv.Itoa(i+1))
		positions[id], ids = i, append(ids, id)
		if name := game.NameID(d.fields); name != "" && id == strconv.Itoa(i+1) {
			positions[name], ids = i, append(ids, name)
		}
		if d.origin != nil && d.origin.number != "" {
			positions[d.origin.number] = i
		}
	}
	for _, item := range t.spec.Items.List {
		id := item.Map.Get("id")
		i, isPatch := positions[id.Text]
		first, isRepeated := seen[id.Text]
		switch {
		case isRepeated && id.Text != "" && expression.IsConstant(id):
			t.kit.list.Errorf(id.At, diag.DuplicateID, "the id %s is used twice", id.Describe()).
				WithNote(first, "it is first used")
		case isPatch && game.IsRemoval(item):
			removed[i] = true
		case isPatch:
			drafts[i] = t.patch(drafts[i], item.Map)
		case game.IsRemoval(item):
			// An item that a parent game gave still has its place there.
			if item.At.File == item.Map.Get("remove").At.File && len(item.Map.Without("id")) == 1 && !t.kit.mustStop() {
				t.kit.list.Add(game.NothingToRemove(id.Placed(item.At), slices.Concat(ids, t.itemIDs())))
			}
		default:
			game.WarnOfResemblance(id, ids, t.kit.list)
			drafts = append(drafts, t.patch(draft{at: item.At}, item.Map))
		}
		seen[id.Text] = id.At
	}
	kept := make([]draft, 0, len(drafts))
	for i, d := range drafts {
		if !removed[i] {
			kept = append(kept, d)
		}
	}
	return kept
}

func (t *Table) itemIDs() []string {
	var ids []string
	for _, item := range t.spec.Items.List {
		if !game.IsRemoval(item) {
			ids = append(ids, game.RowID(item.Map))
		}
	}
	return ids
}

// patch lays an item over a row. A row from another table goes back to its
// written fields first, so that "Pay ${cost}" follows a new cost.
func (t *Table) patch(d draft, item value.Fields) draft {
	d.fields = slices.Clone(d.fields)
	if p := d.origin; p != nil && p.formulas != nil {
		d.index, d.total = p.index, p.total
		for i, field := range d.fields {
			if column, ok := p.table.columns[field.Name]; ok {
				if written, isComputed := p.expression(column); isComputed {
					d.fields[i].Value = written
				}
			}
		}
	}
	known := make(map[string]int, len(d.fields))
	for i, field := range slices.Backward(d.fields) {
		known[columnKey(field.Name)] = i
	}
	for _, field := range item {
		if field.Name == "count" {
			field.Name = t.countKey
		}
		if i, ok := known[columnKey(field.Name)]; ok {
			d.fields[i].Value = field.Value
		} else {
			d.fields = append(d.fields, field)
		}
	}
	return d
}

// repeat makes each row again for every choice of a name under "for": a list's
// items, a table's rows or the numbers from 1.
func (t *Table) repeat(drafts []draft, variable value.Field) ([]draft, error) {
	env := t.kit.Env(&expression.Wording{Context: t.ID + ".for"})
	v, err := env.Eval(variable.Value)
	if err != nil {
		return nil, err
	}
	choices, err := env.Sequence(v, limit.Rows)
	if err != nil {
		return nil, err
	}
	rows, cells := len(drafts)*len(choices), 0
	for _, d := range drafts {
		cells += (len(d.fields) + 1) * len(choices)
	}
	switch {
	case rows > limit.Rows:
		return nil, diag.Errorf(variable.At, diag.Limit, "for makes more than %d rows", limit.Rows)
	case cells > limit.Cells:
		return nil, diag.Errorf(variable.At, diag.Limit, "for makes more than %d cells", limit.Cells)
	}
	repeated := make([]draft, 0, rows)
	for _, d := range drafts {
		for i, choice := range choices {
			each := d
			each.fields = d.fields.WithField(value.Field{Name: variable.Name, At: variable.At, Value: choice})
			each.suffix += "-" + cmp.Or(game.RowID(choice.Map), slug.Of(choice.Text), strconv.Itoa(i+1))
			repeated = append(repeated, each)
		}
	}
	return repeated, t.kit.Evaluator.CountRows(rows, cells, t.At)
}
