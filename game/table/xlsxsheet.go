package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// A merge is a range that shows the cell at its top left.
type merge struct {
	window
	source cell
}

// readSheet fills the grid with what a spreadsheet program shows.
func (g *grid) readSheet(book *excelize.File, sheet worksheet) error {
	if !g.checkSheetSize(sheet) {
		return diag.ErrReported
	}
	p := parts{book}
	formats, err := readFormats(p.get("xl/styles.xml"), p.get("xl/sharedStrings.xml"))
	if err != nil {
		return err
	}
	found, err := sheet.survey(formats)
	if err != nil {
		return err
	}
	g.hiddenColumns = found.hides()
	g.pictures = slices.AppendSeq(floatingPictures(p, sheet), maps.Keys(found.pictures))
	if calc := book.WorkBook.CalcPr; calc != nil && calc.FullCalcOnLoad != nil && *calc.FullCalcOnLoad && !found.computed {
		for _, at := range found.zeros {
			found.flaws[at] = unsavedFormula
		}
	}
	rows, err := book.Rows(sheet.name)
	if err != nil {
		return err
	}
	defer rows.Close()

	waiting := slices.SortedStableFunc(slices.Values(found.merges), func(a, b window) int { return cmp.Compare(a.top, b.top) })
	var merges []merge
	crossed := 0
	for row := 1; row <= min(found.lastRow, g.window.bottom) && rows.Next(); row++ {
		texts, err := rows.Columns()
		if err != nil {
			return err
		}
		rec := record{row: row, at: g.file.At(row, g.window.left), hidden: found.hidden[row]}
		shown := record{cells: g.shownCells(row, texts, found)}
		merges = slices.DeleteFunc(merges, func(m merge) bool { return m.bottom < row })
		for ; len(waiting) > 0 && waiting[0].top <= row; waiting = waiting[1:] {
			if source, filled := shown.find(waiting[0].left); filled {
				merges = append(merges, merge{waiting[0], source})
			}
		}
		// Merges that fill nothing still take time in every row that they cross.
		crossed += len(merges)
		if !g.checkMerged(crossed, rec.at) || !g.fillRecord(&rec, shown.cells, merges) || !g.add(rec) {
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

// fillRecord lays the merges over a row's own cells, and reports as fill does.
// A row with nothing of its own stays empty, or one tall cell would repeat a card.
func (g *grid) fillRecord(rec *record, own []cell, merges []merge) bool {
	if len(own) == 0 || rec.row < g.window.top {
		return true
	}
	var cells []cell
	for _, m := range merges {
		for column := max(m.left, g.window.left); column <= min(m.right, g.window.right) && len(cells) <= limit.Columns; column++ {
			c := m.source
			c.column, c.spanned = column, column > m.left
			cells = append(cells, c)
		}
	}
	// They may overlap, and so be many more than the cells that they fill.
	if g.spread += len(cells); !g.checkMerged(g.spread, rec.at) {
		return false
	}
	// The merged cells come first, so they hide any value left beneath them.
	cells = append(cells, own...)
	slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Compare(a.column, b.column) })
	for _, c := range slices.CompactFunc(cells, func(a, b cell) bool { return a.column == b.column }) {
		if !g.fill(rec, c) {
			return false
		}
	}
	return true
}
