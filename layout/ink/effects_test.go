package ink

import (
	"testing"

	"kitpress/internal/frame"
)

func TestAWhiteShapeKeepsAnEdgeWithoutItsShadow(t *testing.T) {
	box := frame.Rect{X: 10, Y: 10, W: 30, H: 30}
	panel := []frame.Item{&frame.Shape{Path: frame.RectPath(box), Fill: frame.Solid(frame.White)}}
	blur := frame.FilterStep{Operation: frame.Blur{X: 1, Y: 1}, Inputs: []int{frame.Source}, Region: box.Grown(5)}
	filter := &frame.Filter{Region: blur.Region, Steps: []frame.FilterStep{blur}, IsShadow: true}
	shadow := &frame.Group{Transform: frame.Identity, Filter: filter, Items: panel}
	low := new(Converter).Convert(&frame.Frame{Size: frame.Size{W: 50, H: 50}, Items: []frame.Item{shadow, panel[0]}})
	if frame.HasFilter(low) || !hasLeaf(low.Items, showsOnWhite) {
		t.Error("the shadow is there, or the shape cannot be seen")
	}
}
