package table

import (
	"errors"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// A scanner splits delimited text into fields, as RFC 4180 does. Unlike
// encoding/csv it allows spaces round a quoted field, counts blank lines as a
// spreadsheet does, and forgives a stray quote without letting an unclosed one
// swallow the rows below.
type scanner struct {
	text string
	// delimiter is empty for a table of one column.
	delimiter string
	offset    int
}

// A field is a cell as it stands in the text.
type field struct {
	text string
	// start is the offset of the field, and inner that of its text.
	start, inner int
	// stray is set if the field has a quote that does not enclose it.
	stray bool
	// last is set on the field that ends a record.
	last bool
}

var errUnclosed = errors.New("this quote is not closed at the end of its cell")

func (s *scanner) done() bool { return s.offset >= len(s.text) }

// skipBlankLines returns how many it has passed.
func (s *scanner) skipBlankLines() int {
	rest := s.text[s.offset:]
	blank := len(rest) - len(strings.TrimLeft(rest, "\n"))
	s.offset += blank
	return blank
}

func (s *scanner) next() (field, error) {
	f := field{start: s.skipSpaces(s.offset)}
	f.inner = f.start
	if strings.HasPrefix(s.text[f.start:], `"`) {
		closing := closingQuote(s.text, f.start+1)
		if closing < 0 {
			return f, errUnclosed
		}
		inside := s.text[f.start+1 : closing]
		if end := s.skipSpaces(closing + 1); s.endsField(end) {
			f.text, f.inner, f.last = strings.ReplaceAll(inside, `""`, `"`), f.start+1, s.pass(end)
			return f, nil
		}
		// `"Ahoy" she said` can only be one cell, but `"Ahoy, there" she said` may be two.
		if strings.Contains(inside, "\n") || s.delimiter != "" && strings.Contains(inside, s.delimiter) {
			return f, errUnclosed
		}
	}
	end := f.start
	for !s.endsField(end) {
		end++
	}
	f.text, f.last = s.text[f.start:end], s.pass(end)
	f.stray = strings.Contains(f.text, `"`)
	return f, nil
}

func (s *scanner) skipSpaces(offset int) int {
	for !s.endsField(offset) && (s.text[offset] == ' ' || s.text[offset] == '\t') {
		offset++
	}
	return offset
}

func (s *scanner) endsField(offset int) bool {
	return offset == len(s.text) || s.text[offset] == '\n' ||
		s.delimiter != "" && s.text[offset] == s.delimiter[0] && strings.HasPrefix(s.text[offset:], s.delimiter)
}

// pass moves beyond the end of a field, and reports whether it ended a record.
func (s *scanner) pass(end int) bool {
	if end == len(s.text) || s.text[end] == '\n' {
		s.offset = min(end+1, len(s.text))
		return true
	}
	s.offset = end + len(s.delimiter)
	return false
}

// closingQuote returns the offset of the next quote that is not doubled, or -1.
func closingQuote(text string, offset int) int {
	for {
		i := strings.IndexByte(text[offset:], '"')
		if i < 0 {
			return -1
		}
		offset += i
		if !strings.HasPrefix(text[offset:], `""`) {
			return offset
		}
		offset += 2
	}
}

// A delimitedReader fills a grid from delimited text.
type delimitedReader struct {
	*grid
	scanner *scanner
	places  *locator
	// warnOfStrays is set until the first stray quote.
	warnOfStrays bool
	// starts are those of the current record, and startsKept counts those of the rest.
	starts     []position
	startsKept int
}

func (r *reader) readDelimited(text string, expectTabs bool) *Table {
	anki, start := readAnkiHeader(text)
	if r.Range != "" || r.NoHeader || anki == nil {
		anki, start = nil, 0
	}
	s := r.newScanner(text[start:], anki.delimiter(), expectTabs)
	s.text, s.offset = text, start+s.offset
	d := delimitedReader{grid: r.newGrid(), scanner: s, places: newLocator(r.file, text)}
	if r.HasErrors() {
		return nil
	}
	d.decimalComma, d.isTabbed = s.delimiter == ";", s.delimiter == "\t"
	// Programs that write tabs often leave quotes as they are.
	d.warnOfStrays = s.delimiter != "\t" && s.delimiter != ""
	for row := 1 + s.skipBlankLines(); !s.done() && row <= d.bounds.bottom; row += 1 + s.skipBlankLines() {
		if !d.readRecord(row) {
			return nil
		}
	}
	if anki != nil && len(d.records) > 0 {
		anki.nameColumns(d.grid, s.delimiter)
	}
	return d.table()
}

// readRecord reports whether the text can be read any further.
func (d *delimitedReader) readRecord(row int) bool {
	rec := record{row: row, at: d.places.at(d.scanner.offset)}
	d.starts = d.starts[:0]
	for column, last := 1, false; !last; column++ {
		f, err := d.scanner.next()
		at := d.places.at(f.start)
		if err != nil {
			d.Errorf(at, diag.CSVQuote, "%s", err).
				WithHint(`put quotes round the whole cell and double those inside it: "She said ""go"", twice"`)
			return false
		}
		last = f.last
		if f.stray && d.warnOfStrays && d.bounds.holds(row, column) {
			d.warnOfStrays = false
			d.Warningf(at, diag.CSVQuote,
				"this cell has a quote but is not enclosed in quotes, so it is read as typed").
				WithHint(`put quotes round the whole cell and double those inside it: "6"" ruler"`)
		}
		if column <= limit.Columns {
			d.starts = append(d.starts, position{at.Line, at.Column})
		}
		if f.text != "" && !d.fill(&rec, f.cell(d.scanner.text, column, at)) {
			return false
		}
	}
	// Empty cells have no limit, so past this many their place is that of their row.
	if len(rec.cells) > 0 && d.startsKept < 2*limit.Cells {
		rec.starts, d.startsKept = slices.Clone(d.starts), d.startsKept+len(d.starts)
	}
	return d.add(rec)
}

var errorValues = strings.Fields("#REF! #N/A #NAME? #VALUE! #DIV/0! #NUM! #NULL! #SPILL! #CALC! #ERROR!")

func (f field) cell(source string, column int, at diag.Span) cell {
	c := cell{text: normalize(f.text), column: column, at: at}
	if strings.HasPrefix(source[f.inner:], c.text) && !strings.Contains(c.text, "\n") {
		c.inset = uint8(1 + f.inner - f.start)
	}
	if strings.HasPrefix(c.text, "#") && slices.Contains(errorValues, c.text) {
		c.err = exportedError
	}
	return c
}
