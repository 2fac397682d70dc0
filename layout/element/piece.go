package element

import (
	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/frame"
)

// A Side is one of a piece's two.
type Side int

// The sides.
const (
	Front Side = iota
	Back
)

// pieceBody shows a finished piece.
type pieceBody struct {
	name   *expression.Program
	side   option[Side]
	stroke option[frame.Color]
}

func decodePiece(k keys) body {
	return &pieceBody{
		name:   k.program(k.Key(k.kind, "A finished piece, as component/id, scaled to the box.")),
		side:   readChoice[Side](k, "side", "Which side to show.", "front", "back"),
		stroke: read(k, parseColor, k.Key("stroke", "The colour of a hairline round it.")),
	}
}

func (b *pieceBody) bind(c *Context) node { return c.bindNamed(b.name, b.bindTo) }

func (b *pieceBody) bindTo(c *Context, name value.Value) node {
	c.InkReads++ // A piece that has been shown before is not drawn again.
	face, err := c.Pieces.Show(c, name, b.side.get(c))
	if !c.Check(err, name.At) {
		return nil
	}
	return &pieceNode{face: face, stroke: b.stroke.get(c)}
}

type pieceNode struct {
	face   *Face
	stroke frame.Color
}

func (n *pieceNode) proportions() frame.Size { return n.face.Size }

// measure asks for the piece's true size, if there is room.
func (n *pieceNode) measure(room frame.Size, under compression) frame.Size {
	return flexibleSize(n.face.Size, frame.Size{W: min(room.W, n.face.Size.W), H: room.H}, under)
}

func (n *pieceNode) draw(_ surface, box frame.Rect) []frame.Item {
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
