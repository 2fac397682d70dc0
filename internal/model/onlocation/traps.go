package onlocation

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/model"
	"kitpress/internal/seed"
)

// maxTraps bounds the issues and the Strategies, and so the matching's steps. It
// is several times what the Troll's card can show.
const maxTraps = 50

// setTraps gives each issue a trap that does not suit it. No Strategy is the trap
// of two issues more than another is. It fails only if there is no such way.
func setTraps(issues []*issue, strategies int, random *seed.Stream) error {
	if strategies == 0 || strategies > maxTraps || len(issues) > maxTraps {
		return diag.Errorf(diag.Span{}, model.Code, "the game has %d Strategies and %d issues; it needs a Strategy, and may have at most %d of each", strategies, len(issues), maxTraps)
	}
	m := matching{options: map[*issue][]strategy{}, held: make([][]*issue, strategies)}
	for _, issue := range issues {
		for _, s := range random.Perm(strategies) {
			if !issue.isSuitedBy(strategy(s)) {
				m.options[issue] = append(m.options[issue], strategy(s))
			}
		}
		if len(m.options[issue]) == 0 {
			return diag.Errorf(issue.at, model.Code, "every Strategy suits the issue %q, so none can be the Troll's trap", issue.id).
				WithHint("take at least one Strategy out of its suits")
		}
	}
	waiting := seed.Shuffled(random, issues)

	// Every Strategy first takes its whole share, and then at most one more.
	share, spare := len(issues)/strategies, len(issues)%strategies
	if waiting = m.place(waiting, share); len(waiting) == spare {
		waiting = m.place(waiting, share+1)
	}
	if len(waiting) > 0 {
		return diag.Errorf(waiting[0].at, model.Code, "the Troll's traps cannot be spread evenly: every Strategy that does not suit the issue %q is needed for others", waiting[0].id).
			WithHint("let the issues differ more in the Strategies that suit them")
	}
	return nil
}

// A matching pairs issues with Strategies by augmenting paths, which never leave
// a Strategy with fewer issues than it had.
type matching struct {
	options map[*issue][]strategy
	held    [][]*issue
}

// place finds traps for all the issues that it can, and returns the others.
func (m *matching) place(issues []*issue, room int) []*issue {
	return slices.DeleteFunc(issues, func(i *issue) bool { return m.augment(i, room, make([]bool, len(m.held))) })
}

func (m *matching) augment(i *issue, room int, tried []bool) bool {
	for _, s := range m.options[i] {
		if tried[s] {
			continue
		}
		tried[s] = true
		if len(m.held[s]) < room {
			i.trap, m.held[s] = s, append(m.held[s], i)
			return true
		}
		for place, other := range m.held[s] {
			if m.augment(other, room, tried) {
				i.trap, m.held[s][place] = s, i
				return true
			}
		}
	}
	return false
}
