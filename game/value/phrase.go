package value

import (
	"golang.org/x/text/language"

	"kitpress/internal/diag"
)

// A Phrase remembers how a text came about, so that it can be said again in
// another language. Rules and expressions never ask it: they see source text.
type Phrase interface {
	// Say returns v, the value that carries the phrase, in t's language.
	Say(v Value, t Translator) (Value, error)
}

// A Message is a text as the game's author wrote it, with its ${} unfilled.
type Message struct {
	// Context is "component.field", "table.field" or a template's name.
	Context string
	Source  string
	// Plural is the source's plural form, for a text that depends on Count.
	Plural string
	Count  float64
	// Note is the author's word to the translator.
	Note string
	At   diag.Span
	// Markup, if set, is Source as its spreadsheet shows it.
	Markup *string
}

// A Translator supplies one language's texts. It is safe for concurrent use.
type Translator interface {
	// Translate returns the translation with its ${} unfilled, placed where the
	// translator wrote it, or false to keep the source.
	Translate(Message) (Value, bool)
	// Language is that of the translations, or undetermined if it is the source's.
	Language() language.Tag
}

// Say returns v as a player reads it. A nil translator keeps the source.
func (v Value) Say(t Translator) (Value, error) {
	if t == nil || v.Phrase == nil {
		return v, nil
	}
	return v.Phrase.Say(v, t)
}

// Verbatim is the phrase of a text that is the same in every language.
var Verbatim Phrase = verbatim{}

type verbatim struct{}

func (verbatim) Say(v Value, _ Translator) (Value, error) { return v, nil }

// WithMarkup returns t, which may be nil, with the formatting of spreadsheet
// cells in what it leaves untranslated. Rules and ids see the plain text.
func WithMarkup(t Translator) Translator { return withMarkup{t} }

type withMarkup struct{ translator Translator }

func (w withMarkup) Translate(m Message) (Value, bool) {
	if w.translator != nil {
		if translation, ok := w.translator.Translate(m); ok {
			return translation, true
		}
	}
	if m.Markup == nil {
		return Value{}, false
	}
	return Value{Text: *m.Markup, At: m.At}, true
}

func (w withMarkup) Language() language.Tag {
	if w.translator == nil {
		return language.Und
	}
	return w.translator.Language()
}
