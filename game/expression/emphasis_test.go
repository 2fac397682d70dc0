package expression_test

import (
	"testing"

	"golang.org/x/text/language"

	"kitpress/game/expression"
	"kitpress/game/value"
)

func TestEmphasisRoundAValue(t *testing.T) {
	env := environment(t, language.English)
	for source, want := range map[string]string{
		"**${blank}** Pay ${cost}":            "Pay 3",
		"a *${blank}* b ***${blank}***":       "a b ",
		"a**${blank}** b":                     "a b",
		"**${blank} ${blank}**":               "",
		"**${cost} ${blank}**!":               "**3** !",
		"**${cost}** and *${title}*":          "**3** and *Tidal Wave*",
		"**a *${blank}* b**":                  "**a b**",
		"は**${blank}**と**${cost}**":           "はと**3**",
		"**${'*'}**/**${'1+*'}**":             "<b>*</b>/<b>1+*</b>",
		"*${'a *b* c'}* *${'/'}*":             "<i>a *b* c</i> <i>/</i>",
		"${cost}*${blank}*${cost}":            "3**3",
		"${cost}+*/${cost}+*":                 "3+*/3+*",
		`**** \*${blank}\* **a**${blank} * b`: `**** \*\* **a** * b`,
	} {
		if got, err := env.Eval(value.Value{Text: source}); err != nil || got.Text != want {
			t.Errorf("%q gives %q, %v, want %q", source, got.Text, err, want)
		}
	}
}

func FuzzEmphasis(f *testing.F) {
	f.Add("**${blank}** *a **${cost}** b* ***${title}***")
	env := environment(f, language.English)
	f.Fuzz(func(t *testing.T, source string) {
		env.Evaluator = expression.NewEvaluator(language.English)
		if got, err := env.Eval(value.Value{Text: "a " + source}); err == nil && got.Text[0] != 'a' {
			t.Errorf("%q gives %q", source, got.Text)
		}
	})
}
