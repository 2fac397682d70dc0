package table

import (
	"slices"
	"strconv"

	"kitpress/game/value"
	"kitpress/internal/limit"
)

// numberRepeats renames the fields that expressions could not tell from an earlier one: the
// second meaning is meaning_2. It changes fields in place.
func numberRepeats(fields value.Fields) {
	taken, seen := map[string]bool{}, map[string]int{}
	for _, field := range fields {
		taken[value.HeaderKey(field.Name)] = true
	}
	for i, field := range fields {
		key := value.HeaderKey(field.Name)
		seen[key]++
		if seen[key] == 1 {
			continue
		}
		numbered := func() string { return field.Name + "_" + strconv.Itoa(seen[key]) }
		for taken[value.HeaderKey(numbered())] {
			seen[key]++
		}
		fields[i].Name, fields[i].IsNumbered = numbered(), true
		taken[value.HeaderKey(fields[i].Name)] = true
	}
}

// unifyNames deals with fields that differ only as Cost and cost do. In one row they are
// two columns, and otherwise two spellings of the first.
func (r *reader) unifyNames(rows []value.Value) {
	columns := columnsOf(rows)
	if len(columns) > limit.Columns {
		r.check(len(columns), limit.Columns, "columns", columns[limit.Columns].At)
		return
	}
	// first holds the first spelling of each key, and then of each name.
	first, spelling := map[string]string{}, map[string]string{}
	for _, column := range columns {
		key := value.HeaderKey(column.Name)
		if _, isKnown := first[key]; !isKnown {
			first[key] = column.Name
		}
		spelling[column.Name] = first[key]
	}
	if len(first) == len(columns) {
		return
	}
	isPaired := map[string]bool{}
	for _, row := range rows {
		inRow := map[string]bool{}
		for _, field := range row.Map {
			name := spelling[field.Name]
			isPaired[name], inRow[name] = isPaired[name] || inRow[name], true
		}
	}
	positions := columns.Positions()
	numberRepeats(columns)
	for i := range rows {
		// Anchors may share a row with another table.
		fields := slices.Clone(rows[i].Map)
		for j, field := range fields {
			if column := columns[positions[field.Name]]; isPaired[spelling[field.Name]] {
				fields[j].Name, fields[j].IsNumbered = column.Name, column.IsNumbered
			} else {
				fields[j].Name = spelling[field.Name]
			}
		}
		rows[i].Map = fields
	}
}

// mentions reports whether the game's own text has a header's name in it.
func (r *reader) mentions(header string) bool {
	return r.Mentions != nil && r.Mentions(value.HeaderKey(header))
}
