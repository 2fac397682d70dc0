package sign

import (
	"slices"
	"strings"
	"testing"
)

// right returns who arrived, given the seats' letters.
func right(players int, seats string) []bool {
	arrived := make([]bool, players)
	for seat := range arrived {
		arrived[seat] = strings.ContainsRune(seats, rune('A'+seat))
	}
	return arrived
}

func TestOnePlayersSheet(t *testing.T) {
	scores := make([]int, 6)
	for _, c := range []struct {
		service     string
		director    int
		right       string
		runningForA int
	}{{"police", 1, "CDEF", 0}, {"waste", 0, "BC", 1}, {"taxi", 2, "ABD", 3}} {
		if standardRules(6).scoreCall(scores, c.director, right(6, c.right)); scores[0] != c.runningForA {
			t.Errorf("after %s, A has %d, want %d", c.service, scores[0], c.runningForA)
		}
	}
}

func TestAFivePlayerRound(t *testing.T) {
	totals := make([]int, 5)
	for director, c := range []struct {
		right   string
		points  []int
		success bool
	}{
		{"BC", []int{2, 2, 2, 0, 0}, true},
		{"A", []int{1, 1, 0, 0, 0}, false},
		{"", []int{0, 0, 0, 0, 0}, false},
		{"ABCDE", []int{2, 2, 2, 2, 2}, true},
		{"ACD", []int{2, 0, 2, 2, 2}, true},
	} {
		points := make([]int, 5)
		success := standardRules(5).scoreCall(points, director, right(5, c.right))
		if success != c.success || !slices.Equal(points, c.points) {
			t.Errorf("call %d: got %v, %t; want %v, %t", director+1, points, success, c.points, c.success)
		}
		standardRules(5).scoreCall(totals, director, right(5, c.right))
	}
	if want := []int{7, 5, 6, 4, 4}; !slices.Equal(totals, want) {
		t.Errorf("totals are %v, want %v", totals, want)
	}
}

func TestTheDirectorIsNotADriver(t *testing.T) {
	scores := make([]int, 3)
	if standardRules(3).scoreCall(scores, 0, right(3, "A")) || slices.Max(scores) != 0 {
		t.Errorf("knowing the chip scored %v", scores)
	}
}

func TestMarkersStopAtTheEnds(t *testing.T) {
	r := standardRules(5)
	got := []int{r.moveMarker(0, true), r.moveMarker(2, true), r.moveMarker(0, false), r.moveMarker(-2, false)}
	if want := []int{1, 2, -1, -2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
