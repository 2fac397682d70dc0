package table

import (
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// check reports a count that is past its limit, and returns whether it is within.
func (r *reader) check(count, most int, what string, at diag.Span) bool {
	if count > most {
		r.Errorf(at, diag.Limit, "the table has more than %d %s", most, what)
	}
	return count <= most
}

// checkGameCells reports whether the game's other tables have left room for some cells.
func (r *reader) checkGameCells(cells int, at diag.Span) bool {
	if cells+r.OtherCells > limit.Cells {
		r.Errorf(at, diag.Limit, "with this table the game has more than %d cells", limit.Cells)
		return false
	}
	return true
}

// checkSize is for a grid that is still being read, and so allows for titles, a header and totals.
func (g *grid) checkSize(records, cells int, at diag.Span) bool {
	return g.check(records-maxTitleRows-2, limit.Rows, "rows", at) &&
		g.check(cells, limit.Cells, "filled cells", at) &&
		g.checkGameCells(cells-limit.Columns, at)
}

func (r *reader) checkElements(count int) bool {
	if count > limit.WorkbookElements {
		r.Errorf(r.filePlace(), diag.Limit, "the workbook's texts, styles and formulas have more than %d parts",
			limit.WorkbookElements)
	}
	return count <= limit.WorkbookElements
}

func (r *reader) checkLength(text string, at diag.Span) bool {
	if value.IsTooLong(text) {
		r.Errorf(at, diag.Limit, "this value has more than %d characters", limit.Characters)
		return false
	}
	return true
}
