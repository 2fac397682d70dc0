package table

import (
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
	filled       int
	decimalComma bool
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
	return norm.NFC.String(charset.PlainLineEnds(strings.TrimFunc(text, func(c rune) bool {
		return unicode.IsSpace(c) || c == 0 || c == '\uFEFF' || c == '\u200B'
	})))
}

func (rec *record) find(column int) (cell, bool) {
	// Most rows have no gaps.
	if column >= 1 && column <= len(rec.cells) && rec.cells[column-1].column == column {
		return rec.cells[column-1], true
	}
	i, found := slices.BinarySearchFunc(rec.cells, column, func(c cell, column int) int { return c.column - column })
	if !found {
		return cell{}, false
	}
	return rec.cells[i], true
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
	body = g.withoutTotals(g.withoutRepeats(header, body))
	if len(body) > limit.Rows && !g.check(len(body), limit.Rows, "rows", body[limit.Rows].at) {
		return nil
	}
	body = g.underHeader(header, body)
	g.warnOfUnits(body)
	g.warnOfHidden(body)
	g.warnOfPictures(header)

	sparse := len(body) > limit.Cells/len(header.cells)
	if !sparse && !g.checkGameCells(len(body)*len(header.cells), header.at) {
		return nil
	}
	t := &Table{Rows: make([]value.Value, len(body))}
	for i := range body {
		t.HasMarkup = t.HasMarkup || slices.ContainsFunc(body[i].cells, func(c cell) bool { return c.markup != nil })
		t.Rows[i] = g.row(&header, &body[i], sparse && i > 0)
		body[i] = record{} // A large table need not be held twice.
	}
	return t
}

func (g *grid) row(header, rec *record, filledOnly bool) value.Value {
	columns := header.cells
	if filledOnly {
		columns = rec.cells
	}
	fields := make(value.Fields, len(columns))
	for i, column := range columns {
		name, _ := header.find(column.column)
		c, filled := rec.find(column.column)
		if !filled {
			c.at = rec.place(column.column)
		}
		g.reportCellError(c)
		fields[i] = value.Field{Name: name.text, At: name.at, Value: g.value(c)}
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

func (g *grid) warnOfHidden(body []record) {
	var hidden []diag.Span
	for _, rec := range body {
		if rec.hidden {
			hidden = append(hidden, rec.at)
		}
	}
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
