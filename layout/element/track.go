package element

import (
	"kitpress/game/expression"
	"kitpress/game/value"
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
	start     option[int]
	clockwise option[bool]
	facing    option[facing]
}

func decodeTrack(k keys) body {
	b := &trackBody{
		cellOptions: decodeCells(k, "track"),
		start:       read(k, "start", choice[int]("start", "top-left", "top-right", "bottom-right", "bottom-left")),
		clockwise:   read(k, "direction", parseDirection),
		facing:      read(k, "facing", choice[facing]("facing", "up", "outward", "inward")),
	}
	if k.Get("columns").IsEmpty() || k.Get("rows").IsEmpty() {
		k.list.Errorf(k.At, diag.MissingKey,
			"a track needs columns and rows: the cells along its top, and down its side")
	}
	return b
}

func parseDirection(v value.Value, _ expression.Scope) (isClockwise bool, err error) {
	i, err := v.Choose("direction", "clockwise", "counterclockwise", "anticlockwise")
	return i == 0, err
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
	g.placeRound(b.start.get(c), b.clockwise.or(c, true), b.facing.get(c))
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
