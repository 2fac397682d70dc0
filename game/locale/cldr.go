package locale

import (
	"slices"
	"strconv"

	cldr "golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"kitpress/game/expression"
)

// usualFormulas choose the forms of nearly every language's whole numbers, the commonest first.
var usualFormulas = []string{
	"(n != 1)",
	"(n > 1)",
	"0",
	"(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)",
	"(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)",
	"(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)",
	"(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)",
	"(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2)",
	"(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2)",
	"(n%10==0 || (n%100>=11 && n%100<=19) ? 0 : n%10==1 ? 1 : 2)",
	"(n==1 ? 0 : n==2 ? 1 : 2)",
	"(n%10!=1 || n%100==11)",
	"(n%10==4 || n%10==6 || n%10==9)",
	"(n==1 ? 0 : n==2 ? 1 : n>10 && n%10==0 ? 2 : 3)",
	"(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3)",
	"(n==1 ? 0 : n==0 || (n%100>=2 && n%100<=10) ? 1 : n%100>=11 && n%100<=19 ? 2 : 3)",
	"(n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>2 && n<20 ? 2 : 3)",
	"(n==1 ? 0 : n==2 ? 1 : n>=3 && n<=6 ? 2 : n>=7 && n<=10 ? 3 : 4)",
	"(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n==3 ? 3 : n==6 ? 4 : 5)",
	"(n==0 ? 0 : n==1 ? 1 : 2)",
	"(n<=1 ? 0 : n<=10 ? 1 : 2)",
	"(n>=2 && (n<11 || n>99))",
	"(n%10==1 ? 0 : n%10==2 ? 1 : n%20==0 ? 2 : 3)",
	"(n%100/10==1 || n%100/10==7 || n%100/10==9 ? 3 : " +
		"n%10==1 ? 0 : n%10==2 ? 1 : n%10==3 || n%10==4 || n%10==9 ? 2 : 3)",
}

// The library has CLDR 32. These languages have been added or corrected since,
// and as of CLDR 48 count as another does that it knows.
var (
	wholeNumbersLike = map[string]string{"mk": "is"}
	fractionsLike    = map[string]string{"is": "mk"}
	numbersLike      = map[string]string{
		"an": "en", "bal": "en", "ia": "en", "ie": "en", "lij": "en", "lld": "en", "mr": "en", "sc": "en", "scn": "en",
		"vec": "en", "bho": "pa", "csw": "pa", "doi": "hi", "kok": "hi", "pcm": "hi", "ceb": "fil", "sat": "se",
		"blo": "ksh", "cv": "ksh",
	}
)

// A grammar sorts a language's numbers into the plural categories of Unicode's CLDR.
type grammar struct{ whole, fractions language.Tag }

func grammarOf(lang language.Tag) grammar {
	base, _ := lang.Base()
	like := func(others map[string]string) language.Tag {
		if other, ok := others[base.String()]; ok {
			return language.Make(other)
		}
		return lang
	}
	lang = like(numbersLike)
	return grammar{like(wholeNumbersLike), like(fractionsLike)}
}

func (g grammar) ofWhole(n int) cldr.Form { return cldr.Cardinal.MatchPlural(g.whole, n, 0, 0, 0, 0) }

func (g grammar) ofFraction(n float64) cldr.Form { return expression.PluralForm(g.fractions, n) }

// groups returns the sampled numbers of each category.
func (g grammar) groups() map[cldr.Form][]int {
	groups := map[cldr.Form][]int{}
	for n := range sampleSize {
		groups[g.ofWhole(n)] = append(groups[g.ofWhole(n)], n)
	}
	return groups
}

// usualRule returns the Plural-Forms that groups numbers as CLDR does for a
// language, or else that of English. Where fractions have a form to themselves, it is the last.
func usualRule(lang language.Tag) string {
	g := grammarOf(lang)
	groups := g.groups()
	forms := len(groups)
	if groups[g.ofFraction(someFraction)] == nil {
		forms++
	}
	differs := func(numbers []int) bool {
		return numbers != nil && !slices.Equal(numbers, groups[g.ofWhole(numbers[0])])
	}
	for _, formula := range usualFormulas {
		text := "nplurals=" + strconv.Itoa(forms) + "; plural=" + formula + ";"
		if rule, err := parsePluralRule(text, lang); err == nil && !slices.ContainsFunc(rule.numbers, differs) {
			return text
		}
	}
	return "nplurals=2; plural=(n != 1);"
}
