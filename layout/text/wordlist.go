package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A WordList holds words of Thai, Lao and Khmer, between which lines may break.
// It is immutable, and nil has no words.
type WordList struct{ sorted []string }

// A WordSource finds a list when it is first needed.
type WordSource interface{ WordList() *WordList }

// longestWord, in clusters, bounds the search at each place.
const longestWord = 24

// ParseWordList reads one word from the start of each line, and passes over lines
// in other scripts. So it reads the dictionaries of Hunspell, ICU and LibThai.
func ParseWordList(text string) *WordList {
	var words []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		word = strings.TrimLeft(word, "\uFEFF \t")
		if end := strings.IndexFunc(word, func(r rune) bool { return !isSoutheastAsian(r) }); end >= 0 {
			word = word[:end]
		}
		// Single letters are listed as words, and would be found in every name.
		if utf8.RuneCountInString(word) > 1 {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return &WordList{slices.Compact(words)}
}

// find reports whether text is a word, and whether any word starts with it.
func (l *WordList) find(text string) (isWord, isStart bool) {
	if l == nil {
		return false, false
	}
	i, isWord := slices.BinarySearch(l.sorted, text)
	return isWord, i < len(l.sorted) && strings.HasPrefix(l.sorted[i], text)
}

// A reading is the best way to divide the clusters from some place to the end.
type reading struct {
	// unknown counts the clusters that are in no word.
	unknown, words int
	// next is where its first part ends, which is a word or else one cluster.
	next   int
	isWord bool
}

// read finds the readings that leave least unknown, and then have the fewest words.
func (l *WordList) read(clusters []string) []reading {
	best := make([]reading, len(clusters)+1)
	for from := len(clusters) - 1; from >= 0; from-- {
		best[from] = reading{unknown: best[from+1].unknown + 1, words: best[from+1].words, next: from + 1}
		var word strings.Builder
		for to := from + 1; to <= min(len(clusters), from+longestWord); to++ {
			word.WriteString(clusters[to-1])
			text := word.String()
			isWord, _ := l.find(strings.TrimRight(text, abbreviators))
			r := reading{unknown: best[to].unknown, words: best[to].words + 1, next: to, isWord: true}
			if isWord && cmp.Or(r.unknown-best[from].unknown, r.words-best[from].words) <= 0 {
				best[from] = r
			}
			if _, isStart := l.find(text); !isStart {
				break
			}
		}
	}
	return best
}

// breaks returns the offsets in a run at which a line may start: between two listed
// words, and elsewhere where a syllable surely starts.
func (l *WordList) breaks(run []rune) []int {
	var offsets []int
	clusters := clustersOf(run)
	best, offset := l.read(clusters), 0
	for from := 0; best[from].next < len(clusters); from = best[from].next {
		to := best[from].next
		for _, cluster := range clusters[from:to] {
			offset += utf8.RuneCountInString(cluster)
		}
		if best[from].isWord && best[to].isWord || startsSyllable(clusters, to) {
			offsets = append(offsets, offset)
		}
	}
	return offsets
}
