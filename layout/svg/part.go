package svg

import (
	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

type partKey struct {
	element *node
	tint    Tint
}

// A part is the outcome of building an element on its own.
type part struct {
	frame    *frame.Frame
	warnings []*diag.Diagnostic
}

func (d *Document) part(n *node, tint Tint) (part, error) {
	return d.parts.Get(partKey{n, tint}, func() (part, error) {
		b := &builder{elements: new(int)}
		f := b.part(n, tint)
		return part{f, b.diagnostics()}, b.err
	})
}

// part draws n even if it is not displayed, as a hidden layer is not: it was
// asked for by name.
func (b *builder) part(n *node, tint Tint) *frame.Frame {
	for ancestor := n.parent; ancestor != nil; ancestor = ancestor.parent {
		b.visit(ancestor)
	}
	b.visit(n)
	top := b.tinted(tint)
	st := top.within(enclosingViewport(n, top)).whereWritten(n)
	box, boxed := ownBox(n, st)
	var items []frame.Item
	if n.isViewport() {
		if boxed {
			st = st.within(box.Size())
		}
		items = b.effects(n, st, b.children(n, st))
	} else {
		items = placed(ancestorsTransform(n), b.transformed(n, st, b.effects(n, st, b.content(n, st))))
	}
	if b.err != nil {
		return nil
	}
	drawn, sane := drawnBounds(items)
	switch {
	case !sane:
		b.fail(n, diag.Errorf(n.span(), diag.Limit, "the picture's coordinates are too large to draw"))
	case boxed && len(items) > 0 && !box.Contains(drawn):
		items = []frame.Item{frame.Clip(frame.RectPath(box), items...)}
	case !boxed && drawn.IsEmpty():
		// An empty group is a way to ask for no picture.
		if n.tag != "g" || len(n.children) > 0 {
			b.warn(n, "this <%s> draws nothing", n.tag)
		}
		box, items = frame.Rect{W: 1, H: 1}, nil
	case !boxed:
		box = drawn
	}
	return &frame.Frame{Size: box.Size(), Items: placed(frame.Translate(-box.X, -box.Y), items)}
}

// ownBox returns the box that an element gives itself: its viewBox, or failing
// that a width and height that do not depend on its surroundings.
func ownBox(n *node, st *style) (frame.Rect, bool) {
	if !n.isViewport() {
		return frame.Rect{}, false
	}
	if box, ok := parseViewBox(n.attr("viewBox")); ok {
		return box, true
	}
	width, hasWidth := parseLength(n.attr("width"))
	height, hasHeight := parseLength(n.attr("height"))
	if !hasWidth || !hasHeight || width.basis == wholeBasis || height.basis == wholeBasis {
		return frame.Rect{}, false
	}
	box := frame.Rect{W: st.resolve(width, across), H: st.resolve(height, down)}
	return box, !box.IsEmpty()
}

// enclosingViewport returns what percentages refer to at n.
func enclosingViewport(n *node, st *style) frame.Size {
	for ancestor := n.parent; ancestor != nil; ancestor = ancestor.parent {
		if box, ok := ownBox(ancestor, st); ok {
			return box.Size()
		}
	}
	return frame.Size{W: 300, H: 150} // What browsers give a picture with no size.
}

// ancestorsTransform keeps a part the way up that it is in the whole picture.
func ancestorsTransform(n *node) frame.Matrix {
	all := frame.Identity
	for ancestor := n.parent; ancestor != nil; ancestor = ancestor.parent {
		m, _ := parseTransform(ancestor.own(propTransform))
		all = all.Then(m)
	}
	return all
}
