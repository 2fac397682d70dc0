package table

import (
	"cmp"
	"slices"

	"kitpress/internal/limit"
)

// merges are a sheet's merged ranges, as its rows are added.
type merges struct {
	// waiting start below the last row, and are in order of their tops.
	waiting []cellRange
	current []merge
	// crossed counts each merge in each of its rows, since even one that fills
	// nothing takes time. copied counts the cells made, which may overlap.
	crossed, copied int
}

// A merge is a range that shows the cell at its top left.
type merge struct {
	cellRange
	source cell
}

// addSheetRow lays the merges over a row's own cells, and reports as fill does.
// It is called for the rows in order, and for every one that has cells.
func (g *grid) addSheetRow(row int, own []cell, hidden bool) bool {
	m := &g.merges
	m.current = slices.DeleteFunc(m.current, func(old merge) bool { return old.bottom < row })
	for ; len(m.waiting) > 0 && m.waiting[0].top <= row; m.waiting = m.waiting[1:] {
		if source, filled := (&record{cells: own}).find(m.waiting[0].left); filled {
			m.current = append(m.current, merge{m.waiting[0], source})
		}
	}
	var cells []cell
	// A row with nothing of its own stays empty, or one tall cell would repeat a card.
	if len(own) > 0 && row >= g.bounds.top {
		cells = g.mergedCells()
	}
	m.crossed += len(m.current)
	m.copied += len(cells)
	rec := record{row: row, at: g.file.At(row, g.bounds.left), hidden: hidden}
	if !g.check(max(m.crossed, m.copied), limit.Cells, "merged cells", rec.at) {
		return false
	}
	// The merged cells come first, so they hide any value left beneath them.
	cells = append(cells, own...)
	slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Compare(a.column, b.column) })
	for _, c := range slices.CompactFunc(cells, func(a, b cell) bool { return a.column == b.column }) {
		if !g.fill(&rec, c) {
			return false
		}
	}
	return g.add(rec)
}

// mergedCells copies each current merge's cell into its columns.
func (g *grid) mergedCells() []cell {
	var cells []cell
	for _, m := range g.merges.current {
		left, right := max(m.left, g.bounds.left), min(m.right, g.bounds.right)
		for column := left; column <= right && len(cells) <= limit.Columns; column++ {
			c := m.source
			c.column, c.spanned = column, column > m.left
			cells = append(cells, c)
		}
	}
	return cells
}
