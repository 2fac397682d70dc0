package expression

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	cldr "golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// A plural is a text that depends on a number.
type plural struct {
	count *Program
	forms map[cldr.Form]*Program
}

// pluralKeys is in the order of cldr's forms.
var pluralKeys = []string{"other", "zero", "one", "two", "few", "many"}

// isPlural tells a plural from a row that happens to have a field of that name.
func isPlural(v value.Value) bool {
	return v.Phrase == nil && v.Map.Has("plural") && (v.Map.Has("other") || v.Map.Has("one"))
}

func (e *Evaluator) compilePlural(v value.Value) (*plural, error) {
	if !v.Map.Has("other") {
		return nil, diag.Errorf(v.At, diag.MissingKey, `a plural needs "other"`)
	}
	p := &plural{forms: map[cldr.Form]*Program{}}
	for _, field := range v.Map {
		if err := field.Value.Expect(value.Text, field.Name); err != nil {
			return nil, err
		}
		program, err := e.Compile(field.Value)
		if err != nil {
			return nil, err
		}
		if field.Name == "plural" {
			p.count = program
			continue
		}
		form, err := value.Value{Text: field.Name, At: field.At}.Choose("a plural's form", pluralKeys...)
		if err != nil {
			return nil, err
		}
		p.forms[cldr.Form(form)] = program
	}
	return p, nil
}

func (p *plural) eval(env Env) (value.Value, error) {
	v, err := p.count.Eval(env)
	if err != nil {
		return v, err
	}
	count, err := v.Number()
	if err != nil {
		return v, err
	}
	form := p.forms[PluralForm(env.lang, count)]
	phrase := &filled{program: cmp.Or(form, p.forms[cldr.Other]), env: env, plural: p, count: count}
	if zero := p.forms[cldr.Zero]; count == 0 && zero != nil {
		// Most languages have no form for this, so it is translated as a text of its own.
		phrase = &filled{program: zero, env: env}
	}
	v, err = phrase.program.fill(env, nil)
	v.Phrase = phrase
	return v, err
}

// PluralForm returns the category that Unicode's CLDR gives a number in a language.
func PluralForm(lang language.Tag, count float64) cldr.Form {
	whole, fraction, _ := strings.Cut(value.OfNumber(math.Abs(count)).Text, ".")
	// The rules look at no more than the last six digits of each part.
	i, _ := strconv.Atoi(whole[max(0, len(whole)-7):])
	f, _ := strconv.Atoi(fraction[max(0, len(fraction)-7):])
	return cldr.Cardinal.MatchPlural(lang, i, len(fraction), len(fraction), f, f)
}

// message returns the plural as gettext has it: a singular and a plural.
func (p *plural) message(m value.Message, count float64) value.Message {
	other := p.forms[cldr.Other]
	one := cmp.Or(p.forms[cldr.One], other)
	m.Source, m.Plural, m.Count, m.At = one.source.Text, other.source.Text, count, one.source.At
	return m
}
