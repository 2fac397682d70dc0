package table

import (
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"kitpress/internal/diag"
)

// readSheet fills the grid with what a spreadsheet program shows.
func (g *grid) readSheet(book *excelize.File, sheet worksheet, formats *formats) error {
	details, err := g.readDetails(sheet, formats)
	if err != nil {
		return err
	}
	g.hiddenColumns = details.hiddenByColumn()
	g.pictures = slices.AppendSeq(floatingPictures(parts{book}, sheet), maps.Keys(details.pictures))
	calc := book.WorkBook.CalcPr
	if calc != nil && calc.FullCalcOnLoad != nil && *calc.FullCalcOnLoad && !details.computed {
		for _, at := range details.zeros {
			details.errors[at] = unsavedFormula
		}
	}
	rows, err := book.Rows(sheet.name)
	if err != nil {
		return err
	}
	defer rows.Close()

	slices.SortStableFunc(details.merges, func(a, b cellRange) int { return a.top - b.top })
	g.merges.waiting = details.merges
	for row := 1; row <= min(details.lastRow, g.bounds.bottom) && rows.Next(); row++ {
		texts, err := rows.Columns()
		if err != nil {
			return err
		}
		if !g.addSheetRow(row, g.shownCells(row, texts, details), details.hidden[row]) {
			return diag.ErrReported
		}
	}
	return rows.Error()
}

func (g *grid) shownCells(row int, texts []string, details *sheetDetails) []cell {
	var cells []cell
	for i, text := range texts {
		at := address{row, i + 1}
		if details.pictures[at] || details.blanks[at] {
			continue
		}
		if details.escaped[at] {
			text = unescape(text)
		}
		c := cell{text: normalize(text), column: i + 1, at: g.file.At(row, i+1), err: details.errors[at]}
		if markup, ok := details.markup[at]; ok {
			c.markup = new(normalize(strings.Replace(markup, wholeCell, c.text, 1)))
		}
		if c.text != "" || c.err != noError {
			cells = append(cells, c)
		}
	}
	return cells
}
