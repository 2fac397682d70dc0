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

func (r *reader) checkRows(n int, at diag.Span) bool { return r.check(n, limit.Rows, "rows", at) }
func (r *reader) checkColumns(n int, at diag.Span) bool {
	return r.check(n, limit.Columns, "columns", at)
}
func (r *reader) checkCells(n int, at diag.Span) bool {
	return r.check(n, limit.Cells, "filled cells", at) && r.checkShare(n-maxHeaderCells, at)
}

// maxHeaderCells is what is counted as cells before the header is told apart.
const maxHeaderCells = limit.Columns

// checkShare reports whether the game's other tables have left room for some cells.
func (r *reader) checkShare(n int, at diag.Span) bool {
	if n+r.OtherCells > limit.Cells {
		r.Errorf(at, diag.Limit, "with this table the game has more than %d cells", limit.Cells)
		return false
	}
	return true
}

func (r *reader) checkMerged(n int, at diag.Span) bool {
	return r.check(n, limit.Cells, "merged cells", at)
}

// checkRecords is checkRows before the titles, the header and the totals are told apart.
func (r *reader) checkRecords(n int, at diag.Span) bool { return r.checkRows(n-maxPreamble-2, at) }

func (r *reader) checkLength(text string, at diag.Span) bool {
	if value.IsTooLong(text) {
		r.Errorf(at, diag.Limit, "this value has more than %d characters", limit.Characters)
		return false
	}
	return true
}
