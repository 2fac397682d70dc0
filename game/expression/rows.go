package expression

import (
	"cmp"
	"slices"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// rowsOf returns the table or component that v names, or v itself if it is a list.
func (env Env) rowsOf(v value.Value) (*Rows, error) {
	if v.Kind != value.List && !v.IsEmpty() {
		if err := v.Expect(value.Text, "the name of a table"); err != nil {
			return nil, err
		}
		return env.Scope.Rows(v)
	}
	items, err := env.level(v)
	return &Rows{List: items, Total: len(items)}, err
}

// level returns a list's items with every map given every key that any of them
// has, so that a field that some rows lack is empty for the others.
func (env Env) level(list value.Value) ([]value.Value, error) {
	items := list.List
	sameName := func(a, b value.Field) bool { return a.Name == b.Name }
	cells, areAlike := 0, true
	for i := range items {
		cells += len(items[i].Map)
		areAlike = areAlike && slices.EqualFunc(items[i].Map, items[0].Map, sameName)
	}
	if areAlike {
		return items, env.Spend(cells/keysPerEvaluation, list.At)
	}
	var blank value.Fields
	columns := map[string]int{}
	for _, item := range items {
		for _, field := range item.Map {
			if _, ok := columns[field.Name]; !ok {
				columns[field.Name], blank = len(blank), append(blank, value.Field{Name: field.Name})
			}
		}
	}
	if len(blank)*len(items) > limit.Cells {
		return nil, diag.Errorf(list.At, diag.Limit, "as rows, the list has more than %d cells", limit.Cells)
	}
	if err := env.Spend(cellCost*len(blank)*len(items), list.At); err != nil {
		return nil, err
	}
	items = slices.Clone(items)
	for i, item := range items {
		if item.Kind != value.Map || len(item.Map) == len(blank) {
			continue
		}
		row := slices.Clone(blank)
		for j := range row {
			row[j].Value.At = item.At
		}
		for _, field := range item.Map {
			row[columns[field.Name]].Value = field.Value.Placed(item.At)
		}
		items[i].Map = row
	}
	return items, nil
}

// Sequence returns what v stands for where something is repeated: the numbers
// from 1 to v, of which there may be limit; a list's items; or a table's rows.
func (env Env) Sequence(v value.Value, limit int) ([]value.Value, error) {
	if _, isNumber := v.AsNumber(); !isNumber {
		rows, err := env.rowsOf(v)
		if err != nil {
			return nil, err
		}
		return rows.List, nil
	}
	n, err := v.Int()
	switch {
	case err != nil:
		return nil, err
	case n < 0:
		return nil, diag.Errorf(v.At, diag.BadValue, "nothing can be repeated %d times", n)
	case n > limit:
		return nil, diag.Errorf(v.At, diag.Limit, "nothing can be repeated more than %d times", limit)
	}
	numbers := make([]value.Value, n)
	for i := range numbers {
		numbers[i] = value.OfInt(i + 1).Placed(v.At)
	}
	return numbers, nil
}

func (rows *Rows) copies(i int) int {
	if rows.Copies == nil {
		return 1
	}
	return rows.Copies[i]
}

// eachRow visits the rows of source that meet a condition in quotes. The
// condition sees a row's fields, the row as "it", and then the caller's names.
func (r *run) eachRow(source, condition value.Value, visit func(row value.Value, copies int) error) error {
	rows, err := r.rowsOf(source)
	if err != nil {
		return err
	}
	if err := r.Spend(rowCost*len(rows.List), r.start); err != nil {
		return err
	}
	if r.depth == limit.Chain {
		return diag.Errorf(r.start, diag.Limit, "conditions lie within each other more than %d deep, or in a circle", limit.Chain)
	}
	var test *Program
	if condition.Exists() {
		if test, err = r.CompileCondition(condition.Placed(r.start)); err != nil {
			return err
		}
	}
	// Nothing is kept of a condition's result, so one scope can serve every row.
	it := value.Fields{{Name: "it"}}
	fields := &binding{Scope: With(r.Scope, it)}
	env := r.In(fields)
	env.depth++
	pace := r.Pace(len(rows.List))
	for i, row := range rows.List {
		if test != nil {
			// Each name in the condition is looked for among the row's fields.
			if err := cmp.Or(pace.Step(i, r.start), r.Spend(len(row.Map)/keysPerEvaluation*test.cost(), r.start)); err != nil {
				return err
			}
			it[0].Value, fields.fields = row, row.Map
			met, err := test.Eval(env)
			if err != nil {
				return err
			}
			if !met.IsTrue() {
				continue
			}
		}
		if err := visit(row, rows.copies(i)); err != nil {
			return err
		}
	}
	return nil
}

func countRows(r *run, args []value.Value) (value.Value, error) {
	if len(args) == 1 {
		rows, err := r.rowsOf(args[0])
		if err != nil {
			return args[0], err
		}
		return value.OfInt(rows.Total), nil
	}
	total := 0
	err := r.eachRow(args[0], args[1], func(_ value.Value, copies int) error {
		total += copies
		return nil
	})
	return value.OfInt(total), err
}

func sumRows(r *run, args []value.Value) (value.Value, error) {
	total := 0.0
	err := r.eachRow(args[0], optional(args, 2), func(row value.Value, copies int) error {
		cell, err := r.member(row, args[1].Text, args[1].At)
		if err != nil {
			return err
		}
		n, err := cell.Unrounded()
		total += n * float64(copies)
		return err
	})
	if err != nil {
		return args[0], err
	}
	return number(total)
}

func listRows(r *run, args []value.Value) (value.Value, error) {
	if len(args) == 1 {
		rows, err := r.rowsOf(args[0])
		if err != nil {
			return args[0], err
		}
		return value.OfList(rows.List...), nil
	}
	list := value.OfList()
	err := r.eachRow(args[0], args[1], func(row value.Value, _ int) error {
		list.List = append(list.List, row)
		return nil
	})
	return list, cmp.Or(err, r.Spend(itemCost*len(list.List), r.start))
}

func listValues(r *run, args []value.Value) (value.Value, error) {
	list := value.OfList()
	err := r.eachRow(args[0], optional(args, 2), func(row value.Value, _ int) error {
		cell, err := r.member(row, args[1].Text, args[1].At)
		list.List = append(list.List, cell)
		return err
	})
	return list, cmp.Or(err, r.Spend(itemCost*len(list.List), r.start))
}

func findRow(r *run, args []value.Value) (value.Value, error) {
	rows, err := r.rowsOf(args[0])
	if err != nil {
		return args[0], err
	}
	byID, id := rows.ByID, args[1]
	if byID == nil {
		if err := r.Spend(rowCost*len(rows.List), r.start); err != nil {
			return id, err
		}
		byID = map[string]int{}
		for i, row := range slices.Backward(rows.List) {
			byID[row.Map.Get("id").Text] = i
		}
	}
	if i, ok := byID[id.Text]; ok && id.Kind == value.Text {
		return rows.List[i], nil
	}
	ids := make([]string, len(rows.List))
	for known, i := range byID {
		ids[i] = max(ids[i], known)
	}
	return id, diag.Errorf(id.At, diag.UnknownID, "%s has no row with the id %s", args[0].Describe(), id.Describe()).
		Suggest(id.Text, slices.DeleteFunc(ids, func(known string) bool { return known == "" }))
}
