// Package sign is the rule model of I Need a Sign. It generates a town of
// tiles, proves that every arrow on them can be reached and addressed however
// they are laid, scores calls, and plays whole games with bots.
//
// A tile's plan is the grid of spots in grid.go. The generator places on it what
// the rules depend on (site.go), adds scenery, and writes rows.go's rows, which
// the check reads back. Bots drive in a city of such tiles (city.go, play.go).
package sign

import (
	"errors"

	"kitpress/game/kit"
	"kitpress/game/model"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

// Model checks the game, and generates the tables "tiles", "chips", "layout"
// and "addresses".
type Model struct{}

// Generate makes a town in the colours of the table "arrow-colors".
func (Model) Generate(source kit.Source, stream *seed.Stream, list *diag.List) map[string][]value.Value {
	in := model.NewReader(source, list)
	size := model.Settings[struct{ TilesPerColor, ArrowsPerTile model.Whole }](in)
	colors := model.Rows[struct{ ID, Symbol string }](in, "arrow-colors")
	if !in.OK() {
		return nil
	}
	spec := townSpec{tilesPerColor: size.TilesPerColor.Value}
	spec.arrowsPerTile = model.AtLeast(in, size.ArrowsPerTile, "arrows_per_tile", 1)
	for _, c := range colors {
		spec.colors = append(spec.colors, badge{color: c.ID, symbol: c.Symbol})
	}
	if spec.tilesPerColor < 1 || len(colors) == 0 || spec.tilesPerColor > maxTiles/len(colors) {
		in.Errorf(size.TilesPerColor.At, "cannot make %d tiles in each of %d colours: a town has from 1 to %d tiles",
			spec.tilesPerColor, len(colors), maxTiles)
	}
	if !in.OK() {
		return nil
	}
	town, err := generate(spec, stream)
	switch {
	case errors.Is(err, errArrows):
		in.Errorf(size.ArrowsPerTile.At, "%v", err).WithHint("lower arrows_per_tile")
	case err != nil:
		in.Errorf(size.TilesPerColor.At, "%v", err).WithHint("lower tiles_per_color, or try another seed")
	default:
		return town.tables()
	}
	return nil
}

// Check proves that any call can be played, in any city that the rules allow.
func (Model) Check(k *kit.Kit, list *diag.List) {
	in := model.NewReader(k, list)
	if c := decode(k, in); in.OK() {
		c.check(list)
	}
}
