package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"kitpress/game/value"
	"kitpress/internal/charset"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// A grid holds the filled cells of a CSV file or a sheet, before it is known
// which of them are the header.
type grid struct {
	*reader
	bounds  cellRange
	records []record
	// filled counts the cells in the records.
	filled                 int
	decimalComma, isTabbed bool
	// isGlance is set if nothing below the range is of interest, not even merges.
	isGlance bool
	// givenHeader is set if the columns are named outside the records.
	givenHeader *record
	// These are a sheet's.
	hiddenColumns map[int]bool
	pictures      []address
	merges        merges
}

// A record is a row that is not empty.
type record struct {
	// row is its number in a spreadsheet, which in a text file may not be its line.
	row int
	at  diag.Span
	// cells are the filled ones, from left to right.
	cells []cell
	// starts are the places of the fields of a text file, empty ones too.
	starts []position
	hidden bool
}

type position struct{ line, column int32 }

type cell struct {
	text string
	// markup, if set, is the text with its formatting.
	markup *string
	column int
	at     diag.Span
	inset  uint8
	err    cellError
	// spanned is set on a copy of a merged cell that starts further left.
	spanned bool
}

// A cellError matters only if its cell turns out to be part of the table.
type cellError uint8

const (
	noError cellError = iota
	// exportedError is an error value in a text file, where it may be meant.
	exportedError
	formulaError
	unsavedFormula
)

func (r *reader) newGrid() *grid {
	g := &grid{reader: r, bounds: wholeSheet}
	if r.Range != "" {
		var ok bool
		g.bounds, ok = parseRange(r.Range)
		if !ok {
			r.Errorf(r.optionsAt(), diag.TableOption, "%q is not a range of cells", r.Range).
				WithHint("write it from top left to bottom right, as A3:F40, or as A3: for all from there on")
		}
	}
	return g
}

// fill puts a cell in a record, unless it is empty or outside the range. It
// reports whether the table is still within its limits.
func (g *grid) fill(rec *record, c cell) bool {
	if c.text == "" && c.err == noError || !g.bounds.holds(rec.row, c.column) {
		return true
	}
	g.filled++
	if rec.cells == nil && len(g.records) > 0 {
		rec.cells = make([]cell, 0, len(g.records[len(g.records)-1].cells))
	}
	rec.cells = append(rec.cells, c)
	return g.check(c.column, limit.Columns, "columns", c.at) && g.checkLength(c.text, c.at)
}

// add keeps a record unless it is empty, and reports as fill does.
func (g *grid) add(rec record) bool {
	if len(rec.cells) > 0 {
		g.records = append(g.records, rec)
	}
	return g.checkSize(len(g.records), g.filled, rec.at)
}

// normalize takes off the padding that cannot be seen in a spreadsheet, and composes accents.
func normalize(text string) string {
	return norm.NFC.String(charset.PlainLineEnds(strings.TrimFunc(withoutColours(text), func(c rune) bool {
		return unicode.IsSpace(c) || c == 0 || c == '\uFEFF' || c == '\u200B'
	})))
}

var terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)

// withoutColours drops the codes that come with text that is copied from a terminal.
func withoutColours(text string) string {
	if strings.IndexByte(text, '\x1b') < 0 {
		return text
	}
	return terminalColour.ReplaceAllString(text, "")
}

func (rec *record) index(column int) (int, bool) {
	// Most rows have no gaps.
	if column >= 1 && column <= len(rec.cells) && rec.cells[column-1].column == column {
		return column - 1, true
	}
	return slices.BinarySearchFunc(rec.cells, column, func(c cell, column int) int { return c.column - column })
}

func (rec *record) find(column int) (cell, bool) {
	if i, found := rec.index(column); found {
		return rec.cells[i], true
	}
	return cell{}, false
}

// place returns where a cell is, or would be.
func (rec *record) place(column int) diag.Span {
	at := rec.at
	if at.File.Sheet != "" {
		at.Column = int32(column)
	} else if column <= len(rec.starts) {
		at.Line, at.Column = rec.starts[column-1].line, rec.starts[column-1].column
	}
	return at
}

func (g *grid) value(c cell) value.Value {
	return value.Value{Text: c.text, At: c.at, Inset: c.inset, Markup: c.markup, DecimalComma: g.decimalComma}
}

// table names the columns and makes rows of the records below the header.
func (g *grid) table() *Table {
	if len(g.records) == 0 {
		if g.Range != "" {
			g.Errorf(g.optionsAt(), diag.EmptyTable, "%s has nothing in the range %s", g.file.Name, g.Range)
		} else {
			g.Errorf(g.filePlace(), diag.EmptyTable, "the table is empty")
		}
		return nil
	}
	header, body := g.splitHeader()
	body = g.withoutRepeats(header, body)
	sections := g.sections(g.withCorner(header, body), body)
	t := &Table{}
	var hidden []diag.Span
	for _, s := range sections {
		s.body = g.withoutUnits(g.withoutTotals(s.body))
		if room := limit.Rows - len(t.Rows); len(s.body) > room {
			g.check(limit.Rows+1, limit.Rows, "rows", s.body[room].at)
			return nil
		}
		s.body = g.underHeader(s.header, s.body)
		for _, rec := range s.body {
			if rec.hidden {
				hidden = append(hidden, rec.at)
			}
		}
		if !g.addRows(t, s) {
			return nil
		}
	}
	g.warnOfHidden(hidden)
	g.warnOfPictures(header)
	if len(sections) > 1 {
		g.unifyNames(t.Rows)
	}
	return t
}

// addRows reports whether the game is still within its limits.
func (g *grid) addRows(t *Table, s section) bool {
	names := make(value.Fields, len(s.header.cells))
	for i, c := range s.header.cells {
		g.reportCellError(c)
		names[i] = value.Field{Name: c.text, At: c.at}
	}
	numberRepeats(names)
	sparse := len(s.body) > limit.Cells/len(names)
	if !sparse {
		if !g.checkGameCells(len(s.body)*len(names), s.header.at) {
			return false
		}
		g.OtherCells += len(s.body) * len(names)
	}
	t.Rows = slices.Grow(t.Rows, len(s.body))
	for i := range s.body {
		rec := &s.body[i]
		t.HasMarkup = t.HasMarkup || slices.ContainsFunc(rec.cells, func(c cell) bool { return c.markup != nil })
		t.Rows = append(t.Rows, g.row(&s.header, names, rec, sparse && i > 0))
		*rec = record{} // A large table need not be held twice.
	}
	return true
}

// row makes a record's fields, whose names go with the header's cells.
func (g *grid) row(header *record, names value.Fields, rec *record, filledOnly bool) value.Value {
	columns := header.cells
	if filledOnly {
		columns = rec.cells
	}
	fields := make(value.Fields, len(columns))
	for i, column := range columns {
		c, filled := rec.find(column.column)
		if !filled {
			c.at = rec.place(column.column)
		}
		g.reportCellError(c)
		position, _ := header.index(column.column)
		fields[i] = names[position]
		fields[i].Value = g.value(c)
		fields[i].Value.IsHidden = g.hiddenColumns[column.column]
	}
	return value.OfMap(fields).Placed(rec.at)
}

func (g *grid) reportCellError(c cell) {
	switch c.err {
	case exportedError:
		g.Warningf(c.at, diag.CellError, "%s looks like a spreadsheet's error, and will print as it is", c.text).
			WithHint("mend the formula and export the file again")
	case formulaError:
		g.Errorf(c.at, diag.CellError, "the cell shows the error %s", c.text).
			WithHint("mend the formula, or wrap it in IFERROR")
	case unsavedFormula:
		g.Errorf(c.at, diag.CellError, "the formula has no saved result").
			WithHint("open the workbook in a spreadsheet program, recalculate it and save it")
	}
}

// underHeader drops the cells that have no header, with a warning for each column.
func (g *grid) underHeader(header record, body []record) []record {
	warned := map[int]bool{}
	for i := range body {
		body[i].cells = slices.DeleteFunc(body[i].cells, func(c cell) bool {
			_, named := header.find(c.column)
			if !named && !warned[c.column] && !c.spanned && !g.hiddenColumns[c.column] {
				warned[c.column] = true
				d := g.Warningf(c.at, diag.NoHeader, "column %s has no header, so its values are ignored",
					diag.ColumnName(c.column)).
					WithHint("name the column, or leave it out with %s", g.optionName("range"))
				if g.file.Sheet == "" && c.column > len(header.starts) {
					d.WithHint("if a cell of this row holds the separator, put quotes round it; " +
						"otherwise name the column")
				}
			}
			return !named
		})
	}
	return slices.DeleteFunc(body, func(rec record) bool { return len(rec.cells) == 0 })
}

func (g *grid) warnOfHidden(hidden []diag.Span) {
	if len(hidden) > 0 {
		rows := diag.Count(len(hidden), "hidden row")
		g.Warningf(hidden[0], diag.HiddenRows, "the sheet has %s, included with the rest", rows).
			WithHint("to leave a row out, give it a count of 0; to silence this, unhide the rows or clear the filter")
	}
}

// warnOfPictures names those in the rows below the header.
func (g *grid) warnOfPictures(header record) {
	for _, at := range g.pictures {
		if at.row > header.row && g.bounds.holds(at.row, at.column) && !g.hiddenColumns[at.column] {
			g.Warningf(g.file.At(at.row, at.column), diag.CellPicture, "the picture in this cell is not printed").
				WithHint("save it as a file beside the workbook, and write its name in a column headed image").
				Cause = "pictures in " + g.file.Name + g.file.Sheet
		}
	}
}
