package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// An obsoleteEntry is one whose text is no longer in the game.
type obsoleteEntry struct {
	*Entry
	pairs []uint64
	// places are the references, one by one.
	places []string
	// isMoved is set once the translation has gone to a text in another context.
	isMoved bool
}

// obsoleteEntries offers old translations to new texts, and keeps the rest.
type obsoleteEntries struct {
	all []*obsoleteEntry
	// translated leaves out those that are kept only for a comment.
	translated []*obsoleteEntry
	// fallbacks and byPlace hold the first translated entry of each key.
	fallbacks map[fallbackKey]*obsoleteEntry
	byPlace   map[[2]string]*obsoleteEntry
	// compared counts the pairs of characters that closest has been offered.
	compared int
}

// maxCompared is a second or two of work: enough to compare each of a thousand
// changed sentences with each of a thousand old ones.
const maxCompared = 300_000_000

func newObsoleteEntries() *obsoleteEntries {
	return &obsoleteEntries{fallbacks: map[fallbackKey]*obsoleteEntry{}, byPlace: map[[2]string]*obsoleteEntry{}}
}

func (old *obsoleteEntries) add(e *Entry) {
	o := &obsoleteEntry{Entry: e, pairs: bigrams(e.Source), places: strings.Fields(strings.Join(e.References, " "))}
	old.all = append(old.all, o)
	if !e.hasTranslation() {
		return
	}
	old.translated = append(old.translated, o)
	// A game's text may have been one of the press's, as a copied template's was.
	for _, k := range append(e.fallbackKeys(), fallbackKey{sourceText: e.key().sourceText}) {
		old.fallbacks[k] = cmp.Or(old.fallbacks[k], o)
	}
	for _, place := range o.places {
		k := [2]string{e.Context, place}
		old.byPlace[k] = cmp.Or(old.byPlace[k], o)
	}
}

// moved finds the translation of a text whose component or template has been renamed.
func (old *obsoleteEntries) moved(k key) *Entry {
	o := old.fallbacks[k.fallbackKey()]
	if o == nil {
		return nil
	}
	o.isMoved = true
	return o.Entry
}

// closest returns the translation that a changed text most likely had, or nil.
// After maxCompared it considers only the one that stood on the same line.
func (old *obsoleteEntries) closest(k key, references []string) *Entry {
	// An entry needs a similarity of half, or less if it stood on the same line.
	const enough, sameLine, sameContext = 0.75, 0.5, 0.25
	place := ""
	if len(references) > 0 {
		place = references[0]
	}
	onSameLine := old.byPlace[[2]string{k.context, place}]
	if old.compared > maxCompared {
		if onSameLine != nil {
			return onSameLine.Entry
		}
		return nil
	}
	var (
		best  *Entry
		least = enough
		pairs = bigrams(k.source)
	)
	score := func(o *obsoleteEntry, alike float64) float64 {
		switch {
		case o.Context != k.context:
			return alike
		case slices.Contains(o.places, place):
			return alike + sameContext + sameLine
		}
		return alike + sameContext
	}
	// A text that was edited in its place mostly scores more than any other could.
	toBeat := 0.0
	if onSameLine != nil {
		toBeat = score(onSameLine, similarity(pairs, onSameLine.pairs))
	}
	for _, o := range old.translated {
		old.compared += len(pairs) + len(o.pairs) + len(o.places)
		if score(o, 1) < toBeat {
			continue
		}
		if s := score(o, similarity(pairs, o.pairs)); s > least || s == least && best == nil {
			best, least = o.Entry, s
		}
	}
	return best
}

// rest returns the entries that have not moved, to follow the current
// ones. They are obsolete, unless another game may share the catalogue. Gettext
// lets none of them share an id with another.
func (old *obsoleteEntries) rest(current []*Entry, isShared bool) []*Entry {
	isTaken, renamed := map[id]bool{}, map[id]int{}
	for _, e := range current {
		isTaken[e.id()] = true
	}
	var entries []*Entry
	for _, o := range old.all {
		if o.isMoved {
			continue
		}
		e := *o.Entry
		for isTaken[e.id()] {
			e.Context = o.Context + " (earlier)"
			renamed[o.id()]++
			if renamed[o.id()] > 1 {
				e.Context = fmt.Sprintf("%s (earlier %d)", o.Context, renamed[o.id()])
			}
		}
		if !isShared {
			e.IsObsolete, e.Notes, e.References = true, nil, nil
		}
		entries, isTaken[e.id()] = append(entries, &e), true
	}
	return entries
}

// bigrams returns each two neighbouring characters of a text, sorted.
func bigrams(text string) []uint64 {
	var pairs []uint64
	last := ' '
	for _, r := range strings.ToLower(text) + " " {
		pairs, last = append(pairs, uint64(last)<<32|uint64(r)), r
	}
	slices.Sort(pairs)
	return pairs
}

// similarity is Dice's coefficient: the share of their pairs that two texts have in common.
func similarity(a, b []uint64) float64 {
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
