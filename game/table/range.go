package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"kitpress/internal/diag"
)

// A window is a range of cells. Rows and columns count from 1, ends included;
// top is 0 if the range leaves the first row to be found.
type window struct{ top, left, bottom, right int }

const open = math.MaxInt32

var everything = window{0, 1, open, open}

func (w window) holds(row, column int) bool {
	return row >= w.top && row <= w.bottom && column >= w.left && column <= w.right
}

// from spells the range that starts at the given row.
func (w window) from(row int) string {
	text := diag.ColumnName(w.left) + strconv.Itoa(row) + ":"
	if w.right != open {
		text += diag.ColumnName(w.right)
	}
	if w.bottom != open {
		text += strconv.Itoa(w.bottom)
	}
	return text
}

// parseWindow reads A3:F40, in which any part may be left open: A3:, A3:F, B:F, 3:40.
func parseWindow(text string) (window, bool) {
	parts := regexp.MustCompile(`^([A-Z]{0,3})([1-9]\d{0,6})?(?::([A-Z]{0,3})([1-9]\d{0,6})?)?$`).
		FindStringSubmatch(strings.NewReplacer("$", "", " ", "").Replace(strings.ToUpper(text)))
	// Letters alone are more likely a name than a column.
	if parts == nil || parts[2] == "" && !strings.Contains(text, ":") {
		return window{}, false
	}
	w := everything
	for i, side := range []*int{&w.left, &w.top, &w.right, &w.bottom} {
		if part := parts[i+1]; part != "" && i%2 == 0 {
			*side = columnNumber(part)
		} else if part != "" {
			*side, _ = strconv.Atoi(part)
		}
	}
	return w, w.top <= w.bottom && w.left <= w.right
}

func columnNumber(letters string) int {
	n := 0
	for _, letter := range letters {
		n = n*26 + int(letter-'A') + 1
	}
	return n
}
