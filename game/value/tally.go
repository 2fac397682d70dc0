package value

import (
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// A TableTotals counts the rows and cells of a game's tables.
type TableTotals struct{ rows, cells int }

// Cells returns how many cells have been counted.
func (t *TableTotals) Cells() int { return t.cells }

// Add counts a table, and refuses it if that passes limit.AllRows or limit.Cells.
func (t *TableTotals) Add(table string, at diag.Span, rows, cells int) error {
	switch {
	case t.rows+rows > limit.AllRows:
		return diag.Errorf(at, diag.Limit, "with %s the game has more than %d rows", table, limit.AllRows)
	case t.cells+cells > limit.Cells:
		return diag.Errorf(at, diag.Limit, "with %s the game has more than %d cells", table, limit.Cells)
	}
	t.rows, t.cells = t.rows+rows, t.cells+cells
	return nil
}
