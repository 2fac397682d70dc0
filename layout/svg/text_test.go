package svg

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"kitpress/internal/frame"
)

// blockLetters sets each character as an em square on the baseline.
func blockLetters(log *[]TextRun) func(TextRun) ([]frame.Item, frame.Length, error) {
	return func(run TextRun) ([]frame.Item, frame.Length, error) {
		if log != nil {
			*log = append(*log, run)
		}
		width := run.Size * frame.Length(utf8.RuneCountInString(run.Text))
		block := frame.RectPath(frame.Rect{Y: -run.Size, W: width, H: run.Size})
		return []frame.Item{&frame.Shape{Path: block, Fill: frame.Solid(run.Color)}}, width, nil
	}
}

func TestTextPositions(t *testing.T) {
	for element, want := range map[string]string{
		"<text x='10' y='20'>\n a \t b </text>":                                            `"a b" 10,20`,
		`<text x="10" y="20" xml:space="preserve"> a  b</text>`:                            `" a  b" 10,20`,
		`<text x="50" y="9" text-anchor="middle">a <tspan> bc</tspan></text>`:              `"a " 46,9 "bc" 50,9`,
		`<text x="50" y="9" text-anchor="end">ab<tspan x="50" dy="1.5em">c</tspan></text>`: `"ab" 46,9 "c" 48,12`,
		`<text x="1 5 9" y="9">a<tspan x="20">bc</tspan>d</text>`:                          `"a" 1,9 "b" 20,9 "c" 9,9 "d" 11,9`,
		`<text y="9" dx="0 0 1">abc<tspan baseline-shift="50%">d</tspan>e</text>`:          `"ab" 0,9 "c" 5,9 "d" 7,8 "e" 9,9`,
		`<text y="9" word-spacing="3">a b<tspan display="none">c</tspan></text>`:           `"a" 0,9 " b" 5,9`,
		`<text x="50" y="9" direction="rtl">א<tspan>בג</tspan></text>`:                     `"א" 48,9 "בג" 44,9`,
		`<text y="9" dominant-baseline="central">a<title>b</title></text>`:                 `"a" 0,9.69`,
	} {
		var runs []TextRun
		f := build(t, parse(t, sketch(`<g font-size="2">`+element+`</g>`), Resources{Text: blockLetters(&runs)}), "", Tint{})
		var got []string
		eachLeaf(f.Items, func(l leaf) {
			got = append(got, fmt.Sprintf("%q %g,%.3g", runs[len(got)].Text, l.matrix.E, l.matrix.F))
		})
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %s; want %s", element, got, want)
		}
	}
}

func TestTextStyle(t *testing.T) {
	for element, want := range map[string]string{
		`<text>a</text>`: "{a [] 16 400 false #ff0000 0 false 0}",
		`<text style="font: italic 600 9pt/2 'Open Sans', serif" fill-opacity=".5">a</text>`:                                         "{a [Open Sans serif] 12 600 true #ff000080 0 false 0}",
		`<text font-size="10" font-weight="bold"><tspan font-size="50%" letter-spacing=".1em" font-weight="bolder">a</tspan></text>`: "{a [] 5 900 false #ff0000 0.5 false 0}",
	} {
		var runs []TextRun
		build(t, parse(t, sketch(element), Resources{Text: blockLetters(&runs)}), "", Tint{Fill: red})
		if got := fmt.Sprint(runs[0]); got != want {
			t.Errorf("%s gives %s; want %s", element, got, want)
		}
	}
}

func TestTextFaults(t *testing.T) {
	r := Resources{Text: blockLetters(nil)}
	for element, want := range map[string]string{
		`<text><textPath path="M0 0h1">a</textPath></text>`: "beyond the ends of its path",
		`<g text-decoration="underline"><text>a</text></g>`: "text-decoration is ignored",
		`<text writing-mode="tb-rl">a</text>`:               "writing-mode is ignored",
	} {
		if got := outcome(sketch(element), r); !strings.Contains(got, want) {
			t.Errorf("%s: got %q; want %q", element, got, want)
		}
	}
	r.Text = func(TextRun) ([]frame.Item, frame.Length, error) { return nil, 0, errors.New("no font has it") }
	if got := outcome(sketch("<text>\n<tspan>a</tspan></text>"), r); got != "error art.svg:2:1: no font has it" {
		t.Error(got)
	}
}
