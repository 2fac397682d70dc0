package table

import (
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// A jsonCensus counts what well-formed JSON holds without making values of it,
// which take twenty times the room of the text.
type jsonCensus struct {
	*reader
	jsonLexer
	// rowsKey is what the lists of rows stand under. If it is empty, they are the outermost lists.
	rowsKey                   string
	containers, scalars, rows int
	columns                   map[string]bool
}

// checkJSONSize reports whether a text is within the limits. Several documents
// in a row are the items of a list.
func (r *reader) checkJSONSize(text string, isList bool) bool {
	c := jsonCensus{reader: r, jsonLexer: newJSONLexer(r.file, text), columns: map[string]bool{}}
	if keys := pathKeys(r.Path); len(keys) > 0 {
		c.rowsKey = keys[len(keys)-1]
	}
	for c.more() {
		if !c.count(1, "", isList, isList && c.rowsKey == "") {
			return false
		}
	}
	return true
}

// count passes over a value, which stands under a key.
func (c *jsonCensus) count(depth int, key string, inList, isRow bool) bool {
	token := c.next()
	if token != "[" && token != "{" {
		c.scalars++
		return c.checkValues() && (len(token) <= limit.Characters || c.checkLength(jsonText(token), c.place()))
	}
	if c.containers++; !c.checkValues() {
		return false
	}
	if depth > limit.Nesting {
		c.Errorf(c.place(), diag.Limit, "values are nested more than %d deep", limit.Nesting)
		return false
	}
	if token == "{" {
		return c.countMembers(depth, inList, isRow)
	}
	holdsRows := c.rowsKey == "" && !inList || c.rowsKey != "" && key == c.rowsKey
	for c.more() {
		if !c.count(depth+1, "", true, holdsRows) {
			return false
		}
	}
	return true
}

func (c *jsonCensus) countMembers(depth int, inList, isRow bool) bool {
	for isFirst := true; c.more(); isFirst = false {
		if isRow && isFirst {
			if c.rows++; c.rows > limit.Rows {
				return c.checkRows(c.rows, c.place())
			}
		}
		key := jsonText(c.next())
		if len(key) > limit.Characters && !c.checkLength(key, c.place()) {
			return false
		}
		if isRow && !c.columns[key] {
			if c.columns[key] = true; !c.checkColumns(len(c.columns), c.place()) {
				return false
			}
		}
		if !c.count(depth+1, key, inList, false) {
			return false
		}
	}
	return true
}

func (c *jsonCensus) checkValues() bool {
	// The rows themselves are no cells, nor are the lists that hold them.
	values := c.scalars + max(0, c.containers-2*limit.Rows)
	if values > limit.Cells {
		c.Errorf(c.place(), diag.Limit, "the file has more than %d values", limit.Cells)
		return false
	}
	return c.checkShare(values, c.place())
}
