// Package sign is the rule model of I Need a Sign. It generates a town of
// tiles, proves that every arrow on them can be reached and addressed however
// they are laid, scores calls, and plays whole games with bots.
package sign

import (
	"errors"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/seed"
	"kitpress/internal/value"
)

// Model checks the game, and generates the tables "tiles", "chips", "layout"
// and "addresses".
type Model struct{}

// Generate makes a town in the colours of the table "arrow-colors".
func (Model) Generate(source kit.Source, stream *seed.Stream, list *diag.List) map[string][]value.Value {
	size, sized := model.Settings[struct{ TilesPerColor, ArrowsPerTile model.Placed[int] }](source, list)
	colors, colored := model.Rows[struct{ ID, Symbol string }](source, "arrow-colors", list)
	if !sized || !colored {
		return nil
	}
	o := order{tilesPerColor: size.TilesPerColor.Value, arrowsPerTile: size.ArrowsPerTile.Value}
	for _, c := range colors {
		o.colors = append(o.colors, badge{color: c.ID, symbol: c.Symbol})
	}
	if o.tilesPerColor < 1 || len(colors) == 0 || o.tilesPerColor > mostTiles/len(colors) {
		list.Errorf(size.TilesPerColor.At, model.Code, "cannot make %d tiles in each of %d colours: a town has from 1 to %d tiles", o.tilesPerColor, len(colors), mostTiles)
		return nil
	}
	if o.arrowsPerTile < 1 {
		list.Errorf(size.ArrowsPerTile.At, model.Code, "arrows_per_tile must be at least 1")
		return nil
	}
	town, err := generate(o, stream)
	switch {
	case errors.Is(err, errArrows):
		list.Errorf(size.ArrowsPerTile.At, model.Code, "%v", err).WithHint("lower arrows_per_tile")
	case err != nil:
		list.Errorf(size.TilesPerColor.At, model.Code, "%v", err).WithHint("lower tiles_per_color, or try another seed")
	default:
		return town.tables()
	}
	return nil
}

// Check proves that any call can be played, in any city that the rules allow.
func (Model) Check(k *kit.Kit, list *diag.List) {
	if c, ok := readContents(k, list); ok {
		c.check(list)
	}
}

// A stock is the rows of a component of which a copy is printed.
type stock[Row counted] struct {
	at   diag.Span
	rows []Row
}

type counted interface{ copies() int }

type namedRow struct {
	At    diag.Span
	ID    string
	Count int
}

// A signRow has no street if it is blank.
type signRow struct {
	Zone          struct{ ID zone }
	Axis          string
	Street, Count int
}

func (r namedRow) copies() int { return r.Count }
func (r signRow) copies() int  { return r.Count }
func (r tileRow) copies() int  { return r.Count }
func (r chipRow) copies() int  { return r.Count }

// read fills s from a component, and reports whether it could.
func (s *stock[Row]) read(k *kit.Kit, id string, list *diag.List) bool {
	component := k.Component(id)
	if component == nil {
		list.Errorf(k.ModelAt(), model.Code, "the model needs a component named %s", id)
		return false
	}
	rows, ok := model.Rows[Row](k, id, list)
	s.at, s.rows = component.At, slices.DeleteFunc(rows, func(r Row) bool { return r.copies() == 0 })
	return ok
}

// contents is the part of a kit that the rules depend on.
type contents struct {
	services, pawns, markers stock[namedRow]
	tiles, labelled          stock[tileRow]
	chips                    stock[chipRow]
	signs                    stock[signRow]
	// reach is how many tiles the city may stretch from the square, each way.
	reach model.Placed[int]
}

func readContents(k *kit.Kit, list *diag.List) (*contents, bool) {
	settings, ok := model.Settings[struct{ Reach model.Placed[int] }](k, list)
	c := &contents{reach: settings.Reach}
	read := []bool{
		ok, c.services.read(k, "services", list), c.pawns.read(k, "pawns", list), c.markers.read(k, "markers", list),
		c.tiles.read(k, "city-tiles", list), c.labelled.read(k, "labelled-square", list),
		c.chips.read(k, "chips", list), c.signs.read(k, "signs", list),
	}
	return c, !slices.Contains(read, false)
}
