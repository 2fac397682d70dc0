package table

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// An odsReader fills a grid from one sheet of an OpenDocument file.
type odsReader struct {
	*grid
	decoder *xml.Decoder
	styles  odsStyles
	columns []odsColumns
	// row is the number of the one being read, and top how far down the sheet it starts.
	row int
	top float64
	// floating are the pictures that are anchored to the page and lie further down, the highest first.
	floating []point
	// repeated counts the cells that repeats have made, within the range or not, and grown
	// the bytes of text that they and runs of spaces have added.
	repeated, grown int
	err             error
}

// odsColumns are neighbours that are alike.
type odsColumns struct {
	first, last int
	// left is where the first starts, and width is that of each.
	left, width float64
	cellStyle   string
}

// A point is a place on a sheet, in millimetres from its top left.
type point struct{ x, y float64 }

// An odsRow is a row as the file stores it, for one or several of the sheet's.
type odsRow struct {
	cells []cell
	// merges have the top 0.
	merges    []cellRange
	cellStyle string
	// column is the number of the next cell's.
	column int
}

func (g *grid) readODS(table []byte, styles odsStyles) error {
	o := &odsReader{grid: g, decoder: xml.NewDecoder(bytes.NewReader(table)), styles: styles, row: 1}
	g.hiddenColumns = map[int]bool{}
	err := eachToken(o.decoder, func(token xml.Token) bool {
		element, _ := token.(xml.StartElement)
		switch element.Name.Local {
		case "shapes":
			o.floating = append(o.floating, o.picturesIn(element)...)
		case "table-column":
			o.addColumns(element)
		case "table-row":
			o.readRow(element)
		}
		return o.err == nil && o.row <= g.bounds.bottom
	})
	return cmp.Or(o.err, err)
}

// inside visits the tokens up to the end of the element that has just started. Visit
// returns true if it has read a child to its end.
func (o *odsReader) inside(visit func(xml.Token) (isRead bool)) {
	depth := 1
	err := eachToken(o.decoder, func(token xml.Token) bool {
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
		if depth > 0 && visit(token) {
			depth--
		}
		return depth > 0 && o.err == nil
	})
	o.err = cmp.Or(o.err, err)
}

// failUnless stops the reading after a check that has made its own report.
func (o *odsReader) failUnless(ok bool) {
	if !ok {
		o.err = diag.ErrReported
	}
}

// amount reads a number of repeats or a span, which is 1 unless given.
func amount(element xml.StartElement, name string, most int) int {
	text := attribute(element, name)
	if text == "" {
		return 1
	}
	n, _ := strconv.Atoi(text) // One that is too large reads as the largest.
	return min(max(n, 1), most)
}

func isCollapsed(element xml.StartElement) bool {
	return cmp.Or(attribute(element, "visibility"), "visible") != "visible"
}

func (o *odsReader) addColumns(element xml.StartElement) {
	next := odsColumns{first: 1, cellStyle: attribute(element, "default-cell-style-name")}
	if n := len(o.columns); n > 0 {
		last := o.columns[n-1]
		next.first, next.left = last.last+1, last.left+last.width*float64(last.last+1-last.first)
	}
	if next.first > limit.Columns {
		return
	}
	next.last = next.first - 1 + amount(element, "number-columns-repeated", limit.Columns)
	if isCollapsed(element) {
		for column := next.first; column <= next.last; column++ {
			o.hiddenColumns[column] = true
		}
	} else {
		next.width = o.styles[styleName{"table-column", attribute(element, "style-name")}].size
	}
	o.columns = append(o.columns, next)
}

func (o *odsReader) columnStyle(column int) string {
	i, _ := slices.BinarySearchFunc(o.columns, column, func(c odsColumns, column int) int { return c.last - column })
	if i == len(o.columns) {
		return ""
	}
	return o.columns[i].cellStyle
}

func (o *odsReader) readRow(element xml.StartElement) {
	// No spreadsheet has more rows than this, and the sum of two fits any int.
	const lastRow = 1 << 24
	row := odsRow{cellStyle: attribute(element, "default-cell-style-name"), column: 1}
	o.inside(func(token xml.Token) bool {
		child, _ := token.(xml.StartElement)
		isCell := child.Name.Local == "table-cell" || child.Name.Local == "covered-table-cell"
		if isCell {
			o.addCell(&row, child)
		}
		return isCell
	})
	repeats, isHidden := amount(element, "number-rows-repeated", lastRow), isCollapsed(element)
	for i := 0; i < repeats && len(row.cells) > 0 && o.err == nil && o.row+i <= o.bounds.bottom; i++ {
		o.addRow(row, o.row+i, isHidden)
	}
	if !isHidden {
		o.placePictures(repeats, o.styles[styleName{"table-row", attribute(element, "style-name")}].size)
	}
	o.row = min(o.row+repeats, lastRow)
}

func (o *odsReader) addRow(row odsRow, number int, isHidden bool) {
	size := 0
	for i := range row.cells {
		size += len(row.cells[i].text)
		row.cells[i].at = o.file.At(number, row.cells[i].column)
	}
	for _, m := range row.merges {
		o.merges.waiting = append(o.merges.waiting, cellRange{number, m.left, number + m.bottom, m.right})
	}
	isWithin := number == o.row || o.countRepeats(len(row.cells), size)
	o.failUnless(isWithin && o.addSheetRow(number, row.cells, isHidden))
}

func (o *odsReader) countRepeats(cells, size int) bool {
	o.repeated, o.grown = o.repeated+cells, o.grown+size
	at := o.file.At(o.row, 1)
	return o.check(o.repeated, limit.Cells, "repeated cells", at) &&
		o.check(o.grown, limit.TextFileBytes, "bytes of repeated text", at)
}

func (o *odsReader) addCell(row *odsRow, element xml.StartElement) {
	first, repeats := row.column, amount(element, "number-columns-repeated", limit.Columns+1)
	row.column = min(first+repeats, limit.Columns+1)
	content := o.readCell(element, address{o.row, first})
	if content.text == "" && content.err == noError || o.err != nil {
		return
	}
	o.failUnless(o.check(first+repeats-1, limit.Columns, "columns", o.file.At(o.row, limit.Columns+1)) &&
		o.countRepeats(repeats-1, (repeats-1)*len(content.text)))
	down := amount(element, "number-rows-spanned", limit.Cells)
	across := amount(element, "number-columns-spanned", limit.Columns)
	// A repeated cell may stand in columns whose styles differ.
	markups := map[lettering]*string{}
	for column := first; column < row.column; column++ {
		style := cmp.Or(attribute(element, "style-name"), row.cellStyle, o.columnStyle(column), "Default")
		font := o.styles.font("table-cell", style)
		if _, isKnown := markups[font]; !isKnown {
			markups[font] = content.markup(font)
		}
		row.cells = append(row.cells, cell{text: content.text, markup: markups[font], column: column, err: content.err})
		if down > 1 || across > 1 {
			row.merges = append(row.merges, cellRange{0, column, down - 1, column + across - 1})
		}
	}
}

// picturesIn reads a drawing, or a group of them, and returns where its pictures are, the highest first.
func (o *odsReader) picturesIn(drawing xml.StartElement) []point {
	var pictures []point
	frame := drawing
	o.inside(func(token xml.Token) bool {
		element, _ := token.(xml.StartElement)
		// A chart has an image too, but after its object.
		if element.Name.Local == "image" && frame.Name.Local == "frame" {
			pictures = append(pictures, point{millimetres(attribute(frame, "x")), millimetres(attribute(frame, "y"))})
		}
		if element.Name.Local != "" {
			frame = element
		}
		return false
	})
	slices.SortStableFunc(pictures, func(a, b point) int { return cmp.Compare(a.y, b.y) })
	return pictures
}

// placePictures passes some rows of one height, and finds the cells of the pictures that start in them.
func (o *odsReader) placePictures(rows int, height float64) {
	// Lengths are stored rounded, so a picture in a cell's corner may seem to start just outside it.
	const slack = 0.5
	bottom := o.top + float64(rows)*height
	for ; len(o.floating) > 0 && o.floating[0].y+slack < bottom && height > 0; o.floating = o.floating[1:] {
		p := o.floating[0]
		at := address{o.row + int((p.y+slack-o.top)/height), 1}
		i, _ := slices.BinarySearchFunc(o.columns, p.x+slack, func(c odsColumns, x float64) int {
			return cmp.Compare(c.left, x)
		})
		if i > 0 && o.columns[i-1].width > 0 {
			c := o.columns[i-1]
			at.column = min(c.first+int((p.x+slack-c.left)/c.width), c.last)
		}
		o.pictures = append(o.pictures, at)
	}
	o.top = bottom
}
