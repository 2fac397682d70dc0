package onlocation

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"kitpress/game/model"
	"kitpress/internal/seed"
)

func blankIssues(n int) []*issue {
	issues := make([]*issue, n)
	for i := range issues {
		issues[i] = &issue{index: i}
	}
	return issues
}

func isFair(traps key, issues []*issue, strategies int) bool {
	uses := make([]int, strategies)
	for _, issue := range issues {
		if issue.isSuitedBy(traps[issue.index]) {
			return false
		}
		uses[traps[issue.index]]++
	}
	return slices.Max(uses)-slices.Min(uses) <= 1
}

// canBeFair tries every way to finish a key.
func canBeFair(start key, issues []*issue, strategies int) bool {
	if len(start) == len(issues) {
		return isFair(start, issues, strategies)
	}
	for s := range strategies {
		if canBeFair(append(start, strategy(s)), issues, strategies) {
			return true
		}
	}
	return false
}

func areFair(keys []key, issues []*issue, strategies int) bool {
	return !slices.ContainsFunc(keys, func(traps key) bool { return !isFair(traps, issues, strategies) })
}

// checkKeys holds twelve keys to giving nothing away.
func checkKeys(t *testing.T, keys []key, issues []*issue) {
	t.Helper()
	faces := tally(model.Each(keys, func(traps key) string { return fmt.Sprint(traps) }))
	if len(faces) != 12 || !areFair(keys, issues, 6) {
		t.Fatalf("want 12 fair keys that differ, got %v", keys)
	}
	for _, issue := range issues {
		uses := tally(model.Each(keys, func(traps key) strategy { return traps[issue.index] }))
		if got := slices.Collect(maps.Values(uses)); !slices.Equal(got, []int{3, 3, 3, 3}) {
			t.Fatalf("the traps of %s are %v, want four Strategies on three keys each", issue.id, uses)
		}
	}
}

func TestNoSeedsKeysGiveATrapAway(t *testing.T) {
	_, r := bundled(t, 4)
	issues := slices.Compact(slices.Clone(r.scenarios[0].conundrums))
	checkKeys(t, r.keys, issues)
	// A game that prints the table of traps must get the same one from a later release.
	if got := fmt.Sprint(r.keys[0]); got != "[0 4 5 3 1 2]" {
		t.Errorf("seed 1 sets the traps %s", got)
	}
	seen := map[string]bool{}
	for s := range seed.Seed(200) {
		keys, err := drawKeys(issues, len(r.strategies), 12, s.Stream("model"))
		if err != nil {
			t.Fatalf("seed %d: %v", s, err)
		}
		checkKeys(t, keys, issues)
		seen[fmt.Sprint(keys[0])] = true
	}
	if len(seen) < 50 {
		t.Errorf("200 seeds give only %d first keys", len(seen))
	}
}

func TestTrapsAreFoundWheneverTheyExist(t *testing.T) {
	random := seed.Seed(1).Stream("issues")
	outcomes := map[bool]int{}
	for range 600 {
		strategies, issues := random.Between(1, 4), blankIssues(random.Between(1, 6))
		for i := range issues {
			for range random.IntN(strategies + 1) {
				issues[i].suits = append(issues[i].suits, strategy(random.IntN(strategies)))
			}
		}
		want := canBeFair(nil, issues, strategies)
		keys, err := drawKeys(issues, strategies, 4, random)
		if (err == nil) != want || err == nil && !areFair(keys, issues, strategies) {
			t.Fatalf("%d Strategies, %d issues: traps %v and error %v, but possible is %v",
				strategies, len(issues), keys, err, want)
		}
		outcomes[want]++
	}
	if outcomes[true] < 100 || outcomes[false] < 100 {
		t.Errorf("the cases are one-sided: %v", outcomes)
	}
}

func TestTrapLimits(t *testing.T) {
	for _, c := range []struct {
		issues, strategies int
		ok                 bool
	}{{maxTraps, maxTraps, true}, {maxTraps + 1, 6, false}, {6, maxTraps + 1, false}, {6, 0, false}} {
		_, err := drawKeys(blankIssues(c.issues), c.strategies, maxKeys, seed.Seed(1).Stream("model"))
		if (err == nil) != c.ok {
			t.Errorf("%d issues and %d Strategies: error %v", c.issues, c.strategies, err)
		}
	}
}
