package charlotte

import (
	"slices"
	"strings"
	"testing"

	"kitpress/internal/testtool"

	"pgregory.net/rapid"
)

var abbreviations = map[string]string{
	"N1": "neighborhood-1", "N2": "neighborhood-2", "OS": "open-space",
	"COM": "commercial", "CAM": "campus", "ML": "manufacturing", "IMU": "innovation",
	"NC": "neighborhood-center", "CAC": "community-center", "RAC": "regional-center",
	"TR": "transit", "HF": "healthy-food", "PB": "walk-and-bike", "AH": "affordable-housing",
	"ART": "arts", "JOB": "job-training", "TREE": "tree-canopy", "UTIL": "utilities",
}

// drawn makes a city from rows of abbreviations; a dot is a gap.
func drawn(t *testing.T, r *rules, rows ...string) city {
	t.Helper()
	c := newCity(r.side, len(r.sites))
	for y, row := range rows {
		for x, name := range strings.Fields(row) {
			if name != "." {
				k := indexOf(t, r.sites, abbreviations[name], siteID)
				c.build(kind(k), cellAt(x+1, y+1))
			}
		}
	}
	return c
}

func indexOf[T any](t *testing.T, items []T, id string, idOf func(T) string) int {
	t.Helper()
	i := slices.IndexFunc(items, func(item T) bool { return idOf(item) == id })
	if i < 0 {
		t.Fatalf("the game has no %q", id)
	}
	return i
}

func siteID(s site) string     { return s.ID }
func policyID(p policy) string { return p.id }
func bonusID(b bonus) string   { return b.id }

func TestSixtyThreePointCity(t *testing.T) {
	r := bundled(t, 2)
	var held, faces []int
	for _, id := range []string{"healthy", "identity", "mobility", "ten-minutes", "transit-oriented", "opportunity"} {
		held = append(held, indexOf(t, r.policies, id, policyID))
	}
	for _, id := range []string{"most-live", "each-project", "each-play"} {
		faces = append(faces, indexOf(t, r.bonuses, id, bonusID))
	}
	for _, test := range []struct {
		name, bottom, rival string
		parts               []int
		total               int
	}{
		{"the example", "CAM NC UTIL CAC", "N1 N1 N2 OS", []int{10, 10, 10, 10, 5, 0, 0, 12, 6}, 63},
		{"a tie for most Live cards", "CAM NC UTIL CAC", "N1 N2 OS", []int{10, 10, 10, 10, 5, 0, 6, 12, 6}, 69},
		{"corners do not join", "NC CAM UTIL CAC", "N1 N1 N2 OS", []int{10, 5, 10, 10, 5, 0, 0, 12, 6}, 58},
	} {
		t.Run(test.name, func(t *testing.T) {
			players := []player{
				{city: drawn(t, r, "CAM RAC PB TR", "CAC OS UTIL N1", "HF ART N1 JOB", test.bottom), policies: held},
				{city: drawn(t, r, test.rival)},
			}
			var parts []int
			for _, p := range held {
				parts = append(parts, r.pointsFor(players[0].city.standing(&r.policies[p])))
			}
			for _, face := range faces {
				parts = append(parts, bonusPoints(players, 0, &r.bonuses[face]))
			}
			if total := r.score(players, 0, faces); total != test.total || !slices.Equal(parts, test.parts) {
				t.Errorf("scored %d as %v, want %d as %v", total, parts, test.total, test.parts)
			}
		})
	}
}

func TestStanding(t *testing.T) {
	r := bundled(t, 2)
	healthy := &r.policies[indexOf(t, r.policies, "healthy", policyID)]
	for _, test := range []struct {
		rows []string
		want standing
	}{
		{[]string{"OS CAC HF"}, joined},
		{[]string{"CAC", "PB", "OS"}, joined},
		{[]string{"OS HF", "CAC ."}, joined},
		{[]string{"OS TR OS", ". PB CAC"}, joined},
		{[]string{"OS CAC TR", ". . HF"}, apart},
		{[]string{"OS CAC TR", "TR TR OS", ". . HF"}, apart},
		{[]string{"OS HF PB"}, unmet},
		{[]string{"OS OS CAC"}, unmet},
	} {
		c := drawn(t, r, test.rows...)
		if got := c.standing(healthy); got != test.want {
			t.Errorf("%q stands at %d, want %d", test.rows, got, test.want)
		}
	}
}

func TestMostOfNothingPaysNothing(t *testing.T) {
	r := bundled(t, 2)
	players := []player{{city: drawn(t, r, "TR")}, {city: drawn(t, r, "HF")}}
	if got := bonusPoints(players, 0, &r.bonuses[indexOf(t, r.bonuses, "most-live", bonusID)]); got != 0 {
		t.Errorf("no Live cards scored %d", got)
	}
}

func TestMostKindsIgnoresRepeats(t *testing.T) {
	r := bundled(t, 2)
	players := []player{{city: drawn(t, r, "N1 N1 N1 TR")}, {city: drawn(t, r, "COM NC")}}
	variety := &r.bonuses[indexOf(t, r.bonuses, "place-variety", bonusID)]
	if a, b := bonusPoints(players, 0, variety), bonusPoints(players, 1, variety); a != 0 || b != 6 {
		t.Errorf("one kind against two scored %d and %d, want 0 and 6", a, b)
	}
}

type lot struct {
	x, y int
	kind kind
}

func (a lot) touches(b lot) bool { return max(a.x-b.x, b.x-a.x)+max(a.y-b.y, b.y-a.y) == 1 }

// slowStanding tries every three cards.
func slowStanding(lots []lot, p *policy) standing {
	filling := func(need int) []lot {
		return slices.DeleteFunc(slices.Clone(lots), func(l lot) bool {
			return !slices.Contains(p.needs[need], l.kind)
		})
	}
	best := unmet
	for _, a := range filling(0) {
		for _, b := range filling(1) {
			for _, c := range filling(2) {
				switch {
				case a == b || a == c || b == c:
				case a.touches(b) && (c.touches(a) || c.touches(b)), c.touches(a) && c.touches(b):
					return joined
				default:
					best = apart
				}
			}
		}
	}
	return best
}

// Needs overlap here, as they may in a changed game: one card fills only one.
func TestStandingAgreesWithTryingEveryThreeCards(t *testing.T) {
	const kinds = 4
	anyKind := rapid.Map(rapid.IntRange(0, kinds-1), func(k int) kind { return kind(k) })
	testtool.Property(t, func(t *rapid.T) {
		c := newCity(maxSide, kinds)
		var lots []lot
		for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, 15), 0, 12, rapid.ID).Draw(t, "squares") {
			l := lot{i % 4, i / 4, anyKind.Draw(t, "kind")}
			c.build(l.kind, cellAt(l.x+3, l.y+3))
			lots = append(lots, l)
		}
		var p policy
		for n := range p.needs {
			p.needs[n] = rapid.SliceOfN(anyKind, 1, 2).Draw(t, "need")
		}
		if got, want := c.standing(&p), slowStanding(lots, &p); got != want {
			t.Fatalf("stands at %d, want %d", got, want)
		}
	})
}
