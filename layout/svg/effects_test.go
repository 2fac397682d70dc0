package svg

import (
	"fmt"
	"strings"
	"testing"

	"kitpress/internal/frame"
	"kitpress/render/png"
)

// grid draws a picture as four rows of four pixels.
func grid(t *testing.T, f *frame.Frame) string {
	t.Helper()
	pixels, err := png.NewRenderer().Render(f, png.Options{View: f.Size.Rect(), Width: 4, Height: 4})
	if err != nil {
		t.Fatal(err)
	}
	rows := make([]string, 4)
	for i := range 16 {
		rows[i/4] += string(".#"[pixels.RGBAAt(i%4, i/4).A/128])
	}
	return strings.Join(rows, " ")
}

func TestWhatShowsWhere(t *testing.T) {
	const corner, row = `<rect width="25" height="25" `, `<rect width="100" height="25" `
	const twiceRound = `M0 0h75v75H25V25h75v75H0z`
	for elements, want := range map[string]string{
		corner + `systemLanguage="de"/>` + corner + `x="25" systemLanguage="fr, en-GB"/>`:                                                                                ".#.. .... .... ....",
		`<switch>` + row + `systemLanguage="de"/>` + corner + `systemLanguage="en"/>` + row + `/></switch>`:                                                              "#... .... .... ....",
		`<linearGradient id="g"/>` + corner + `fill="url(#g) red"/>`:                                                                                                     "#... .... .... ....",
		`<pattern id="p"/>` + corner + `fill="url(#p) red"/>`:                                                                                                            "#... .... .... ....",
		`<clipPath id="c"><path d="` + twiceRound + `" clip-rule="evenodd"/><path d="M0 0h1v1z"/></clipPath><rect width="100" height="100" clip-path="url(#c)"/>`:        "###. #..# #..# ####",
		`<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath><g clip-path="url(#c)">` + row + `fill="none"/>` + corner + `/></g>`: "#... .... .... ....",
		`<filter id="f" filterUnits="userSpaceOnUse"><feFlood x="50" y="75"/></filter><g filter="url(#f)"/>`:                                                             ".... .... .... ..##",
		`<filter id="f" width="900%"><feOffset dx="100"/></filter>` + corner + `x="-75" filter="url(#f)"/>`:                                                              ".#.. .... .... ....",
		corner + `filter="drop-shadow(25px 50px rgb(0, 0, 0))"/>`:                                                                                                        "#... .... .#.. ....",
		`<path id="p" d="M50 0v100"/><text font-size="25"><textPath href="#p" startOffset="50%">a</textPath></text>`:                                                     ".... .... ..#. ....",
		`<path id="p" d="M50 0v100"/><text font-size="25"><textPath href="#p" side="right">a</textPath></text>`:                                                          ".... .... .... .#..",
	} {
		f := build(t, parse(t, sketch(elements), Resources{Text: blockLetters(nil)}), "", Tint{})
		if got := grid(t, f); got != want {
			t.Errorf("%s draws %s; want %s", elements, got, want)
		}
	}
}

func TestALayerKeepsItsPlace(t *testing.T) {
	doc := parse(t, sketch(`<rect width="100" height="100"/><clipPath id="top"><rect width="100" height="25"/></clipPath>
		<g transform="translate(25 25)" clip-path="url(#top)" display="none"><g id="ink"><rect width="50" height="50"/></g></g>`), Resources{})
	f, warnings, err := doc.Layer("ink", Tint{})
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	if got := grid(t, f); got != ".... .##. .... ...." {
		t.Error(got)
	}
}

func TestAGradientSpansTheWholeText(t *testing.T) {
	source := sketch(`<linearGradient id="g"><stop/><stop offset="1" stop-color="red"/></linearGradient>
		<text x="10" y="50" font-size="10" fill="url(#g)">ab<tspan font-weight="bold">c</tspan></text>`)
	var spans []string
	eachLeaf(build(t, parse(t, source, Resources{Text: blockLetters(nil)}), "", Tint{}).Items, func(l leaf) {
		spans = append(spans, spellBox(l.item.(*frame.Shape).Fill.Gradient.Transform.ApplyRect(unitSquare())))
	})
	if got := fmt.Sprint(spans); got != "[10,40.7 30×11.7 10,40.7 30×11.7]" {
		t.Error(got)
	}
}

func TestFiltersAreBounded(t *testing.T) {
	const page = `<rect width="100" height="100" filter="url(#f)"/>`
	blurs := func(n int) string {
		return `<filter id="f">` + strings.Repeat(`<feGaussianBlur stdDeviation="1"/>`, n) + `</filter>`
	}
	for elements, want := range map[string]string{
		blurs(101) + page:                   "it has more than 100 steps",
		blurs(50) + strings.Repeat(page, 9): "go over the picture more than 400 times",
	} {
		f, warnings, err := parse(t, sketch(elements), Resources{}).Part("", Tint{})
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Message, want) || frame.HasFilter(f) {
			t.Errorf("got %v, %v; want %q and no filter", err, warnings, want)
		}
	}
	stars := blurs(1) + strings.Repeat(`<circle cx="9" cy="9" r="1" filter="url(#f)"/>`, 2000)
	if !frame.HasFilter(build(t, parse(t, sketch(stars), Resources{}), "", Tint{})) {
		t.Error("many small blurs were dropped")
	}
}
