package text

import (
	"regexp"
	"strings"
	"testing"
)

func marked(source string) string {
	var out strings.Builder
	symbols := []string{"{{GRASS}}", "{G}", "{G}{G}", "<sun>", "*!", "<u>!", "<hr>", ""}
	for _, token := range Markup(source, symbols, func(name string) bool {
		return name == "coin" || name == "sun" || name == "code"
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
		if token.Underline {
			text = "u[" + text + "]"
		}
		if token.Struck {
			text = "s[" + text + "]"
		}
		out.WriteString([...]string{OnBaseline: "", Superscript: "^", Subscript: "_"}[token.Position] + text)
	}
	return out.String()
}

func TestMarkup(t *testing.T) {
	for source, want := range map[string]string{
		"Salt & <Hidden> foes: hp <2, pay 4 * 5, **now**": "Salt & <Hidden> foes: hp <2, pay 4 * 5, b[now]",

		"*a* **b** ***c***":               "i[a] b[b] b[i[c]]",
		"**a *b* c**":                     "b[a ]b[i[b]]b[ c]",
		"***a** b*":                       "b[i[a]]i[ b]",
		"**a***b*":                        "b[a]i[b]",
		"**a****b**":                      "b[ab]",
		"これは**「強い」**です":                   "これはb[「強い」]です",
		"**Cost:**2 (**+1**)":             "b[Cost:]2 (b[+1])",
		"x*y and *z*":                     "x*y and i[z]",
		`\*a\* **b\***`:                   "*a* b[b*]",
		"**3 <coin>** <<coin":             "b[3 ]b[@coin@] <<coin",
		"<<coin>>":                        "<@coin@>",
		"{{GRASS}}{G}{G}{G}":              "@{{GRASS}}@@{G}{G}@@{G}@",
		"Deal <s>3</s>2 damage":           "Deal s[3]2 damage",
		"10<sup>2</sup> H<sub>2</sub>O":   "10^2 H_2O",
		"<b>a <i>b</b> c</i> <u>d\ne</u>": "b[a ]b[i[b]]i[ c] u[d\ne]",
		"<b>a <b>b</b> **c** d</b>":       "b[a b c d]",
		"*a <i>b</i> c*":                  "i[a ]bi[ c]",
		"<b>a <b>b</b></i>":               "<b>a b[b]</i>",
		"<s><coin></s><b></b>":            "s[@coin@]",
		"<u>!a</u>":                       "@<u>!@a</u>",
		"<b>*</b>/<i>*</i>":               "b[*]/i[*]",
		"<b>*/*</b>":                      "b[*/*]",
		"*Swift* これは*重要*です":               "i[Swift] これはi[重要]です",
		"を*Swift*に、*2*枚":                  "をi[Swift]に、i[2]枚",
		"*매우 중요*합니다":                      "i[매우 중요]합니다",
		"*un*happy walk*ed* c**a**t":      "i[un]happy walki[ed] cb[a]t",
		"*+1/+1* *2+* **+** l’*eau*":      "i[+1/+1] i[2+] b[+] l’i[eau]",
		"*Deal X*2 or 2*Y now*":           "i[Deal X*2 or 2*Y now]",
		"*Alle Spieler*innen ziehen*":     "i[Alle Spieler*innen ziehen]",
		"<sun> *!":                        "@<sun>@ @*!@",
	} {
		if got := marked(source); got != want {
			t.Errorf("%q reads as %q, want %q", source, got, want)
		}
	}
}

func TestMarkupReadsHTML(t *testing.T) {
	for source, want := range map[string]string{
		"<b>Swift.</b> Draw&nbsp;one.<br>Then <i>rest</i> &amp; pass.": "b[Swift.] Draw\u00a0one.\nThen i[rest] & pass.",

		"<div class=tone>mā</div>":                             "mā",
		"<B>a</B><BR/> b<br />\nc</br>d":                       "b[a\n]b\nc\nd",
		"<strong>a</strong> <em>b</em> <del>c</del>":           "b[a] i[b] s[c]",
		`<span style="color: red; font-weight:700">a</span>`:   "b[a]",
		`<a href="x?a>b">a</a> <font color=red>b`:              "a b",
		"a<div>b</div><div><br></div><div>c</div>":             "a\nb\n\nc",
		"<p>a</p>\n<p>b</p>\n":                                 "a\nb",
		"<h1>a</h1>b<wbr>c":                                    "b[a\n]b\u200bc",
		"<ol><li>a<ul><li>b</ul><li>c</li></ol>d":              "1.\u00a0a\n•\u00a0b\n2.\u00a0c\nd",
		"<tr><td>a</td><td>b</td></tr><tr><td>c</td></tr>":     "a b \nc ",
		"<style>b {}</style>a<!-- b -->":                       "a",
		"<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>":        "山(やま)",
		`<img src="a.png"> <img src=b.png alt='A bee'>`:        "[a.png] A bee",
		"&lt;b&gt;a&lt;/b&gt; &#42;b&#x2A; &amp;lt; &lt;coin>": "<b>a</b> *b* &lt; <coin>",
		"<code>a</code> <code> <hr>":                           "a @code@ @<hr>@",
		`Draw one.\nthen rest\nPass \n Go\r\n2\n\nend`:         "Draw one.\nthen rest\nPass \nGo\n2\n\nend",
		`一枚引く\n休む`:                                             "一枚引く\n休む",
	} {
		if got := marked(source); got != want {
			t.Errorf("%q reads as %q, want %q", source, got, want)
		}
	}
}

func TestEscape(t *testing.T) {
	const typed = `*a* <b>b</b><br><p class=x> <div/> &amp; <!-- c --> Go.\nStop <Swift>`
	if got := strings.ReplaceAll(marked(Escape(typed)), "\u2060", ""); got != typed {
		t.Errorf("it reads as %q", got)
	}
}

func TestMarkupLeavesTheRestAsTyped(t *testing.T) {
	for _, source := range []string{
		"", "R&D", "cost <3", "<Swift>", "<>", "2 * 3 * 4", "2*3 and 4*5", "**open", "shut**", "**a*", "***", "**** or *****",
		"*/*", "1+*/1+*", "X*2 or 2*Y", "*/*+1", "*+1/*+1", "*/4 or 4/*", "*+*", "*.*", "a*b*c", "w*h*d", "(a+b)*(c+d)*2",
		"X*-1 or Y*-1", "2**3 or 3**2", "Spieler*innen und Lehrer*innen", "攻撃*2、防御*3", "2*攻撃 + 3*防御", `"*" or "*"`,
		"[*] or [*]", "*+1/*+1 or 1+*/1+*", "<b>open", "shut</b>", "</s>a<s>", "<b>a</i>",
		"a<b and c>d", "<p>", "<div>a", "R&D; Q&A;", "&nothing; &amp &#1;", `art\new.png`, `art\n1.png`, `C:\new`, `.\notes`,
		`a\b\n2`, `see art\new card.png`, `x \neq y`, `What is \n?`, `print("Hi!\n")`, `'\n'`, strings.Repeat(`a\n`, 30_000),
		"* one\n* two", "Attack*, defence*", `C:\cards\`, "{{GRASS", strings.Repeat("<", 100_000), strings.Repeat("*a ", 30_000),
	} {
		if got := marked(source); got != source {
			t.Errorf("%.40q reads as %.40q", source, got)
		}
	}
}

// bare drops the characters that stars and icons are made of.
var bare = strings.NewReplacer("*", "", `\`, "", "<", "", ">", "").Replace

// mayBeHTML matches the texts that can lose more than that.
var mayBeHTML = regexp.MustCompile(`(?i)</|/>|=|<!--|&|\\n|<(br|hr|wbr|img|li)`)

func FuzzMarkup(f *testing.F) {
	for _, seed := range []string{"**a *b* c**", `\*<coin>`, "<b>*a</b>*<sup>", "***a****b*", "<\xff*", `<ol><li a=b>&lt;</ul></ol>.\n`} {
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
		if !mayBeHTML.MatchString(source) && bare(kept.String()) != bare(source) {
			t.Fatalf("%q reads as %q", source, kept.String())
		}
	})
}
