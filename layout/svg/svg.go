// Package svg imports SVG drawings as frames.
//
// Parse reads a file into a tree, and Part builds frames from it on demand; the
// walk that does so starts at builder.draw. The package reaches other files and
// fonts only through Resources. It draws static SVG apart from the rarer
// filters and styles of text, and names whatever it leaves out in a warning.
//
// To add a property, give it a row in definitions. An element goes in
// builder.content, what applies to any element, such as a filter or a mask, in
// builder.withEffects, and a part of a filter in primitiveReader.operation. Follow
// a reference between builder.enter and leave, which refuse circles.
package svg

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/parallel"
)

// Resources fetch what a drawing refers to. They must be safe for concurrent
// use. An element that needs a nil one is skipped with a warning.
type Resources struct {
	// Open returns another SVG file, the same Document every time. Like Image, it
	// is given a path with its escapes decoded and no fragment, and never a URL.
	Open func(href string) (*Document, error)
	// Image returns a raster file.
	Image func(href string) (*frame.Image, error)
	// Text shapes one run, with the start of its baseline at the origin.
	Text func(TextRun) (items []frame.Item, advance frame.Length, err error)
	// HasFont, if set, reports whether Text can use a family.
	HasFont func(family string) bool
}

// A TextRun is text in one style on one line. Its lengths are in the SVG's units.
type TextRun struct {
	Text string
	// Families are in order of preference, and may be generic, such as "serif".
	Families      []string
	Size          frame.Length
	Weight        int
	Italic        bool
	Color         frame.Color
	LetterSpacing frame.Length
	RightToLeft   bool
	// Next, if not 0, follows on the line: the advance includes the spacing and kerning before it.
	Next rune
}

// A Tint is what a drawing inherits as currentColor and as its fill. A zero
// colour means black.
type Tint struct{ Color, Fill frame.Color }

// A Document is a parsed SVG file. It is safe for concurrent use.
type Document struct {
	file      *diag.File
	resources Resources
	root      *node
	ids       map[string]*node
	sheet     sheet
	texts     []string
	// elements is what the file counted for as it was read.
	elements int
	// importer is a style element that imports a sheet, other than for fonts.
	importer *node
	// hasContextPaint is set if context-fill or context-stroke may be in it.
	hasContextPaint bool

	parts parallel.Cache[partKey, part]
	// mutex guards drawings, and is never held while drawing: two files may
	// use each other's parts.
	mutex    sync.Mutex
	drawings map[drawingKey]*drawing
}

// Parse reads an SVG file. An error is a *diag.Diagnostic placed in that file.
func Parse(name string, data []byte, r Resources) (*Document, error) {
	file, err := decodeText(name, data)
	if err != nil {
		return nil, err
	}
	d := &Document{file: file, resources: r, ids: map[string]*node{}, drawings: map[drawingKey]*drawing{}}
	d.parts.Max, d.hasContextPaint = cacheSize, strings.Contains(file.Text(), "context-")
	if fault := d.readTree(file.Text()); fault != nil {
		return nil, fault
	}
	return d, nil
}

// Texts yields the words of the drawing.
func (d *Document) Texts() iter.Seq[string] { return slices.Values(d.texts) }

// Parts returns the ids that Part accepts, sorted.
func (d *Document) Parts() []string {
	var ids []string
	for id, n := range d.ids {
		if n.isDrawable() {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// Part returns the element with an id, or the whole picture for "", with its top
// left at the origin and its size in the SVG's units. An element with a viewBox
// is sized by it and clipped to it, and any other is sized by what it draws.
// The warnings name what was left out.
func (d *Document) Part(id string, tint Tint) (*frame.Frame, []*diag.Diagnostic, error) {
	return d.pick(id, partKey{tint: tint})
}

// Layer is like Part, but returns the whole picture with only that element showing.
func (d *Document) Layer(id string, tint Tint) (*frame.Frame, []*diag.Diagnostic, error) {
	return d.pick(id, partKey{tint: tint, inPlace: true})
}

func (d *Document) pick(id string, key partKey) (*frame.Frame, []*diag.Diagnostic, error) {
	n := d.root
	if id != "" {
		n = d.ids[id]
	}
	if n == nil || !n.isDrawable() {
		unknown := diag.Errorf(diag.Span{}, diag.UnknownPart, "%s has no part %q", d.file.Name, id)
		return nil, nil, unknown.Because(diag.ErrUnavailable).Suggest(id, d.Parts())
	}
	key.element = n
	p, err := d.part(key)
	if err != nil {
		return nil, nil, diag.From(err, n.span(), diag.BadSVG)
	}
	// Callers annotate diagnostics, so each gets its own.
	var warnings []*diag.Diagnostic
	for _, warning := range p.warnings {
		warnings = append(warnings, new(*warning))
	}
	return p.frame, warnings, nil
}
