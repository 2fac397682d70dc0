package table

import (
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"kitpress/internal/diag"
)

// readSheet fills the grid with what a spreadsheet program shows.
func (g *grid) readSheet(book *excelize.File, sheet worksheet) error {
	p := parts{book}
	formats, err := readFormats(p.get("xl/styles.xml"), p.get("xl/sharedStrings.xml"))
	if err != nil {
		return err
	}
	found, err := g.readDetails(sheet, formats)
	if err != nil {
		return err
	}
	g.hiddenColumns = found.hides()
	g.pictures = slices.AppendSeq(floatingPictures(p, sheet), maps.Keys(found.pictures))
	calc := book.WorkBook.CalcPr
	if calc != nil && calc.FullCalcOnLoad != nil && *calc.FullCalcOnLoad && !found.computed {
		for _, at := range found.zeros {
			found.flaws[at] = unsavedFormula
		}
	}
	rows, err := book.Rows(sheet.name)
	if err != nil {
		return err
	}
	defer rows.Close()

	slices.SortStableFunc(found.merges, func(a, b window) int { return a.top - b.top })
	g.merges.waiting = found.merges
	for row := 1; row <= min(found.lastRow, g.window.bottom) && rows.Next(); row++ {
		texts, err := rows.Columns()
		if err != nil {
			return err
		}
		if !g.addSheetRow(row, g.shownCells(row, texts, found), found.hidden[row]) {
			return diag.ErrReported
		}
	}
	return rows.Error()
}

func (g *grid) shownCells(row int, texts []string, found *survey) []cell {
	var cells []cell
	for i, text := range texts {
		at := address{row, i + 1}
		if found.pictures[at] {
			continue
		}
		if found.escaped[at] {
			text = unescape(text)
		}
		c := cell{text: tidy(text), column: i + 1, at: g.file.At(row, i+1), flaw: found.flaws[at]}
		if markup, ok := found.markup[at]; ok {
			c.markup = new(tidy(strings.Replace(markup, wholeCell, c.text, 1)))
		}
		if c.text != "" || c.flaw != sound {
			cells = append(cells, c)
		}
	}
	return cells
}
