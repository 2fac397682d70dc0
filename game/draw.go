package game

import (
	"slices"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// MergeDraw lays a template's elements over its parent's: one whose id the
// parent has, at any depth, merges with it, and the others follow.
func MergeDraw(parent, child []value.Value, list *diag.List) []value.Value {
	p := patcher{merger: merger{list}, patches: map[string][]value.Value{}}
	for _, element := range child {
		if id := element.Map.Get("id").Text; id != "" {
			p.patches[id] = append(p.patches[id], element)
		}
	}
	merged, _ := p.patch(parent)
	merged = slices.Clip(merged)
	for _, element := range child {
		id := element.Map.Get("id")
		if (id.Text == "" || p.patches[id.Text] != nil) && p.isNew(element, id, p.ids) {
			merged = append(merged, element)
		}
	}
	return merged
}

// A patcher merges elements into those of a tree that have their ids.
type patcher struct {
	merger
	// patches holds the elements that have not found their id yet.
	patches map[string][]value.Value
	// ids are those met in the tree.
	ids []string
}

// patch returns a copy of some elements if any of them, at any depth, has a patch.
func (p *patcher) patch(elements []value.Value) (patched []value.Value, isChanged bool) {
	if len(p.patches) == 0 {
		return elements, false
	}
	for _, element := range elements {
		id := element.Map.Get("id").Text
		if id != "" {
			p.ids = append(p.ids, id)
		}
		own := p.patches[id]
		delete(p.patches, id)
		isChanged = isChanged || own != nil
		if slices.ContainsFunc(own, IsRemoval) {
			continue
		}
		for _, patch := range own {
			element = p.maps(element, patch, []string{"draw", id})
		}
		for _, field := range element.Map {
			if inner, ok := p.patch(field.Value.List); ok {
				field.Value.List = inner
				element.Map, isChanged = element.Map.WithField(field), true
			}
		}
		patched = append(patched, element)
	}
	return patched, isChanged
}
