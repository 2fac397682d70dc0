package layout

import (
	"cmp"

	"kitpress/game/value"
	"kitpress/internal/frame"
)

// footHeight is how much of a standee folds out to stand on.
const footHeight frame.Length = 10

var foldDash = []frame.Length{1.4, 1.1}

// standee joins two faces at the head, each with a foot, and dashes the folds.
func (c *context) standee(faces Faces) *Face {
	front, back := faces.Front, faces.Back
	if back == nil {
		back = front
	}
	w, h, bleed := front.Size.W, front.Size.H, c.Bleed
	foot := c.with(value.Fields{{Name: "ground", Value: value.OfText(cmp.Or(front.Ground, frame.White).String())}}).
		pressFace("standee-foot", frame.Size{W: w, H: footHeight}, bleed)
	half := func(face *Face) *frame.Frame {
		reach := func(height frame.Length) *frame.Path {
			return frame.RectPath(frame.Rect{X: -bleed, W: w + 2*bleed, H: height})
		}
		items := []frame.Item{frame.Clip(reach(h), face.Frame), frame.Place(frame.Translate(0, h), frame.Clip(reach(footHeight+bleed), foot))}
		return &frame.Frame{Size: frame.Size{W: w, H: h + footHeight}, Items: items}
	}
	middle := h + footHeight
	folds := &frame.Path{}
	for _, y := range []frame.Length{footHeight, middle, middle + h} {
		folds.Append(frame.Polyline(frame.Point{Y: y}, frame.Point{X: w, Y: y}))
	}
	return &Face{Contour: frame.Rectangle, SizeAt: front.SizeAt, Frame: &frame.Frame{Size: frame.Size{W: w, H: 2 * middle}, Items: []frame.Item{
		frame.Place(frame.Rotate(180).Then(frame.Translate(w, middle)), half(back)),
		frame.Place(frame.Translate(0, middle), half(front)),
		&frame.Shape{Path: folds, Stroke: &frame.Stroke{Paint: frame.Solid(frame.Black.Mix(frame.White, 0.2)), Width: 0.2, Dash: foldDash}},
	}}}
}
