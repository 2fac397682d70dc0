package locale

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// An obsoleteEntry is one whose text is no longer in the game.
type orphan struct {
	*Entry
	pairs []uint64
	// places are the references, one by one.
	places []string
	// isMoved is set once the translation has gone to a text in another context.
	isMoved bool
}

// obsoleteEntries offers old translations to new texts, and keeps the rest.
type orphanage struct {
	all []*orphan
	// translated leaves out those that are kept only for a comment.
	translated []*orphan
	// standIns and byPlace hold the first translated entry of each key.
	standIns map[standInKey]*orphan
	byPlace  map[[2]string]*orphan
	// compared counts the pairs of characters that closest has gone through.
	compared int
}

// maxCompared is a second or two of work: enough to compare each of a thousand
// changed sentences with each of a thousand old ones.
const maxCompared = 300_000_000

func newOrphanage() *orphanage {
	return &orphanage{standIns: map[standInKey]*orphan{}, byPlace: map[[2]string]*orphan{}}
}

func (a *orphanage) add(e *Entry) {
	o := &orphan{Entry: e, pairs: pairsOf(e.Source), places: strings.Fields(strings.Join(e.References, " "))}
	a.all = append(a.all, o)
	if !e.isBegun() {
		return
	}
	a.translated = append(a.translated, o)
	// A game's text may have been one of the press's, as a copied template's was.
	for _, k := range append(e.standInKeys(), standInKey{wording: e.key().wording}) {
		a.standIns[k] = cmp.Or(a.standIns[k], o)
	}
	for _, place := range o.places {
		k := [2]string{e.Context, place}
		a.byPlace[k] = cmp.Or(a.byPlace[k], o)
	}
}

// moved finds the translation of a text whose component or template has been renamed.
func (a *orphanage) moved(k key) *Entry {
	o := a.standIns[k.standInKey()]
	if o == nil {
		return nil
	}
	o.isMoved = true
	return o.Entry
}

// closest returns the translation that a changed text most likely had, or nil.
// After maxCompared it considers only the one that stood on the same line.
func (a *orphanage) closest(k key, references []string) *Entry {
	// An entry needs a likeness of half, or less if it stood on the same line.
	const enough, sameLine, sameContext = 0.75, 0.5, 0.25
	place := ""
	if len(references) > 0 {
		place = references[0]
	}
	if a.compared > maxCompared {
		if o := a.byPlace[[2]string{k.context, place}]; o != nil {
			return o.Entry
		}
		return nil
	}
	var (
		best  *Entry
		least = enough
		pairs = pairsOf(k.source)
	)
	for _, o := range a.translated {
		a.compared += len(pairs) + len(o.pairs) + len(o.places)
		score := likeness(pairs, o.pairs)
		if o.Context == k.context {
			score += sameContext
			if slices.Contains(o.places, place) {
				score += sameLine
			}
		}
		if score > least || score == least && best == nil {
			best, least = o.Entry, score
		}
	}
	return best
}

// rest returns the entries that have not moved, to follow the current
// ones. They are obsolete, unless another game may share the catalogue. Gettext
// lets none of them share an id with another.
func (a *orphanage) rest(current []*Entry, isShared bool) []*Entry {
	isTaken, renamed := map[id]bool{}, map[id]int{}
	for _, e := range current {
		isTaken[e.id()] = true
	}
	var entries []*Entry
	for _, o := range a.all {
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
