package onlocation

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/seed"
)

const (
	// maxTraps bounds the issues and the Strategies, and so the matching's steps. It
	// is several times what a key can show.
	maxTraps = 50
	maxKeys  = 48
	// maxDraws bounds the search for keys that all differ, which a small game may not have.
	maxDraws = 40
)

// drawKeys makes keys among which each issue's possible traps take turns, so that
// having seen them all does not tell which trap to expect.
func drawKeys(issues []*issue, strategies, count int, random *seed.Stream) ([]key, error) {
	if strategies == 0 || strategies > maxTraps || len(issues) > maxTraps {
		return nil, diag.Errorf(diag.Span{}, diag.Model,
			"the game has %d Strategies and %d issues; it needs a Strategy, and may have at most %d of each",
			strategies, len(issues), maxTraps)
	}
	// The last keys of a turn have little choice, so a repeat is mended by drawing
	// again. The first key stays, and so is the same however many follow it.
	var keys []key
	for range maxDraws {
		keys = keys[:min(len(keys), 1)]
		for len(keys) < count {
			next, err := nextKey(issues, strategies, keys, random)
			if err != nil {
				return nil, err
			}
			keys = append(keys, next)
		}
		if !hasRepeat(keys) {
			break
		}
	}
	return keys, nil
}

func hasRepeat(keys []key) bool {
	sorted := slices.SortedFunc(slices.Values(keys), slices.Compare)
	return len(slices.CompactFunc(sorted, slices.Equal)) < len(keys)
}

// nextKey gives each issue a trap that does not suit it, and that earlier keys have
// given it as seldom as can be. It fails only if there is no key at all.
func nextKey(issues []*issue, strategies int, earlier []key, random *seed.Stream) (key, error) {
	options, uses := make([][]strategy, len(issues)), make([][]int, len(issues))
	for i, issue := range issues {
		for _, s := range random.Perm(strategies) {
			if !issue.isSuitedBy(strategy(s)) {
				options[i] = append(options[i], strategy(s))
			}
		}
		if len(options[i]) == 0 {
			return nil, diag.Errorf(issue.at, diag.Model,
				"every Strategy suits the issue %q, so none can be the Troll's trap", issue.id).
				WithHint("take at least one Strategy out of its suits")
		}
		uses[i] = make([]int, strategies)
		for _, traps := range earlier {
			uses[i][traps[i]]++
		}
	}
	order := seed.Shuffled(random, issues)
	for slack := 0; ; slack++ {
		m := matching{held: make([][]*issue, strategies), traps: make(key, len(issues))}
		for i := range issues {
			m.options = append(m.options, leastUsed(options[i], uses[i], slack))
		}
		left := m.spread(order)
		if len(left) == 0 {
			return m.traps, nil
		}
		if slack >= len(earlier) {
			return nil, diag.Errorf(left[0].at, diag.Model, "the Troll's traps cannot be spread evenly: "+
				"every Strategy that does not suit the issue %q is needed for others", left[0].id).
				WithHint("let the issues differ more in the Strategies that suit them")
		}
	}
}

// leastUsed returns the options that have at most slack more uses than the rarest, rarest first.
func leastUsed(options []strategy, uses []int, slack int) []strategy {
	sorted := slices.SortedStableFunc(slices.Values(options), func(a, b strategy) int { return uses[a] - uses[b] })
	most := uses[sorted[0]] + slack
	return slices.DeleteFunc(sorted, func(s strategy) bool { return uses[s] > most })
}

// A matching pairs issues with Strategies by augmenting paths, which never leave
// a Strategy with fewer issues than it had.
type matching struct {
	options [][]strategy
	held    [][]*issue
	traps   key
}

// spread makes no Strategy the trap of two issues more than another is, and returns
// the issues that this leaves without a trap.
func (m *matching) spread(issues []*issue) []*issue {
	// Every Strategy first takes its whole share, and then at most one more.
	share, spare := len(issues)/len(m.held), len(issues)%len(m.held)
	waiting := m.place(slices.Clone(issues), share)
	if len(waiting) == spare {
		return m.place(waiting, share+1)
	}
	return waiting
}

// place finds traps for all the issues that it can, and returns the others.
func (m *matching) place(issues []*issue, room int) []*issue {
	return slices.DeleteFunc(issues, func(i *issue) bool { return m.augment(i, room, make([]bool, len(m.held))) })
}

func (m *matching) augment(i *issue, room int, tried []bool) bool {
	for _, s := range m.options[i.index] {
		if tried[s] {
			continue
		}
		tried[s] = true
		if len(m.held[s]) < room {
			m.traps[i.index], m.held[s] = s, append(m.held[s], i)
			return true
		}
		for place, other := range m.held[s] {
			if m.augment(other, room, tried) {
				m.traps[i.index], m.held[s][place] = s, i
				return true
			}
		}
	}
	return false
}
