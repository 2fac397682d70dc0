package table

import (
	"strings"

	"kitpress/internal/limit"
)

// A jsonSize counts well-formed JSON before any value is made. The guard cannot
// do this: the largest table that is allowed already takes a gigabyte to read.
type jsonSize struct {
	*jsonParser
	scalars, containers, depth, rows int
	columns                          map[string]bool
	// rowsKey is what the lists of rows stand under, or "" for the outermost lists.
	rowsKey string
	// rowDepth is that of the rows, inside such a list, and otherwise 0.
	rowDepth int
	// entries counts the keys of the outermost map, which may be a map of cards.
	entries int
}

// checkJSONSize reports whether a text, which may be a list without its brackets, is within the limits.
func (r *reader) checkJSONSize(text string, isList bool) bool {
	s := jsonSize{jsonParser: r.newJSONParser(text), columns: map[string]bool{}}
	if keys := pathKeys(r.Path); len(keys) > 0 {
		s.rowsKey = keys[len(keys)-1]
	} else if isList {
		s.rowDepth = 1
	}
	for previous, token := "", s.next(); token != ""; previous, token = token, s.next() {
		s.count(previous, token)
		// The rows themselves are no cells, nor are the lists that hold them.
		cells, at := s.scalars+max(0, s.containers-2*limit.Rows), s.place()
		if !r.checkGameCells(cells, at) || !r.check(s.depth, limit.Nesting, "levels of nesting", at) ||
			!r.check(max(s.rows, s.entries), limit.Rows, "rows", at) ||
			!r.check(len(s.columns), limit.Columns, "columns", at) ||
			len(token) > limit.Characters && !r.checkLength(jsonText(token), at) {
			return false
		}
	}
	return true
}

func (s *jsonSize) count(previous, token string) {
	switch {
	case token == "[" || token == "{":
		s.containers++
		s.depth++
		if token == "[" && s.rowDepth == 0 && (s.rowsKey == "" || previous == `"`+s.rowsKey+`"`) {
			s.rowDepth = s.depth + 1
		}
	case isClosing(token):
		s.depth--
		if s.depth < s.rowDepth-1 {
			s.rowDepth = 0
		}
	case !strings.HasPrefix(strings.TrimLeft(s.text[s.end:], jsonSpace), ":"):
		s.scalars++
	case s.depth == s.rowDepth:
		// This is a key, and one of a row.
		s.columns[jsonText(token)] = true
		if previous == "{" {
			s.rows++
		}
	case s.depth == 1:
		s.entries++
	}
}
