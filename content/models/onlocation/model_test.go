package onlocation

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"kitpress/content/models/modeltest"
	"kitpress/game/kit"
	"kitpress/internal/diag"
)

// bundled returns the game as it is printed. Each call has its own copy to change.
func bundled(tb testing.TB, players int) (*kit.Kit, *rules) {
	tb.Helper()
	var list diag.List
	k := modeltest.Kit(tb, modeltest.Game(tb, "on-location"), Model{}, 1, players)
	r, _ := decode(k, &list)
	modeltest.NoFaults(tb, &list)
	return k, r
}

func (r *rules) roleNamed(title string) *role {
	return r.roles[slices.IndexFunc(r.roles, func(role *role) bool { return role.title == title })]
}

func (r *rules) strategyNamed(title string) strategy {
	return strategy(slices.Index(r.strategies, title))
}

func (r *rules) issueNamed(id string) *issue {
	issues := r.scenarios[0].conundrums
	return issues[slices.IndexFunc(issues, func(i *issue) bool { return i.id == id })]
}

func tally[T comparable](items []T) map[T]int {
	counts := map[T]int{}
	for _, item := range items {
		counts[item]++
	}
	return counts
}

func TestContents(t *testing.T) {
	k, r := bundled(t, 4)
	for id, want := range map[string]int{
		"board": 1, "tactics": 59, "roles": 7, "trap-keys": 12, "conundrums": 26, "cubes": 32, "visitor": 1, "box": 1,
	} {
		if got := len(k.Component(id).Order); got != want {
			t.Errorf("%d %s, want %d", got, id, want)
		}
	}
	deck := tally(r.tactics)
	for title, want := range map[string]int{"Inform": 10, "Consent": 10, "Protect": 10, "Steer": 10, "Involve": 10, "Include": 9} {
		if got := deck[r.strategyNamed(title)]; got != want {
			t.Errorf("%d Tactics of %s, want %d", got, title, want)
		}
	}
	if len(r.scenarios) != 2 {
		t.Errorf("%d scenarios, want 2", len(r.scenarios))
	}
	for _, s := range r.scenarios {
		if got := slices.Collect(maps.Values(tally(s.conundrums))); !slices.Equal(got, []int{2, 2, 2, 2, 2, 2}) {
			t.Errorf("%s has %v Conundrums by issue, want two on each of six", s.title, got)
		}
	}
	if _, three := bundled(t, 3); len(three.roleDeck()) != 5 {
		t.Errorf("three players shuffle %d Roles, want 5", len(three.roleDeck()))
	}
}

func TestCardsAreShortAndHaveTheirOwnScenes(t *testing.T) {
	k, _ := bundled(t, 4)
	words := func(texts ...string) int { return len(strings.Fields(strings.Join(texts, " "))) }
	shownOn := map[string]string{}
	for deck, limit := range map[string]int{"tactics": 25, "conundrums": 45, "roles": 25} {
		cards := modeltest.Rows[struct {
			ID, Title, Text, Art string
			Price, Question      string `kit:",optional"`
			Blank                bool   `kit:",optional"`
		}](t, k, deck)
		for _, c := range cards {
			if c.Blank {
				continue
			}
			if n := words(c.Text, c.Price, c.Question); n > limit || words(c.Title) > 4 {
				t.Errorf("%s has %d words under the title %q, want at most %d under four", c.ID, n, c.Title, limit)
			}
			if deck == "tactics" && c.Price == "" || deck == "conundrums" && !strings.HasSuffix(c.Question, "?") {
				t.Errorf("%s lacks its price or its closing question", c.ID)
			}
			if other, isTaken := shownOn[c.Art]; isTaken || !strings.HasSuffix(c.Art, "#"+c.ID) {
				t.Errorf("%s shows %q, which is not its own (%s)", c.ID, c.Art, other)
			}
			shownOn[c.Art] = c.ID
		}
	}
}
