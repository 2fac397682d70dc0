package expression

import (
	"slices"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

// pick gives each key the entry that its hash chooses, so that editing one row
// changes no other. Among rivals, a key whose entry is taken moves on to the next free one.
func pick(r *run, args []value.Value) (value.Value, error) {
	items, key, rivals := args[0].Items(), args[1], optional(args, 2).Items()
	if len(items) == 0 {
		return args[0], diag.Errorf(diag.Span{}, diag.BadValue, "there is nothing to pick from")
	}
	hashed := func(key value.Value) int { return seed.Seed(0).Stream(identity(key)).IntN(len(items)) }
	if !key.Map.Get("id").Exists() {
		if err := expectText(key); err != nil {
			return key, err
		}
	}
	rivals = rivals[:min(len(rivals), len(items))]
	place := slices.IndexFunc(rivals, func(rival value.Value) bool { return identity(rival) == identity(key) })
	chosen, isTaken := hashed(key), map[int]bool{}
	for _, rival := range rivals[:place+1] {
		steps := 0
		for chosen = hashed(rival); isTaken[chosen]; steps++ {
			chosen = (chosen + 1) % len(items)
		}
		isTaken[chosen] = true
		if err := r.Spend(rowCost+steps+costToRead(&rival), r.start); err != nil {
			return key, err
		}
	}
	return items[chosen], r.Spend(len(rivals), r.start)
}

// identity tells texts apart by themselves, and rows by their ids.
func identity(v value.Value) string {
	if v.Kind == value.Map {
		return v.Map.Get("id").Text
	}
	return v.Text
}

// listDistinct remembers its answer, because every piece of a deck may ask.
func listDistinct(r *run, args []value.Value) (value.Value, error) {
	rows, err := r.rowsOf(args[0])
	if err != nil {
		return args[0], err
	}
	rows.mutex.Lock()
	defer rows.mutex.Unlock()
	field := args[1]
	if list, isKnown := rows.distinct[field.Text]; isKnown {
		return list, nil
	}
	if err := r.Spend(rowCost*len(rows.List), r.start); err != nil {
		return args[0], err
	}
	list, isSeen := value.OfList(), map[string]bool{"": true}
	for _, row := range rows.List {
		cell, err := r.member(row, field.Text, field.At)
		if err != nil {
			return cell, err
		}
		if id := identity(cell); !isSeen[id] {
			isSeen[id], list.List = true, append(list.List, cell)
		}
	}
	if rows.distinct == nil {
		rows.distinct = map[string]value.Value{}
	}
	rows.distinct[field.Text] = list
	return list, nil
}
