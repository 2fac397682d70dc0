package element

import (
	"kitpress/internal/diag"
)

// A facing is which way up a track's cells stand.
type facing int

const (
	upright facing = iota
	// outward is read from the nearest edge of the board.
	outward
	inward
)

type trackBody struct {
	cellOptions
	// start counts corners clockwise from the top left.
	start option[int]
	// direction is 0 for clockwise.
	direction option[int]
	facing    option[facing]
}

func decodeTrack(k keys) body {
	b := &trackBody{
		cellOptions: decodeCells(k, "A table's name, a list or a number, drawn round the edge."),
		start: readChoice[int](k, "start", "The corner of the first cell.",
			"top-left", "top-right", "bottom-right", "bottom-left"),
		direction: readChoice[int](k, "direction", "The way round.", "clockwise", "counterclockwise", "anticlockwise"),
		facing: readChoice[facing](k, "facing", "Which way up the cells stand. outward is read from the nearest edge.",
			"up", "outward", "inward"),
	}
	if k.Get("columns").IsEmpty() || k.Get("rows").IsEmpty() {
		k.list.Errorf(k.At, diag.MissingKey,
			"a track needs columns and rows: the cells along its top, and down its side")
	}
	return b
}

func (b *trackBody) bind(c *Context) node {
	before := c.list.Len()
	items, ok := b.items(c)
	columns, rows := b.columns.get(c), b.rows.get(c)
	if !ok || c.list.Len() > before || !b.columns.isSet || !b.rows.isSet {
		return nil
	}
	if min(columns, rows) < 2 {
		c.report(diag.Errorf(b.at, diag.CellCount, "a track has at least 2 columns and 2 rows").
			WithHint("a grid draws a single line of cells"))
		return nil
	}
	places := 2*(columns+rows) - 4
	if places != len(items) {
		c.report(diag.Errorf(b.at, diag.CellCount, "a track of %d by %d has %d cells, not %d",
			columns, rows, places, len(items)).WithHint("add or remove cells, or change columns and rows"))
		return nil
	}
	g := b.bindCells(c, items)
	g.columns, g.rows = columns, rows
	g.placeRound(b.start.get(c), b.direction.get(c) == 0, b.facing.get(c))
	return g
}

// placeRound walks the edge from corner to corner. A corner's cell stands with
// the side that it begins.
func (g *cells) placeRound(corner int, isClockwise bool, f facing) {
	corners := [4][2]int{{0, 0}, {g.columns - 1, 0}, {g.columns - 1, g.rows - 1}, {0, g.rows - 1}}
	toward := func(from, to int) int { return from + min(1, max(-1, to-from)) }
	at := corners[corner]
	for i := range g.cells {
		// Sides count clockwise from the top, each from the corner of its number.
		next, side := (corner+1)%4, corner
		if !isClockwise {
			next = (corner + 3) % 4
			side = next
		}
		g.cells[i].column, g.cells[i].row = at[0], at[1]
		g.cells[i].quarters = [...]int{upright: 0, outward: (side + 2) % 4, inward: side}[f]
		at = [2]int{toward(at[0], corners[next][0]), toward(at[1], corners[next][1])}
		if at == corners[next] {
			corner = next
		}
	}
}
