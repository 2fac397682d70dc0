package locale

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// pressContext is that of the press's own words, whichever template prints them.
const pressContext = "kitpress"

func keyOf(m value.Message) key {
	if m.At.IsBuiltIn() {
		m.Context = pressContext
	}
	return key{m.Context, sourceTextOf(m.Source, m.Plural)}
}

// A fallbackKey names the texts that may share a translation, whatever their
// contexts. A game's texts and the press's do not stand in for each other.
type fallbackKey struct {
	sourceText
	isPress bool
}

func (k key) fallbackKey() fallbackKey { return fallbackKey{k.sourceText, k.context == pressContext} }

// fallbackKeys returns the texts that e may serve. A context that only starts like
// the press's, as "kitpress (2)" does, may be either's.
func (e *Entry) fallbackKeys() []fallbackKey {
	k := e.key()
	return []fallbackKey{k.fallbackKey(), {k.sourceText, strings.HasPrefix(e.Context, pressContext)}}
}

// A layer is a catalogue, checked and ready for looking up.
type layer struct {
	*Catalogue
	isPress bool
	rule    *pluralRule
	byKey   map[key]*Entry
	// fallbacks holds the first usable entry of each source text, in the order of their contexts.
	fallbacks map[fallbackKey]*Entry
	faulty    map[*Entry]bool
	// hasServed is set once a text has been taken from the layer.
	hasServed atomic.Bool
}

func newLayer(c *Catalogue, file catalogueFile, syntax Syntax, list *diag.List) *layer {
	l := &layer{
		Catalogue: c, isPress: file.isPress, rule: c.rule(file.lang, list),
		byKey: map[key]*Entry{}, fallbacks: map[fallbackKey]*Entry{}, faulty: map[*Entry]bool{},
	}
	// An editor may reorder the file, and that must not change the kit.
	byContext := func(a, b *Entry) int { return cmp.Compare(a.Context, b.Context) }
	for _, e := range slices.SortedStableFunc(slices.Values(c.Entries), byContext) {
		if !e.IsObsolete {
			l.byKey[e.key()] = e
		}
		if e.isUsable() {
			for _, s := range e.fallbackKeys() {
				l.fallbacks[s] = cmp.Or(l.fallbacks[s], e)
			}
			l.faulty[e] = !l.isPress && !syntax.check(e, l.rule, list)
		}
	}
	return l
}

// layers are asked in order.
type layers []*layer

// A translation is a usable entry, and the layer that has it.
type translation struct {
	*Entry
	layer *layer
}

// find returns a text's translation: its own, else that of the same source in
// another context.
func (ls layers) find(k key) (translation, bool) {
	for _, l := range ls {
		if e := l.byKey[k]; e != nil && e.isUsable() {
			return translation{e, l}, true
		}
		// A game's way of saying the press's words comes before the press's own.
		if e := l.fallbacks[k.fallbackKey()]; e != nil && k.context == pressContext {
			return translation{e, l}, true
		}
	}
	for _, l := range ls {
		if e := l.fallbacks[k.fallbackKey()]; e != nil {
			return translation{e, l}, true
		}
	}
	return translation{}, false
}

// pending returns the entry that is waiting for a text's translation, or nil.
func (ls layers) pending(k key) *Entry {
	for _, l := range ls {
		if e := l.byKey[k]; e != nil {
			return e
		}
	}
	return nil
}

// isComplete reports whether an entry has every form that small whole numbers take.
func (t translation) isComplete() bool {
	numbers := t.layer.rule.numbers
	for i, form := range t.Forms {
		if isBlank(form) && i < len(numbers) && numbers[i] != nil {
			return false
		}
	}
	return true
}

// say returns false if the form that is needed is blank.
func (t translation) say(k key, m value.Message) (value.Value, bool) {
	form := t.Forms[0]
	if t.Plural != "" {
		form = t.layer.formFor(t.Entry, m.Count)
	}
	if isBlank(form) {
		return value.Value{}, false
	}
	before, after, _ := strings.Cut(m.Source, k.source)
	return value.Value{Text: before + strings.Trim(form.Text, "\n") + after, At: form.At}, true
}

// formFor returns a plural's form for a number. One that says "one card" in
// words must not stand for 0 or 1.5, even where the grammar is the same.
func (l *layer) formFor(e *Entry, count float64) Form {
	i := l.rule.form(count, len(e.Forms))
	form := e.Forms[i]
	isInWords := l.rule.isSpecific(i) && strings.Count(form.Text, "${") < strings.Count(e.Plural, "${")
	if isInWords && !isBlank(form) && count != float64(l.rule.named(i)) {
		return e.Forms[l.rule.commonest()]
	}
	return form
}
