package diag

import (
	"strings"
	"unicode/utf8"
)

// Closest returns the candidate that word is most likely a typo for, or "".
func Closest(word string, candidates []string) string {
	const longest = 80
	if len(word) > longest {
		return ""
	}
	typed := fold(word)
	best, limit := "", max(1, len(typed)/3)
	for _, candidate := range candidates {
		if candidate == word || len(candidate) > longest {
			continue
		}
		if more := utf8.RuneCountInString(candidate) - len(typed); more > limit || -more > limit {
			continue
		}
		if d := distance(typed, fold(candidate)); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best
}

// Suggest sets the hint to the candidate closest to word, else to the list of
// candidates if that is short. It returns d.
func (d *Diagnostic) Suggest(word string, candidates []string) *Diagnostic {
	const shortList = 24
	d.Choices = candidates
	if closest := Closest(word, candidates); closest != "" {
		return d.WithHint("did you mean %q?", closest)
	}
	if len(candidates) > 0 && len(candidates) <= shortList {
		return d.WithHint("choose from %s", strings.Join(candidates, ", "))
	}
	return d
}

// Distance counts the typos between two words, case aside.
func Distance(a, b string) int { return distance(fold(a), fold(b)) }

func fold(word string) []rune {
	return []rune(strings.ReplaceAll(strings.ToLower(word), "_", "-"))
}

// distance counts insertions, deletions, substitutions and swaps of neighbours.
func distance(a, b []rune) int {
	// What the words share at either end costs nothing, and is most of a path.
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	n := len(b) + 1
	rows := make([]int, 3*n)
	before, previous, current := rows[:n], rows[n:2*n], rows[2*n:]
	for j := range previous {
		previous[j] = j
	}
	for i := 1; i <= len(a); i++ {
		current[0] = i
		for j := 1; j <= len(b); j++ {
			substitution := previous[j-1]
			if a[i-1] != b[j-1] {
				substitution++
			}
			current[j] = min(previous[j]+1, current[j-1]+1, substitution)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				current[j] = min(current[j], before[j-2]+1)
			}
		}
		before, previous, current = previous, current, before
	}
	return previous[len(b)]
}
