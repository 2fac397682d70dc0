package svg

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"kitpress/internal/frame"
)

const square = `<path d="M1 1h9v9H1z" `

func TestWarningsNameWhatIsSkipped(t *testing.T) {
	const defs = `<filter id="blur"><feTurbulence/></filter><marker id="tip"/><pattern id="dots" width=".001" height=".001"><circle r="1"/></pattern>` +
		`<style>path[d] {fill: red} path:hover {fill: blue}</style>` + "\n"
	const shape = `<rect width="9" height="9" `
	for element, want := range map[string]string{
		shape + `filter="url(#blur)"/>`:                                                                  "2:1: the filter is skipped",
		`<!--é-->` + shape + `filter="blur(-1)"/>`:                                                       `2:9: filter "blur(-1)" cannot be read`,
		shape + `marker-end="url(#tip)"/>`:                                                               "the markers of this <rect> are skipped",
		shape + `style="mix-blend-mode:plus-darker"/>`:                                                   `mix-blend-mode "plus-darker" cannot be read`,
		`<line x2="9" stroke="red" filter="url(#flood)"/><filter id="flood"><feFlood/></filter>`:         "hidden by its filter",
		`<linearGradient id="a" href="#a"/>` + shape + `fill="url(#a) red"/>`:                            "leads back to it",
		`<clipPath id="a">` + shape + `id="b" clip-path="url(#a)"/></clipPath><use href="#b"/>`:          "leads back to it",
		`<marker id="a"><line x2="9" marker-end="url(#a)"/></marker><line x2="9" marker-end="url(#a)"/>`: "leads back to it",
		shape + `fill="url(#dots)"/>`:                                                                    "the pattern is skipped: it would repeat more than 10000 times",
		shape + `clip-path="circle(50%)"/>`:                                                              `"circle(50%)" is skipped`,
		shape + `clip-path="url(#blur)"/>`:                                                               `it is not a <clipPath>`,
		shape + `fill="reed"/>`:                                                                          `fill "reed" cannot be read`,
		shape + `transform="rotate(1 2)"/>`:                                                              `transform "rotate(1 2)" cannot be read`,
		shape + `x="3 furlongs"/>`:                                                                       `x "3 furlongs" cannot be read`,
		shape + `fill="url(#dot)"/>`:                                                                     `"#dot" is skipped: nothing has that id did you mean "dots"?`,
		square + `/>`:                                                                                    `the style rule for "path[d]" is not applied`,
		`<polygon points="1 1 5 5 1 5 9"/>`:                                                              "the rest of this <polygon> is skipped",
		`<use href="#blur"/>`:                                                                            "a <filter> cannot be shown",
		`<use href="other.svg#a"/>`:                                                                      "other files cannot be read here",
		`<image href="a.png"/>`:                                                                          "other files cannot be read here",
		`<svg viewBox="0 0 9"/>`:                                                                         `viewBox "0 0 9" cannot be read`,
		`<text>7</text>`:                                                                                 "the text is skipped",
		`<flowRoot><flowPara>7</flowPara></flowRoot>`:                                                    "flowed text is skipped",
		`<foreignObject/>`:                                                                               "<foreignObject> is not supported",
		`<defs>` + shape + `id="a" filter="url(#blur)"/></defs><use href="#a"/><use href="#a" fill="red"/>`: "2:7: the filter is skipped",
	} {
		if got := outcome(sketch(defs+element), Resources{}); !strings.Contains(got, want) || !strings.HasPrefix(got, "art.svg:2:") || strings.Contains(got, "\n") {
			t.Errorf("%s: got %q; want only %q", element, got, want)
		}
	}
}

func TestNothingIsSaidOfWhatWouldNotShow(t *testing.T) {
	source := sketch(`<title>Map</title><metadata><rdf:RDF><cc:Work/></rdf:RDF></metadata><sodipodi:namedview/>
		<defs><pattern id="p"/><text>spare</text>` + square + `filter="url(#f)"/></defs><script>go()</script>
		<g display="none" fill="?"><foreignObject/></g><flowRoot><flowPara/></flowRoot><text> </text>
		<switch><foreignObject requiredExtensions="urn:editor"/>` + square + `inkscape:opacity="?" style="-inkscape-stroke:none;marker:none"/></switch>`)
	if got := outcome(source, Resources{}); got != "" {
		t.Error(got)
	}
}

func TestOnlyRelativePathsAreFetched(t *testing.T) {
	var asked []string
	r := Resources{
		Open: func(href string) (*Document, error) { asked = append(asked, href); return nil, errors.New("missing") },
		Image: func(href string) (*frame.Image, error) {
			asked = append(asked, href)
			return nil, errors.New("missing")
		},
	}
	got := outcome(sketch(`<image href="https://art.invalid/a.png"/><image href="file:///a.png"/><use href="//art.invalid/a.svg#b"/>`), r)
	if strings.Count(got, "only to files beside it") != 3 || len(asked) > 0 {
		t.Errorf("asked for %q, and said %s", asked, got)
	}
	for element, want := range map[string]string{`<image href="old%20map.png"/>`: "old map.png", `<use href="../a.svg#b"/>`: "../a.svg"} {
		if got := outcome(sketch("\n"+element), r); got != "error art.svg:2:1: missing" || asked[len(asked)-1] != want {
			t.Errorf("asked for %q, and said %s", asked, got)
		}
	}
}

func TestErrorsHaveTheirLine(t *testing.T) {
	for source, want := range map[string]string{
		"":                             "1: this is not an SVG picture",
		"\n<html/>":                    "2:1: this is not an SVG picture: it begins with <html>",
		"<svg>\n<g>\n</svg>":           "3: this is not well-formed SVG: element <g> closed by </svg>",
		"<svg>\n <g>\n<path d='M0":     "2:2: the file ends before this element is closed",
		"<svg>\n\n<g id=a/></svg>":     "3: this is not well-formed SVG",
		"\x1f\x8b\x08":                 "1: this is a compressed file",
		"<?xml encoding='runes'?>\xff": `1: unknown encoding "runes"`,
		"<!DOCTYPE svg [<!ENTITY a SYSTEM 'a.txt'>]>\n<svg>&a;</svg>":          "2: this is not well-formed SVG: invalid character entity &a;",
		"<!DOCTYPE svg [<!ENTITY a 'a'><!ENTITY b '&a;&a;'>]>\n<svg>&b;</svg>": "2: this is not well-formed SVG: invalid character entity &b;",
		"<svg>\n<image href='data:image/png;base64,iVBORw0KGgo='/></svg>":      "2:1: the PNG file is damaged",
		"<svg>\n<image href='data:image/png;base64,?'/></svg>":                 "2:1: the embedded picture cannot be read",
		"<svg><g id='a'>\n<use href='#a'/></g></svg>":                          "2:1: this <use> refers to something that leads back to it",
		"<svg id='a'>\n<use href='#a'/></svg>":                                 "2:1: this <use> refers to something that leads back to it",
		"<svg>" + square + "transform='scale(1e15)'/></svg>":                   "1:1: the picture's coordinates are too large",
	} {
		if got := outcome(source, Resources{}); !strings.HasPrefix(got, "error art.svg:"+want) {
			t.Errorf("%q: got %q; want %q", source, got, want)
		}
	}
}

func TestCircleAcrossFiles(t *testing.T) {
	r := folder(t, map[string]string{"a.svg": sketch(`<use id="p" href="b.svg#p"/>`), "b.svg": sketch("\n" + `<image id="p" href="a.svg"/>`)})
	if got := outcome(sketch(`<use href="a.svg#p"/>`), r); !strings.Contains(got, "error a.svg:1:") || !strings.Contains(got, "leads back") {
		t.Error(got)
	}
}

func TestEncodings(t *testing.T) {
	source := sketch(square + `id="café"/>`)
	var little, big []byte
	for _, unit := range utf16.Encode([]rune("\ufeff<?xml version='1.0' encoding='UTF-16'?>" + source)) {
		little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
	}
	const latin = `<?xml version="1.0" encoding="iso-8859-1"?>`
	for name, data := range map[string]string{
		"UTF-8 with a mark": "\ufeff" + source, "UTF-16LE": string(little), "UTF-16BE": string(big),
		"Latin-1":   latin + strings.ReplaceAll(source, "é", "\xe9"),
		"XML 1.1":   `<?xml version="1.1"?>` + source,
		"an entity": `<!DOCTYPE svg [<!ENTITY e "&#233;">]>` + strings.ReplaceAll(source, "é", "&e;"),
	} {
		if doc, err := Parse("art.svg", []byte(data), Resources{}); err != nil || fmt.Sprint(doc.Parts()) != "[café]" {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.svg")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := Parse("art.svg", data, Resources{Text: blockLetters(nil)})
		if err != nil {
			return
		}
		if whole, _, err := doc.Part("", Tint{}); err == nil && frame.HasFilter(whole) {
			grid(t, whole)
		}
		for _, id := range append(doc.Parts(), "") {
			if part, _, err := doc.Part(id, Tint{}); err == nil && (part.Size.Rect().IsEmpty() || !isSane(part.Size.Rect())) {
				t.Errorf("%q has the size %v", id, part.Size)
			}
		}
	})
}
