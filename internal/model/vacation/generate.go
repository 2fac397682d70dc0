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
	c := city{terms: t}
	if !c.readStock() || !c.survey(stream) {
		return nil
	}
	return c.tables()
}

// survey draws the scenery last, so that adding a name or a tree leaves the
// network as it was.
func (c *city) survey(random *seed.Stream) bool {
	var coast atlas.Coast
	var f *transit.Fault
	if c.sketch == nil {
		coast = atlas.ChooseCoast(random)
		c.plan, f = transit.Generate(c.spec, coast.Flooded(), random, atlas.Legible)
		c.report(f, nil)
	} else {
		coast = atlas.FitCoast(c.sketch.Network, random)
		c.plan, f = transit.Complete(c.spec, c.sketch.Network, random, atlas.Legible)
		c.report(f, c.sketch.places)
	}
	if f == nil {
		c.atlas = atlas.Draw(c.plan, coast, c.stock.Stock, random)
	}
	return f == nil
}

type stockRow struct {
	ID            string
	Place         model.Placed[atlas.Place] `kit:",optional"`
	Sight, Grid   model.Name                `kit:",optional"`
	Width, Height int                       `kit:",optional"`
	At            diag.Span
}

func (c *city) readStock() bool {
	lines, stations := c.size()
	s := &c.stock
	c.stockRows("liveries", lines, &s.liveries)
	for _, row := range c.stockRows("props", 0, &s.props) {
		model.Find(c.in, row.Place, "place", atlas.PropPlaces())
		if min(row.Width, row.Height) < 1 || max(row.Width, row.Height) > atlas.MaxPropSide {
			c.in.Errorf(row.At, "a prop's width and height must be from 1 to %d mm", atlas.MaxPropSide)
		}
		s.Props = append(s.Props, atlas.Prop{Place: row.Place.Value, Size: atlas.Size{Width: row.Width, Height: row.Height}})
	}
	for _, row := range c.stockRows("areas", 0, &s.areas) {
		model.Find(c.in, row.Place, "place", atlas.AreaPlaces())
		s.Areas = append(s.Areas, row.Place.Value)
	}
	var pins []transit.Point
	for _, row := range c.stockRows("names", stations, &s.names) {
		model.Find(c.in, row.Place, "place", atlas.NamePlaces())
		sight := -1
		// Props that could not be read have been reported, and no sight is among them.
		if row.Sight.Value != "" && s.props != nil {
			sight = model.Find(c.in, row.Sight, "prop", s.props)
		}
		s.Names = append(s.Names, atlas.Name{Place: row.Place.Value, Sight: sight, Pin: c.readPin(row.Grid, &pins)})
	}
	return c.in.OK()
}

// stockRows reads a table that must have at least so many rows, and notes their ids.
func (c *city) stockRows(table string, least int, ids *[]string) []stockRow {
	rows := model.Rows[stockRow](c.in, table)
	if rows == nil {
		return nil
	}
	if len(rows) < least || len(rows) > maxStock {
		c.in.Errorf(c.in.TableAt(table), "%s has %d rows; this map needs %d, and takes at most %d", table, len(rows), least, maxStock)
		return nil
	}
	*ids = model.Each(rows, func(row stockRow) string { return row.ID })
	return rows
}
