package charlotte

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"kitpress/content/models/modeltest"
	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

func bundledGame(tb testing.TB) *game.Game {
	tb.Helper()
	return modeltest.Game(tb, "charlotte-future")
}

func resolve(tb testing.TB, g *game.Game, s seed.Seed, players int) (*kit.Kit, *rules) {
	tb.Helper()
	var list diag.List
	k := modeltest.Kit(tb, g, Model{}, s, players)
	r, _ := decode(k, &list)
	modeltest.NoFaults(tb, &list)
	return k, r
}

func bundled(tb testing.TB, players int) *rules {
	tb.Helper()
	_, r := resolve(tb, bundledGame(tb), 1, players)
	return r
}

// tallies counts the cards by some key, and returns the counts in order.
func tallies[K comparable](deck []card, key func(card) K) []int {
	counts := map[K]int{}
	for _, c := range deck {
		counts[key(c)]++
	}
	return slices.Sorted(maps.Values(counts))
}

func TestContents(t *testing.T) {
	k, r := resolve(t, bundledGame(t), 1, 4)
	if got := tallies(r.deck, func(c card) kind { return c.site }); !slices.Equal(got, slices.Repeat([]int{5}, 18)) {
		t.Errorf("cards by kind: %v, want 18 kinds of 5", got)
	}
	faces := map[int]bool{}
	for _, c := range r.bonusCards {
		faces[c[0]], faces[c[1]] = true, true
	}
	if len(r.bonusCards) != 5 || len(faces) != 10 {
		t.Errorf("%d bonus cards with %d faces, want 5 with 10", len(r.bonusCards), len(faces))
	}

	captions := map[string]bool{}
	for _, p := range k.Component("cards").Pieces {
		caption := p.Fields.Get("text").Text
		if words := len(strings.Fields(caption)); words == 0 || words > 12 || captions[caption] {
			t.Errorf("%s: the caption %q is empty, long or repeated", p.ID, caption)
		}
		captions[caption] = true
	}

	for i, s := range r.sites {
		uses, alone := 0, false
		for _, p := range r.policies {
			for _, need := range p.needs {
				if slices.Contains(need, kind(i)) {
					uses, alone = uses+1, alone || len(need) == 1
				}
			}
		}
		if uses < 2 || uses > 3 || !alone {
			t.Errorf("%s is in %d policies; indispensable: %t", s.ID, uses, alone)
		}
	}
}

func TestRulebookDrawsTheSixtyThreePointCity(t *testing.T) {
	k, r := resolve(t, bundledGame(t), 1, 4)
	printed := modeltest.Rows[exampleSquare](t, k, "example-cards")
	c := newCity(r.side, len(r.sites))
	for _, s := range printed {
		c.build(kind(indexOf(t, r.sites, s.Site, siteID)), s.cell())
	}
	want := drawn(t, r, "CAM RAC PB TR", "CAC OS UTIL N1", "HF ART N1 JOB", "CAM NC UTIL CAC")
	if !slices.Equal(c.byKind, want.byKind) {
		t.Errorf("the rulebook draws %v", printed)
	}
}
