package sign

import (
	"math"

	"kitpress/internal/diag"
	"kitpress/internal/value"
)

// A stock is one component of the kit.
type stock struct {
	at     diag.Span
	pieces []piece
}

// A piece is a row of which at least one copy is printed.
type piece struct {
	id     string
	copies int
	at     diag.Span
	fields value.Fields
}

// A reader decodes one row. It reports faults as it goes and returns zero for
// them, so that a caller need only ask once whether all was well.
type reader struct {
	fields value.Fields
	at     diag.Span
	faults *diag.List
}

func (p piece) reader(faults *diag.List) reader { return reader{p.fields, p.at, faults} }

// place returns where a field was written, or else its row.
func (r reader) place(name string) diag.Span { return r.fields.Get(name).At.Or(r.at) }

func (r reader) text(name string) string { return r.fields.Get(name).Text }

func (r reader) required(name string) value.Value {
	v := r.fields.Get(name).Placed(r.at)
	if v.IsEmpty() {
		r.faults.Errorf(v.At, codeField, "%q is missing", name)
	}
	return v
}

func (r reader) whole(name string) int {
	n, err := r.required(name).Int()
	r.faults.Check(err, r.at, codeField)
	return n
}

func (r reader) length(v value.Value) length {
	n, err := v.Placed(r.at).Number()
	r.faults.Check(err, r.at, codeField)
	const farOff = 1e4 // Beyond any tile, and small enough to square.
	return length(math.Round(min(max(n, -farOff), farOff) * float64(mm)))
}

func (r reader) point() point { return point{r.length(r.required("x")), r.length(r.required("y"))} }

func (r reader) box() footprint {
	sides := r.fields.Get("box").List
	if len(sides) != 4 {
		r.faults.Errorf(r.place("box"), codeField, "box must be [x, y, width, height]")
		return footprint{}
	}
	half := point{r.length(sides[2]) / 2, r.length(sides[3]) / 2}
	return footprint{centre: point{r.length(sides[0]), r.length(sides[1])}.plus(half), half: half}
}

func (r reader) heading() heading {
	angle := r.whole("angle")
	if angle%90 != 0 {
		r.faults.Errorf(r.place("angle"), codeField, "an arrow cannot point at %d degrees", angle).
			WithHint("write 0 for down, 90 for left, 180 for up or 270 for right")
	}
	return south.turned(angle / 90)
}

func (r reader) badge() badge { return badge{r.whole("number"), r.text("color"), r.text("symbol")} }

// list returns a reader for each row of a nested list.
func (r reader) list(name string) []reader {
	var rows []reader
	for _, item := range r.fields.Get(name).Items() {
		item = item.Placed(r.place(name))
		if r.faults.Check(item.Expect(value.Map, "each of "+name), r.at, codeField) {
			rows = append(rows, reader{item.Map, item.At, r.faults})
		}
	}
	return rows
}

// A printedTile is a tile as its template will draw it, with the places of its parts.
type printedTile struct {
	tile
	source reader
	copies int
	// arrowsAt has a place for each arrow.
	arrowsAt []diag.Span
}

// decodeTiles reads what the rules depend on from generated or hand-written rows.
func decodeTiles(s stock, faults *diag.List) []*printedTile {
	tiles := make([]*printedTile, len(s.pieces))
	for i, p := range s.pieces {
		r := p.reader(faults)
		t := &printedTile{tile: tile{id: p.id, isSquare: p.fields.Get("square").IsTrue()}, source: r, copies: p.copies}
		var err error
		if t.paved, err = parseStreets(r.required("streets").Text); err != nil {
			faults.Errorf(r.place("streets"), codeField, "tile %q: %v", p.id, err).
				WithHint("streets run at 21, 63 or 105 mm, between crossings and edges: M63 0V126 M21 63H126")
		}
		for _, barrier := range r.list("barriers") {
			t.barred |= only(spotAt(barrier.point()))
		}
		for _, h := range r.list("houses") {
			t.houses = append(t.houses, house{footprint: h.box()})
		}
		for _, a := range r.list("arrows") {
			t.arrows = append(t.arrows, arrow{a.point(), a.heading(), a.badge()})
			t.arrowsAt = append(t.arrowsAt, a.at)
		}
		tiles[i] = t
	}
	return tiles
}
