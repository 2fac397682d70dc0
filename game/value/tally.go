package value

import "kitpress/internal/diag"

// How many rows and cells all of a game's tables and components may hold.
const (
	MaxRows  = 300_000
	MaxCells = 2_000_000
)

// A Tally counts the rows and cells of a game's tables.
type Tally struct{ rows, cells int }

// Cells returns how many cells have been counted.
func (t *Tally) Cells() int { return t.cells }

// Add counts a table, and refuses it if that passes MaxRows or MaxCells.
func (t *Tally) Add(table string, at diag.Span, rows, cells int) error {
	switch {
	case t.rows+rows > MaxRows:
		return diag.Errorf(at, diag.Limit, "with %s the game has more than %d rows", table, MaxRows)
	case t.cells+cells > MaxCells:
		return diag.Errorf(at, diag.Limit, "with %s the game has more than %d cells", table, MaxCells)
	}
	t.rows, t.cells = t.rows+rows, t.cells+cells
	return nil
}
