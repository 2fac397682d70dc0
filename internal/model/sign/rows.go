package sign

import (
	"slices"
	"strconv"

	"kitpress/internal/value"
)

// tables returns the town as the rows that templates draw, in millimetres.
func (t *town) tables() map[string][]value.Fields {
	return map[string][]value.Fields{
		"tiles":  rowsOf(t.tiles, (*tile).row),
		"chips":  t.chipRows(),
		"layout": t.layoutRows(),
	}
}

func (t *tile) row() value.Fields {
	marked := t.paved
	if t.isSquare {
		marked &^= where(spot.onMainStreet)
	}
	return value.Fields{
		text("id", t.id),
		flag("square", t.isSquare),
		text("streets", streetPath(t.paved)),
		text("blocks", blockPath(t.paved)),
		text("markings", markingPath(marked&^t.barred)),
		text("lane", lanePath(t.lane)),
		list("barriers", rowsOf(slices.Collect(t.barred.all()), barrierRow)),
		list("landmarks", rowsOf(t.landmarks, landmark.row)),
		list("houses", rowsOf(t.houses, house.row)),
		list("greenery", rowsOf(t.greenery, prop.row)),
		list("traffic", rowsOf(t.traffic, prop.row)),
		list("arrows", rowsOf(t.arrows, arrow.row)),
	}
}

// barrierRow sets a barrier across an exit, with its roadworks toward the cut.
func barrierRow(exit spot) value.Fields {
	at := exit.centre().moved(exit.outward(), -9*mm)
	return value.Fields{measure("x", at.x), measure("y", at.y), whole("angle", exit.outward().opposite().degrees())}
}

func (l landmark) row() value.Fields { return value.Fields{box(l.footprint), text("kind", l.kind)} }

func (h house) row() value.Fields {
	walls := h.footprint
	if walls.radius > 0 {
		// A house at an angle claims a disc, and is a little smaller than it.
		walls = square(h.centre, houseHalf-3)
	}
	return value.Fields{box(walls), text("style", h.style), whole("angle", h.angle), whole("roof", h.roof), whole("yard", h.yard)}
}

func (p prop) row() value.Fields {
	return value.Fields{box(square(p.at, p.half)), text("kind", p.kind), whole("angle", p.angle)}
}

func (a arrow) row() value.Fields {
	return append(value.Fields{measure("x", a.at.x), measure("y", a.at.y), whole("angle", a.toward.degrees())}, a.fields()...)
}

func (b badge) fields() value.Fields {
	return value.Fields{whole("number", b.number), text("color", b.color), text("symbol", b.symbol)}
}

// chipRows returns a chip for every arrow, colour by colour.
func (t *town) chipRows() []value.Fields {
	var badges []badge
	var colors []string
	for _, tile := range t.tiles {
		for _, a := range tile.arrows {
			badges, colors = append(badges, a.badge), append(colors, a.color)
		}
	}
	slices.SortFunc(badges, func(a, b badge) int {
		if a.color == b.color {
			return a.number - b.number
		}
		return slices.Index(colors, a.color) - slices.Index(colors, b.color)
	})
	return rowsOf(badges, func(b badge) value.Fields {
		return append(value.Fields{text("id", "chip-"+strconv.Itoa(b.number))}, b.fields()...)
	})
}

// layoutRows counts columns and rows from 1, at the top left.
func (t *town) layoutRows() []value.Fields {
	var corner placement
	for _, p := range t.layout {
		corner.column, corner.row = min(corner.column, p.column), min(corner.row, p.row)
	}
	rows := make([]value.Fields, len(t.layout))
	for i, p := range t.layout {
		id := t.tiles[i].id
		rows[i] = value.Fields{
			text("id", id), text("tile", id),
			whole("column", p.column-corner.column+1), whole("row", p.row-corner.row+1), whole("rotation", 90*p.quarters),
		}
	}
	return rows
}

func rowsOf[T any](items []T, row func(T) value.Fields) []value.Fields {
	rows := make([]value.Fields, len(items))
	for i, item := range items {
		rows[i] = row(item)
	}
	return rows
}

func text(name, s string) value.Field           { return value.Field{Name: name, Value: value.OfText(s)} }
func whole(name string, n int) value.Field      { return value.Field{Name: name, Value: value.OfInt(n)} }
func flag(name string, b bool) value.Field      { return value.Field{Name: name, Value: value.OfBool(b)} }
func measure(name string, l length) value.Field { return text(name, l.String()) }

func list(name string, rows []value.Fields) value.Field {
	items := make([]value.Value, len(rows))
	for i, row := range rows {
		items[i] = value.OfMap(row)
	}
	return value.Field{Name: name, Value: value.OfList(items...)}
}

func box(f footprint) value.Field {
	from, to := f.bounds()
	sides := make([]value.Value, 4)
	for i, l := range [...]length{from.x, from.y, to.x - from.x, to.y - from.y} {
		sides[i] = value.OfText(l.String())
	}
	return value.Field{Name: "box", Value: value.OfList(sides...)}
}
