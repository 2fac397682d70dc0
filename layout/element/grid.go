package element

import (
	"cmp"
	"math"
	"slices"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

type gridBody struct {
	cellOptions
	hex option[bool]
}

func decodeGrid(k keys) body {
	return &gridBody{
		decodeCells(k, "A table's name, a list or a number, drawn by rows or by each row's column and row."),
		readFlag(k, "hex", "Sets the cells as hexes. Default: whether the cell's shape is hex."),
	}
}

func (b *gridBody) bind(c *Context) node {
	items, ok := b.items(c)
	if !ok {
		return nil
	}
	g := b.bindCells(c, items)
	if len(g.cells) == 0 {
		return emptyNode{}
	}
	g.columns, g.rows = b.columns.get(c), b.rows.get(c)
	var err error
	hasPlace := func(item value.Value) bool { return item.Map.Has("column") && item.Map.Has("row") }
	if slices.ContainsFunc(items, hasPlace) {
		err = g.placeAsWritten(items)
	} else {
		err = g.placeByRows(b.at)
	}
	if err == nil && g.columns*g.rows > limit.GridCells {
		err = tooManyCells(b.at)
	}
	if !c.Check(err, b.at) {
		return nil
	}
	g.hex = b.hexSize(c, g.cells[0].node)
	for _, cell := range g.cells {
		// Square backgrounds would overlap on a lattice of hexes.
		if plain, ok := cell.node.(*canvas); ok && g.hex != (frame.Size{}) && plain.contour == frame.Rectangle {
			plain.contour = frame.Hex
		}
	}
	return g
}

// hexSize returns the size of a cell if the grid is of hexes, as it is by
// default if its cell's template is one.
func (b *gridBody) hexSize(c *Context, first node) frame.Size {
	size, contour := frame.Size{W: 20, H: 20 * hexRatio}, frame.Rectangle
	switch n := first.(type) {
	case *scaledTemplate:
		contour = n.canvas.contour
		if contour == frame.Hex {
			size = n.size
		}
	case *canvas:
		contour = n.contour
	}
	if b.hex.or(c, contour == frame.Hex) {
		return size
	}
	return frame.Size{}
}

func (g *cells) placeByRows(at diag.Span) error {
	n := len(g.cells)
	if g.columns == 0 {
		rows := cmp.Or(g.rows, int(math.Sqrt(float64(n))))
		g.columns = (n + rows - 1) / rows
	}
	g.rows = cmp.Or(g.rows, (n+g.columns-1)/g.columns)
	if n > g.columns*g.rows {
		return diag.Errorf(at, diag.CellCount, "a grid of %d by %d has room for %d cells, not %d",
			g.columns, g.rows, g.columns*g.rows, n)
	}
	for i := range g.cells {
		g.cells[i].column, g.cells[i].row = i%g.columns, i/g.columns
	}
	return nil
}

// placeAsWritten goes by each row's own column and row, which count from 1.
func (g *cells) placeAsWritten(items []value.Value) error {
	parseColumn, parseRow := countUpTo(cmp.Or(g.columns, limit.GridCells)), countUpTo(cmp.Or(g.rows, limit.GridCells))
	taken := map[[2]int]diag.Span{}
	for i := range g.cells {
		if items[i].Map.Get("column").IsEmpty() || items[i].Map.Get("row").IsEmpty() {
			return diag.Errorf(items[i].At, diag.MissingKey, "this row does not say where in the grid it goes").
				WithHint("give every row a column and a row, or none")
		}
		column, errColumn := parseColumn(items[i].Map.Get("column"), nil)
		row, errRow := parseRow(items[i].Map.Get("row"), nil)
		if err := cmp.Or(errColumn, errRow); err != nil {
			return err
		}
		if first, isTaken := taken[[2]int{column, row}]; isTaken {
			return diag.Errorf(items[i].At, diag.CellCount, "two cells are at column %d, row %d", column, row).
				WithNote(first, "the first is")
		}
		taken[[2]int{column, row}] = items[i].At
		g.cells[i].column, g.cells[i].row = column-1, row-1
		g.columns, g.rows = max(g.columns, column), max(g.rows, row)
	}
	return nil
}
