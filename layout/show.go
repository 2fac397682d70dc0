package layout

import (
	"strings"

	"kitpress/game/kit"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/layout/element"
)

type pieceSide struct {
	piece *kit.Piece
	side  element.Side
}

// A shownFace is a face that a "piece" element shows, and the elements that it counts as.
type shownFace struct {
	*element.Face
	elements int
}

// findPiece finds "component/id", or the first piece of "component".
func findPiece(k *kit.Kit, name value.Value) (*kit.Component, *kit.Piece, error) {
	componentID, id, hasID := strings.Cut(name.Text, "/")
	table, err := k.Table(value.Value{Text: componentID, At: name.At})
	if err != nil {
		return nil, nil, err
	}
	component, piece := k.Component(componentID), table.Piece(id)
	if !hasID && len(table.Pieces) > 0 {
		piece = table.Pieces[0]
	}
	switch {
	case component == nil:
		return nil, nil, diag.Errorf(name.At, diag.UnknownID,
			"%s is a table, and its rows are not printed", componentID)
	case piece == nil:
		return nil, nil, diag.Errorf(name.At, diag.UnknownID, "%s has no piece with the id %q", componentID, id).
			Suggest(id, table.IDs())
	}
	return component, piece, nil
}

// Show returns one side of a piece, clipped to its contour. Its elements count toward c's.
func (w *Worker) Show(c *element.Context, name value.Value, side element.Side) (*element.Face, error) {
	component, piece, err := findPiece(w.Kit, name)
	if err != nil {
		return nil, err
	}
	key := pieceSide{piece, side}
	if known, ok := w.shown[key]; ok {
		if known.Face == nil {
			return nil, diag.Errorf(name.At, diag.Cycle, "%s shows itself", piece.Name())
		}
		c.Count(known.elements, name.At)
		return known.Face, nil
	}
	inner, err := c.StartWithin(w.subject(piece), name.At)
	if err != nil {
		return nil, err
	}
	w.shown[key] = shownFace{}
	before := c.Elements()
	faces := pieceJob{w, inner, component}.plainFaces(piece, side)
	face := [...]*element.Face{faces.Front, faces.Back}[side]
	if face == nil {
		delete(w.shown, key)
		if faces.Front == nil || inner.HasFailed() {
			return nil, diag.ErrReported
		}
		return nil, diag.Errorf(name.At, diag.UnknownID, "%s has no back", piece.Name())
	}
	face.Frame = face.Cut(0)
	w.shown[key] = shownFace{face, c.Elements() - before}
	return face, nil
}
