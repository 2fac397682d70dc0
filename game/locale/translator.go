package locale

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/text/language"

	"kitpress/game"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

// A Translator says an edition's texts from its catalogues, and counts those
// that it cannot. It is safe for concurrent use.
type Translator struct {
	game   *game.Game
	lang   language.Tag
	syntax Syntax
	layers layers
	// isOwn is set where the game's texts are in the edition's language already,
	// and isEnglish where the press's are.
	isOwn, isEnglish bool

	mutex sync.Mutex
	// missing holds where each untranslated text was written.
	missing map[key]diag.Span
	warning diag.Diagnostic
}

// NewTranslator reads and checks one language's catalogues.
func NewTranslator(g *game.Game, lang language.Tag, syntax Syntax, list *diag.List) *Translator {
	t := newTranslator(g, lang, syntax)
	for _, file := range catalogueFilesFor(g.Files, lang) {
		if c := file.read(list); c != nil {
			t.layers = append(t.layers, newLayer(c, file, syntax, list))
		}
	}
	return t
}

func newTranslator(g *game.Game, lang language.Tag, syntax Syntax) *Translator {
	return &Translator{
		game: g, lang: lang, syntax: syntax, missing: map[key]diag.Span{},
		isOwn: Serves(g.Lang, lang), isEnglish: Serves(language.English, lang),
	}
}

// IsEmpty reports whether there is no catalogue to ask.
func (t *Translator) IsEmpty() bool { return len(t.layers) == 0 }

// Language implements value.Translator.
func (t *Translator) Language() language.Tag { return t.lang }

// Translate implements value.Translator.
func (t *Translator) Translate(m value.Message) (value.Value, bool) {
	k := keyOf(m)
	if found, ok := t.layers.find(k); ok {
		if found.layer.faulty[found.Entry] {
			return value.Value{}, false
		}
		if said, ok := found.say(k, m); ok {
			found.layer.hasServed.Store(true)
			return said, true
		}
	}
	t.miss(k, m.At)
	if k.context == pressContext && m.Plural != "" && !Serves(language.English, t.game.Lang) {
		// Left to the rule of a game that is written in Chinese, it would say "1 cards".
		return value.Value{Text: englishForm(m), At: m.At}, true
	}
	return value.Value{}, false
}

// englishForm returns a message's source, or its plural where English would use that.
func englishForm(m value.Message) string {
	if m.Plural != "" && m.Count != 1 {
		return m.Plural
	}
	return m.Source
}

// Unreported returns a translator for texts that are not printed, which t leaves
// out of its report and its note.
func (t *Translator) Unreported() value.Translator { return aside{t} }

type aside struct{ *Translator }

func (a aside) Translate(m value.Message) (value.Value, bool) {
	k := keyOf(m)
	if found, ok := a.layers.find(k); ok && !found.layer.faulty[found.Entry] {
		return found.say(k, m)
	}
	return value.Value{}, false
}

// needs reports whether a text would be in the wrong language without a translation.
func (t *Translator) needs(k key) bool {
	if k.context == pressContext {
		return !t.isEnglish
	}
	return !t.isOwn
}

func (t *Translator) miss(k key, at diag.Span) {
	// A game that nobody has set out to translate is not at fault for the guide.
	if t.IsEmpty() || !t.needs(k) || t.syntax.contentOf(k.source, k.plural) != wordy {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if known, ok := t.missing[k]; !ok || comparePlaces(at, known) < 0 {
		t.missing[k] = at
	}
}

func comparePlaces(a, b diag.Span) int {
	return cmp.Or(cmp.Compare(a.FileName(), b.FileName()), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
}

// Report warns of the texts so far that had no translation. It is one warning,
// which a later call brings up to date.
func (t *Translator) Report(list *diag.List) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if len(t.missing) == 0 {
		return
	}
	var counts Counts
	for k := range t.missing {
		counts.count(t.layers.pending(k))
	}
	first := slices.MinFunc(slices.Collect(maps.Keys(t.missing)), func(a, b key) int {
		return cmp.Or(comparePlaces(t.missing[a], t.missing[b]), a.compare(b))
	})
	at, hint := t.missing[first], fmt.Sprintf("`kitpress translate GAME %s` adds them to the catalogue", t.lang)
	if e := t.layers.pending(first); e != nil {
		at, hint = e.At, "fill in each empty msgstr, and remove the fuzzy mark of each that you have checked"
	} else if at.IsBuiltIn() {
		at = t.layers[0].At
	}
	t.warning = *diag.Warningf(at, diag.Untranslated,
		"the %s edition falls back to the source for %s (%d missing, %d fuzzy), starting with %s",
		t.lang, diag.Count(len(t.missing), "text"), counts.Missing, counts.Fuzzy, value.OfText(first.source).Describe())
	t.warning.Hint = hint
	list.Add(&t.warning)
}

// Counts sums up an edition's texts.
type Counts struct{ Translated, Missing, Fuzzy int }

// count adds a text that has no usable entry.
func (c *Counts) count(pending *Entry) {
	if pending != nil && pending.IsFuzzy() && pending.hasTranslation() {
		c.Fuzzy++
	} else {
		c.Missing++
	}
}

// What the guide says of a catalogue that is marked as model-translated.
const (
	editionNote = "This edition is model-translated: a language model made the translation."
	guideNote   = "This guide is model-translated: a language model made the translation."
)

func pressMessage(text string) value.Message {
	return value.Message{Source: text, At: diag.NewFile(diag.BuiltInPrefix+"locale", "").At(0, 0)}
}

// Note returns what the guide must say about who translated the texts so far, if anything.
func (t *Translator) Note() string {
	note := ""
	for i, l := range t.layers {
		switch {
		case !l.IsModelTranslated():
		case l.isPress || t.isOwn:
			note = cmp.Or(note, guideNote)
		case i == 0 || l.hasServed.Load():
			note = editionNote
		}
	}
	if note == "" {
		return ""
	}
	said, _ := t.Translate(pressMessage(note))
	return cmp.Or(said.Text, note)
}
