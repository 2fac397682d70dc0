package element

import (
	"kitpress/game/form"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

// containerOptions are those of a row, a column or a stack.
type containerOptions struct {
	elements      []*element
	style         styleOptions
	paint         paintOptions
	padding       option[quad]
	align, valign option[alignment]
}

func decodeContainer(k keys, help string) containerOptions {
	o := containerOptions{elements: k.children(k.kind, help), style: decodeStyle(k), paint: decodePaint(k)}
	o.padding = readPadding(k,
		"Room inside the edge: one length; two (top and bottom, sides); or four (top, end, bottom, start).")
	o.align, o.valign = decodeAlignment(k)
	return o
}

func readPadding(k keys, help string) option[quad] {
	return readLengths(k, parsePadding, k.Key("padding", help).As(form.Some))
}

func readGap(k keys) option[frame.Length] {
	return readLengths(k, ParseLength, k.Key("gap", "The room between its children."))
}

// A panel is a node with padding round it and paint behind it.
type panel struct {
	inner    node
	padding  quad
	painting painting
}

func (o *containerOptions) panel(c *Context, inner node) *panel {
	return &panel{inner: inner, padding: o.padding.get(c), painting: o.paint.bind(c)}
}

func (p *panel) measure(room frame.Size, under compression) frame.Size {
	size, padding := p.inner.measure(p.padding.shrink(room), under), p.padding.across()
	return frame.Size{W: size.W + padding.W, H: size.H + padding.H}
}

func (p *panel) draw(s surface, box frame.Rect) []frame.Item {
	behind := p.painting.draw(s, outline{contour: frame.Rectangle}, box)
	return append(behind, p.inner.draw(s, p.padding.inset(box, p.painting.mirrored))...)
}

// A flow is what rows and columns share: children that follow each other.
type flow struct {
	context *Context
	// all is in the order of painting; those with a box stand outside the flow.
	all, flowing  []*placed
	gap           frame.Length
	align, valign alignment
}

// setChildren passes over what is blank and has no size, so that it leaves no gap.
func (f *flow) setChildren(children []*placed, keepBlanks bool) {
	f.all, f.flowing = children[:0], make([]*placed, 0, len(children))
	for _, child := range children {
		if child.node == (emptyNode{}) && !keepBlanks && !child.width.isSet && !child.height.isSet && child.grow == 0 {
			continue
		}
		f.all = append(f.all, child)
		if !child.hasBox {
			child.sizePip()
			f.flowing = append(f.flowing, child)
		}
	}
}

// paint draws the children, given the boxes of those that flow, which are
// measured from the room's start.
func (f *flow) paint(s surface, room frame.Rect, boxes []frame.Rect) []frame.Item {
	items := make([]frame.Item, 0, len(f.all))
	for _, child := range f.all {
		if child.hasBox {
			items = append(items, child.draw(s, child.box.in(room, child.context.mirrored))...)
			continue
		}
		child.checkRoom(boxes[0])
		items = append(items, child.draw(s, within(room, boxes[0], f.context.mirrored))...)
		boxes = boxes[1:]
	}
	return items
}

// overflow reports children that need more length than there is, and returns its mark.
func (f *flow) overflow(s surface, room frame.Rect, what string, needs, has frame.Length) []frame.Item {
	c := f.context
	d := diag.Errorf(s.boxAt, diag.Overflow, "%s does not fit: this %s needs %v mm and has %v mm",
		c.job.Label, what, needs, has)
	c.reportOverflow(d.WithHint("make it larger, or what it holds smaller"), s.boxAt)
	if c.optional {
		return nil
	}
	return []frame.Item{faultMark(room)}
}
