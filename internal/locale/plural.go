package locale

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	cldr "golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

const (
	pluralField = "Plural-Forms"
	// A language has at most six forms, and a formula of some 200 characters.
	maxForms, maxFormula = 12, 1000
	// surveyed is how many numbers, from 0, a formula is tried on.
	surveyed = 200
)

// A pluralRule is a header's Plural-Forms: it gives each number a form.
type pluralRule struct {
	formula formula
	// numbers holds, for each form, those of the surveyed numbers that take it.
	numbers [][]int
}

func parsePluralRule(text string) (*pluralRule, error) {
	text = strings.Join(strings.Fields(text), "")
	counted, written, _ := strings.Cut(strings.TrimSuffix(text, ";"), ";plural=")
	forms, err := strconv.Atoi(strings.TrimPrefix(counted, "nplurals="))
	switch {
	case err != nil:
		return nil, errors.New("it must start with nplurals= and a number")
	case forms < 1 || forms > maxForms:
		return nil, fmt.Errorf("nplurals must be from 1 to %d", maxForms)
	case len(written) > maxFormula:
		return nil, fmt.Errorf("its formula has more than %d characters", maxFormula)
	}
	p := &formulaParser{rest: written}
	rule := &pluralRule{formula: p.choice(), numbers: make([][]int, forms)}
	if p.isFaulty || p.rest != "" {
		return nil, errors.New("its formula cannot be read")
	}
	for n := range surveyed {
		form := rule.formula(n)
		if form < 0 || form >= forms {
			return nil, fmt.Errorf("its formula chooses form %d for %d, and the forms are 0 to %d", form, n, forms-1)
		}
		rule.numbers[form] = append(rule.numbers[form], n)
	}
	return rule, nil
}

// form chooses for a number. Gettext knows no fractions: they take the last form.
func (r *pluralRule) form(count float64) int {
	last := len(r.numbers) - 1
	if count != math.Trunc(count) {
		return last
	}
	return min(max(r.formula(int(min(math.Abs(count), math.MaxInt32))), 0), last)
}

// isSpecific reports whether a form serves so few numbers that it can name them in words.
func (r *pluralRule) isSpecific(form int) bool { return len(r.numbers[form]) <= 2 }

// describe tells a translator which numbers take each form.
func (r *pluralRule) describe() string {
	const shown = 4
	var forms []string
	for form, numbers := range r.numbers {
		some := strings.Trim(fmt.Sprint(numbers[:min(len(numbers), shown)]), "[]")
		if len(numbers) > shown {
			some += "…"
		}
		forms = append(forms, fmt.Sprintf("[%d] is for %s", form, strings.ReplaceAll(some, " ", ", ")))
	}
	return strings.Join(forms, "; ")
}

// usualRules are the Plural-Forms of nearly every language, the commonest first.
var usualRules = []string{
	"nplurals=2; plural=(n != 1);",
	"nplurals=2; plural=(n > 1);",
	"nplurals=1; plural=0;",
	"nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",
	"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
	"nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
	"nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
	"nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);",
	"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);",
	"nplurals=3; plural=(n%10==0 || (n%100>=11 && n%100<=19) ? 0 : n%10==1 ? 1 : 2);",
	"nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);",
	"nplurals=2; plural=(n%10!=1 || n%100==11);",
	"nplurals=2; plural=(n%10!=1);",
	"nplurals=2; plural=(n%10==4 || n%10==6 || n%10==9);",
	"nplurals=4; plural=(n==1 ? 0 : n==2 ? 1 : n>10 && n%10==0 ? 2 : 3);",
	"nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);",
	"nplurals=4; plural=(n==1 ? 0 : n==0 || (n%100>=2 && n%100<=10) ? 1 : n%100>=11 && n%100<=19 ? 2 : 3);",
	"nplurals=4; plural=(n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3);",
	"nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n>=3 && n<=6 ? 2 : n>=7 && n<=10 ? 3 : 4);",
	"nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5);",
}

// usualRule returns the Plural-Forms that groups numbers as Unicode's CLDR does
// for a language, or else that of English.
func usualRule(lang language.Tag) string {
	groups := map[cldr.Form][]int{}
	for n := range surveyed {
		form := cldr.Cardinal.MatchPlural(lang, n, 0, 0, 0, 0)
		groups[form] = append(groups[form], n)
	}
	differs := func(numbers []int) bool {
		return !slices.Equal(numbers, groups[cldr.Cardinal.MatchPlural(lang, numbers[0], 0, 0, 0, 0)])
	}
	for _, text := range usualRules {
		if rule, err := parsePluralRule(text); err == nil && !slices.ContainsFunc(rule.numbers, differs) {
			return text
		}
	}
	return usualRules[0]
}

// declaredRule returns the header's Plural-Forms, unless that is still gettext's blank.
func (c *Catalogue) declaredRule() string {
	if text, _ := c.field(pluralField); !strings.Contains(text, "INTEGER") {
		return text
	}
	return ""
}
