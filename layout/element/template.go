package element

import (
	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// A Template is how a piece looks.
type Template struct {
	wording    *expression.MessageContext
	size       option[Size]
	contour    option[frame.Contour]
	background option[fill]
	style      styleOptions
	// defaults stand in for fields that a piece lacks or leaves blank.
	defaults []definition
	elements []*element
}

// Decode reads a template that has all that it inherits. Its texts are filed for
// translation under the name.
func (r *Resources) Decode(name string, written value.Value, list *diag.List) *Template {
	d := &decoder{r, list}
	k := d.keys(written, "a template")
	defer k.Finish()
	k.Accept("extends")
	return &Template{
		wording: &expression.MessageContext{Context: name},
		size:    read(k, "size", ParseSize), contour: read(k, "shape", parseContour),
		background: read(k, "background", parseFill), style: decodeStyle(k),
		defaults: k.definitions("fields"),
		elements: d.elements(k.Of(value.List, "draw")),
	}
}

// enter returns the context of a template's own options and elements, or nil.
// It was called for at a place.
func (c *Context) enter(t *Template, at diag.Span) *Context {
	if c.depth > limit.Chain {
		c.report(diag.Errorf(at, diag.Limit, "templates use each other more than %d deep, or in a circle", limit.Chain))
		return nil
	}
	c = c.copy()
	c.depth++
	c.env.Context = t.wording
	c = c.define(t.defaults, lacks)
	if c == nil {
		return nil
	}
	return t.style.apply(c)
}

func lacks(c *Context, name string) bool {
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

func (t *Template) bind(c *Context) *canvas {
	return &canvas{
		stack:   stack{children: c.bindAll(t.elements)},
		contour: t.contour.or(c, frame.Rectangle), background: t.background.get(c), mirrored: c.mirrored,
	}
}

func (v *canvas) draw(s surface, box frame.Rect) []frame.Item {
	var items []frame.Item
	paint := v.background.paint(box, v.mirrored)
	if !paint.IsNone() {
		items = append(items, &frame.Shape{Path: v.outline(s, box), Fill: paint})
	}
	if v.background.isOpaque() {
		s.noteCover(overlay{box: box, contour: v.contour})
	}
	return append(items, v.stack.draw(s, box)...)
}

// outline returns the contour in a box, run on into the bleed where it meets the cut.
func (v *canvas) outline(s surface, box frame.Rect) *frame.Path {
	reach := s.withBleed(box)
	if v.contour == frame.Rectangle {
		return frame.RectPath(reach)
	}
	if reach.W > box.W && reach.H > box.H && v.contour == s.contour {
		return v.contour.Path(box, box.X-reach.X)
	}
	return v.contour.Path(box, 0)
}
