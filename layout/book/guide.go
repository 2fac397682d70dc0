package book

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/kit"
	"kitpress/internal/value"
	"kitpress/layout"
	"kitpress/layout/sheet"
)

// A Guide is the first page of a kit: what is in it, and how to print and make it.
type Guide struct {
	Options sheet.Options
	// Pages counts those of the whole kit.
	Pages int
	Parts []Part
	// Seeded is set if the seed changes what is printed.
	Seeded bool
	// TranslationNote is printed if it is set.
	TranslationNote string
	// Remove is what an update pack asks to have taken out of the box.
	Remove   []Removal
	IsUpdate bool
}

// A Part is a component or the rulebook, as it is printed.
type Part struct {
	// Component is nil for the rulebook.
	Component *kit.Component
	Copies    int
	Size      frame.Size
	Contour   frame.Contour
	// Pieces are those printed.
	Pieces   []*kit.Piece
	Sections []sheet.Section
}

// A Removal is some copies of a piece that the game no longer has.
type Removal struct {
	Component, Piece string
	Copies           int
}

// A fit is one attempt to set the guide on a single page.
type fit struct {
	// ease runs from 0, with small pictures and little space, to 1.
	ease frame.Length
	zoom frame.Length
}

// between returns a length that is at its least when there is no ease.
func (f fit) between(least, most frame.Length) frame.Length { return least + (most-least)*f.ease }

// fits are tried in turn. The last is for a guide that takes several pages anyway.
var fits = []fit{{1, 1}, {0.8, 1}, {0.6, 1}, {0.4, 1}, {0.2, 1}, {0.2, 0.95}, {0.1, 0.9}, {0, 0.87}, {0, 0.82}, {0.5, 1}}

// Set draws the guide: on one page whenever it can, and on more if it must.
func (g Guide) Set(w *layout.Worker, list *diag.List) []frame.Page {
	themed := newSetter(w, list)
	fans := make([][]*layout.Face, len(g.Parts))
	for i, part := range g.Parts {
		fans[i] = sample(w, part)
	}
	var (
		attempt *guide
		pages   [][]column
	)
	for _, f := range fits {
		attempt = &guide{
			Guide: g, fit: f, fans: fans,
			setter: &setter{Worker: w, list: new(diag.List), theme: themed.theme},
			format: newFormat(g.Options.Paper.Size, g.Options.Margin, 1, f.zoom),
		}
		attempt.compose()
		if pages = paginate(attempt.strips, 1, attempt.body.H); len(pages) == 1 {
			break
		}
	}
	drawn := make([]frame.Page, len(pages))
	for i, columns := range pages {
		drawn[i] = attempt.page(attempt.format, columns, GuideWord, i+1, max(g.Pages, len(pages)))
	}
	defer themed.blame(w.Kit.Game.At)()
	for _, d := range attempt.list.Since(0) {
		// A title that the guide had to cut short is no fault of the game's.
		if d.Code != "overflow" || d.Severity == diag.Error {
			list.Add(d)
		}
	}
	return drawn
}

// A guide is being set in its galley.
type guide struct {
	Guide
	*setter
	format
	fit
	galley
	// fans has the faces that picture each part.
	fans  [][]*layout.Face
	steps int
}

func (g *guide) compose() {
	g.addBanner()
	if len(g.Remove) > 0 {
		g.addStep("remove")
		g.addRemovals()
	}
	if len(g.Parts) > 0 {
		g.addStep("contents")
		g.addContents()
		g.addStep("print")
		g.addPrinting()
		g.addStep("cut")
		g.addCutting()
	} else if len(g.Remove) == 0 {
		g.space(g.between(3, 7))
		g.put("guide-unchanged")
	}
	g.space(g.between(2, 5))
	g.put("guide-credits", word("note", g.TranslationNote))
}

// put adds a template across the page.
func (g *guide) put(template string, fields ...value.Field) {
	g.add(g.strip(g.block(template, fields...), g.lane(true)))
}

func (g *guide) addStep(name string) {
	g.steps++
	g.space(g.between(3, 8))
	g.put("guide-step", word("step", name), count("number", g.steps), flag("is_update", g.IsUpdate), number("ease", g.ease))
	g.space(g.between(1.5, 3.5))
	g.join(held)
}

// about returns what the banner says of the printing.
func (g *guide) about() []value.Field {
	var facts []value.Value
	if g.Kit.Players > 0 {
		facts = append(facts, value.OfText("players"))
	}
	if facts = append(facts, value.OfText("pages"), value.OfText("paper")); g.Seeded {
		facts = append(facts, value.OfText("seed"))
	}
	return []value.Field{
		field("facts", value.OfList(facts...)), count("seats", g.Kit.Players), count("pages", g.Pages),
		word("paper", g.Guide.Options.Paper.Title()), flag("is_sized", g.Kit.UsesPlayers()), flag("is_update", g.IsUpdate),
	}
}

func (g *guide) addBanner() {
	about := g.about()
	height := g.between(36, 66)
	cover := g.cover()
	if cover == nil {
		g.put("guide-banner", append(about, number("width", g.body.W), number("height", height))...)
		return
	}
	// A cover that cannot have the whole width shares it with the words.
	size := frame.Rect{W: g.body.W, H: height * 1.15}.Contain(cover.Size).Size()
	if size.W > g.body.W-frame.Tolerance {
		g.add(strip{box: size.Rect(), items: []frame.Item{cover.Into(size.Rect())}})
		g.space(2)
		g.put("guide-under-cover", about...)
		return
	}
	size = frame.Rect{W: g.body.W * 0.7, H: size.H}.Contain(size).Size()
	whole := g.lane(true)
	words := g.block("guide-beside-cover", append(about, number("height", size.H))...)
	beside := g.strip(words, whole.part(size.W+tileGap, whole.width-size.W-tileGap))
	g.add(strip{box: frame.Rect{W: whole.width, H: size.H}, items: append(beside.items, cover.Into(g.box(whole.part(0, size.W), size.H)))})
}

// cover draws the game's own banner, if it has one.
func (g *guide) cover() *frame.Frame {
	written := g.Kit.Game.Theme.Cover
	name, err := g.env(nil).Eval(written)
	if !g.list.Check(err, written.At, "expression") || name.IsEmpty() {
		return nil
	}
	draw := func(size frame.Size, list *diag.List) *layout.Face {
		return g.Template(layout.TemplateName{Name: name.Text, At: written.At}, layout.Subject{Label: "the cover"}, size, list)
	}
	var faults diag.List
	face := draw(frame.Size{}, &faults)
	if face != nil && face.SizeAt.File == nil {
		face = draw(frame.Size{W: measure, H: measure / 3}, g.list)
	} else {
		g.list.Merge(&faults)
	}
	if face == nil {
		return nil
	}
	return face.Cut(0)
}

func (g *guide) addRemovals() {
	t := g.newGrid("component", "piece", "copies")
	for _, r := range g.Remove {
		t.rows = append(t.rows, g.cells("guide-removal", 3, word("component", r.Component), word("piece", r.Piece), count("copies", r.Copies)))
	}
	g.addTable(&g.galley, t, g.lane(true))
}

func (g *guide) newGrid(columns ...string) grid {
	header := make([]*layout.Block, len(columns))
	for i, name := range columns {
		header[i] = g.block("guide-column", word("name", name))
	}
	return grid{rows: [][]*layout.Block{header}, hasHeader: true, padding: frame.Size{W: 2, H: g.between(0.45, 2.2)}}
}

// cells binds a template once for each column of a row, which it sees as "cell".
func (g *guide) cells(template string, n int, fields ...value.Field) []*layout.Block {
	cells := make([]*layout.Block, n)
	for i := range cells {
		cells[i] = g.block(template, append(slices.Clip(fields), count("cell", i+1))...)
	}
	return cells
}

// describe returns what templates know of a part.
func (p Part) describe() []value.Field {
	if p.Component == nil {
		return []value.Field{word("kind", string(RulebookWord)), word("title", "")}
	}
	return []value.Field{word("kind", string(p.Component.Spec.Kind)), field("title", p.Component.Title)}
}
