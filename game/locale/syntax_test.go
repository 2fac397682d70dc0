package locale

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/language"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

var testSyntax = Syntax{
	Symbols: []string{"{{SUN}}"},
	IsIcon:  func(name string) bool { return name == "coin" || name == "star" },
}

func TestContent(t *testing.T) {
	for text, want := range map[string]content{
		"12": wordless, "${cost} <coin>": wordless, "**{{SUN}}** – 3%": wordless,
		`<suit-${id}> ${a ? "yes":"no"}`: wordless,
		"A":                              label, "B2": label, "${n}x": label, "É\u0301": label,
		`&nbsp;<br>\n<img src="a.png">`: wordless,
		"Go":                            wordy, "<Swift>": wordy, "山": wordy, "$${ab}": wordy, "<${id}> ${n} mm": wordy,
	} {
		if got := testSyntax.contentOf(text); got != want {
			t.Errorf("%s has content %d, want %d", text, got, want)
		}
	}
}

func TestCheck(t *testing.T) {
	for _, c := range []struct{ lang, source, translation, want string }{
		{"fr", "${a} to ${b}", "${b}, ${ a }, ${a}", ""},
		{"fr", "<Swift> cost <3", "<Rapide> coût <3", ""},
		{"fr", "Pay<br>&amp; go", `Payez<br/>puis<br>partez&nbsp;!`, ""},
		{"fr", "Print $${a}", "Tapez $${b}", ""},
		{"fr", "Pay", "Payez ${a}", "has ${a}, which"},
		{"fr", "Pay", "Payez ${a", "no closing }"},
		{"fr", "Pay <coin><coin>", "Payez <coin>", "lost <coin>"},
		{"fr", "Pay <coin>", "Payez <coin> <star>", "has <star>, which"},
		{"fr", "Pay <${id}>", "Payez ${id}", "keep <${id}> exactly"},
		{"fr", `Go ${a ? "up":"down"}`, `Allez ${a ? "haut":"bas"}`, "entries of their own"},
		{"fr", "**Pay**", "**Payez*", "without its pair"},

		// The number may be put in words, but only where a form stands for hardly any other.
		{"es", "${n} card|${n} cards", "una carta|${n} cartas", ""},
		{"es", "a card|${n} cards", "${n} carta|${n} cartas", ""},
		{"es", "${n} card|${n} cards", "una carta|cartas", "lost ${n}"},
		{"ru", "a card|${n} cards", "карта|${n} карты|${n} карт", "lost ${n}"},
		{"es", "${c} for one|${c} for ${n}", "por una|${c} por ${n}", "lost ${c}"},
		{"es", "${c} for ${n}|${c} for ${n}", "por una|${c} por ${n}", "lost ${c} and ${n}"},
		{"es", "${n} <coin>|${n} <coin>", "${n}|${n} <coin>", "lost <coin>"},
		{"ar", "a card|${n} cards", "بطاقة|${n} بطاقات", "has 2 forms, and the catalogue's language has 6"},
	} {
		var list diag.List
		e := &Entry{}
		e.Source, e.Plural, _ = strings.Cut(c.source, "|")
		for form := range strings.SplitSeq(c.translation, "|") {
			e.Forms = append(e.Forms, Form{Text: form})
		}
		isSound := testSyntax.check(e, new(Catalogue).rule(language.Make(c.lang), &list), &list)
		if got := list.String(); !strings.Contains(got, c.want) || c.want == "" && got != "" ||
			isSound == list.HasErrors() {
			t.Errorf("%s as %s: got %q, want %q", c.source, c.translation, got, c.want)
		}
	}
}

func TestPseudo(t *testing.T) {
	say := func(m value.Message) string {
		said, _ := Pseudo{testSyntax}.Translate(m)
		return said.Text
	}
	const plain = "Every rival drifts back one space, unless the harbour master says that the tide has already turned."
	got, want := utf8.RuneCountInString(say(value.Message{Source: plain})), len(plain)*135/100
	if got < want-1 || got > want+1 {
		t.Errorf("%d characters grow to %d, want %d", len(plain), got, want)
	}
	plural := value.Message{Source: "One", Plural: "**Pay** ${n} <coin> or <${id}> {{SUN}}", Count: 2}
	if got := say(plural); got != "**Pááý** ${n} <coin> ôôrr <${id}> {{SUN}}" {
		t.Errorf("got %s", got)
	}
	if got := say(value.Message{Source: "A1"}); got != "" {
		t.Errorf("a label becomes %s", got)
	}
}

func FuzzSplit(f *testing.F) {
	f.Add(`$${a} <${b}> ${c ? "}":'d'} {{SUN}} <coin ${`)
	f.Fuzz(func(t *testing.T, text string) {
		var joined strings.Builder
		for _, token := range testSyntax.split(text) {
			joined.WriteString(token.text)
			if token.kind == placeholder {
				hasQuotedWords(token.text)
			}
		}
		if testSyntax.countTokens(text); joined.String() != text {
			t.Errorf("%q is put together as %q", text, joined.String())
		}
	})
}
