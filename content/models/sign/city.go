package sign

import (
	"strconv"

	"kitpress/internal/seed"
)

// A placement lays one tile so many tiles east and south of the Main Square,
// turned clockwise by so many quarters.
type placement struct{ column, row, quarters int }

// locate returns where a spot of the tile lies in the city.
func (p placement) locate(s spot) spot {
	return s.turned(p.quarters).plus(spot{p.column*last - middle.x, p.row*last - middle.y})
}

// layOut lays tiles at random in rows as near a square as may be, with the
// first, the Main Square, upright in the middle.
func layOut(tiles int, random *seed.Stream) []placement {
	columns := 1
	for columns*columns < tiles {
		columns++
	}
	rows := (tiles + columns - 1) / columns
	centre := spot{(columns - 1) / 2, (rows - 1) / 2}
	layout := make([]placement, 1, tiles)
	for _, i := range random.Perm(tiles) {
		if p := (placement{i%columns - centre.x, i/columns - centre.y, random.IntN(4)}); p.column != 0 || p.row != 0 {
			layout = append(layout, p)
		}
	}
	return layout
}

// A destination is an arrow in a city.
type destination struct {
	badge
	at     spot
	toward heading
}

// A zone is a quarter of the city.
type zone string

// zones are in reading order.
var zones = [...]zone{"nw", "ne", "sw", "se"}

// streetName returns what a street's sign says: numbers run north to south, and
// letters east to west, doubling after Z.
func streetName(a axis, street int) string {
	const letters = 26
	switch {
	case street == 0:
		return [...]string{"Main Avenue", "Main Street"}[a]
	case a == northSouth:
		return strconv.Itoa(street)
	case street > letters:
		return streetName(a, (street-1)/letters) + streetName(a, (street-1)%letters+1)
	}
	return string(rune('A' + street - 1))
}

// A city is tiles laid side by side.
type city struct {
	destinations []destination
	crossings    []spot
	// open has a cell for every spot from corner on, in rows of width, with a
	// closed border all round.
	open   []bool
	corner spot
	width  int
	// visits and queue are kept between searches.
	visits []visit
	queue  []int
}

func newCity(tiles []*tile, layout []placement) *city {
	var low, high spot
	for _, p := range layout {
		low = spot{min(low.x, p.column), min(low.y, p.row)}
		high = spot{max(high.x, p.column), max(high.y, p.row)}
	}
	c := &city{corner: spot{low.x*last - middle.x - 1, low.y*last - middle.y - 1}, width: (high.x-low.x+1)*last + 3}
	c.open = make([]bool, c.width*((high.y-low.y+1)*last+3))
	c.visits = make([]visit, len(c.open))

	for i, t := range tiles {
		for s := range t.open().all() {
			c.open[c.cell(layout[i].locate(s))] = true
			if s.isCrossing() {
				c.crossings = append(c.crossings, layout[i].locate(s))
			}
		}
		for _, a := range t.arrows {
			at, toward := layout[i].locate(a.segment()), a.toward.turned(layout[i].quarters)
			c.destinations = append(c.destinations, destination{a.badge, at, toward})
		}
	}
	// Where two exits meet, either tile can close the way.
	streets := fullGrid()
	for i, t := range tiles {
		for s := range (streets &^ t.open()).all() {
			c.open[c.cell(layout[i].locate(s))] = false
		}
	}
	return c
}

func (c *city) cell(s spot) int { return (s.y-c.corner.y)*c.width + s.x - c.corner.x }
