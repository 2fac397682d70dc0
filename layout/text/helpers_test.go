package text

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/frame"
	"kitpress/layout/fonts"
)

var (
	unlimited = frame.Length(math.Inf(1))
	coin      = &frame.Frame{Size: frame.Size{W: 24, H: 24}, Items: []frame.Item{
		&frame.Shape{Path: frame.Circle.Path(frame.Rect{W: 24, H: 24}, 0), Fill: frame.Solid(frame.Black)},
	}}
)

// isolated returns a library that sees only the system fonts in a folder.
func isolated(files []File, folders ...string) *Library {
	if len(folders) == 0 {
		return NewLibrary(oneFolder{}, files)
	}
	return NewLibrary(oneFolder{folder: folders[0]}, files)
}

// oneFolder is a system whose fonts are all in a folder, if it has any.
type oneFolder struct {
	fonts.Local
	folder string
}

func (s oneFolder) Installed() []string {
	if s.folder == "" {
		return nil
	}
	paths, _ := filepath.Glob(filepath.Join(s.folder, "*"))
	return paths
}

// spansOf reads markup, in which <coin> is an icon.
func spansOf(source string, style Style) []Span {
	var spans []Span
	for _, token := range Markup(source, nil, func(name string) bool { return name == "coin" }) {
		span := Span{Text: token.Text, Style: token.Over(style)}
		span.Style.Color = frame.Black
		if token.Icon != "" {
			span.Icon = coin
		}
		spans = append(spans, span)
	}
	return spans
}

var shaper = isolated(nil).NewShaper()

func shape(source string, o Options) *Text { return shaper.Shape(spansOf(source, Style{}), o) }

// drawn sets source on one line, in ems of 10 mm.
func drawn(source string, o Options) []frame.Item {
	block := shape(source, o).Wrap(10, unlimited)
	return block.Draw(block.Size.Rect())
}

func width(source string, o Options) frame.Length { return shape(source, o).Wrap(10, unlimited).Size.W }

func runsIn(items []frame.Item) []*frame.Run {
	var runs []*frame.Run
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Run:
			runs = append(runs, item)
		case *frame.Group:
			runs = append(runs, runsIn(item.Items)...)
		}
	}
	return runs
}

// says returns what an item stands for: ¤ for an icon or a picture.
func says(item frame.Item) string {
	if runs := runsIn([]frame.Item{item}); len(runs) > 0 {
		return runs[0].Text
	}
	return "¤"
}

func linesOf(b Block) []string {
	lines := make([]string, b.Lines)
	for i := range lines {
		for _, item := range b.with(b.lines[i : i+1]).Draw(b.Size.Rect()) {
			lines[i] += says(item)
		}
	}
	return lines
}

// inkOf returns the exact bounds of what an item paints.
func inkOf(item frame.Item) frame.Rect {
	run, ok := item.(*frame.Run)
	if !ok {
		return item.Bounds()
	}
	var ink frame.Rect
	for _, g := range run.Glyphs {
		ink = ink.Union(run.Font.Outline(g.ID).Transformed(run.Matrix(g)).Bounds())
	}
	return ink
}

// fromLeft returns what the items that are not blank say, as they stand.
func fromLeft(items []frame.Item) string {
	items = slices.DeleteFunc(slices.Clone(items), func(item frame.Item) bool { return strings.TrimSpace(says(item)) == "" })
	slices.SortStableFunc(items, func(a, b frame.Item) int { return int(100 * (inkOf(a).X - inkOf(b).X)) })
	var parts []string
	for _, item := range items {
		parts = append(parts, strings.TrimSpace(says(item)))
	}
	return strings.Join(parts, "|")
}

func fontsIn(items []frame.Item) string {
	var names []string
	for _, run := range runsIn(items) {
		names = append(names, run.Font.Name())
	}
	return strings.Join(slices.Compact(names), " ")
}

func glyphsIn(items []frame.Item) []frame.GlyphID {
	var ids []frame.GlyphID
	for _, run := range runsIn(items) {
		for _, g := range run.Glyphs {
			ids = append(ids, g.ID)
		}
	}
	return ids
}

func near(a, b frame.Length) bool { return (a - b).Abs() < 0.002 }
