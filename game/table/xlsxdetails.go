package table

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/limit"

	"github.com/xuri/excelize/v2"
)

// sheetDetails are what excelize's stream of values leaves out. Its other calls would
// tell most of it, but only by building the whole sheet, empty cells and all.
type sheetDetails struct {
	merges []cellRange
	errors map[address]cellError
	hidden map[int]bool
	// hiddenColumns are spans of columns.
	hiddenColumns []cellRange
	// markup holds the cells whose formatting is printed.
	markup  map[address]string
	formats *formats
	// escaped are the formulas whose text has escapes, which excelize leaves in.
	escaped map[address]bool
	// pictures are the cells that hold one instead of a value.
	pictures map[address]bool
	// blanks are those that say =NA(), which is how a spreadsheet says "does not apply".
	blanks map[address]bool
	// zeros are the formulas whose saved result is 0, and computed is set if any
	// has another: some libraries write 0 for every formula.
	zeros    []address
	computed bool
	// lastRow is the lowest that has a value or a formula.
	lastRow int
	// These count what has a value within the grid's range; lastFilled is the row of the last.
	rows, cells, lastFilled int
	grid                    *grid
}

// sheetCell is a cell as the file stores it.
type sheetCell struct {
	Type  string `xml:"t,attr"`
	Style int    `xml:"s,attr"`
	// Metadata is set on a picture that is placed in the cell.
	Metadata string    `xml:"vm,attr"`
	Formula  *string   `xml:"f"`
	Value    *string   `xml:"v"`
	Inline   *richText `xml:"is"`
}

func (s worksheet) isEmpty() bool {
	if len(s.xml) == 0 {
		return false
	}
	decoder := xml.NewDecoder(bytes.NewReader(s.xml))
	inCells := false
	for {
		token, err := decoder.RawToken()
		if err != nil {
			// A damaged sheet is not passed over: reading it will say what is wrong.
			return errors.Is(err, io.EOF) && !inCells
		}
		switch element := token.(type) {
		case xml.StartElement:
			name := element.Name.Local
			if inCells && (name == "v" || name == "f" || name == "is") {
				return false
			}
			inCells = inCells || name == "sheetData"
		case xml.EndElement:
			if element.Name.Local == "sheetData" {
				return true
			}
		}
	}
}

func (g *grid) readDetails(s worksheet, f *formats) (*sheetDetails, error) {
	if len(s.xml) == 0 {
		return nil, errors.New("the sheet is missing")
	}
	details := &sheetDetails{
		errors: map[address]cellError{}, hidden: map[int]bool{}, formats: f, grid: g,
		markup: map[address]string{}, escaped: map[address]bool{}, pictures: map[address]bool{},
		blanks: map[address]bool{},
	}
	decoder := xml.NewDecoder(bytes.NewReader(s.xml))
	var at address
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) || g.isGlance && at.row > g.bounds.bottom {
			return details, nil
		}
		if element, starts := token.(xml.StartElement); starts {
			err = details.visit(decoder, element, &at)
		}
		if err != nil {
			return nil, err
		}
	}
}

// visit takes note of an element. Rows and cells that have no address follow the last.
func (s *sheetDetails) visit(decoder *xml.Decoder, element xml.StartElement, at *address) (err error) {
	switch element.Name.Local {
	case "row":
		*at = address{row: at.row + 1}
		if number := attribute(element, "r"); number != "" {
			at.row, err = strconv.Atoi(number)
		}
		if hidden, _ := strconv.ParseBool(attribute(element, "hidden")); hidden {
			s.hidden[at.row] = true
		}
	case "col":
		hidden, _ := strconv.ParseBool(attribute(element, "hidden"))
		width, errWidth := strconv.ParseFloat(attribute(element, "width"), 64)
		if hidden || errWidth == nil && width == 0 {
			left, _ := strconv.Atoi(attribute(element, "min"))
			right, _ := strconv.Atoi(attribute(element, "max"))
			s.hiddenColumns = append(s.hiddenColumns, cellRange{left: left, right: right})
		}
	case "c":
		at.column++
		if name := attribute(element, "r"); name != "" {
			at.column, _, err = excelize.CellNameToCoordinates(name)
		}
		if errors.Is(err, excelize.ErrColumnNumber) {
			s.grid.check(limit.Columns+1, limit.Columns, "columns", s.grid.file.At(at.row, limit.Columns+1))
			return diag.ErrReported
		}
		var c sheetCell
		err = errors.Join(err, decoder.DecodeElement(&c, &element))
		s.note(c, *at)
		if !s.count(c, *at) {
			return diag.ErrReported
		}
	case "mergeCell":
		from, to, _ := strings.Cut(attribute(element, "ref"), ":")
		left, top, errFrom := excelize.CellNameToCoordinates(from)
		right, bottom, errTo := excelize.CellNameToCoordinates(to)
		if errFrom == nil && errTo == nil {
			s.merges = append(s.merges, cellRange{top, left, bottom, right})
		}
	}
	return err
}

func (s *sheetDetails) note(c sheetCell, at address) {
	if c.Formula != nil || c.Value != nil || c.Inline != nil {
		s.lastRow = max(s.lastRow, at.row)
	}
	if markup := s.formats.markupOf(c); markup != "" {
		s.markup[at] = markup
	}
	if c.Type == "str" && c.Value != nil && strings.Contains(*c.Value, "_x") {
		s.escaped[at] = true
	}
	switch {
	case c.isPicture():
		s.pictures[at] = true
	case c.Formula != nil && *c.Formula == "NA()":
		s.blanks[at] = true
	case c.Type == "e":
		s.errors[at] = formulaError
	case c.Formula == nil || c.Inline != nil:
	case c.Value == nil || *c.Value == "" && c.Type != "str":
		s.errors[at] = unsavedFormula
	case *c.Value == "0":
		s.zeros = append(s.zeros, at)
	default:
		s.computed = true
	}
}

// count refuses a sheet that is too large before excelize reads it too, and reports as fill does.
func (s *sheetDetails) count(c sheetCell, at address) bool {
	isFilled := c.Value != nil && strings.TrimSpace(*c.Value) != "" ||
		c.Inline != nil && strings.TrimSpace(c.Inline.Lead) != ""
	if !isFilled || !s.grid.bounds.holds(at.row, at.column) {
		return true
	}
	if at.row != s.lastFilled {
		s.rows++
	}
	s.cells, s.lastFilled = s.cells+1, at.row
	return s.grid.checkSize(s.rows, s.cells, s.grid.file.At(at.row, at.column))
}

// hiddenByColumn returns whether each column, from 1, is hidden.
func (s *sheetDetails) hiddenByColumn() map[int]bool {
	slices.SortFunc(s.hiddenColumns, func(a, b cellRange) int { return a.left - b.left })
	hidden, next := map[int]bool{}, 1
	for _, span := range s.hiddenColumns {
		for next = max(next, span.left); next <= min(span.right, limit.Columns); next++ {
			hidden[next] = true
		}
	}
	return hidden
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}
