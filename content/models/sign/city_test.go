package sign

import (
	"fmt"
	"strings"
	"testing"
)

func arrowOn(segment spot, toward heading) arrow { return arrow{at: segment.centre(), toward: toward} }

func (d destination) spoken() string {
	a := d.address()
	return fmt.Sprintf("%s %s between %s and %s", a.Zone, a.Street, a.Inner, a.Outer)
}

func TestAddresses(t *testing.T) {
	tests := []struct {
		place placement
		arrow arrow
		want  string
	}{
		{placement{1, -1, 0}, arrowOn(spot{2, 3}, north), "ne C between 2 and 3"},
		{placement{1, -1, 1}, arrowOn(spot{3, 4}, west), "ne C between 2 and 3"},
		{placement{-3, 3, 0}, arrowOn(spot{1, 4}, east), "sw 10 between I and J"},
		{placement{}, arrowOn(spot{2, 1}, south), "nw A between Main Avenue and 1"},
		{placement{0, 1, 0}, arrowOn(spot{3, 2}, east), "se Main Avenue between B and C"},
		{placement{0, 1, 0}, arrowOn(spot{3, 2}, west), "sw Main Avenue between B and C"},
		{placement{0, 9, 0}, arrowOn(spot{4, 3}, north), "se AA between Main Avenue and 1"},
	}
	for _, test := range tests {
		city := newCity([]*tile{{paved: fullGrid(), arrows: []arrow{test.arrow}}}, []placement{test.place})
		if got := city.destinations[0].spoken(); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestRoutes(t *testing.T) {
	// The eastern tile bars its north-west exit, and lacks the segment west of its middle.
	eastern := &tile{paved: fullGrid() &^ only(spot{2, 3}), barred: only(spot{0, 1})}
	city := newCity([]*tile{{paved: fullGrid()}, eastern}, []placement{{}, {column: 1}})
	tests := []struct {
		name     string
		from, to spot
		want     route
	}{
		{"already there", spot{1, 0}, spot{1, 0}, route{}},
		{"straight on", spot{-2, 0}, spot{1, 0}, route{2, 1}},
		{"one turn, not a staircase", spot{-2, -2}, spot{2, 1}, route{4, 2}},
		{"round a barrier on the other tile", spot{2, -2}, spot{5, -2}, route{4, 4}},
		{"round a missing segment", spot{4, 0}, spot{7, 0}, route{4, 4}},
	}
	for _, test := range tests {
		if got, ok := city.route(test.from, test.to); !ok || got != test.want {
			t.Errorf("%s: got %+v, %t; want %+v", test.name, got, ok, test.want)
		}
	}
	if got, ok := city.route(spot{}, spot{5, 0}); ok {
		t.Errorf("found %+v to a missing segment", got)
	}
}

func TestBlockOutlines(t *testing.T) {
	// Two missing segments join three blocks in an L.
	path := blockPath(fullGrid() &^ only(spot{3, 2}) &^ only(spot{2, 3}))
	const joined = "M95.4 26Q100 26 100 30.6L100 53.4Q100 58 95.4 58L62.6 58Q58 58 58 62.6" +
		"L58 95.4Q58 100 53.4 100L30.6 100Q26 100 26 95.4L26 30.6Q26 26 30.6 26Z"
	if strings.Count(path, "Z") != 14 || !strings.Contains(path, joined) {
		t.Errorf("got %s", path)
	}
}

func FuzzParseStreets(f *testing.F) {
	for _, path := range []string{streetPath(fullGrid()), "M63 0V126M0,63 H126", "M42 0V126", "M21 21H21", "M0 0",
		"M21 0V1260"} {
		f.Add(path)
	}
	f.Fuzz(func(t *testing.T, path string) {
		paved, err := parseStreets(path)
		if err != nil {
			return
		}
		if again, err := parseStreets(streetPath(paved)); err != nil || again != paved || paved&^fullGrid() != 0 {
			t.Errorf("%q came back as %q: %v", path, streetPath(paved), err)
		}
	})
}
