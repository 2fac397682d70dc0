package png

import (
	"testing"

	"kitpress/internal/frame"
	"kitpress/internal/limit"
	"kitpress/render/internal/effect"
)

func TestAVastFilterIsDrawnCoarsely(t *testing.T) {
	for _, area := range []frame.Rect{{W: 5000, H: 5000}, {W: 1e9, H: 1e-3}} {
		f := &frame.Filter{Steps: []frame.FilterStep{{Operation: frame.Blur{X: 1e9}, Inputs: []int{frame.Source}}}}
		size := enclosing(filterSpace(frame.Scale(12, 12), area, effect.MostPixels(f)).ApplyRect(area)).Size()
		if held := 2 * size.X * size.Y; held == 0 || held > limit.FilterPixels*101/100 {
			t.Errorf("%v takes %v pixels", area, size)
		}
	}
}
