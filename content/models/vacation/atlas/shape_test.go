package atlas

import (
	"testing"

	"kitpress/internal/seed"
)

func randomShape(random *seed.Stream) shape {
	spots := make([]Spot, 3)
	for i := range spots {
		spots[i] = Spot{random.IntN(14), random.IntN(14)}
	}
	return hull(spots...).grown(random.Between(1, 3))
}

// inside samples quarter millimetres, which finds the smallest overlap there can be.
func inside(s shape, quarters Spot) bool {
	for side, r := range reach(quarters) {
		if r >= 4*s[side] {
			return false
		}
	}
	return true
}

func TestShapesAgreeWithSampling(t *testing.T) {
	random := seed.Seed(1).Stream("shapes")
	for range 300 {
		s, other := randomShape(random), randomShape(random)
		cut := s.without(other)
		left := cut != (shape{})
		shared := false
		for i := range 80 * 80 {
			at := Spot{i%80 - 12, i/80 - 12}
			shared = shared || inside(s, at) && inside(other, at)
			if left && inside(cut, at) && (inside(other, at) || !inside(s, at)) {
				t.Fatalf("%v without %v is %v, which holds %v", s, other, cut, at)
			}
		}
		if s.overlaps(&other) != shared {
			t.Fatalf("%v and %v: overlap is %v by sampling", s, other, shared)
		}
		if hull(s.corners()...) != s.tight() {
			t.Fatalf("%v has corners %v", s, s.corners())
		}
	}
}

func TestArea(t *testing.T) {
	box, triangle := Box{Spot{3, 4}, Size{5, 6}}.shape(), hull(Spot{0, 0}, Spot{4, 0}, Spot{0, 4})
	if box.area() != 30 || triangle.area() != 8 {
		t.Errorf("got %d and %d, want 30 and 8", box.area(), triangle.area())
	}
}

func TestCurveRoundsBends(t *testing.T) {
	var p pathWriter
	p.curve(bends([]Spot{{0, 0}, {10, 0}, {20, 0}, {40, 20}}), 8)
	if got, want := p.String(), "M0 0L12 0Q20 0 26 6L40 20"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSettleBacktracks(t *testing.T) {
	at := func(x int) option { return option{heading: x, ground: Box{Spot{x, 0}, Size{10, 10}}.shape()} }
	claims := []slot{{options: []option{at(0), at(20)}}, {options: []option{at(5)}}}
	steps := maxLabelSteps
	if got := backtrack(claims, nil, &steps); len(got) != 2 || got[0].heading != 20 {
		t.Errorf("got %v, want the first claim's second choice", got)
	}
	if got := backtrack(append(claims, slot{options: []option{at(25)}}), nil, &steps); got != nil {
		t.Errorf("got %v, want no solution", got)
	}
}
