package locale

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/limit"

	cldr "golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

const (
	pluralField = "Plural-Forms"
	// sampleSize is how many numbers, from 0, a formula is tried on.
	sampleSize = 200
	// someFraction stands for them all, where a language gives them a form to themselves.
	someFraction = 1.5
)

// A pluralRule is a header's Plural-Forms: it gives each number a form.
type pluralRule struct {
	formula formula
	// numbers holds, for each form, those of the sampled numbers that take it.
	numbers [][]int
	// grammar and groups choose for fractions, which gettext does not know.
	grammar grammar
	groups  map[cldr.Form][]int
}

func parsePluralRule(text string, lang language.Tag) (*pluralRule, error) {
	text = strings.Join(strings.Fields(text), "")
	counted, written, _ := strings.Cut(strings.TrimSuffix(text, ";"), ";plural=")
	forms, err := strconv.Atoi(strings.TrimPrefix(counted, "nplurals="))
	switch {
	case err != nil:
		return nil, errors.New("it must start with nplurals= and a number")
	case forms < 1 || forms > limit.PluralForms:
		return nil, fmt.Errorf("nplurals must be from 1 to %d", limit.PluralForms)
	case len(written) > limit.PluralFormula:
		return nil, fmt.Errorf("its formula has more than %d characters", limit.PluralFormula)
	}
	p := &formulaParser{rest: written}
	rule := &pluralRule{formula: p.choice(), numbers: make([][]int, forms), grammar: grammarOf(lang)}
	if p.isFaulty || p.rest != "" {
		return nil, errors.New("its formula cannot be read")
	}
	for n := range sampleSize {
		form := rule.formula(n)
		if form < 0 || form >= forms {
			return nil, fmt.Errorf("its formula chooses form %d for %d, and the forms are 0 to %d", form, n, forms-1)
		}
		rule.numbers[form] = append(rule.numbers[form], n)
	}
	rule.groups = rule.grammar.groups()
	return rule, nil
}

// form chooses for a number, among the forms that an entry has.
func (r *pluralRule) form(count float64, forms int) int {
	if count == math.Trunc(count) {
		return min(max(r.formula(int(min(math.Abs(count), math.MaxInt32))), 0), forms-1)
	}
	if alike := r.groups[r.grammar.ofFraction(count)]; alike != nil {
		return r.formula(alike[len(alike)-1])
	}
	if own := r.fractionsForm(); own >= 0 && own < forms {
		return own
	}
	// Their own form is a genitive singular, to which that of 2 is the nearest.
	return r.formula(2)
}

// fractionsForm returns the form that is for fractions only, or -1.
func (r *pluralRule) fractionsForm() int {
	if r.groups[r.grammar.ofFraction(someFraction)] != nil {
		return -1
	}
	return slices.IndexFunc(r.numbers, func(numbers []int) bool { return numbers == nil })
}

// fits reports whether an entry may have this many forms: all, or all but a last one for fractions.
func (r *pluralRule) fits(forms int) bool {
	return forms == len(r.numbers) || forms == len(r.numbers)-1 && forms == r.fractionsForm()
}

// isSpecific reports whether a form serves so few numbers that it can name one in words.
func (r *pluralRule) isSpecific(form int) bool {
	return len(r.numbers[form]) == 1 || len(r.numbers[form]) == 2
}

// named returns the number that a specific form would put in words: of 0 and 1, or 1 and 11, that is 1.
func (r *pluralRule) named(form int) int {
	numbers := r.numbers[form]
	if numbers[0] == 0 {
		return numbers[len(numbers)-1]
	}
	return numbers[0]
}

// commonest returns the form that most numbers take.
func (r *pluralRule) commonest() int {
	commonest := 0
	for form, numbers := range r.numbers {
		if len(numbers) > len(r.numbers[commonest]) {
			commonest = form
		}
	}
	return commonest
}

// describe tells a translator which numbers take each form.
func (r *pluralRule) describe() string {
	const shown = 4
	var forms []string
	for form, numbers := range r.numbers {
		some := strings.Trim(fmt.Sprint(numbers[:min(len(numbers), shown)]), "[]")
		some = strings.ReplaceAll(some, " ", ", ")
		switch {
		case form == r.fractionsForm():
			some = "fractions, if the game has any"
		case numbers == nil:
			some = "no number under " + strconv.Itoa(sampleSize)
		case len(numbers) > shown:
			some += "…"
		}
		forms = append(forms, fmt.Sprintf("[%d] is for %s", form, some))
	}
	return strings.Join(forms, "; ")
}

// declaredRule returns the header's Plural-Forms, unless that is still gettext's blank.
func (c *Catalogue) declaredRule() string {
	if text, _ := c.field(pluralField); !strings.Contains(text, "INTEGER") {
		return text
	}
	return ""
}
