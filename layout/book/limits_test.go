package book

import (
	"strings"
	"testing"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/testtool"
	"kitpress/layout"
)

func TestParagraphLimit(t *testing.T) {
	for extra, isOver := range map[string]bool{"": false, "s": true} {
		var list diag.List
		markdown := strings.Repeat("word ", limit.Characters/5-1) + "words" + extra
		if Rulebook(open(t, twoColumns, markdown, layout.Options{}), a4, 5, &list); list.Has(diag.Limit) != isOver {
			t.Errorf("%d characters: over the limit is %v", len(markdown), !isOver)
		}
	}
}

// Each of these would take minutes or gigabytes to set.
func TestARulebookThatMultipliesIsRefusedAtItsLine(t *testing.T) {
	testtool.SkipIfShort(t)
	const elements, characters = "100000 elements", "100000 characters"
	repeat, long := strings.Repeat, strings.Repeat("ab ", 30_000)+"c"
	lengthen := rewriter(func(m value.Message) string { return strings.ReplaceAll(m.Source, "short", long) })
	for name, c := range map[string]struct {
		markdown, message string
		line              int32
	}{
		"items":        {repeat("-\n", limit.Elements), elements, limit.Elements},
		"short rows":   {"Prices\n\n" + repeat("|a", 2000) + "\n" + repeat("|-", 2000) + repeat("\n|a", 2000), elements, 3},
		"expressions":  {repeat("${settings.long}\n\n", 1000), elements, 71},
		"translations": {repeat("short\n\n", 1000), elements, 71},
		"repeats":      {repeat("```draw height=9\n- {shape: rect, repeat: 30000}\n```\n", 1000), elements, 11},
		"definitions":  {repeat("[a]: b\n", 100_000), characters, 1},
		"stars":        {repeat("*a_\n", 20_000), "1000 marks", 501},
		"pages":        {repeat("a\n<!-- page -->\n", limit.Pages+1), "20000 pages", 1},
	} {
		var list diag.List
		w := open(t, "rulebook: rules.md\ncomponents: {c: {}}\nsettings: {long: "+long+"}", c.markdown, layout.Options{Translator: lengthen})
		pages := Rulebook(w, a4, 5, &list)
		if all := list.All(); pages != nil || len(all) != 1 || all[0].Code != diag.Limit || all[0].At.Line != c.line || !strings.Contains(all[0].Message, c.message) {
			t.Errorf("%s: got %d pages and %.300s, want %q at line %d", name, len(pages), list.String(), c.message, c.line)
		}
	}
}

func TestATableMayBeLongerThanAParagraph(t *testing.T) {
	setRules(t, "| a |\n|-|\n"+strings.Repeat("| "+strings.Repeat("**salt** ", 10)+"|\n", limit.Characters/90), layout.Options{})
}

func BenchmarkRulebook(b *testing.B) {
	w := open(b, twoColumns, strings.Repeat("## Turn\n\nDeal ${settings.hand} **cards** to each player.\n\n- Draw\n- Play\n\n", 500), layout.Options{})
	for b.Loop() {
		Rulebook(w.Library.Edition(w.Options).NewWorker(), a4, 5, new(diag.List))
	}
}
