package frame_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/frame"
	"kitpress/internal/testtool"
)

func drawPoint(t *rapid.T) frame.Point {
	coordinate := rapid.Float64Range(-100, 100)
	return frame.Point{X: frame.Length(coordinate.Draw(t, "x")), Y: frame.Length(coordinate.Draw(t, "y"))}
}

func TestInverseUndoes(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		p, scale := drawPoint(t), rapid.Float64Range(0.1, 10)
		m := frame.Scale(scale.Draw(t, "sx"), -scale.Draw(t, "sy")).Then(frame.Rotate(rapid.Float64Range(-360, 360).Draw(t, "angle"))).About(drawPoint(t))
		inverse, ok := m.Inverse()
		if miss := inverse.Apply(m.Apply(p)).Sub(p); !ok || miss.X.Abs()+miss.Y.Abs() > 1e-6 {
			t.Fatalf("missed by %+v", miss)
		}
	})
}

func TestCurveBoundsAreTight(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		a, b, c, d := drawPoint(t), drawPoint(t), drawPoint(t), drawPoint(t)
		var curve frame.Path
		curve.MoveTo(a)
		curve.CubicTo(b, c, d)
		var samples []frame.Point
		for i := range 501 {
			share := float64(i) / 500
			middle := b.Toward(c, share)
			samples = append(samples, a.Toward(b, share).Toward(middle, share).Toward(middle.Toward(c.Toward(d, share), share), share))
		}
		if got, sampled := curve.Bounds(), frame.Polyline(samples...).Bounds(); !got.Contains(sampled) || !sampled.Grown(0.01).Contains(got) {
			t.Fatalf("bounds are %+v, but the curve covers %+v", got, sampled)
		}
	})
}

func TestHashFollowsContent(t *testing.T) {
	draw := func(x frame.Length, color frame.Color) frame.Hash {
		shape := &frame.Shape{Path: frame.RectPath(frame.Rect{W: 5, H: 5}), Fill: frame.Solid(color)}
		return (&frame.Frame{Items: []frame.Item{frame.Place(frame.Translate(x, 0), &frame.Frame{Items: []frame.Item{shape}})}}).Hash()
	}
	plain := draw(0.3, frame.Black)
	if plain != draw(0.3+1e-12, frame.Black) {
		t.Error("a float's last bits change the hash")
	}
	if plain == draw(0.31, frame.Black) || plain == draw(0.3, frame.White) {
		t.Error("a visible change keeps the hash")
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]string{
		"63x88mm": "63 × 88 mm", "2.5 × 3.5 in": "63.5 × 88.9 mm", "5cmx20": "50 × 20 mm", "72X36pt": "25.4 × 12.7 mm",
		"63": "", "0x5": "", "1e3x5": "", "NaNx5": "", "5x5ft": "",
	} {
		if size, ok := frame.ParseSize(text); ok != (want != "") || ok && size.String() != want {
			t.Errorf("%q is %v, %v; want %q", text, size, ok, want)
		}
	}
}

func FuzzParseLength(f *testing.F) {
	for _, seed := range []string{"3", "-0.5in", " 12 pt", "1e999", "mm"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		length, ok := frame.ParseLength(text, frame.Millimetre)
		if again, _ := frame.ParseLength(length.String(), frame.Millimetre); ok && !((again - length).Abs() <= 0.0051) {
			t.Errorf("%q reads as %v, which reads as %v", text, float64(length), float64(again))
		}
	})
}

func TestFlattenYieldsEachContour(t *testing.T) {
	path := frame.Polygon(frame.Point{}, frame.Point{X: 4}, frame.Point{Y: 4})
	path.MoveTo(frame.Point{X: 9}) // which leads nowhere
	path.MoveTo(frame.Point{})
	path.CubicTo(frame.Point{Y: 4}, frame.Point{X: 4, Y: 4}, frame.Point{X: 4})
	var got string
	for line, closed := range path.Flatten(frame.Translate(1, 0), func([4]frame.Point) int { return 2 }) {
		got += fmt.Sprintln(line, closed)
	}
	if want := "[{{1 0} false} {{5 0} false} {{1 4} false}] true\n[{{1 0} false} {{3 3} true} {{5 0} false}] false\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestWeightCountsSharedArtEachTime(t *testing.T) {
	long := &frame.Shape{Path: frame.Polyline(make([]frame.Point, 2*frame.PointsPerItem)...)}
	art := &frame.Frame{Items: []frame.Item{long, &frame.Picture{}, &frame.Run{Glyphs: make([]frame.Glyph, 5)}}}
	if got := frame.Weight(art, frame.Clip(long.Path, art)); got != 9+2+9 {
		t.Errorf("got %d", got)
	}
}
