package ink

import (
	"slices"

	"kitpress/internal/frame"
)

// isTrimming reports whether a group means as much without its filter: its items
// stay sharp, and either gain a glow or an inner shadow, or have words to be read.
func isTrimming(g *frame.Group) bool {
	sharp, hasBlur := []bool{frame.Source: true}, false
	for _, step := range g.Filter.Steps {
		_, blurs := step.Operation.(frame.Blur)
		hasBlur = hasBlur || blurs
		sharp = append(sharp, !blurs && slices.ContainsFunc(step.Inputs, func(input int) bool { return sharp[input] }))
	}
	return sharp[len(sharp)-1] && (hasBlur || slices.ContainsFunc(g.Items, hasText))
}

func hasText(item frame.Item) bool {
	switch item := item.(type) {
	case *frame.Frame:
		return slices.ContainsFunc(item.Items, hasText)
	case *frame.Group:
		return slices.ContainsFunc(item.Items, hasText)
	}
	_, isText := item.(*frame.Run)
	return isText
}

// filter redraws what a filtered group holds, in place. A shadow goes, and what
// has no outline to trace is faded like a picture.
func (p painter) filter(g *frame.Group) {
	switch {
	case g.Filter.IsShadow:
		g.Filter, g.Items = nil, nil
	case isTrimming(g):
		g.Filter, g.Items = nil, p.items(g.Items)
	case !p.isSymbol && longerSide(p.shown(g.Filter.Bounds(frame.Bounds(g.Items)))) > badge:
		g.Transparency = 1 - (1-g.Transparency)*(1-pictureFade)
	}
}
