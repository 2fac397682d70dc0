package svg

import (
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

type partKey struct {
	element *node
	tint    Tint
	inPlace bool
}

// A part is the outcome of building an element on its own.
type part struct {
	frame    *frame.Frame
	warnings []*diag.Diagnostic
}

func (d *Document) part(key partKey) (part, error) {
	return d.parts.Get(key, func() (part, error) {
		b, n := &builder{elements: new(int)}, key.element
		if key.inPlace {
			b.showOnly(n)
			n = d.root
		}
		f := b.part(n, key.tint)
		return part{f, b.diagnostics()}, b.err
	})
}

// showOnly leaves out of the whole picture all but n, and the groups round it.
func (b *builder) showOnly(n *node) {
	b.only = map[*node]*node{}
	for inner := n; inner.parent != nil; inner = inner.parent {
		b.only[inner.parent] = inner
		if inner.tag == "symbol" || !inner.isDrawable() {
			b.warn(n, "this <%s> has no place on the page, as it is only defined for use elsewhere", n.tag)
		}
	}
}

// part draws n even if it is not displayed, as a hidden layer is not: it was
// asked for by name.
func (b *builder) part(n *node, tint Tint) *frame.Frame {
	for ancestor := n.parent; ancestor != nil; ancestor = ancestor.parent {
		b.visit(ancestor)
	}
	b.visit(n)
	b.checkFile(n)
	top := b.tinted(tint)
	st := top.within(enclosingViewport(n, top)).whereWritten(n)
	box, boxed := ownBox(n, st)
	var items []frame.Item
	if n.isViewport() {
		if boxed {
			st = st.within(box.Size())
		}
		items = b.withEffects(n, st, func(st *style) []frame.Item { return b.children(n, st) })
	} else {
		items = placed(ancestorsTransform(n), b.element(n, st))
	}
	if b.err != nil {
		return nil
	}
	items = isolated(items)
	if page, ok := statedPage(n, st, box); ok {
		box, items = page, placed(fit(box, page, n.attr("preserveAspectRatio")), items)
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
	if frame.HasFilter(items...) && filterPasses(items, box, float64(box.W*box.H)) > limit.FilterPasses {
		b.warn(n, "the filters are skipped: they would go over the picture more than %d times", limit.FilterPasses)
		items = unfiltered(items)
	}
	return &frame.Frame{Size: box.Size(), Items: placed(frame.Translate(-box.X, -box.Y), items)}
}

// checkFile warns of what is ignored in the whole of n's file.
func (b *builder) checkFile(n *node) {
	if n.doc.importer != nil {
		b.warn(n.doc.importer, "the style sheet that this imports is skipped")
	}
	width, hasWidth := parseLength(n.attr("width"))
	isHidden := n.own(propDisplay) == "none" || !conditionsHold(n) || hasWidth && width.number <= 0
	if n.parent == nil && len(b.only) == 0 && isHidden {
		b.warn(n, "this <svg> is hidden by its display, size or language, and is drawn all the same")
	}
}

// statedPage returns a file's width and height if it asks for its box to be
// stretched, cut or set to one side of them. Even margins are of no use on a piece.
func statedPage(n *node, st *style, box frame.Rect) (frame.Rect, bool) {
	const noticeable = 0.01
	page, sized := statedSize(n, st)
	aspect := strings.TrimSpace(strings.TrimSuffix(n.attr("preserveAspectRatio"), "meet"))
	asks := n.parent == nil && sized && aspect != "" && aspect != "xMidYMid"
	return page, asks && (page.W*box.H/(page.H*box.W)-1).Abs() >= noticeable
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
	return statedSize(n, st)
}

func statedSize(n *node, st *style) (frame.Rect, bool) {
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
