package text

import (
	"strings"
	"testing"
)

func marked(source string) string {
	var out strings.Builder
	for _, token := range Markup(source, []string{"{{GRASS}}", "{G}", "{G}{G}", "<sun>", "*!", ""}, func(name string) bool {
		return name == "coin" || name == "sun"
	}) {
		text := token.Text
		if token.Icon != "" {
			text = "@" + token.Icon + "@"
		}
		if token.Italic {
			text = "i[" + text + "]"
		}
		if token.Bold {
			text = "b[" + text + "]"
		}
		out.WriteString(text)
	}
	return out.String()
}

func TestMarkup(t *testing.T) {
	for source, want := range map[string]string{
		"Salt & <Hidden> foes: hp <2, pay 4 * 5, **now**": "Salt & <Hidden> foes: hp <2, pay 4 * 5, b[now]",

		"*a* **b** ***c***":   "i[a] b[b] b[i[c]]",
		"**a *b* c**":         "b[a ]b[i[b]]b[ c]",
		"***a** b*":           "b[i[a]]i[ b]",
		"**a***b*":            "b[a]i[b]",
		"**a****b**":          "b[ab]",
		"これは**「強い」**です":       "これはb[「強い」]です",
		"**Cost:**2 (**+1**)": "b[Cost:]2 (b[+1])",
		"x*y and *z*":         "x*y and i[z]",
		`\*a\* **b\***`:       "*a* b[b*]",
		"**3 <coin>** <<coin": "b[3 ]b[@coin@] <<coin",
		"<<coin>>":            "<@coin@>",
		"{{GRASS}}{G}{G}{G}":  "@{{GRASS}}@@{G}{G}@@{G}@",
		"<sun> *!":            "@<sun>@ @*!@",
	} {
		if got := marked(source); got != want {
			t.Errorf("%q reads as %q, want %q", source, got, want)
		}
	}
}

func TestMarkupLeavesTheRestAsTyped(t *testing.T) {
	for _, source := range []string{
		"", "R&D", "cost <3", "<Swift>", "<>", "2 * 3 * 4", "2*3 and 4*5", "**open", "shut**", "**a*", "***", "**** or *****",
		"* one\n* two", "Attack*, defence*", `C:\cards\`, "{{GRASS", strings.Repeat("<", 100_000), strings.Repeat("*a ", 30_000),
	} {
		if got := marked(source); got != source {
			t.Errorf("%.40q reads as %.40q", source, got)
		}
	}
}

func FuzzMarkup(f *testing.F) {
	for _, seed := range []string{"**a *b* c**", `\*<coin>`, "***a****b*", "<\xff*"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		var kept strings.Builder
		for _, token := range Markup(source, nil, func(string) bool { return true }) {
			if (token.Text == "") == (token.Icon == "") {
				t.Fatalf("%q gives the token %+v", source, token)
			}
			if kept.WriteString(token.Text); token.Icon != "" {
				kept.WriteString("<" + token.Icon + ">")
			}
		}
		if bare := strings.NewReplacer("*", "", `\`, ""); bare.Replace(kept.String()) != bare.Replace(source) {
			t.Fatalf("%q reads as %q", source, kept.String())
		}
	})
}
