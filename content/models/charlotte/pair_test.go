package charlotte

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"kitpress/content/models/modeltest"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
	"kitpress/internal/testtool"
)

func TestTwoHundredSeedsGiveDifferentValidDecks(t *testing.T) {
	g, seen := bundledGame(t), map[string]seed.Seed{}
	for s := range seed.Seed(200) {
		_, r := resolve(t, g, s, 4)
		var list diag.List
		r.check(&list)
		modeltest.NoFaults(t, &list)

		byPolicy := tallies(r.deck, func(c card) int { return c.policy })
		byCategory := tallies(r.deck, func(c card) string { return fmt.Sprint(r.sites[c.site].Category, c.policy) })
		switch {
		case !slices.Equal(byPolicy, slices.Repeat([]int{9}, 10)):
			t.Fatalf("seed %d: cards by policy: %v", s, byPolicy)
		case len(tallies(r.deck, func(c card) card { return c })) != 90:
			t.Fatalf("seed %d: a kind carries a policy twice", s)
		case slices.Max(byCategory) > 5:
			t.Fatalf("seed %d: a policy has %d backs of one category", s, slices.Max(byCategory))
		}
		deck := fmt.Sprint(r.deck)
		if earlier, repeated := seen[deck]; repeated {
			t.Fatalf("seeds %d and %d give the same deck", earlier, s)
		}
		seen[deck] = s
	}
}

// People hold printed decks, so a seed's pairing may never change.
func TestPairingIsPinned(t *testing.T) {
	got := ""
	for _, c := range bundled(t, 4).deck {
		got += strconv.Itoa(c.policy)
	}
	const want = "546922319760289971831802486503591345421957826846079450259736873410647310795162838561004327"
	if got != want {
		t.Errorf("seed 1 pairs\n%s, want\n%s", got, want)
	}
}

func TestAnyDeckIsPairedEvenly(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		policies := rapid.IntRange(1, 12).Draw(t, "policies")
		kinds := rapid.SliceOfN(rapid.IntRange(0, 7), 0, 80).Draw(t, "kinds")
		var sides []citySide
		copies := map[int]int{}
		for _, k := range kinds {
			sides = append(sides, citySide{site: strconv.Itoa(k), category: strconv.Itoa(k % 3)})
			copies[k]++
		}
		carried, pairs := make([]int, policies), map[[2]int]int{}
		for i, p := range pair(sides, policies, seed.Seed(rapid.Uint64().Draw(t, "seed")).Stream("pairing")) {
			carried[p]++
			k := kinds[i]
			if pairs[[2]int{k, p}]++; (pairs[[2]int{k, p}]-1)*policies >= copies[k] {
				t.Fatalf("kind %d repeats policy %d too often", k, p)
			}
		}
		if slices.Max(carried)-slices.Min(carried) > 1 {
			t.Fatalf("cards by policy: %v", carried)
		}
	})
}
