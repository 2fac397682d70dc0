package ink_test

import (
	"math"
	"slices"
	"testing"

	"kitpress/internal/frame"
	"kitpress/internal/testtool"
	"kitpress/layout/fonts"
	"kitpress/layout/ink"
	"kitpress/layout/text"
)

var navy = frame.Color{R: 20, G: 40, B: 90, A: 255}

func area(box frame.Rect, color frame.Color) *frame.Shape {
	return &frame.Shape{Path: frame.RectPath(box), Fill: frame.Solid(color)}
}

// word is set with its middle near (x, y).
func word(x, y frame.Length, color frame.Color) frame.Item {
	shaped := text.NewLibrary(fonts.Local{}, nil).NewShaper().Shape([]text.Span{{Text: "7", Style: text.Style{Color: color}}}, text.Options{Align: text.Center})
	return shaped.Wrap(3, 10).Draw(frame.Rect{X: x - 5, Y: y - 1.8, W: 10, H: 3.6})[0]
}

// icon is a square of one colour, as a drawing of its own, 4 mm across.
func icon(x, y frame.Length, color frame.Color) frame.Item {
	drawing := &frame.Frame{Size: frame.Size{W: 24, H: 24}, Items: []frame.Item{area(frame.Rect{W: 24, H: 24}, color)}}
	return drawing.Into(frame.Rect{X: x - 2, Y: y - 2, W: 4, H: 4})
}

func save(items ...frame.Item) []frame.Item {
	return new(ink.Converter).Convert(&frame.Frame{Size: frame.Size{W: 60, H: 60}, Items: items}).Items
}

func lightness(item frame.Item) float64 {
	switch item := item.(type) {
	case *frame.Run:
		return item.Color.Lightness()
	case *frame.Group:
		return lightness(item.Items[0])
	case *frame.Frame:
		return lightness(item.Items[0])
	}
	return item.(*frame.Shape).Fill.Color.Lightness()
}

func TestWhatStoodOnDarkTurnsDark(t *testing.T) {
	saved := save(area(frame.Rect{W: 60, H: 20}, navy), word(10, 10, frame.White), icon(30, 10, frame.White), word(10, 40, navy))
	if band := saved[0].(*frame.Shape); lightness(band) < 0.9 || band.Stroke == nil {
		t.Errorf("the band is %v, with the edge %v", band.Fill.Color, band.Stroke)
	}
	for i, what := range []string{"white text", "a white icon", "dark text"} {
		if got := lightness(saved[i+1]); got > 0.35 {
			t.Errorf("%s has a lightness of %.2f", what, got)
		}
	}
}

func TestASmallBadgeKeepsItsWhiteNumber(t *testing.T) {
	saved := save(icon(30, 30, navy), word(30, 30, frame.White))
	if badge, number := lightness(saved[0]), lightness(saved[1]); badge > 0.3 || number < 0.9 {
		t.Errorf("the badge has a lightness of %.2f, and its number of %.2f", badge, number)
	}
}

func TestFilledMarksDifferFromEmptyOnes(t *testing.T) {
	saved := save(area(frame.Rect{W: 3, H: 3}, navy), area(frame.Rect{X: 4, W: 3, H: 3}, frame.White.Mix(navy, 0.2)))
	if filled, empty := lightness(saved[0]), lightness(saved[1]); empty-filled < 0.2 {
		t.Errorf("they have lightnesses of %.2f and %.2f", filled, empty)
	}
}

func TestAnOutlinedPointerKeepsItsEdge(t *testing.T) {
	pointer := area(frame.Rect{X: 10, Y: 10, W: 12, H: 12}, navy)
	pointer.Stroke = &frame.Stroke{Paint: frame.Solid(frame.Black), Width: 0.35}
	if edge := save(pointer)[0].(*frame.Shape).Stroke; edge == nil || edge.Paint.Color.Lightness() > 0.45 {
		t.Errorf("its edge is %+v", edge)
	}
}

func TestArtScaledPastAllMeasureDoesNoHarm(t *testing.T) {
	huge := frame.Place(frame.Scale(math.MaxFloat64, math.MaxFloat64), area(frame.Rect{X: -9, Y: -9, W: 18, H: 18}, navy))
	if saved := save(area(frame.Rect{W: 60, H: 20}, navy), huge); lightness(saved[0]) < 0.9 {
		t.Errorf("the band beside it has a lightness of %.2f", lightness(saved[0]))
	}
}

func TestWhatIsTooIntricateKeepsItsInk(t *testing.T) {
	testtool.SkipIfShort(t)
	square := area(frame.Rect{W: 60, H: 60}, navy)
	ring := area(frame.Rect{W: 60, H: 60}, navy)
	ring.Path.Append(frame.Circle.Path(frame.Rect{X: 10, Y: 10, W: 40, H: 40}, 0))
	ring.Path.EvenOdd = true
	thousand := &frame.Frame{Items: slices.Repeat([]frame.Item{square}, 1000)}
	for name, items := range map[string][]frame.Item{
		"shared art":             slices.Repeat([]frame.Item{thousand}, 1001),
		"rings round one centre": slices.Repeat([]frame.Item{ring}, 10_000),
	} {
		if f := (&frame.Frame{Size: frame.Size{W: 60, H: 60}, Items: items}); new(ink.Converter).Convert(f) != f {
			t.Errorf("%s was redrawn", name)
		}
	}
}

func TestOneFaceLeavesNoGroundForTheNext(t *testing.T) {
	var saver ink.Converter
	size := frame.Size{W: 60, H: 60}
	saver.Convert(&frame.Frame{Size: size, Items: []frame.Item{area(size.Rect(), navy)}})
	next := &frame.Frame{Size: size, Items: []frame.Item{word(30, 30, frame.White)}}
	if saver.Convert(next).Hash() != new(ink.Converter).Convert(next).Hash() {
		t.Error("the word is recoloured for a ground that is not there")
	}
}
