package svg

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"kitpress/internal/limit"
	"kitpress/internal/testtool"
)

// tower returns groups that each use the one before several times.
func tower(height, uses int) string {
	var out strings.Builder
	out.WriteString(`<defs><g id="g0"/>`)
	for i := 1; i <= height; i++ {
		fmt.Fprintf(&out, `<g id="g%d">%s</g>`, i, strings.Repeat(fmt.Sprintf(`<use href="#g%d"/>`, i-1), uses))
	}
	return out.String() + `</defs>`
}

func TestLimitsAtTheirEdges(t *testing.T) {
	for want, source := range map[string]func(over int) string{
		"nested more than 100 deep": func(over int) string {
			return sketch(strings.Repeat("<g>", 99+over) + strings.Repeat("</g>", 99+over))
		},
		// Drawing the lower floors first shows that a cached one still counts.
		"more than 32 references": func(over int) string {
			return sketch(tower(32, 1) + fmt.Sprintf(`<use href="#g20"/><use href="#g%d"/>`, 31+over))
		},
		// The root and defs, 998 uses of 1,002 nodes each, and two more.
		"more than 1000000 elements, counting each use": func(over int) string {
			return sketch(tower(1, 500) + strings.Repeat(`<use href="#g1"/>`, 998) + strings.Repeat("<g/>", 2+over))
		},
	} {
		if got := outcome(source(0), Resources{}); strings.HasPrefix(got, "error") {
			t.Errorf("at the limit: %s", got)
		}
		if got := outcome(source(1), Resources{}); !strings.HasPrefix(got, "error art.svg:1:") || !strings.Contains(got, want) {
			t.Errorf("over the limit: got %q; want %q", got, want)
		}
	}
}

func TestNodeLimitWhileParsing(t *testing.T) {
	source := "<svg>" + strings.Repeat("<a:a/>", limit.SVGElements-1) + "\n<a:a/></svg>"
	if got := outcome(source, Resources{}); got != "error art.svg:2:1: the picture has more than 1000000 elements" {
		t.Error(got)
	}
}

func TestSmallFilesCannotGrowWithoutBound(t *testing.T) {
	longPath := `<path id="g0" d="M0 0` + strings.Repeat("h1v1", 5000) + `"/>`
	for source, want := range map[string]string{
		sketch(tower(30, 10) + `<use href="#g30"/>`):                                                               "1000000 elements",
		sketch(`<defs>` + longPath + `</defs>` + tower(5, 10) + `<use href="#g5"/>`):                               "1000000 elements",
		`<!DOCTYPE svg [<!ENTITY a "` + strings.Repeat("a", 1<<14) + `">]>` + sketch(strings.Repeat("&a;", 1<<13)): "entities expand to more than 128 MB",
	} {
		if got := outcome(source, Resources{}); !strings.Contains(got, want) {
			t.Errorf("got %q; want %q", got, want)
		}
	}
	if _, err := Parse("art.svg", make([]byte, limit.LargeFileBytes+1), Resources{}); err == nil || !strings.Contains(err.Error(), "128 MB") {
		t.Errorf("a file over the limit: %v", err)
	}
}

func TestWhatIsCostlyCountsAsSeveralElements(t *testing.T) {
	testtool.SkipIfShort(t)
	const (
		read, drawn = "more than 1000000 elements", "more than 1000000 elements, counting each use of one"
		shape       = `<rect width="9" height="9" `
	)
	many := strings.Repeat
	// nearlyFull leaves room to draw about 8,000 more.
	nearlyFull := tower(1, 500) + many(`<use href="#g1"/>`, 990)
	curves := `<path d="M0 0` + many("t1 1", 1000) + `"/>`
	spare := base64.StdEncoding.EncodeToString([]byte(sketch(square + `/><defs>` + many("<g/>", 1000) + `</defs>`)))
	for name, c := range map[string]struct{ elements, want string }{
		"a long path":        {`<path d="M0 0` + many("t1 1", 8_000_000) + `"/>`, read},
		"attributes":         {`<g ` + many(`a="" `, limit.SVGElements+1) + `/>`, read},
		"broken text":        {`<text>` + many("a<!---->", limit.SVGElements) + `</text>`, read},
		"selectors":          {`<style>` + many("a,", limit.SVGElements) + `a{fill:red}</style>`, read},
		"a long transform":   {nearlyFull + `<g id="a" transform="` + many("scale(1)", 1000) + `"/>` + many(`<use href="#a"/>`, 200), drawn},
		"inherited dashes":   {nearlyFull + `<g stroke="red" stroke-dasharray="` + many("1 ", 1000) + `">` + many(shape+`/>`, 200) + `</g>`, drawn},
		"an inherited value": {nearlyFull + `<g fill="rgb(0,0,` + many(" ", 10_000) + `0)">` + many(shape+`/>`, 200) + `</g>`, drawn},
		"style rules":        {nearlyFull + `<style>` + many("b{fill:red}", 1000) + `</style>` + many(`<b/>`, 200), drawn},
		"a gradient's children": {
			nearlyFull + `<linearGradient id="a">` + many("<g/>", 100) + `</linearGradient>` + many(shape+`fill="url(#a)"/>`, 200), drawn,
		},
		"a long clip":      {nearlyFull + `<clipPath id="a">` + curves + `</clipPath>` + many(shape+`clip-path="url(#a)"/>`, 200), drawn},
		"nested viewports": {nearlyFull + many(`<svg>`, 90) + many(shape+`/>`, 1000) + many(`</svg>`, 90), drawn},
		"letters":          {nearlyFull + `<text>` + many("a", 2000) + `</text>`, drawn},
		"embedded files":   {nearlyFull + many(`<image href="data:image/svg+xml;base64,`+spare+`"/>`, 20), drawn},
	} {
		if got := outcome(sketch(c.elements), Resources{Text: blockLetters(nil)}); !strings.HasPrefix(got, "error art.svg") || !strings.HasSuffix(got, c.want) {
			t.Errorf("%s: got %.200q; want %q", name, got, c.want)
		}
	}
	if got := outcome(sketch(nearlyFull+many(shape+`/>`, 5000)), Resources{}); got != "" {
		t.Errorf("plain shapes: %s", got)
	}
}

func TestEntitiesCannotInflateAFile(t *testing.T) {
	source := `<!DOCTYPE svg [<!ENTITY a "` + strings.Repeat("a", 1000) + `">]>` + sketch(strings.Repeat("&a;", 100))
	if got := outcome(source, Resources{}); got != "error art.svg:1: the entities make the file more than 20 times as long" {
		t.Error(got)
	}
}

func TestSuggestionsStopBeforeTheyGrowSlow(t *testing.T) {
	var elements strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&elements, `<g id="town%d"/>`, i)
	}
	got := outcome(sketch(elements.String()+strings.Repeat(`<use href="#tonw1"/>`, 100)), Resources{})
	if warnings, hints := strings.Count(got, "nothing has that id"), strings.Count(got, "did you mean"); warnings != 100 || hints != 2 {
		t.Errorf("%d warnings have %d hints", warnings, hints)
	}
}
