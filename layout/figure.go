package layout

import (
	"strings"

	"kitpress/game/expression"
	"kitpress/game/kit"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// A side is one of a piece's two.
type side int

const (
	frontSide side = iota
	backSide
)

// figureBody is the "piece" element, which shows a finished piece.
type figureBody struct {
	name   *expression.Program
	side   option[side]
	stroke option[frame.Color]
}

func decodeFigure(k keys) body {
	return &figureBody{name: k.program("piece"), side: read(k, "side", choice[side]("side", "front", "back")), stroke: read(k, "stroke", parseColor)}
}

func (b *figureBody) bind(c *context) node { return c.bindNamed(b.name, b.bindTo) }

func (b *figureBody) bindTo(c *context, name value.Value) node {
	face, err := c.figure(name, b.side.get(c))
	if !c.check(err, name.At) {
		return nil
	}
	return &figureNode{face: face, stroke: b.stroke.get(c)}
}

type figureKey struct {
	piece *kit.Piece
	side  side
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
		return nil, nil, diag.Errorf(name.At, diag.UnknownID, "%s is a table, and its rows are not printed", componentID)
	case piece == nil:
		return nil, nil, diag.Errorf(name.At, diag.UnknownID, "%s has no piece with the id %q", componentID, id).Suggest(id, table.IDs())
	}
	return component, piece, nil
}

// figure returns one side of a piece, clipped to its contour.
func (c *context) figure(name value.Value, wanted side) (*Face, error) {
	component, piece, err := findPiece(c.Kit, name)
	if err != nil {
		return nil, err
	}
	key := figureKey{piece, wanted}
	switch face, isKnown := c.figures[key]; {
	case isKnown && face == nil:
		return nil, diag.Errorf(name.At, diag.Cycle, "%s shows itself", piece.Name())
	case isKnown:
		c.spend(face.elements, name.At)
		return face, nil
	case c.depth > limit.Chain:
		return nil, diag.Errorf(name.At, diag.Limit, "pieces show each other more than %d deep", limit.Chain)
	}
	c.figures[key] = nil
	inner := c.pieceContext(piece, c.list)
	inner.depth = c.depth
	// The piece's elements count toward the one that shows it.
	inner.job.elements = c.job.elements
	faces := inner.plainFaces(component, piece, wanted)
	elements := inner.job.elements - c.job.elements
	c.job.elements, c.job.isOver = inner.job.elements, inner.job.isOver
	face := [...]*Face{faces.Front, faces.Back}[wanted]
	if face == nil {
		if delete(c.figures, key); faces.Front == nil || inner.job.hasFailed {
			return nil, diag.ErrReported
		}
		return nil, diag.Errorf(name.At, diag.UnknownID, "%s has no back", piece.Name())
	}
	face.Frame, face.elements = face.Cut(0), elements
	c.figures[key] = face
	return face, nil
}

type figureNode struct {
	face   *Face
	stroke frame.Color
}

func (n *figureNode) proportions() frame.Size { return n.face.Size }

// measure asks for the piece's true size, if there is room.
func (n *figureNode) measure(room frame.Size, under pressure) frame.Size {
	return yielding(n.face.Size, frame.Size{W: min(room.W, n.face.Size.W), H: room.H}, under)
}

func (n *figureNode) draw(_ surface, box frame.Rect) []frame.Item {
	if box.IsEmpty() {
		return nil
	}
	items := []frame.Item{n.face.Into(box)}
	if n.stroke.A > 0 {
		edge := n.face.Contour.Path(box.Contain(n.face.Size), 0)
		items = append(items, &frame.Shape{Path: edge, Stroke: &frame.Stroke{Paint: frame.Solid(n.stroke), Width: 0.2}})
	}
	return items
}
