package expression

import (
	"slices"
	"strings"

	"golang.org/x/text/language"

	"kitpress/game/value"
)

// A MessageContext files texts for translation. It is also the phrase of a plain text.
type MessageContext struct {
	// Context is "component.field", "table.field" or a template's name.
	Context string
	// Note is the author's word to the translator.
	Note string
}

// worded returns plain text, ready to be said in another language.
func (env Env) worded(v value.Value) value.Value {
	switch {
	case v.Phrase != nil:
	case env.Context != nil:
		v.Phrase = env.Context
	default:
		v.Phrase = value.Verbatim
	}
	return v
}

func (w *MessageContext) message(source value.Value) value.Message {
	m := value.Message{Context: w.Context, Note: w.Note, Source: source.Text, At: source.At}
	if source.Markup == nil {
		return m
	}
	// Formatting that changes inside a ${...} would break it.
	plain, _ := Placeholders(source.Text)
	if marked, _ := Placeholders(*source.Markup); slices.Equal(plain, marked) {
		m.Markup, m.Note = source.Markup, m.Note+" The spreadsheet shows "+*source.Markup
	}
	return m
}

// Say implements value.Phrase.
func (w *MessageContext) Say(v value.Value, t value.Translator) (value.Value, error) {
	if translation, ok := t.Translate(w.message(v)); ok {
		return translation, nil
	}
	return v, nil
}

// filled is the phrase of a text with expressions in it: the unfilled text is
// translated, and then filled in with translated values.
type filled struct {
	program *Program
	env     Env
	plural  *plural
	count   float64
}

func (f *filled) Say(_ value.Value, t value.Translator) (value.Value, error) {
	if err := f.env.spend(compileCost, f.program.source.At); err != nil {
		return value.Value{}, err
	}
	if f.env.Context == nil {
		return f.program.fill(f.env, t)
	}
	message := f.env.Context.message(f.program.source)
	if f.plural != nil {
		message = f.plural.message(message, f.count)
	}
	translation, ok := t.Translate(message)
	if !ok {
		return f.program.fill(f.env, t)
	}
	program, err := f.env.Compile(translation)
	if err != nil {
		return translation, err
	}
	return program.fill(f.env, t)
}

// A rewording makes a text out of others. To translate its result, it is run
// again on their translations.
type rewording func(args []value.Value, lang language.Tag) (string, error)

func reworded(reword rewording) call {
	return func(r *run, args []value.Value) (value.Value, error) {
		text, err := reword(args, r.lang)
		return value.Value{Text: text, At: args[0].At, Phrase: &derived{r, reword, args}}, err
	}
}

type derived struct {
	run    *run
	reword rewording
	args   []value.Value
}

func (d *derived) Say(v value.Value, t value.Translator) (value.Value, error) {
	cost := compileCost + costToRead(&v) + costToRead(&d.args[0]) + costToSearch(&d.args[0])
	if err := d.run.spend(cost, d.run.start); err != nil {
		return v, err
	}
	args, err := sayAll(d.args, t)
	if err != nil {
		return v, err
	}
	lang := t.Language()
	if lang.IsRoot() {
		lang = d.run.lang
	}
	text, err := d.reword(args, lang)
	return value.Value{Text: text, At: args[0].At}, err
}

func sayAll(values []value.Value, t value.Translator) ([]value.Value, error) {
	isList := func(v value.Value) bool { return v.Kind == value.List }
	said := slices.Clone(values)
	for i, v := range values {
		var err error
		if isList(v) && !slices.ContainsFunc(v.List, isList) {
			said[i].List, err = sayAll(v.List, t)
		} else {
			said[i], err = v.Say(t)
		}
		if err != nil {
			return nil, err
		}
	}
	return said, nil
}

// splitPart is the phrase of one part of a split text: the same part of the
// whole text's translation.
type splitPart struct {
	whole     *value.Value
	separator string
	index     int
}

func (s *splitPart) Say(v value.Value, t value.Translator) (value.Value, error) {
	whole, err := s.whole.Say(t)
	if parts := strings.Split(whole.Text, s.separator); len(parts) == len(strings.Split(s.whole.Text, s.separator)) {
		v = value.Value{Text: strings.TrimSpace(parts[s.index]), At: whole.At}
	}
	return v, err
}
