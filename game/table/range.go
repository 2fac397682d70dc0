package table

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"kitpress/internal/diag"
)

// An address is that of a cell. Rows and columns count from 1.
type address struct{ row, column int }

// A cellRange includes its ends. Its top is 0 if it leaves the first row to be found.
type cellRange struct{ top, left, bottom, right int }

const openEnd = math.MaxInt32

var wholeSheet = cellRange{0, 1, openEnd, openEnd}

func (r cellRange) holds(row, column int) bool {
	return row >= r.top && row <= r.bottom && column >= r.left && column <= r.right
}

// from spells the range that starts at the given row.
func (r cellRange) from(row int) string {
	text := diag.ColumnName(r.left) + strconv.Itoa(row) + ":"
	if r.right != openEnd {
		text += diag.ColumnName(r.right)
	}
	if r.bottom != openEnd {
		text += strconv.Itoa(r.bottom)
	}
	return text
}

// parseRange reads A3:F40, in which any part may be left open: A3:, A3:F, B:F, 3:40.
func parseRange(text string) (cellRange, bool) {
	parts := regexp.MustCompile(`^([A-Z]{0,3})([1-9]\d{0,6})?(?::([A-Z]{0,3})([1-9]\d{0,6})?)?$`).
		FindStringSubmatch(strings.NewReplacer("$", "", " ", "").Replace(strings.ToUpper(text)))
	// Letters alone are more likely a name than a column.
	if parts == nil || parts[2] == "" && !strings.Contains(text, ":") {
		return cellRange{}, false
	}
	// A part that is left open reads as 0.
	top, _ := strconv.Atoi(parts[2])
	bottom, _ := strconv.Atoi(parts[4])
	left, right := columnNumber(parts[1]), columnNumber(parts[3])
	r := cellRange{top, cmp.Or(left, 1), cmp.Or(bottom, openEnd), cmp.Or(right, openEnd)}
	return r, r.top <= r.bottom && r.left <= r.right
}

func columnNumber(letters string) int {
	n := 0
	for _, letter := range letters {
		n = n*26 + int(letter-'A') + 1
	}
	return n
}
