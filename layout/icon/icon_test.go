package icon

import (
	"slices"
	"testing"

	"kitpress/internal/frame"
)

var red = frame.Color{R: 200, A: 255}

func find(t *testing.T, name string) *Icon {
	t.Helper()
	icon, ok := Find(name)
	if !ok {
		t.Fatalf("no icon is named %q", name)
	}
	return icon
}

// colorsIn returns the colour of every fill and stroke.
func colorsIn(items []frame.Item) []frame.Color {
	var colors []frame.Color
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Group:
			colors = append(colors, colorsIn(item.Items)...)
		case *frame.Frame:
			colors = append(colors, colorsIn(item.Items)...)
		case *frame.Shape:
			if !item.Fill.IsNone() {
				colors = append(colors, item.Fill.Color)
			}
			if item.Stroke != nil {
				colors = append(colors, item.Stroke.Paint.Color)
			}
		}
	}
	return colors
}

// inkOf is like frame.Bounds, but stays tight round what is turned.
func inkOf(items []frame.Item, m frame.Matrix) frame.Rect {
	var ink frame.Rect
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Group:
			inner := inkOf(item.Items, item.Transform.Then(m))
			if item.Clip != nil {
				inner = inner.Intersect(item.Clip.Transformed(item.Transform.Then(m)).Bounds())
			}
			ink = ink.Union(inner)
		case *frame.Shape:
			ink = ink.Union((&frame.Shape{Path: item.Path.Transformed(m), Stroke: item.Stroke}).Bounds())
		}
	}
	return ink
}

func TestEveryIconDrawsInItsBoxAndColour(t *testing.T) {
	counts := map[string]int{}
	for _, name := range Names() {
		icon := find(t, name)
		counts[icon.Set()]++
		f := icon.Frame(red)
		if err := icon.Err(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if ink := inkOf(f.Items, frame.Identity); f.Size != (frame.Size{W: 24, H: 24}) || ink.IsEmpty() || !f.Size.Rect().Grown(0.1).Contains(ink) {
			t.Errorf("%s is %v and covers %v", name, f.Size, ink)
		}
		for _, color := range colorsIn(f.Items) {
			if color.A = 255; color != red {
				t.Errorf("%s is painted %v", name, color)
			}
		}
	}
	if counts["game"] != 70 || counts["material"] != 960 || !slices.IsSorted(Names()) {
		t.Errorf("there are %v", counts)
	}
}

func TestNames(t *testing.T) {
	for name, set := range map[string]string{
		"die-6": "game", "meeple": "game", "directions-boat": "material", "flash-on": "material", "3d-rotation": "material",
		"av-timer": "material", "wb-sunny": "material", "whatshot": "material", "signal-wifi-4-bar": "material", "crop-16-9": "material",
	} {
		if got := find(t, name).Set(); got != set {
			t.Errorf("%s is in the set %s", name, got)
		}
	}
	if _, ok := Find("maps-directions-boat"); ok {
		t.Error("a name with its category is found")
	}
}

func TestMaterialGeometry(t *testing.T) {
	if got := find(t, "stop").Frame(red).Bounds(); got != (frame.Rect{X: 6, Y: 6, W: 12, H: 12}) {
		t.Errorf("stop covers %v", got)
	}
	if got := colorsIn(find(t, "battery-20").Frame(red).Items); len(got) != 2 || min(got[0].A, got[1].A) != 76 || max(got[0].A, got[1].A) != 255 {
		t.Errorf("a part-filled battery is painted %v", got)
	}
}

func TestFramesAreSharedByColour(t *testing.T) {
	first := find(t, "coin").Frame(red)
	if coin := find(t, "coin"); coin.Frame(red) != first || coin.Frame(frame.White).Hash() == first.Hash() {
		t.Error("frames do not follow colours")
	}
	alarm := find(t, "alarm")
	first = alarm.Frame(red)
	for i := range 2 * maxColors {
		alarm.Frame(frame.Color{G: uint8(i), B: uint8(i >> 8), A: 255})
	}
	if alarm.Frame(red) == first {
		t.Error("every colour is kept")
	}
}

func TestTranslucentIconFadesAsOne(t *testing.T) {
	f := find(t, "club").Frame(red.Faded(0.2))
	if group := f.Items[0].(*frame.Group); len(f.Items) != 1 || group.Transparency != 0.8 || colorsIn(f.Items)[0] != red {
		t.Errorf("got %+v", group)
	}
}
