package svg

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

var (
	red  = frame.Color{R: 255, A: 255}
	blue = frame.Color{B: 255, A: 255}
)

func TestPartsAreSizedByWhatTheyDraw(t *testing.T) {
	const line = `fill="none" stroke="red" stroke-width="2"`
	for elements, want := range map[string]string{
		`<circle id="p" cx="-30" cy="7" r="5"/>`:                                                      "10×10",
		`<circle id="p" r="5" transform="rotate(45)"/>`:                                               "10×10",
		`<g transform="scale(2 -3)"><rect id="p" width="4" height="5"/></g>`:                          "8×15",
		`<rect id="p" width="50%" height="1in"/>`:                                                     "50×96",
		`<path id="p" d="M0 0h10" ` + line + `/>`:                                                     "10×2",
		`<path id="p" d="M0 0h10" stroke-linecap="square" ` + line + `/>`:                             "12×2",
		`<g stroke-linecap="round"><path id="p" d="M0 0h10" ` + line + `/></g>`:                       "12×2",
		`<path id="p" d="M0 0z" stroke-linecap="round" ` + line + `/>`:                                "2×2",
		`<path id="p" d="M0 0l3-4l3 4" ` + line + `/>`:                                                "7.6×6.267",
		`<path id="p" d="M6 0l-3-4l-3 4" ` + line + `/>`:                                              "7.6×6.267",
		`<path id="p" d="M0 0l3-4l3 4" stroke-miterlimit="1.5" ` + line + `/>`:                        "7.6×5.2",
		`<path id="p" d="M0 0l3-4l3 4" stroke-linejoin="round" ` + line + `/>`:                        "7.6×5.6",
		`<circle id="p" r="5" transform="scale(2 1)" ` + line + `/>`:                                  "24×12",
		`<clipPath id="c"><circle r="3"/></clipPath><path id="p" d="M0 0h9v9z" clip-path="url(#c)"/>`: "3×3",
		`<g id="p"><path d="M0 0h9v9z" fill="none"/><path d="M1 1h2v3z"/></g>`:                        "2×3",
		`<g id="p" display="none"><path d="M1 1h2v3z"/></g>`:                                          "2×3",
		`<symbol id="p"><path d="M-1 -1h2v3z"/></symbol>`:                                             "2×3",
		`<g id="p"/>`: "1×1",
	} {
		f := build(t, parse(t, sketch(elements), Resources{}), "p", Tint{})
		if got := spellBox(f.Size.Rect()); got != "0,0 "+want {
			t.Errorf("%s is %s; want %s", elements, got, want)
		}
		if drawn, _ := drawnBounds(f.Items); len(f.Items) > 0 && spellBox(drawn) != "0,0 "+want {
			t.Errorf("%s is drawn at %s", elements, spellBox(drawn))
		}
	}
}

func TestViewBoxesSizeAndClip(t *testing.T) {
	for _, c := range []struct{ source, id, size, drawn, structure string }{
		{`<svg viewBox="0 0 200 100"><path d="M0 0h200v100z"/></svg>`, "", "200×100", "0,0 200×100", "#000000"},
		{`<svg width="9cm" height="9cm" viewBox="-5,-5,10,10"><circle r="6"/></svg>`, "", "10×10", "0,0 10×10", "clip(#000000)"},
		{`<svg width="1in" height="72pt"><path d="M1 1h2v2z"/></svg>`, "", "96×96", "1,1 2×2", "#000000"},
		{`<svg width="100%" height="100%"><path d="M1 1h2v2z"/></svg>`, "", "2×2", "0,0 2×2", "#000000"},
		{sketch(`<symbol id="p" viewBox="1 1 8 4"><rect width="50%" height="9"/></symbol>`), "p", "8×4", "0,0 3×4", "clip(#000000)"},
		{sketch(`<svg id="p" x="50" width="9" viewBox="0 0 8 4"><path d="M1 1h2v2z"/></svg>`), "p", "8×4", "1,1 2×2", "#000000"},
	} {
		f := build(t, parse(t, c.source, Resources{}), c.id, Tint{})
		drawn, _ := drawnBounds(f.Items)
		if spellBox(f.Size.Rect()) != "0,0 "+c.size || spellBox(drawn) != c.drawn || structure(f.Items) != c.structure {
			t.Errorf("%s is %v, with %s at %s", c.source, f.Size, structure(f.Items), spellBox(drawn))
		}
	}
}

func TestPaint(t *testing.T) {
	const dot = `<circle cx="9" cy="9" r="5" `
	const gradient = `<linearGradient id="g"><stop stop-color="currentColor"/><stop offset="1"/></linearGradient>`
	for elements, want := range map[string]string{
		dot + `/>` + dot + `fill="currentColor"/>`:                                                   "#0000ff #ff0000",
		`<g color="lime" fill="white">` + dot + `stroke="currentcolor"/></g>`:                        "#ffffff/#00ff00",
		gradient + dot + `color="lime" fill="url(#g)"/>`:                                             "#ff0000..",
		dot + `opacity=".5"/>`:                                                                       "#0000ff80",
		dot + `opacity=".5" fill="none" stroke="red" stroke-opacity="50%"/>`:                         "/#ff000040",
		gradient + dot + `opacity=".5" fill="url(#g)"/>`:                                             "#ff000080..",
		dot + `opacity=".5" stroke="red"/>`:                                                          "fade(#0000ff/#ff0000)",
		`<g opacity=".5">` + dot + `/>` + dot + `/></g>`:                                             "fade(#0000ff #0000ff)",
		dot + `id="a"/><use href="#a" x="1" opacity=".5"/><use href="#a"/>`:                          "#0000ff #0000ff80 #0000ff",
		dot + `opacity="0"/>` + dot + `display="none"/>`:                                             "",
		dot + `stroke="red" paint-order="markers stroke"/>`:                                          "/#ff0000 #0000ff",
		dot + `style="fill:lime;fill:color(display-p3 0 1 0)"/>`:                                     "#00ff00",
		dot + `fill="#0f0 icc-color(press, 1, 0, 1, 0)"/>`:                                           "#00ff00",
		`<clipPath id="c"><rect width="50" height="50"/></clipPath>` + dot + `clip-path="url(#c)"/>`: "#0000ff",
	} {
		if got := structure(build(t, parse(t, sketch(elements), Resources{}), "", Tint{Color: red, Fill: blue}).Items); got != want {
			t.Errorf("%s gives %q; want %q", elements, got, want)
		}
	}
}

func sharedFrames(items []frame.Item) (frames []*frame.Frame) {
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Frame:
			frames = append(frames, item)
		case *frame.Group:
			frames = append(frames, sharedFrames(item.Items)...)
		}
	}
	return frames
}

func TestUsesShareFramesUnlessTheStyleMatters(t *testing.T) {
	doc := parse(t, sketch(`<defs><circle id="leaf" r="1" fill="currentColor"/><g id="tree"><use href="#leaf"/></g></defs>
		<g id="wood"><use href="#tree"/><use href="#tree" x="5" fill="red" stroke-width="3" font-size="2"/>
		<use href="#tree" color="lime"/><use href="#tree" color="lime" stroke="red"/></g>`), Resources{})
	first := build(t, doc, "wood", Tint{})
	trees := sharedFrames(first.Items)
	if got := structure(first.Items); got != "#000000 #000000 #00ff00 #00ff00/#ff0000" || trees[0] != trees[1] {
		t.Errorf("got %s, with the first two shared: %v", got, trees[0] == trees[1])
	}
	second := build(t, doc, "wood", Tint{Color: blue})
	if got := structure(second.Items); got != "#0000ff #0000ff #00ff00 #00ff00/#ff0000" || sharedFrames(second.Items)[2] != trees[2] {
		t.Errorf("tinted, got %s, with the third shared: %v", got, sharedFrames(second.Items)[2] == trees[2])
	}
	if build(t, doc, "wood", Tint{}) != first {
		t.Error("the part was built twice")
	}
}

func TestRelativeSizesFollowEachUse(t *testing.T) {
	doc := parse(t, sketch(`<defs><rect id="r" width="2em" height="50%"/></defs>
		<use id="a" href="#r" font-size="1"/><use id="b" href="#r" font-size="3"/>
		<svg viewBox="0 0 10 10"><use id="c" href="#r" font-size="3"/></svg>`), Resources{})
	for id, want := range map[string]frame.Size{"a": {W: 2, H: 50}, "b": {W: 6, H: 50}, "c": {W: 6, H: 5}} {
		if got := build(t, doc, id, Tint{}).Size; got != want {
			t.Errorf("%s is %v; want %v", id, got, want)
		}
	}
}

func TestFilesUseEachOtherConcurrently(t *testing.T) {
	file := func(color, other string) string {
		return sketch(`<linearGradient id="g"><stop stop-color="` + color + `"/><stop offset="1"/></linearGradient><circle id="dot" r="1"/>
			<g id="p" fill="url(#g)"><use href="#dot"/><use xlink:href="` + other + `#dot"/></g>`)
	}
	r := folder(t, map[string]string{"a.svg": file("red", "old%20b.svg"), "old b.svg": file("blue", "a.svg")})
	var group sync.WaitGroup
	for i := range 16 {
		group.Go(func() {
			doc, _ := r.Open([]string{"a.svg", "old b.svg"}[i%2])
			f, _, err := doc.Part("p", Tint{Color: frame.Color{R: uint8(i / 4), A: 255}})
			if want := []string{"#ff0000.. #ff0000..", "#0000ff.. #0000ff.."}[i%2]; err != nil || structure(f.Items) != want {
				t.Errorf("got %v, %v; want %s", f, err, want)
			}
		})
	}
	group.Wait()
}

func TestUnknownPart(t *testing.T) {
	doc := parse(t, sketch(`<g id="house"/><clipPath id="door"/><path id="barn"/>`), Resources{})
	if got := doc.Parts(); !slices.Equal(got, []string{"barn", "house"}) {
		t.Errorf("the parts are %v", got)
	}
	for id, hint := range map[string]string{"hous": `did you mean "house"?`, "door": "choose from barn, house"} {
		_, _, err := doc.Part(id, Tint{})
		if err == nil {
			t.Fatalf("%s was found", id)
		}
		if d := diag.From(err, diag.Span{}, ""); d.At.File != nil || d.Hint != hint {
			t.Errorf("%s: %v, with the hint %q", id, d, d.Hint)
		}
	}
}

// town returns about 170 KB of parts, and a scene that uses them.
func town() string {
	var parts, scene strings.Builder
	for i := range 300 {
		fmt.Fprintf(&parts, `<g id="house-%d"><path d="M-6 0V-%dc2.6 0 3-1.6 3-3.6a3 3 0 0 1 6 0c0 2 .4 3.6 3 3.6V0z" fill="currentColor"/>%s</g>`+"\n",
			i, 10+i%9, strings.Repeat(`<rect x="-4.2" y="-4.6" width="4.2" height="3.2" fill="#17323F" opacity="0.3"/>`, 5))
		fmt.Fprintf(&scene, `<use href="#house-%d" transform="translate(%d 50)" color="#e9a%d"/>`+"\n", i%20, i, i%3)
	}
	return sketch(`<defs>` + parts.String() + `</defs><g id="scene">` + scene.String() + `</g>`)
}

func BenchmarkParse(b *testing.B) {
	source := town()
	b.SetBytes(int64(len(source)))
	for b.Loop() {
		parse(b, source, Resources{})
	}
}

func BenchmarkSceneInNewTint(b *testing.B) {
	doc := parse(b, town(), Resources{})
	for i := 0; b.Loop(); i++ {
		build(b, doc, "scene", Tint{Fill: frame.Color{R: uint8(i), G: uint8(i >> 8), A: 255}})
	}
}
