package book

import (
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"

	"kitpress/game/kit"
	"kitpress/game/load"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout"
	"kitpress/layout/asset"
	"kitpress/layout/fonts"
	"kitpress/templates"
)

var a4 = frame.Size{W: 210, H: 297}

const twoColumns = `
rulebook: {file: rules.md, columns: 2}
settings: {hand: 5}
templates: {face: {size: poker, background: "#abcdef"}}
components: {cards: {template: face, back: face, items: [{id: one}]}}
`

// open returns a worker for a game that has a rules.md.
func open(tb testing.TB, gameYAML, markdown string, o layout.Options) *layout.Worker {
	tb.Helper()
	bundled := fstest.MapFS{"g/game.yaml": {Data: []byte(gameYAML)}, "g/rules.md": {Data: []byte(markdown)}}
	location, err := load.Locate("g", bundled)
	if err != nil {
		tb.Fatal(err)
	}
	var list diag.List
	g, files := load.Game(location, load.Options{Bundled: bundled, Press: templates.FS}, &list)
	k := kit.NewResolver(g, g.Seed, nil).Resolve(g.Players.Default, &list)
	library := layout.NewLibrary(k, asset.NewStore(files, fonts.Local{}), &list)
	wantSound(tb, &list)
	o.Page = a4
	return library.Edition(o).NewWorker()
}

func wantSound(tb testing.TB, list *diag.List) {
	tb.Helper()
	if list.Len() > 0 {
		tb.Fatal(list)
	}
}

// A mark is a run or a shape, at its place on the page.
type mark struct {
	text string
	// box has no height for a run: it is the baseline.
	box   frame.Rect
	color frame.Color
}

func marksOf(page frame.Page) []mark { return collect(nil, page.Frame.Items, frame.Identity) }

func collect(marks []mark, items []frame.Item, m frame.Matrix) []mark {
	for _, item := range items {
		switch it := item.(type) {
		case *frame.Group:
			marks = collect(marks, it.Items, it.Transform.Then(m))
		case *frame.Frame:
			marks = collect(marks, it.Items, m)
		case *frame.Shape:
			marks = append(marks, mark{box: m.ApplyRect(it.Path.Bounds()), color: it.Fill.Color})
		case *frame.Run:
			last := it.Glyphs[len(it.Glyphs)-1]
			width := frame.Length((float64(last.X)+it.Font.Advance(last.ID))/frame.UnitsPerEm) * it.Size
			marks = append(marks, mark{text: it.Text, box: m.ApplyRect(frame.Rect{X: it.Origin.X, Y: it.Origin.Y, W: width}), color: it.Color})
		}
	}
	return marks
}

func textOf(pages ...frame.Page) string {
	var words []string
	for _, page := range pages {
		for _, m := range marksOf(page) {
			words = append(words, strings.Fields(m.text)...)
		}
	}
	return strings.Join(words, " ")
}

func find(t *testing.T, page frame.Page, text string) frame.Rect {
	t.Helper()
	for _, m := range marksOf(page) {
		if strings.Contains(m.text, text) {
			return m.box
		}
	}
	t.Fatalf("%q is not in %q", text, textOf(page))
	return frame.Rect{}
}

func painted(page frame.Page, color string) (boxes []frame.Rect) {
	for _, m := range marksOf(page) {
		if m.text == "" && m.color.String() == color {
			boxes = append(boxes, m.box)
		}
	}
	return boxes
}

// A rewriter is a translator made of a function.
type rewriter func(value.Message) string

func (f rewriter) Translate(m value.Message) (value.Value, bool) {
	return value.Value{Text: f(m), At: m.At}, true
}

func (rewriter) Language() language.Tag { return language.Und }
