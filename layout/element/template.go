package layout

import (
	"cmp"

	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// A template is how a piece looks.
type template struct {
	wording    *expression.Wording
	size       option[pieceSize]
	contour    option[frame.Contour]
	background option[fill]
	style      styleOptions
	// defaults stand in for fields that a piece lacks or leaves blank.
	defaults []definition
	elements []*element
}

func (d *decoder) template(name string, written value.Value) *template {
	k := d.keys(written, "a template")
	defer k.Finish()
	k.Accept("extends")
	if d.isBuiltIn {
		name = "kitpress." + name
	}
	return &template{
		wording: &expression.Wording{Context: name},
		size:    read(k, "size", parseSize), contour: read(k, "shape", parseContour), background: read(k, "background", parseFill),
		style:    decodeStyle(k),
		defaults: k.definitions("fields"),
		elements: d.elements(k.Of(value.List, "draw")),
	}
}

// enter returns the context of a template's own options and elements, or nil.
// It was called for at a place.
func (c *context) enter(t *template, at diag.Span) *context {
	if c.depth > limit.Chain {
		c.check(diag.Errorf(at, diag.Limit, "templates use each other more than %d deep, or in a circle", limit.Chain), at)
		return nil
	}
	c = c.copy()
	c.depth++
	c.env.Wording = t.wording
	if c = c.define(t.defaults, lacks); c == nil {
		return nil
	}
	return t.style.apply(c)
}

func lacks(c *context, name string) bool {
	v, _, err := c.env.Scope.Lookup([]string{name})
	return err != nil || v.IsEmpty()
}

// A canvas is a bound template: a background, with elements over it.
type canvas struct {
	stack
	contour    frame.Contour
	background fill
	mirrored   bool
}

func (t *template) bind(c *context) *canvas {
	return &canvas{
		stack:   stack{children: c.bindAll(t.elements)},
		contour: t.contour.or(c, frame.Rectangle), background: t.background.get(c), mirrored: c.mirrored,
	}
}

func (v *canvas) draw(s surface, box frame.Rect) []frame.Item {
	var items []frame.Item
	if paint := v.background.paint(box, v.mirrored); !paint.IsNone() {
		items = append(items, &frame.Shape{Path: v.outline(s, box), Fill: paint})
	}
	if v.background.isOpaque() {
		s.noteCover(overlay{box: box, contour: v.contour})
	}
	return append(items, v.stack.draw(s, box)...)
}

// outline returns the contour in a box, run on into the bleed where it meets the cut.
func (v *canvas) outline(s surface, box frame.Rect) *frame.Path {
	reach := s.reach(box)
	if v.contour == frame.Rectangle {
		return frame.RectPath(reach)
	}
	if reach.W > box.W && reach.H > box.H && v.contour == s.contour {
		return v.contour.Path(box, box.X-reach.X)
	}
	return v.contour.Path(box, 0)
}

// faceOptions say how large a face is, where its template does not decide.
type faceOptions struct {
	// size, if set, overrules the template; written does, if that is not.
	size    frame.Size
	written option[pieceSize]
	// fallback is for a template with no size.
	fallback frame.Size
	bleed    frame.Length
	// isCutOut is set for a face whose edges are cuts, not folds or those of the page.
	isCutOut bool
}

// cutMargin is how far a careful cut may stray.
const cutMargin frame.Length = 1

func (c *context) drawFace(t *template, o faceOptions) *Face {
	if c = c.enter(t, diag.Span{}); c == nil {
		return nil
	}
	contour := t.contour.or(c, frame.Rectangle)
	size, sizeAt := o.fallback, diag.Span{}
	for _, sizing := range []*option[pieceSize]{&t.size, &o.written} {
		if written, ok := sizing.lookup(c); ok {
			size, sizeAt = written.resolve(c.Page, contour), written.at
		}
	}
	size = cmp.Or(o.size, size)
	bound := t.bind(c.sized(size))
	s := surface{toPiece: frame.Identity, cut: size.Rect(), contour: bound.contour, bleed: o.bleed, layers: &layers{}}
	isPage := size == c.Page || size == c.Page.Turned()
	if o.isCutOut && !isPage {
		s.margin = cutMargin
	}
	face := &Face{Frame: &frame.Frame{Size: size, Items: bound.draw(s, size.Rect())}, Contour: bound.contour, SizeAt: sizeAt}
	face.IsPage = isPage
	c.warnOfCovered(s.layers)
	if stops := bound.background.stops; len(stops) > 0 {
		face.Ground = stops[len(stops)-1].Color
	}
	return face
}
