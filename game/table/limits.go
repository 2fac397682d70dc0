package table

import (
	"kitpress/game/value"
	"kitpress/internal/diag"
)

// The limits.
const (
	MaxFileSize = 32 << 20
	// MaxUnzipped is the size of a workbook's parts together.
	MaxUnzipped = 256 << 20
	MaxRows     = 100_000
	MaxColumns  = 16_384
	// MaxCells counts filled cells, with merges expanded.
	MaxCells = value.MaxCells
	// MaxCharacters is the length of one value.
	MaxCharacters = value.MaxLength
	MaxNesting    = value.MaxNesting
)

// check reports a count that is past its limit, and returns whether it is within.
func (r *reader) check(count, most int, what string, at diag.Span) bool {
	if count > most {
		r.Errorf(at, diag.Limit, "the table has more than %d %s", most, what)
	}
	return count <= most
}

func (r *reader) checkRows(n int, at diag.Span) bool    { return r.check(n, MaxRows, "rows", at) }
func (r *reader) checkColumns(n int, at diag.Span) bool { return r.check(n, MaxColumns, "columns", at) }
func (r *reader) checkCells(n int, at diag.Span) bool {
	return r.check(n, MaxCells, "filled cells", at) && r.checkShare(n-maxHeaderCells, at)
}

// maxHeaderCells is what is counted as cells before the header is told apart.
const maxHeaderCells = MaxColumns

// checkShare reports whether the game's other tables have left room for some cells.
func (r *reader) checkShare(n int, at diag.Span) bool {
	if n+r.OtherCells > MaxCells {
		r.Errorf(at, diag.Limit, "with this table the game has more than %d cells", MaxCells)
		return false
	}
	return true
}

func (r *reader) checkMerged(n int, at diag.Span) bool {
	return r.check(n, MaxCells, "merged cells", at)
}

// checkRecords is checkRows before the titles, the header and the totals are told apart.
func (r *reader) checkRecords(n int, at diag.Span) bool { return r.checkRows(n-maxPreamble-2, at) }

func (r *reader) checkLength(text string, at diag.Span) bool {
	if value.IsTooLong(text) {
		r.Errorf(at, diag.Limit, "this value has more than %d characters", MaxCharacters)
		return false
	}
	return true
}
