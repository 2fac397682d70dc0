package press

import (
	"slices"
	"strings"

	"kitpress/game/kit"
	"kitpress/internal/diag"
)

// rulebookName stands for the rulebook among the names given to --only.
const rulebookName = "rulebook"

// A selection is what of a kit is to be printed.
type selection struct {
	parts    []*Part
	rulebook bool
}

// choose returns the components and pieces that are named, or all if none is.
func choose(k *kit.Kit, only []string, list *diag.List) (selection, bool) {
	hasRulebook := k.Game.Rulebook != nil
	s := selection{rulebook: hasRulebook && (len(only) == 0 || slices.Contains(only, rulebookName))}
	var known []string
	if hasRulebook {
		known = append(known, rulebookName)
	}
	named := map[*kit.Piece]bool{}
	for _, name := range only {
		componentID, pieceID, _ := strings.Cut(name, "/")
		if component := k.Component(componentID); component != nil {
			named[component.Piece(pieceID)] = true
		}
	}
	for _, component := range k.Components {
		known = append(known, component.ID)
		part := &Part{Component: component}
		isWhole := len(only) == 0 || slices.Contains(only, component.ID)
		positions := make([]int, len(component.Pieces))
		for i, piece := range component.Pieces {
			if positions[i] = -1; piece.Count > 0 && (isWhole || named[piece]) {
				positions[i] = len(part.Pieces)
				part.Pieces = append(part.Pieces, &Piece{Piece: piece})
			}
		}
		for _, i := range component.Order {
			if positions[i] >= 0 {
				part.Order = append(part.Order, positions[i])
			}
		}
		if len(part.Order) > 0 {
			s.parts = append(s.parts, part)
		}
	}
	before := list.Len()
	for _, name := range only {
		checkChoice(k, name, known, list)
	}
	return s, list.Len() == before
}

func checkChoice(k *kit.Kit, name string, known []string, list *diag.List) {
	componentID, pieceID, isPiece := strings.Cut(name, "/")
	component := k.Component(componentID)
	switch {
	case slices.Contains(known, name):
	case component == nil || !isPiece:
		list.Errorf(diag.Span{}, diag.Usage, "--only: %s has no component named %q", k.Game.Name, componentID).Suggest(componentID, known)
	case component.Piece(pieceID) == nil && len(component.Pieces) > 0:
		list.Errorf(diag.Span{}, diag.Usage, "--only: %s has no piece with the id %q", componentID, pieceID).Suggest(pieceID, component.IDs())
	}
}
