package layout

import (
	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

// A flow is what rows and columns share: children that follow each other.
type flow struct {
	context *context
	// all is in the order of painting; those with a box stand outside the flow.
	all, flowing  []*placed
	gap           frame.Length
	align, valign alignment
}

// setChildren passes over what is blank and has no size, so that it leaves no gap.
func (f *flow) setChildren(children []*placed, keepBlanks bool) {
	f.all, f.flowing = children[:0], make([]*placed, 0, len(children))
	for _, child := range children {
		if child.node == (nothing{}) && !keepBlanks && !child.width.isSet && !child.height.isSet && child.grow == 0 {
			continue
		}
		if f.all = append(f.all, child); !child.hasBox {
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
	c.check(diag.Errorf(s.boxAt, diag.Overflow, "%s does not fit: this %s needs %v mm and has %v mm", c.job.label, what, needs, has).
		WithHint("make it larger, or what it holds smaller"), s.boxAt)
	if c.optional {
		return nil
	}
	return []frame.Item{faultMark(room)}
}
