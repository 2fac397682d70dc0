package rules_test

import (
	"strings"
	"testing"

	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/game/load"
	"kitpress/game/rules"
	"kitpress/internal/diag"
)

const harbour = `
settings: {hand: 3, mode: calm}
tables: {goods: {items: [{id: salt}, {id: fish}]}}
components:
  cards: {items: [
    {title: Calm, cost: 1, cargo: salt, suit: sea, count: 2},
    {title: Storm, cost: 3, cargo: [fish, slat], suit: sea}]}
`

// check returns what some rules say of the harbour game.
func check(t *testing.T, written string) []*diag.Diagnostic {
	t.Helper()
	var list diag.List
	document, _ := load.ParseYAML("game.yaml", []byte(harbour+"rules: ["+written+"]"), &list)
	g := game.Decode("harbour", document, &list)
	k := kit.NewResolver(g, 1, nil).Resolve(2, &list)
	if list.Len() > 0 {
		t.Fatal(list.String())
	}
	rules.Decode(g.Rules, &list).Check(k, &list)
	return list.All()
}

func TestRulesThatHoldSayNothing(t *testing.T) {
	for _, rule := range []string{
		`{of: cards, total: 3}`,
		`{of: cards, where: cost > 1, total: {min: 1, max: "${players}"}}`,
		`{of: cards, each: cost <= settings.hand}`,
		`{of: cards, unique: title}`,
		`{of: cards, where: cost == 1, refers: cargo, to: goods}`,
		`{check: players == 2}`,
		`{check: false, where: players > 2}`,
		`{setting: hand, min: 1, max: 3}`,
		`{setting: mode, choices: [calm, rough]}`,
	} {
		if said := check(t, rule); len(said) > 0 {
			t.Errorf("%s: got %v", rule, said)
		}
	}
}

func TestABrokenRuleSaysWhereAndWhy(t *testing.T) {
	for _, test := range []struct {
		rule string
		line int32
		want string
	}{
		{`{of: cards, total: 2}`, 8, "cards has 3, and must have exactly 2"},
		{`{of: cards, where: cost > 1, total: {min: 2}}`, 8, "cards where cost > 1 has 1, and must have at least 2"},
		{`{of: cards, each: cost < 3}`, 7, `"Storm" breaks the rule cost < 3: cost is 3`},
		{`{of: cards, each: cost < 3, message: "${title} is dear"}`, 7, "Storm is dear"},
		{`{of: cards, unique: suit}`, 7, `two rows of cards have the suit "sea"`},
		{`{of: cards, refers: cargo, to: goods}`, 7, `the cargo of "Storm" is "slat", which is not in goods`},
		{`{check: settings.hand > 3}`, 8, "does not hold: settings.hand is 3"},
		{`{setting: hand, max: 2}`, 2, `hand must be a whole number, 2 or less, not "3"`},
		{`{setting: mode, choices: [rough]}`, 2, `mode cannot be "calm"`},
		{`{of: cards}`, 8, "a rule needs exactly one of"},
		{`{each: cost > 1}`, 8, `each needs "of"`},
	} {
		said := check(t, test.rule)
		if len(said) != 1 || said[0].At.Line != test.line || !strings.Contains(said[0].Message, test.want) {
			t.Errorf("%s: got %v, want %q on line %d", test.rule, said, test.want, test.line)
		}
	}
}

func TestEveryRuleIsCheckedAtItsOwnLevel(t *testing.T) {
	said := check(t, `{check: false}, {check: false, level: warning}`)
	if len(said) != 2 || said[0].Severity != diag.Error || said[1].Severity != diag.Warning {
		t.Errorf("got %v", said)
	}
}

func TestTheSameFaultIsReportedInEachRule(t *testing.T) {
	if said := check(t, `{check: nothing}, {check: nothing}`); len(said) != 2 {
		t.Errorf("got %v", said)
	}
}
