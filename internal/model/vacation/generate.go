package vacation

import (
	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/model/vacation/atlas"
	"kitpress/internal/model/vacation/transit"
	"kitpress/internal/seed"
	"kitpress/internal/value"
)

// maxStock bounds each table that the generator picks from.
const maxStock = 500

// A stock is what the game offers to fill its map with, and the ids of its rows.
type stock struct {
	atlas.Stock
	names, areas, props, liveries []string
}

// A city is all that one seed makes.
type city struct {
	*terms
	stock stock
	plan  *transit.Plan
	atlas *atlas.Atlas
}

// Generate makes the map and everything that follows from it.
func (Model) Generate(source kit.Source, stream *seed.Stream, list *diag.List) map[string][]value.Value {
	t, ok := readTerms(source, list)
	if !ok {
		return nil
	}
	s, ok := t.readStock(list)
	if !ok {
		return nil
	}
	c := city{terms: t, stock: s}
	if !c.survey(stream, list) {
		return nil
	}
	return c.tables()
}

// survey draws the scenery last, so that adding a name or a tree leaves the
// network as it was.
func (c *city) survey(random *seed.Stream, list *diag.List) bool {
	var coast atlas.Coast
	var f *transit.Fault
	if c.sketch == nil {
		coast = atlas.ChooseCoast(random)
		c.plan, f = transit.Generate(c.spec, coast.Flooded(), random, atlas.Legible)
		c.report(f, nil, list)
	} else {
		coast = atlas.FitCoast(c.sketch.Network, random)
		c.plan, f = transit.Complete(c.spec, c.sketch.Network, random, atlas.Legible)
		c.report(f, c.sketch.places, list)
	}
	if f == nil {
		c.atlas = atlas.Draw(c.plan, coast, c.stock.Stock, random)
	}
	return f == nil
}

type stockRow struct {
	ID            string
	Place         model.Placed[atlas.Place] `kit:",optional"`
	Sight, Grid   name                      `kit:",optional"`
	Width, Height int                       `kit:",optional"`
	At            diag.Span
}

func (t *terms) readStock(list *diag.List) (stock, bool) {
	var s stock
	var faults diag.List
	defer list.Merge(&faults)
	ok := true
	read := func(table string, least int, ids *[]string, add func(stockRow)) {
		rows, isRead := model.Rows[stockRow](t.source, table, &faults)
		if ok = ok && isRead; !ok {
			return
		}
		if len(rows) < least || len(rows) > maxStock {
			faults.Errorf(t.tableAt(table), model.Code, "%s has %d rows; this map needs %d, and takes at most %d", table, len(rows), least, maxStock)
			return
		}
		for _, row := range rows {
			row.Place.At = row.Place.At.Or(row.At)
			*ids = append(*ids, row.ID)
			add(row)
		}
	}
	lines, stations := t.size()
	var pins []transit.Point
	read("liveries", lines, &s.liveries, func(stockRow) {})
	read("props", 0, &s.props, func(row stockRow) {
		find(atlas.PropPlaces(), row.Place, "a place for a prop", &faults)
		if min(row.Width, row.Height) < 1 || max(row.Width, row.Height) > atlas.MaxPropSide {
			faults.Errorf(row.At, model.Code, "a prop's width and height must be from 1 to %d mm", atlas.MaxPropSide)
		}
		s.Props = append(s.Props, atlas.Prop{Place: row.Place.Value, Size: atlas.Size{Width: row.Width, Height: row.Height}})
	})
	read("areas", 0, &s.areas, func(row stockRow) {
		find(atlas.AreaPlaces(), row.Place, "a place for a caption", &faults)
		s.Areas = append(s.Areas, row.Place.Value)
	})
	read("names", stations, &s.names, func(row stockRow) {
		find(atlas.NamePlaces(), row.Place, "a place for a station", &faults)
		sight := -1
		if row.Sight.Value != "" {
			sight = find(s.props, row.Sight, "a prop", &faults)
		}
		s.Names = append(s.Names, atlas.Name{Place: row.Place.Value, Sight: sight, Pin: t.readPin(row.Grid, &pins, &faults)})
	})
	return s, ok && !faults.HasErrors()
}
