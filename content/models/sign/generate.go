package sign

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"kitpress/internal/seed"
)

const (
	// attempts bounds the search for each tile and for the layout.
	attempts = 1000
	// maxTiles stays well under the number of street plans that differ.
	maxTiles = 32
	// In a city of standardTiles, routes between arrows average from
	// shortestMean to longestMean blocks.
	standardTiles, shortestMean, longestMean = 12, 6, 9
)

// A townSpec says what town to make.
type townSpec struct {
	// colors gives each colour of arrow its symbol. The Main Square has the first.
	colors                       []badge
	tilesPerColor, arrowsPerTile int
}

// A town is a set of tiles, the Main Square first, and one way to lay them.
type town struct {
	tiles  []*tile
	layout []placement
}

// generate makes a town, or names the constraint that it could not meet.
func generate(o townSpec, random *seed.Stream) (*town, error) {
	wishes := planTiles(len(o.colors)*o.tilesPerColor, o.arrowsPerTile, random)
	sites := make([]*site, len(wishes))
	tiles := make([]*tile, len(wishes))
	patterns := map[spots]bool{}
	for i, w := range wishes {
		s, err := retry(func() (*site, error) { return newSite(w, patterns, random) })
		if err != nil {
			return nil, err
		}
		patterns[s.paved.pattern()] = true
		s.id = "tile-" + strconv.Itoa(i)
		sites[i], tiles[i] = s, &s.tile
	}
	tiles[0].id = "main-square"

	numberArrows(tiles, o, random)
	styleDestinations(tiles, random)
	layout, err := retry(func() ([]placement, error) { return suggestLayout(tiles, random) })
	if err != nil {
		return nil, err
	}
	for _, s := range sites {
		s.addScenery(random.Fork())
	}
	return &town{tiles: tiles, layout: layout}, nil
}

// retry returns the first success, or else the commonest reason for failure.
func retry[T any](try func() (T, error)) (result T, err error) {
	var commonest error
	failures := map[error]int{}
	for range attempts {
		if result, err = try(); err == nil {
			return result, nil
		}
		if failures[err]++; failures[err] > failures[commonest] {
			commonest = err
		}
	}
	return result, fmt.Errorf("after %d attempts, %w", attempts, commonest)
}

// A tileSpec is what one tile must hold.
type tileSpec struct {
	isSquare  bool
	landmarks [2]string
	lane      laneShape
	arrows    int
}

// planTiles shares the landmarks and lanes among tiles. Every kind of landmark
// comes equally often, since a unique one would do the work of an address.
func planTiles(tiles, arrows int, random *seed.Stream) []tileSpec {
	kinds := make([]string, 2*tiles)
	for i := range kinds {
		kinds[i] = landmarkKinds[i%len(landmarkKinds)]
	}
	dealLandmarks(kinds[2:], random) // The first two stay on the Main Square.

	wishes := make([]tileSpec, tiles)
	for i := range wishes {
		wishes[i] = tileSpec{isSquare: i == 0, landmarks: [2]string(kinds[2*i:]), arrows: arrows}
	}
	lanes := []laneShape{diagonal, winding}
	for _, i := range random.Perm(tiles) {
		w := &wishes[i]
		if len(lanes) > 0 && !w.isSquare && !slices.ContainsFunc(w.landmarks[:], isLong) {
			w.lane, lanes = lanes[0], lanes[1:]
		}
	}
	return wishes
}

// dealLandmarks orders kinds in pairs that differ, with any long one first and
// alone. Kinds starts as such pairs but for lake with stadium, so swaps that
// spoil nothing soon part them.
func dealLandmarks(kinds []string, random *seed.Stream) {
	clashes := func(i int) bool {
		a, b := kinds[i], kinds[i^1]
		return a == b || isLong(a) && isLong(b)
	}
	const rounds = 20
	for n := range rounds * len(kinds) {
		i, j := n%len(kinds), random.IntN(len(kinds))
		kinds[i], kinds[j] = kinds[j], kinds[i]
		if clashes(i) || clashes(j) {
			kinds[i], kinds[j] = kinds[j], kinds[i]
		}
	}
	for i := 0; i < len(kinds); i += 2 {
		if isLong(kinds[i+1]) {
			kinds[i], kinds[i+1] = kinds[i+1], kinds[i]
		}
	}
}

// numberArrows gives each tile a colour, and scatters the numbers so that one
// says nothing about where it is.
func numberArrows(tiles []*tile, o townSpec, random *seed.Stream) {
	numbers := random.Perm(len(tiles) * o.arrowsPerTile)
	for i, t := range tiles {
		for j := range t.arrows {
			t.arrows[j].badge = o.colors[i/o.tilesPerColor]
			t.arrows[j].number = numbers[i*o.arrowsPerTile+j] + 1
		}
	}
}

// styleDestinations styles the arrows' houses in matching pairs, so that "the
// yellow house by the school" has more than one answer. At most one house near
// each kind of landmark is left without a twin.
func styleDestinations(tiles []*tile, random *seed.Stream) {
	near := map[string][]*house{}
	for _, t := range tiles {
		for i := range t.arrows {
			kind := t.nearestLandmark(t.houses[i].centre)
			near[kind] = append(near[kind], &t.houses[i])
		}
	}
	for _, kind := range landmarkKinds {
		seed.Shuffle(random, near[kind])
		first := random.IntN(len(houseStyles))
		for i, h := range near[kind] {
			h.style = houseStyles[(first+i/2)%len(houseStyles)]
		}
	}
}

var errRoutes = errors.New("no layout has routes of a fair length between its arrows")

// suggestLayout lays the tiles at random. Only the standard city is held to a
// length of route: a smaller or larger one is meant to be shorter or longer.
func suggestLayout(tiles []*tile, random *seed.Stream) ([]placement, error) {
	layout := layOut(len(tiles), random)
	if len(tiles) == standardTiles {
		blocks, routes := newCity(tiles, layout).totalRoutes()
		if blocks < shortestMean*routes || blocks > longestMean*routes {
			return nil, errRoutes
		}
	}
	return layout, nil
}
