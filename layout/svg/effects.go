package svg

import (
	"slices"
	"sync"

	"kitpress/internal/frame"
)

// A subject is an element that a filter, clip or mask applies to.
type subject struct {
	*node
	style *style
	// bounds returns the box that objectBoundingBox units refer to.
	bounds func() frame.Rect
}

// withEffects draws n's content, and applies its filter, clip, mask, opacity and blend mode.
func (b *builder) withEffects(n *node, st *style, content func(*style) []frame.Item) []frame.Item {
	items := content(st)
	// A filter may paint where there is nothing.
	if b.err != nil || len(items) == 0 && n.own(propFilter) == "none" {
		return nil
	}
	clipping := st.isClipping()
	if clipping && st.isMeasuring() {
		return items
	}
	s := subject{node: n, style: st}
	if n.own(propFilter) != "none" || n.own(propClipPath) != "none" || n.own(propMask) != "none" {
		s.bounds = sync.OnceValue(func() frame.Rect { return b.objectBounds(n, content(st.measuring())) })
	}
	if list := n.own(propFilter); list != "none" && !clipping {
		items = b.filter(s, list, isolated(items))
	}
	if reference := n.own(propClipPath); reference != "none" {
		items = b.clip(s, n, reference, isolated(items))
	}
	if clipping {
		return items
	}
	if reference := n.own(propMask); reference != "none" {
		items = b.mask(s, n, reference, isolated(items))
	}
	opacity := parseShare(n.own(propOpacity))
	mode, _ := frame.ParseBlendMode(n.own(propBlendMode))
	if opacity < 1 || mode != frame.Normal || n.own(propIsolation) == "isolate" {
		items = isolated(items)
	}
	return blended(mode, faded(opacity, items))
}

func blended(mode frame.BlendMode, items []frame.Item) []frame.Item {
	if mode == frame.Normal || len(items) == 0 {
		return items
	}
	g := asGroup(items)
	g.Blend = mode
	return []frame.Item{g}
}

// isolated keeps the blend modes among items from reaching what lies under them all.
func isolated(items []frame.Item) []frame.Item {
	if !slices.ContainsFunc(items, blendsThrough) {
		return items
	}
	return []frame.Item{&frame.Group{Transform: frame.Identity, Isolated: true, Items: items}}
}

func blendsThrough(item frame.Item) bool {
	switch item := item.(type) {
	case *frame.Frame:
		return slices.ContainsFunc(item.Items, blendsThrough)
	case *frame.Group:
		// Whatever is clipped or faded has been isolated already.
		isOpen := item.Clip == nil && item.Transparency == 0 && !item.HasEffects()
		return item.Blend != frame.Normal || isOpen && slices.ContainsFunc(item.Items, blendsThrough)
	}
	return false
}
