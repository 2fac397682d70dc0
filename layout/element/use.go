package element

import (
	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

// A reference names a template from inside another.
type reference struct{ name *expression.Program }

func (k keys) reference(key string) reference {
	written := k.Get(key)
	r := reference{name: k.program(key)}
	switch {
	case !k.Has(key):
		k.list.Errorf(k.At, diag.MissingKey, "this needs %q, the template to draw", key)
	case expression.IsConstant(written):
		if !k.list.Check(k.resources.templates.Check(written), written.At, "") {
			r.name = nil
		}
	}
	return r
}

// bind returns the template's node: one that is scaled to its box if the
// template has a size, and one that fills it if not.
func (r reference) bind(c *Context) node { return c.bindNamed(r.name, bindTemplate) }

func bindTemplate(outer *Context, name value.Value) node {
	t, err := outer.templates.Find(name)
	if !outer.Check(err, name.At) {
		return nil
	}
	c := outer.enter(t, name.At)
	if c == nil {
		return nil
	}
	if written, ok := t.size.lookup(c); ok && !written.isPage() {
		size := written.resolve(c.Page, t.contour.or(c, frame.Rectangle))
		return &scaledTemplate{canvas: t.bind(c.sized(size)), size: size}
	}
	return t.bind(c)
}

func decodeUse(k keys) body { return k.reference("use") }

// scaledTemplate is a template of a fixed size, which shows only inside its contour.
type scaledTemplate struct {
	canvas *canvas
	size   frame.Size
}

func (n *scaledTemplate) proportions() frame.Size { return n.size }

// measure asks for the template's own size, if there is room.
func (n *scaledTemplate) measure(room frame.Size, _ compression) frame.Size {
	return fitted(n.size, frame.Size{W: min(room.W, n.size.W), H: min(room.H, n.size.H)})
}

func (n *scaledTemplate) draw(s surface, box frame.Rect) []frame.Item {
	if box.IsEmpty() {
		return nil
	}
	own := n.size.Rect()
	m := frame.Onto(own, box.Contain(n.size))
	s = s.under(m)
	// It is a thing in itself, like a card, and may be meant to lie on another.
	s.firstText = len(s.snapshot().texts)
	clipped := frame.Clip(n.canvas.outline(s, own), n.canvas.draw(s, own)...)
	// As a frame of its own, a template that is used again and again is stored once.
	drawn := &frame.Frame{Size: n.size, Items: []frame.Item{clipped}}
	return []frame.Item{frame.Place(m, drawn)}
}
