package layout

import (
	"kitpress/internal/frame"
	"kitpress/internal/value"
)

// footHeight is how much of a standee folds out to stand on.
const footHeight frame.Length = 10

// standee joins two faces at the head, each with a foot, and dashes the folds.
func (c *context) standee(faces Faces) *Face {
	front, back := faces.Front, faces.Back
	if back == nil {
		back = front
	}
	w, h, bleed := front.Size.W, front.Size.H, c.Bleed
	foot := c.with(value.Fields{{Name: "ground", Value: value.OfText(front.Ground.String())}})
	half := func(face *Face) *frame.Frame {
		items := []frame.Item{frame.Clip(frame.RectPath(frame.Rect{X: -bleed, W: w + 2*bleed, H: h}), face.Frame)}
		t, _ := c.find(TemplateName{Name: "standee-foot", BuiltIn: true})
		if drawn := foot.drawFace(t, faceOptions{size: frame.Size{W: w, H: footHeight}, bleed: bleed}); drawn != nil {
			below := frame.RectPath(frame.Rect{X: -bleed, W: w + 2*bleed, H: footHeight + bleed})
			items = append(items, frame.Place(frame.Translate(0, h), frame.Clip(below, drawn.Frame)))
		}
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
		&frame.Shape{Path: folds, Stroke: &frame.Stroke{Paint: frame.Solid(frame.Black.Mix(frame.White, 0.2)), Width: 0.2, Dash: []frame.Length{1.4, 1.1}}},
	}}}
}
