package locale

import (
	"slices"
	"strings"
	"testing"

	"kitpress/internal/limit"

	"golang.org/x/text/language"
)

func TestUsualRules(t *testing.T) {
	counts := []float64{0, 1, 2, 3, 5, 11, 21, 22, 100, 1001, -1, 1.5}
	for code, want := range map[string][]int{
		"en":      {1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1},
		"fr":      {0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0},
		"pt-BR":   {0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0},
		"pt-PT":   {1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1},
		"mk":      {1, 0, 1, 1, 1, 1, 0, 1, 1, 0, 0, 1},
		"is":      {1, 0, 1, 1, 1, 1, 0, 1, 1, 0, 0, 1},
		"sc":      {1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1},
		"br":      {3, 0, 1, 2, 3, 3, 0, 1, 3, 0, 0, 3},
		"gv":      {2, 0, 1, 3, 3, 0, 0, 1, 2, 0, 0, 4},
		"sr-Latn": {2, 0, 1, 1, 2, 2, 0, 1, 2, 0, 0, 2},
		"ja":      {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
		"ar":      {0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 1, 5},
		"ru":      {2, 0, 1, 1, 2, 2, 0, 1, 2, 0, 0, 3},
		"pl":      {2, 0, 1, 1, 2, 2, 2, 1, 2, 2, 0, 3},
		"cs":      {2, 0, 1, 1, 2, 2, 2, 2, 2, 2, 0, 3},
		"ro":      {1, 0, 1, 1, 1, 1, 2, 2, 2, 1, 0, 1},
		"lt":      {2, 0, 1, 1, 1, 2, 0, 1, 2, 0, 0, 3},
		"sl":      {3, 0, 1, 2, 3, 3, 3, 3, 3, 0, 0, 2},
		"cy":      {0, 1, 2, 3, 5, 5, 5, 5, 5, 5, 1, 5},
	} {
		lang := language.MustParse(code)
		rule, err := parsePluralRule(usualRule(lang), lang)
		if err != nil {
			t.Fatal(err)
		}
		var got []int
		for _, count := range counts {
			got = append(got, rule.form(count, len(rule.numbers)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", code, got, want)
		}
	}
}

func TestFormulas(t *testing.T) {
	for formula, want := range map[string]int{
		"1 + 2 * 3": 7, "8 - n - 1": 4, "n / 2 % 2": 1, "!n || !!n && 0": 0, "n <= 3 == n >= 3": 1,
		"n < 3 ? 1 : n > 3 ? 2 : 5": 5,
	} {
		p := &formulaParser{rest: strings.ReplaceAll(formula, " ", "")}
		if got := p.choice()(3); got != want || p.isFaulty || p.rest != "" {
			t.Errorf("%s is %d for 3, want %d", formula, got, want)
		}
	}
}

func TestFaultyRules(t *testing.T) {
	longest := "nplurals=12; plural=" + strings.Repeat("0", limit.PluralFormula)
	if _, err := parsePluralRule(longest, language.English); err != nil {
		t.Error(err)
	}
	for text, want := range map[string]string{
		"plural=n":                    "must start with nplurals",
		"nplurals=13; plural=0;":      "from 1 to 12",
		"nplurals=2;":                 "cannot be read",
		"nplurals=2; plural=(n != 1;": "cannot be read",
		"nplurals=2; plural=n ? 1;":   "cannot be read",
		"nplurals=2; plural=m;":       "cannot be read",
		"nplurals=2; plural=n;":       "chooses form 2 for 2",
		"nplurals=2; plural=1/n;":     "chooses form -1 for 0",
		longest + "0":                 "more than 1000 characters",
	} {
		if _, err := parsePluralRule(text, language.English); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzPluralRule(f *testing.F) {
	for _, formula := range usualFormulas {
		f.Add("nplurals=6; plural="+formula, 1e300)
		f.Add("nplurals=6; plural="+formula, 0.5)
	}
	f.Fuzz(func(t *testing.T, text string, count float64) {
		if rule, err := parsePluralRule(text, language.Czech); err == nil {
			if form := rule.form(count, len(rule.numbers)); form < 0 || form >= len(rule.numbers) {
				t.Errorf("%s chooses %d for %g", text, form, count)
			}
		}
	})
}
