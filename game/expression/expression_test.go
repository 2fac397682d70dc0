package expression_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"kitpress/game/expression"
	"kitpress/game/load"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

const names = `
cost: 3
code: 012
zero: 0
blank: ""
flag: yes
big: 1,000
matches: 2
title: Tidal Wave
Card Type: place
tags: [sea, storm]
town: {id: a, title: Ashby}
money:
  - {id: one, value: 1}
  - {id: five, value: 5, rare: true}
`

// bare is a scope with no names, and no tables.
type bare struct{}

func (bare) Lookup([]string) (value.Value, int, error) { return value.Value{}, 0, nil }
func (bare) Names() []string                           { return nil }
func (bare) Rows(value.Value) (*expression.Rows, error) {
	return nil, errors.New("there are no tables")
}

func parse(tb testing.TB, yaml string) value.Value {
	tb.Helper()
	var list diag.List
	v, ok := load.ParseYAML("f", []byte(yaml), &list)
	if !ok {
		tb.Fatal(list.String())
	}
	return v
}

func environment(tb testing.TB, lang language.Tag) expression.Env {
	tb.Helper()
	env := expression.Env{Evaluator: expression.NewEvaluator(lang), Scope: bare{}}
	env.Context = &expression.MessageContext{Context: "fields"}
	fields, err := env.Eval(parse(tb, names))
	if err != nil {
		tb.Fatal(err)
	}
	env.Context = &expression.MessageContext{Context: "template"}
	return env.In(expression.With(bare{}, fields.Map))
}

func TestEval(t *testing.T) {
	env := environment(t, language.English)
	for source, want := range map[string]string{
		`Pay ${cost} or $${cost}`:        "Pay 3 or ${cost}",
		`${code}`:                        "012",
		`${code + 1}`:                    "13",
		`${card_type}`:                   "place",
		`${1.1 * 3}`:                     "3.3",
		`${10 / 3 * 3}`:                  "10",
		`${100000.1 - 100000}`:           "0.1",
		`${0.1 + 0.2 == 0.3}`:            "true",
		`${floor(0.3 / 0.1)}`:            "3",
		`${7 % 4} ${-cost} ${blank + 2}`: "3 -3 2",
		`${round(1.005, 2)} ${round(-2.5)} ${ceil(1.2)} ${abs(-2)}`: "1.01 -3 2 2",
		`${min(4, cost)} ${max([1, 9, 2])}`:                         "3 9",
		`${1 < cost < 4}`:                                           "true",
		`${code == 12} ${code == "12"}`:                             "true false",
		`${zero != ""} ${blank == 0} ${flag == true} ${tags != ""}`: "true true true true",
		`${not zero and 1 < 2}`:                                     "true",
		`${zero ? nope : "lazy"}`:                                   "lazy",
		`${"a}b"}`:                                                  "a}b",
		`${"sea" in tags} ${"land" not in tags} ${"id" in town} ${contains(title, "Wave")}`: "true true true true",
		`${blank or title}, ${cost or 9}, ${zero and nope}`:                                 "Tidal Wave, 3, 0",
		`${matches * 2}`: "4",
		`${town.title} ${town["id"]} ${tags[0]} ${tags[-1]} [${blank.anything}]`:                            "Ashby a sea storm []",
		`${upper(title)} ${lower(title)} ${slug(title)} ${len(title)} ${len(tags)}`:                         "TIDAL WAVE tidal wave tidal-wave 10 2",
		`${join(split("a, b,c", ","), "+")} ${replace(title, "Wave", "Pool")}`:                              "a+b+c Tidal Pool",
		`${mix("black", "#ffffff", 0.5)}`:                                                                   "#808080",
		`${pick(["a", "b", "c", "d", "e"], title)}`:                                                         "d",
		`${count(money)} ${count(money, "rare")} ${sum(money, "value", "value < cost")}`:                    "2 1 1",
		`${pick(["a", "b", "c", "d", "e"], title, [title])} ${len(distinct([town, town, money[0]], "id"))}`: "d 2",
		`${row(money, "five").value} ${join(values(money, "id"), "/")} ${len(rows(tags, "it != 'sea'"))}`:   "5 one/five 1",
		`${entries(town)[1].name}=${entries(town)[1].value}`:                                                "title=Ashby",
		`${type(cost)} ${type(big)} ${type(blank)} ${type(tags)} ${type(town)}`:                             "number text text list map",
	} {
		if got, err := env.Eval(value.OfText(source)); err != nil || got.Text != want {
			t.Errorf("%s = %q, %v; want %q", source, got.Text, err, want)
		}
	}
}

func TestPickKeepsKeysApart(t *testing.T) {
	env := environment(t, language.English)
	picks := func(rest string) string {
		var picked []string
		for _, key := range []string{"v", "w", "x", "y", "z"} {
			got, err := env.Eval(value.OfText(`${pick([1, 2, 3, 4, 5], "` + key + `"` + rest + `)}`))
			if err != nil {
				t.Fatal(err)
			}
			picked = append(picked, got.Text)
		}
		slices.Sort(picked)
		return strings.Join(picked, "")
	}
	if alone, apart := picks(""), picks(`, ["v", "w", "x", "y", "z", "spare"]`); alone == "12345" || apart != "12345" {
		t.Errorf("picked %s alone, and %s given all the keys", alone, apart)
	}
}

func TestOneExpressionKeepsItsType(t *testing.T) {
	got, err := environment(t, language.English).Eval(value.OfText("${tags}"))
	if err != nil || len(got.List) != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestErrors(t *testing.T) {
	env := environment(t, language.English)
	for source, want := range map[string]string{
		`Pay ${1 + cots}`:                       `f:1:14: no field or built-in is named "cots"`,
		`${big * 2}`:                            `f:7:6: "1,000" is not a number`,
		`${title > 2}`:                          `f:9:8: "Tidal Wave" is not a number`,
		`${nope + 1 / zero}`:                    `no field or built-in is named "nope"`,
		`${cost / zero}`:                        `f:1:11: division by zero`,
		`${99999999 * 99999999}`:                `too large to be exact`,
		`${town.name}`:                          `there is no entry named "name"`,
		`${tags[2]}`:                            `a list of 2 has no item "2"`,
		`a ${tags}`:                             `a list cannot be printed as text`,
		`${cost`:                                `f:1:4: this ${ has no closing }`,
		`${}`:                                   `the expression is empty`,
		`${cost +}`:                             `it ends too soon`,
		`${now()}`:                              `there is no function named "now"`,
		`${floor(1, 2)}`:                        `floor cannot take 2 arguments`,
		`${1..9}`:                               `expressions have no ".."`,
		`${7 // 2}`:                             `expressions have no "//"`,
		`${flag && flag}`:                       `expressions have no "&&"`,
		`${2 ** 8}`:                             `expressions have no "**"`,
		`${let x = 1; x}`:                       `expressions have no`,
		`${tags[0:1]}`:                          `expressions have nothing like`,
		`${not cost == 3}`:                      `it is unclear what "not" applies to`,
		`${row(money, "ten")}`:                  `has no row with the id "ten"`,
		`${mix("red", "blue", 2)}`:              `must be from 0 to 1`,
		`${` + strings.Repeat("1+", 500) + `1}`: `more than 1000 parts`,
	} {
		_, err := env.Eval(parse(t, "x: "+source).Map.Get("x"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	for _, test := range []struct {
		lang        language.Tag
		count, want string
	}{
		{language.English, "1", "one"}, {language.English, "0", "other 0"}, {language.English, "1.5", "other 1.5"},
		{language.French, "0", "one"}, {language.Polish, "22", "few"}, {language.Japanese, "1", "other 1"},
	} {
		plural := parse(t, `{plural: "${`+test.count+`}", one: one, few: few, other: "other ${`+test.count+`}"}`)
		if got, err := environment(t, test.lang).Eval(plural); err != nil || got.Text != test.want {
			t.Errorf("%s %s = %q, %v; want %q", test.lang, test.count, got.Text, err, test.want)
		}
	}
}

// dictionary translates by "context|source".
type dictionary map[string]string

func (d dictionary) Translate(m value.Message) (value.Value, bool) {
	text, ok := d[m.Context+"|"+m.Source]
	return value.OfText(text), ok
}

func TestSayTranslatesWhatIsPrintedAndNotWhatIsTested(t *testing.T) {
	french := dictionary{
		"fields|Tidal Wave": "Raz-de-marée", "fields|sea": "mer", "fields|storm": "orage", "template|rough": "agité",
		"template|Pay ${cost} for ${title}": "${title} : payez ${cost}",
	}
	env := environment(t, language.English)
	for source, want := range map[string]string{
		`Pay ${cost} for ${title}`:                    "Raz-de-marée : payez 3",
		`${tags[0]} <${tags[0]}>`:                     "mer <sea>",
		`${upper(title)}`:                             "RAZ-DE-MARÉE",
		`${join(tags, ", ")}!`:                        "mer, orage!",
		`${tags[1] == "storm" ? "rough" : "calm"}`:    "agité",
		`${upper(title) == "TIDAL WAVE" ? cost : 0}.`: "3.",
	} {
		v, err := env.Eval(value.OfText(source))
		if err == nil {
			v, err = v.Say(french)
		}
		if err != nil || v.Text != want {
			t.Errorf("%s says %q, %v; want %q", source, v.Text, err, want)
		}
	}
}

func TestQuotedChoices(t *testing.T) {
	for source, want := range map[string][]string{
		`${suit == "storm" ? "Gale" : 'Calm'}`:        {"Gale", "Calm"},
		`${a ? "x: \"y\"" : (b ? "z" : upper(name))}`: {`x: "y"`, "z"},
		`${upper(a ? "up" : "down")}`:                 {"up", "down"},
		`${row("suits", a ? "x" : "y").title}`:        nil,
		`${names[a ? "x" : "y"]}`:                     nil,
		`${name or (a ? "x" : "y")}`:                  {"x", "y"},
		`${a ? b : "x" == c}`:                         nil,
	} {
		if got := expression.QuotedChoices(source); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func FuzzInterpolation(f *testing.F) {
	for _, seed := range []string{
		`Pay ${cost * 2}`, `$${x} ${"}"}`, `${count(money, "value > 1") ? tags[0] : town.title}`,
		`${1 < 2 < 3 and not x}`, "${'\\",
	} {
		f.Add(seed)
	}
	scope := environment(f, language.English).Scope
	f.Fuzz(func(t *testing.T, source string) {
		env := expression.Env{Evaluator: expression.NewEvaluator(language.English), Scope: scope}
		v, err := env.Eval(value.OfText(source))
		if !strings.Contains(source, "${") && (err != nil || v.Text != source) {
			t.Errorf("plain text %q became %q, %v", source, v.Text, err)
		}
	})
}

func (dictionary) Language() language.Tag { return language.Und }
