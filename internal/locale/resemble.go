package locale

import (
	"slices"
	"strings"
)

// An orphan is an entry whose text is no longer in the game.
type orphan struct {
	*Entry
	pairs []uint64
}

// closest returns the translation that a changed text most likely had, or nil.
func (u *updater) closest(k key, references []string) *Entry {
	// An orphan needs a likeness of half, or less if it stood on the same line.
	const enough, sameLine, sameContext = 0.75, 0.5, 0.25
	var (
		best  *Entry
		least = enough
		pairs = pairsOf(k.source)
	)
	for _, o := range u.orphans {
		score := likeness(pairs, o.pairs)
		if o.Context == k.context {
			score += sameContext
			if len(references) > 0 && slices.Contains(strings.Fields(strings.Join(o.References, " ")), references[0]) {
				score += sameLine
			}
		}
		if o.isBegun() && (score > least || score == least && best == nil) {
			best, least = o.Entry, score
		}
	}
	return best
}

// pairsOf returns each two neighbouring characters of a text, sorted.
func pairsOf(text string) []uint64 {
	var pairs []uint64
	last := ' '
	for _, r := range strings.ToLower(text) + " " {
		pairs, last = append(pairs, uint64(last)<<32|uint64(r)), r
	}
	slices.Sort(pairs)
	return pairs
}

// likeness is Dice's coefficient: the share of their pairs that two texts have in common.
func likeness(a, b []uint64) float64 {
	total, shared := len(a)+len(b), 0
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b, shared = a[1:], b[1:], shared+2
		}
	}
	return float64(shared) / float64(total)
}
