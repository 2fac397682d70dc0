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
func generate(spec townSpec, random *seed.Stream) (*town, error) {
	plans := planTiles(len(spec.colors)*spec.tilesPerColor, spec.arrowsPerTile, random)
	sites := make([]*site, len(plans))
	tiles := make([]*tile, len(plans))
	patterns := map[spots]bool{}
	for i, plan := range plans {
		s, err := retry(func() (*site, error) { return newSite(plan, patterns, random) })
		if err != nil {
			return nil, err
		}
		patterns[s.paved.pattern()] = true
		s.id = "tile-" + strconv.Itoa(i)
		sites[i], tiles[i] = s, &s.tile
	}
	tiles[0].id = "main-square"

	numberArrows(tiles, spec, random)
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
func retry[T any](try func() (T, error)) (none T, commonest error) {
	failures := map[error]int{}
	for range attempts {
		result, err := try()
		if err == nil {
			return result, nil
		}
		failures[err]++
		if failures[err] > failures[commonest] {
			commonest = err
		}
	}
	return none, fmt.Errorf("after %d attempts, %w", attempts, commonest)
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

	plans := make([]tileSpec, tiles)
	for i := range plans {
		plans[i] = tileSpec{isSquare: i == 0, landmarks: [2]string(kinds[2*i:]), arrows: arrows}
	}
	lanes := []laneShape{diagonal, winding}
	for _, i := range random.Perm(tiles) {
		plan := &plans[i]
		if len(lanes) > 0 && !plan.isSquare && !slices.ContainsFunc(plan.landmarks[:], isLong) {
			plan.lane, lanes = lanes[0], lanes[1:]
		}
	}
	return plans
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
func numberArrows(tiles []*tile, spec townSpec, random *seed.Stream) {
	numbers := random.Perm(len(tiles) * spec.arrowsPerTile)
	for i, t := range tiles {
		for j := range t.arrows {
			t.arrows[j].badge = spec.colors[i/spec.tilesPerColor]
			t.arrows[j].number = numbers[i*spec.arrowsPerTile+j] + 1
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
