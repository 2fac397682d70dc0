package sign

import (
	"math"

	"kitpress/internal/diag"
	"kitpress/internal/model"
)

// A printedTile is what the rules depend on in a tileRow, and the row itself
// for the places of its parts.
type printedTile struct {
	tile
	source tileRow
}

// decodeTiles reads generated or hand-written rows, and reports whether it could.
func decodeTiles(rows []tileRow, faults *diag.List) ([]*printedTile, bool) {
	before := faults.Len()
	tiles := rowsOf(rows, func(row tileRow) *printedTile { return decodeTile(row, faults) })
	return tiles, faults.Len() == before
}

func decodeTile(row tileRow, faults *diag.List) *printedTile {
	t := &printedTile{tile: tile{id: row.ID, isSquare: row.Square}, source: row}
	var err error
	if t.paved, err = parseStreets(row.Streets.Value); err != nil {
		faults.Errorf(row.Streets.At.Or(row.At), model.Code, "tile %q: %v", row.ID, err).
			WithHint("streets run at 21, 63 or 105 mm, between crossings and edges: M63 0V126 M21 63H126")
	}
	for _, barrier := range row.Barriers.Value {
		t.barred |= only(spotAt(pointAt(barrier.X, barrier.Y)))
	}
	for _, h := range row.Houses {
		if len(h.Box) != 4 {
			faults.Errorf(h.At.Or(row.At), model.Code, "a house's box must be [x, y, width, height]")
			continue
		}
		half := pointAt(h.Box[2]/2, h.Box[3]/2)
		t.houses = append(t.houses, house{footprint: footprint{centre: pointAt(h.Box[0], h.Box[1]).plus(half), half: half}})
	}
	for i, a := range row.Arrows.Value {
		if a.Angle%90 != 0 {
			faults.Errorf(t.arrowAt(i), model.Code, "an arrow cannot point at %d degrees", a.Angle).
				WithHint("write 0 for down, 90 for left, 180 for up or 270 for right")
		}
		t.arrows = append(t.arrows, arrow{pointAt(a.X, a.Y), south.turned(a.Angle / 90), badge{a.Number, a.Color, a.Symbol}})
	}
	return t
}

func (t *printedTile) arrowAt(i int) diag.Span { return t.source.Arrows.Value[i].At.Or(t.source.At) }

// pointAt converts from millimetres.
func pointAt(x, y float64) point {
	const farOff = 1000 // Beyond any tile, and small enough to square.
	convert := func(n float64) length { return length(math.Round(min(max(n, -farOff), farOff) * float64(mm))) }
	return point{convert(x), convert(y)}
}
