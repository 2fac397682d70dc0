package element

import (
	"kitpress/game/expression"
	"kitpress/game/form"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// cellOptions are what grids and tracks share: rows, and the template of each.
type cellOptions struct {
	source        *expression.Program
	template      reference
	columns, rows option[int]
	gap           option[frame.Length]
	at            diag.Span
}

func decodeCells(k keys, help string) cellOptions {
	source := k.Key(k.kind, help).As(form.Any)
	return cellOptions{
		source: k.program(source), at: source.Get().At,
		template: k.reference(k.Key("cell", "The template that draws each row.")),
		columns:  read(k, countUpTo(limit.GridCells), k.Key("columns", "The cells across.")),
		rows:     read(k, countUpTo(limit.GridCells), k.Key("rows", "The cells down.")),
		gap:      readLengths(k, ParseLength, k.Key("gap", "The room between cells.")),
	}
}

// items returns the rows to draw, or false after a fault.
func (o *cellOptions) items(c *Context) ([]value.Value, bool) {
	before := c.list.Len()
	items := c.sequence(o.source)
	if len(items) > limit.GridCells {
		return nil, c.Check(tooManyCells(o.at), o.at)
	}
	return items, o.source != nil && c.list.Len() == before
}

func tooManyCells(at diag.Span) error {
	return diag.Errorf(at, diag.Limit, "a grid or track has at most %d cells", limit.GridCells)
}

// bindCells binds the template to each row. It sees the row's fields, and the
// row itself as item.
func (o *cellOptions) bindCells(c *Context, items []value.Value) *cells {
	bound := &cells{gap: o.gap.get(c)}
	for i, item := range items {
		if !c.Count(1, o.at) {
			break
		}
		number := value.OfInt(i + 1)
		inner := c.With(value.Fields{
			{Name: "item", Value: item}, {Name: "item_index", Value: number},
			{Name: "index", Value: number}, {Name: "total", Value: value.OfInt(len(items))},
		}).With(item.Map)
		n := o.template.bind(inner)
		if n == nil {
			n = errorNode{}
		}
		bound.cells = append(bound.cells, cell{node: n})
	}
	return bound
}

// A cell is a node at a place on a lattice, turned by quarters.
type cell struct {
	node        node
	column, row int
	quarters    int
}

// cells is a bound grid or track.
type cells struct {
	cells         []cell
	columns, rows int
	gap           frame.Length
	// hex is the size of a cell on a lattice of hexes, and zero on a square one.
	hex frame.Size
	// mirrored is false unless asked for: a map is the same in every language.
	mirrored bool
}

func (g *cells) pitch(room frame.Size) frame.Size {
	return frame.Size{W: (room.W + g.gap) / frame.Length(g.columns), H: (room.H + g.gap) / frame.Length(g.rows)}
}

func (g *cells) measure(room frame.Size, under compression) frame.Size {
	if g.hex != (frame.Size{}) {
		_, whole := g.hexBoxes()
		return flexibleSize(whole.Size(), room, under)
	}
	var largest frame.Size
	for _, c := range g.cells {
		size := c.node.measure(frame.Size{W: max(0, g.pitch(room).W-g.gap), H: unbounded}, under)
		largest = frame.Size{W: max(largest.W, size.W), H: max(largest.H, size.H)}
	}
	return frame.Size{
		W: largest.W*frame.Length(g.columns) + gaps(g.gap, g.columns),
		H: min(room.H, largest.H*frame.Length(g.rows)+gaps(g.gap, g.rows)),
	}
}

// hexBoxes places hexes at their own size. Even rows are shifted right by half
// a cell; if the hexes lie flat, even columns are shifted down.
func (g *cells) hexBoxes() (boxes []frame.Rect, whole frame.Rect) {
	w, h := g.hex.W+g.gap, g.hex.H+g.gap
	for _, c := range g.cells {
		column, row := frame.Length(c.column), frame.Length(c.row)
		box := frame.Rect{X: w * (column + frame.Length(c.row%2)/2), Y: h * row * 3 / 4, W: g.hex.W, H: g.hex.H}
		if g.hex.W > g.hex.H {
			box.X, box.Y = w*column*3/4, h*(row+frame.Length(c.column%2)/2)
		}
		boxes, whole = append(boxes, box), whole.Union(box)
	}
	return boxes, whole
}

func (g *cells) boxes(room frame.Size) []frame.Rect {
	if g.hex != (frame.Size{}) {
		boxes, whole := g.hexBoxes()
		fit := frame.Onto(whole, room.Rect().Contain(whole.Size()))
		for i := range boxes {
			boxes[i] = fit.ApplyRect(boxes[i])
		}
		return boxes
	}
	pitch := g.pitch(room)
	w, h := max(0, pitch.W-g.gap), max(0, pitch.H-g.gap)
	boxes := make([]frame.Rect, len(g.cells))
	for i, c := range g.cells {
		boxes[i] = frame.Rect{X: pitch.W * frame.Length(c.column), Y: pitch.H * frame.Length(c.row), W: w, H: h}
	}
	return boxes
}

func (g *cells) draw(s surface, room frame.Rect) []frame.Item {
	var items []frame.Item
	for i, box := range g.boxes(room.Size()) {
		c, box := g.cells[i], within(room, box, g.mirrored)
		if c.quarters == 0 {
			items = append(items, c.node.draw(s, box)...)
			continue
		}
		turn := frame.Rotate(90 * float64(c.quarters)).About(box.Center())
		// A quarter turn either way gives the same box, so this is also the one to turn back.
		items = append(items, frame.Place(turn, c.node.draw(s.under(turn), turn.ApplyRect(box))...))
	}
	return items
}
