package onlocation

import (
	"fmt"
	"slices"
	"testing"

	"kitpress/internal/seed"
)

func trapsOf(issues []*issue) []strategy {
	traps := make([]strategy, len(issues))
	for i, issue := range issues {
		traps[i] = issue.trap
	}
	return traps
}

func areTrapsFair(issues []*issue, strategies int) bool {
	uses := make([]int, strategies)
	for _, issue := range issues {
		if issue.isSuitedBy(issue.trap) {
			return false
		}
		uses[issue.trap]++
	}
	return slices.Max(uses)-slices.Min(uses) <= 1
}

// canBeFair tries every choice of traps for the issues from one onward.
func canBeFair(issues []*issue, strategies, from int) bool {
	if from == len(issues) {
		return areTrapsFair(issues, strategies)
	}
	for s := range strategies {
		if issues[from].trap = strategy(s); canBeFair(issues, strategies, from+1) {
			return true
		}
	}
	return false
}

func TestEverySeedSetsFairTraps(t *testing.T) {
	_, r := bundled(t, 4)
	issues := slices.Compact(slices.Clone(r.scenarios[0].conundrums))
	// A group's Troll card must stay right when they reprint with a later release.
	if got := fmt.Sprint(trapsOf(issues)); got != "[0 4 5 3 1 2]" {
		t.Errorf("seed 1 sets the traps %s", got)
	}
	seen := map[string]bool{}
	for s := range seed.Seed(200) {
		if err := setTraps(issues, len(r.strategies), s.Stream("model")); err != nil || !areTrapsFair(issues, len(r.strategies)) {
			t.Fatalf("seed %d: traps %v, error %v", s, trapsOf(issues), err)
		}
		seen[fmt.Sprint(trapsOf(issues))] = true
	}
	if len(seen) < 50 {
		t.Errorf("200 seeds give only %d Troll cards", len(seen))
	}
}

func TestTrapsAreFoundWheneverTheyExist(t *testing.T) {
	random := seed.Seed(1).Stream("issues")
	outcomes := map[bool]int{}
	for range 600 {
		strategies, issues := random.Between(1, 4), make([]*issue, random.Between(1, 6))
		for i := range issues {
			issues[i] = &issue{}
			for range random.IntN(strategies + 1) {
				issues[i].suits = append(issues[i].suits, strategy(random.IntN(strategies)))
			}
		}
		want := canBeFair(issues, strategies, 0)
		err := setTraps(issues, strategies, random)
		if (err == nil) != want || err == nil && !areTrapsFair(issues, strategies) {
			t.Fatalf("%d Strategies, %d issues: traps %v and error %v, but possible is %v", strategies, len(issues), trapsOf(issues), err, want)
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
		issues := make([]*issue, c.issues)
		for i := range issues {
			issues[i] = &issue{}
		}
		if err := setTraps(issues, c.strategies, seed.Seed(1).Stream("model")); (err == nil) != c.ok {
			t.Errorf("%d issues and %d Strategies: error %v", c.issues, c.strategies, err)
		}
	}
}
