package generate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kitpress/game/value"
	"kitpress/internal/seed"
)

var island = []int{3, 4, 5, 4, 3}

func rectangle(columns, rows int) []int { return slices.Repeat([]int{columns}, rows) }

func free(count int) terrain          { return terrain{count: count} }
func spaced(count, apart int) terrain { return terrain{count: count, apart: apart} }
func region(count int) terrain        { return terrain{count: count, isConnected: true} }

// mapOf names the terrains a, b, c and so on.
func mapOf(isHex bool, lengths []int, terrains ...terrain) *Map {
	for i := range terrains {
		terrains[i].name = value.OfText(string(rune('a' + i)))
	}
	return &Map{isHex: isHex, lengths: lengths, terrains: terrains}
}

// distance counts steps by cube coordinates, which the generator does not use.
func distance(isHex bool, a, b Cell) int {
	across, down := a.Column-b.Column, a.Row-b.Row
	if !isHex {
		return abs(across) + abs(down)
	}
	across -= (a.Row-1)/2 - (b.Row-1)/2
	return (abs(across) + abs(down) + abs(across+down)) / 2
}

func verify(m *Map, cells []Cell) error {
	for _, t := range m.terrains {
		own := slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return c.Terrain.Text != t.name.Text })
		if len(own) != t.count {
			return fmt.Errorf("%s has %d cells", t.name.Text, len(own))
		}
		// The cells before reached are connected to the first.
		reached := 1
		for i := range own {
			if t.isConnected && i == reached {
				return fmt.Errorf("%s is in pieces", t.name.Text)
			}
			for j := i + 1; j < len(own) && (t.isConnected || t.apart > 0); j++ {
				steps := distance(m.isHex, own[i], own[j])
				if steps < t.apart {
					return fmt.Errorf("two cells of %s are %d apart", t.name.Text, steps)
				}
				if steps == 1 && j >= reached {
					own[reached], own[j] = own[j], own[reached]
					reached++
				}
			}
		}
	}
	return nil
}

func picture(cells []Cell) string {
	var out strings.Builder
	for i, c := range cells {
		if i > 0 && c.Row != cells[i-1].Row {
			out.WriteByte('/')
		}
		if i == 0 || c.Row != cells[i-1].Row {
			out.WriteString(strings.Repeat(".", c.Column-1))
		}
		out.WriteString(c.Terrain.Text)
	}
	return out.String()
}

func TestEverySeedGivesAMap(t *testing.T) {
	for name, m := range map[string]*Map{
		"island":               mapOf(true, island, free(8), free(6), region(3), spaced(2, 2)),
		"no two alike touch":   mapOf(true, island, spaced(4, 2), spaced(4, 2), spaced(4, 2), spaced(3, 2), spaced(3, 2), spaced(1, 2)),
		"three colours":        mapOf(true, island, spaced(7, 2), spaced(6, 2), spaced(6, 2)),
		"most deserts":         mapOf(true, island, spaced(7, 2), region(12)),
		"far corners":          mapOf(true, island, spaced(3, 4), region(8), region(8)),
		"chessboard":           mapOf(false, rectangle(8, 8), spaced(32, 2), free(32)),
		"land and sea":         mapOf(false, rectangle(12, 12), region(80), region(64)),
		"islets":               mapOf(true, rectangle(10, 10), region(88), spaced(12, 3)),
		"six countries":        mapOf(true, rectangle(12, 10), region(20), region(20), region(20), region(20), region(20), region(20)),
		"five square counties": mapOf(false, rectangle(10, 10), region(20), region(20), region(20), region(20), region(20)),
		"dungeon":              mapOf(false, rectangle(9, 9), region(45), region(10), spaced(5, 5), spaced(8, 2), free(13)),
		"corridor":             mapOf(false, rectangle(12, 1), region(4), region(6), spaced(2, 11)),
		"diamond":              mapOf(false, []int{1, 3, 5, 7, 5, 3, 1}, region(11), region(10), spaced(4, 4)),
	} {
		t.Run(name, func(t *testing.T) {
			for s := range seed.Seed(200) {
				cells, err := m.Fill(s.Stream("map"))
				if err == nil {
					err = verify(m, cells)
				}
				if err != nil {
					t.Fatalf("seed %d: %v: %s", s, err, picture(cells))
				}
			}
		})
	}
}

func TestTheLargestMap(t *testing.T) {
	for _, isHex := range []bool{true, false} {
		m := mapOf(isHex, rectangle(200, 200), region(3000), region(2000), spaced(3000, 2), spaced(12, 40),
			free(31_988))
		cells, err := m.Fill(seed.Seed(1).Stream("map"))
		if err == nil {
			err = verify(m, cells)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func TestEveryCellCanHoldEveryTerrain(t *testing.T) {
	m, seen := mapOf(true, island, free(8), free(6), region(3), spaced(2, 2)), map[string]bool{}
	for s := range seed.Seed(200) {
		cells, _ := m.Fill(s.Stream("map"))
		for i, c := range cells {
			seen[fmt.Sprint(i, c.Terrain.Text)] = true
		}
	}
	if len(seen) != 19*4 {
		t.Errorf("only %d pairs of cell and terrain occur", len(seen))
	}
}

func TestShortRowsAreCentred(t *testing.T) {
	for want, m := range map[string]*Map{
		".aaa/aaaa/aaaaa/aaaa/.aaa": mapOf(true, island, free(19)),
		".aa/aaa/.aa":               mapOf(true, []int{2, 3, 2}, free(7)),
		"aaa/aaa":                   mapOf(true, rectangle(3, 2), free(6)),
		"..a/.aaa/aaaaa":            mapOf(false, []int{1, 3, 5}, free(9)),
	} {
		if cells, _ := m.Fill(seed.Seed(1).Stream("map")); picture(cells) != want {
			t.Errorf("got %s, want %s", picture(cells), want)
		}
	}
}

// Someone's printed board depends on these. They must never change.
func TestMapsArePinned(t *testing.T) {
	for want, m := range map[string]*Map{
		".abd/bcaa/aacba/acba/.dbb":                 mapOf(true, island, free(8), free(6), region(3), spaced(2, 2)),
		".bac/acba/cbacb/acba/.bac":                 mapOf(true, island, spaced(7, 2), spaced(6, 2), spaced(6, 2)),
		"aacccd/aadccb/accccb/aabbdb/dabbbb":        mapOf(false, rectangle(6, 5), region(8), region(9), region(9), spaced(4, 4)),
		"bbcccc/bbdacc/bbdaac/bbdaac/bddaac/ddddaa": mapOf(false, rectangle(6, 6), region(9), region(9), region(9), region(9)),
	} {
		if cells, _ := m.Fill(seed.Seed(1).Stream("map")); picture(cells) != want {
			t.Errorf("got %s, want %s", picture(cells), want)
		}
	}
}

func impossibleMaps() map[string]*Map {
	return map[string]*Map{
		"found no map of 19 cells with 8 b cells at least 2 steps apart":         mapOf(true, island, free(8), spaced(8, 2), region(3)),
		"found no map of 40000 cells with 20000 b cells at least 90 steps apart": mapOf(false, rectangle(200, 200), free(20_000), spaced(20_000, 90)),
	}
}

func TestImpossibleMapsAreNamed(t *testing.T) {
	for want, m := range impossibleMaps() {
		if _, err := m.Fill(seed.Seed(1).Stream("map")); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkGivingUp(b *testing.B) {
	for b.Loop() {
		for _, m := range impossibleMaps() {
			_, _ = m.Fill(seed.Seed(1).Stream("map"))
		}
	}
}
