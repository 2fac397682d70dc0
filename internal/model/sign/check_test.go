package sign

import (
	"slices"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/value"
)

func stockOf(rows ...value.Fields) stock {
	var s stock
	for _, row := range rows {
		s.pieces = append(s.pieces, piece{id: row.Get("id").Text, copies: 1, fields: row})
	}
	return s
}

// boxOf returns a sound kit made round a town.
func boxOf(t *town) *contents {
	var signs []value.Fields
	for _, z := range zones {
		for i := range 20 {
			signs = append(signs, value.Fields{text("zone", string(z)), text("axis", axis(i/10).String()), whole("street", i%10+1)})
		}
	}
	tables, taxi := t.tables(), value.Fields{text("id", "taxi")}
	return &contents{
		services: stockOf(taxi), pawns: stockOf(taxi), markers: stockOf(taxi),
		tiles: stockOf(tables["tiles"]...), labelled: stockOf(tables["tiles"][0]),
		chips: stockOf(tables["chips"]...), signs: stockOf(signs...), reach: 3,
	}
}

func faultsOf(c *contents) string {
	var faults diag.List
	c.check(&faults)
	var messages []string
	for _, d := range faults.All() {
		messages = append(messages, d.Message)
	}
	return strings.Join(messages, "\n")
}

func TestBrokenKits(t *testing.T) {
	town := standardTown(t, 1)
	set := func(p *piece, f value.Field) { p.fields = p.fields.WithField(f) }
	onTile := func(f value.Field) func(*contents) { return func(c *contents) { set(&c.tiles.pieces[1], f) } }
	onLabelled := func(f value.Field) func(*contents) { return func(c *contents) { set(&c.labelled.pieces[0], f) } }
	arrows := func(rows ...value.Fields) value.Field { return list("arrows", rows) }
	first, second := town.tiles[1].arrows[0], town.tiles[1].arrows[1]

	tests := []struct {
		want string
		edit func(*contents)
	}{
		{`"taxi" has no pawn`, func(c *contents) { c.pawns = stock{} }},
		{`"taxi" has no marker`, func(c *contents) { c.markers = stock{} }},
		{"has no sign: NE C", func(c *contents) { c.signs.pieces = slices.Delete(c.signs.pieces, 32, 33) }},
		{"SE K, and more", func(c *contents) { c.reach = 1 << 30 }},
		{"12 tiles do not fit", func(c *contents) { c.reach = 1 }},
		{"has no chip", func(c *contents) { c.chips.pieces = c.chips.pieces[1:] }},
		{"(teal star) has no arrow", func(c *contents) { set(&c.chips.pieces[0], text("color", "teal")) }},
		{"has 2 chips", func(c *contents) { c.chips.pieces[0].copies = 2 }},
		{"more than one arrow has the number", func(c *contents) { c.tiles.pieces[3].copies = 2 }},
		{"more than one arrow has the number", onTile(arrows(first.row(), second.row().WithField(whole("number", first.number))))},
		{"not 1 and 0", func(c *contents) { c.labelled = stock{} }},
		{"not 2 and 1", onTile(flag("square", true))},
		{"different streets", onLabelled(text("streets", "M63 0V126"))},
		{"different barriers", onLabelled(list("barriers", []value.Fields{barrierRow(spot{1, 0})}))},
		{"different arrows", onLabelled(arrows(first.row()))},
		{"top edge is closed", onTile(list("barriers", []value.Fields{barrierRow(spot{3, 0})}))},
		{"right edge is closed", onTile(text("streets", "M63 0V126 M0 63H105"))},
		{"21, 0 is cut off", onTile(text("streets", "M63 0V126 M0 63H126 M21 0V21"))},
		{"off the grid", onTile(text("streets", "M42 0V126"))},
		{"off the grid", onTile(text("streets", "M21 0H105"))},
		{"cannot read a street", onTile(text("streets", "M63 0L0 63"))},
		{`"streets" is missing`, onTile(text("streets", ""))},
		{"share an address", onTile(arrows(first.row(), first.row().WithField(whole("number", second.number))))},
		{"has no address", onTile(arrows(arrowOn(spot{3, 0}, east).row()))},
		{"has no address", onTile(arrows(first.row().WithField(text("x", "-99999999999999999999"))))},
		{"points at no house", onTile(list("houses", nil))},
		{"cannot point at 45", onTile(arrows(first.row().WithField(whole("angle", 45))))},
		{`"left" is not a number`, onTile(arrows(first.row().WithField(text("x", "left"))))},
		{"each of arrows must be a map", onTile(text("arrows", "4"))},
		{"box must be", onTile(list("houses", []value.Fields{{text("style", "hip")}}))},
	}
	for _, test := range tests {
		c := boxOf(town)
		test.edit(c)
		if got := faultsOf(c); !strings.Contains(got, test.want) {
			t.Errorf("want a fault with %q, got:\n%s", test.want, got)
		}
	}
}
