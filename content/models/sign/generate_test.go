package sign

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kitpress/internal/seed"
	"kitpress/internal/testtool"
)

func TestEverySeedMakesAPlayableTown(t *testing.T) {
	testtool.SkipIfShort(t)
	properties := map[string]func(*testing.T, *town){
		"streets": streetsConnect, "variety": streetsDiffer, "landmarks": landmarksRepeat, "arrows": arrowsAreClear,
		"houses": housesStandOnLand, "routes": routesAreFair, "rows": rowsPassTheChecks,
	}
	for n := range seed.Seed(200) {
		town := standardTown(t, n)
		for name, holds := range properties {
			if holds(t, town); t.Failed() {
				t.Fatalf("seed %d breaks %q", n, name)
			}
		}
	}
}

func streetsConnect(t *testing.T, town *town) {
	t.Helper()
	if square := town.tiles[0]; !square.isSquare || square.open() != fullGrid() {
		t.Error("the Main Square lacks a street")
	}
	lanes := 0
	for _, tile := range town.tiles[1:] {
		removed := fullGrid() &^ tile.paved
		if n := removed.count(); n < 2 || n > 3 || removed&^where(spot.isSegment) != 0 {
			t.Errorf("%s: removed %v", tile.id, slices.Collect(removed.all()))
		}
		n := tile.barred.count()
		if n < 1 || n > 2 || tile.barred&^where(spot.isExit) != 0 || tile.barred&where(spot.onMainStreet) != 0 {
			t.Errorf("%s: barred %v", tile.id, slices.Collect(tile.barred.all()))
		}
		if tile.open().reached(middle) != tile.open() {
			t.Errorf("%s is in pieces", tile.id)
		}
		if tile.lane != nil {
			lanes++
		}
	}
	if len(town.tiles) != 12 || lanes != 2 {
		t.Errorf("%d tiles, %d with a lane; want 12 and 2", len(town.tiles), lanes)
	}
}

func streetsDiffer(t *testing.T, town *town) {
	t.Helper()
	for i, a := range town.tiles {
		for _, b := range town.tiles[:i] {
			for quarters := range 4 {
				if a.paved.turned(quarters) == b.paved {
					t.Errorf("%s turned %d times is %s", a.id, quarters, b.id)
				}
			}
		}
	}
}

// pointedAt returns the houses under an arrow's tip.
func pointedAt(tile *tile, a arrow) []house {
	return slices.DeleteFunc(slices.Clone(tile.houses), func(h house) bool { return h.gap(disc(a.tip(), mm/2)) > 0 })
}

func landmarksRepeat(t *testing.T, town *town) {
	t.Helper()
	tilesWith, looks := map[string]int{}, map[[2]string]int{}
	for _, tile := range town.tiles {
		if len(tile.landmarks) != 2 || tile.landmarks[0].kind == tile.landmarks[1].kind {
			t.Errorf("%s has %v", tile.id, tile.landmarks)
		}
		for _, l := range tile.landmarks {
			tilesWith[l.kind]++
		}
		for _, a := range tile.arrows {
			for _, h := range pointedAt(tile, a) {
				looks[[2]string{h.style, tile.nearestLandmark(h.centre)}]++
			}
		}
	}
	for _, kind := range landmarkKinds {
		if tilesWith[kind] != 3 {
			t.Errorf("%d tiles have a %s, want 3", tilesWith[kind], kind)
		}
	}
	alike := 0
	for _, n := range looks {
		if n > 1 {
			alike += n
		}
	}
	if alike < 24 {
		t.Errorf("only %d arrows look like another", alike)
	}
}

func arrowsAreClear(t *testing.T, town *town) {
	t.Helper()
	var numbers []int
	perColor := map[string]int{}
	for _, tile := range town.tiles {
		var segments spots
		for i, a := range tile.arrows {
			numbers, segments = append(numbers, a.number), segments|only(a.segment())
			perColor[a.color]++
			rim := disc(a.at, badgeRadius)
			nearLandmark := func(l landmark) bool { return rim.gap(l.footprint) < 2*mm }
			nearArrow := func(b arrow) bool { return rim.gap(disc(b.at, badgeRadius)) < 2*mm }
			crowded := slices.ContainsFunc(tile.landmarks, nearLandmark) ||
				slices.ContainsFunc(tile.arrows[:i], nearArrow) ||
				slices.ContainsFunc(tile.lane, func(p point) bool { return rim.gap(disc(p, halfLane)) < 0 })
			if crowded || rim.margin() < 3*mm || a.color != tile.arrows[0].color || len(pointedAt(tile, a)) != 1 {
				t.Errorf("%s: arrow %+v is badly placed", tile.id, a)
			}
		}
		if (segments & tile.open() & where(spot.isSegment)).count() != 4 {
			t.Errorf("%s: arrows are not on four open segments", tile.id)
		}
	}
	slices.Sort(numbers)
	if len(slices.Compact(numbers)) != 48 || numbers[0] != 1 || numbers[47] != 48 {
		t.Errorf("numbers are %v", numbers)
	}
	if want := map[string]int{"black": 12, "orange": 12, "purple": 12, "teal": 12}; !reflect.DeepEqual(perColor, want) {
		t.Errorf("colours are %v", perColor)
	}
}

func housesStandOnLand(t *testing.T, town *town) {
	t.Helper()
	for _, tile := range town.tiles {
		if len(tile.houses) < 16 || len(tile.greenery) < 40 {
			t.Errorf("%s is bare: %d houses, %d plants", tile.id, len(tile.houses), len(tile.greenery))
		}
		var built []footprint
		for street := range tile.paved.all() {
			built = append(built, street.ground())
		}
		for _, p := range tile.lane {
			built = append(built, disc(p, halfLane))
		}
		build := func(f footprint) {
			if f.margin() < 3*mm || slices.ContainsFunc(built, func(g footprint) bool { return f.gap(g) <= 0 }) {
				t.Errorf("%s: %+v stands on something else", tile.id, f)
			}
			built = append(built, f)
		}
		for _, l := range tile.landmarks {
			build(l.footprint)
		}
		for _, h := range tile.houses {
			build(h.footprint)
		}
	}
}

func routesAreFair(t *testing.T, town *town) {
	t.Helper()
	cells := map[[2]int]bool{}
	for _, p := range town.layout {
		if p.column >= -1 && p.column <= 2 && abs(p.row) <= 1 {
			cells[[2]int{p.column, p.row}] = true
		}
	}
	if len(cells) != 12 || town.layout[0] != (placement{}) {
		t.Errorf("%v is not four by three round an upright square", town.layout)
	}
	city := newCity(town.tiles, town.layout)
	if blocks, routes := city.totalRoutes(); routes != 48*47/2 || blocks < 6*routes || blocks > 9*routes {
		t.Errorf("%d routes of %d blocks in all", routes, blocks)
	}
	if got := city.destinations[0].spoken(); got != "ne 1 between Main Street and A" {
		t.Errorf("the rulebook's example is at %s", got)
	}
	addresses := map[string]bool{}
	for _, d := range city.destinations {
		addresses[d.spoken()] = true
	}
	if len(addresses) != 48 {
		t.Errorf("48 arrows have %d addresses", len(addresses))
	}
}

func rowsPassTheChecks(t *testing.T, town *town) {
	t.Helper()
	if faults := faultsOf(boxOf(town)); faults != "" {
		t.Error(faults)
	}
}

// Free placement allows any shape of city, down to a snake one tile wide.
func TestAnyLayoutConnects(t *testing.T) {
	for n := range seed.Seed(20) {
		town, random := standardTown(t, n), n.Stream("snake")
		layout := make([]placement, len(town.tiles))
		for i := 1; i < len(layout); i++ {
			across := random.IntN(2)
			layout[i] = placement{layout[i-1].column + across, layout[i-1].row + 1 - across, random.IntN(4)}
		}
		if _, routes := newCity(town.tiles, layout).totalRoutes(); routes != 48*47/2 {
			t.Errorf("seed %d: only %d pairs of arrows are joined", n, routes)
		}
	}
}

func TestTheSeedDecidesTheTown(t *testing.T) {
	if !reflect.DeepEqual(standardTown(t, 1).tables(), standardTown(t, 1).tables()) {
		t.Error("one seed made two towns")
	}
	if reflect.DeepEqual(standardTown(t, 1).tables(), standardTown(t, 2).tables()) {
		t.Error("two seeds made one town")
	}
}

func TestOtherSizesOfTown(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {2, 6}, {maxTiles / 4, 4}} {
		o := standardSpec()
		o.tilesPerColor, o.arrowsPerTile = size[0], size[1]
		for n := range seed.Seed(3) {
			town, err := generate(o, n.Stream("town"))
			if err != nil {
				t.Fatalf("%v, seed %d: %v", size, n, err)
			}
			if got := len(town.chipRows()); got != 4*size[0]*size[1] {
				t.Errorf("%v: %d chips", size, got)
			}
			rowsPassTheChecks(t, town)
		}
	}
}

func TestAnUnmetConstraintIsNamed(t *testing.T) {
	o := standardSpec()
	o.arrowsPerTile = 9
	_, err := generate(o, seed.Seed(1).Stream("town"))
	if !errors.Is(err, errArrows) || !strings.Contains(err.Error(), "1000 attempts") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for n := seed.Seed(0); b.Loop(); n++ {
		standardTown(b, n).tables()
	}
}

// margin returns the distance from f to the nearest cut of its tile.
func (f footprint) margin() length {
	from, to := f.bounds()
	return min(from.x, from.y, tileSide-to.x, tileSide-to.y)
}
