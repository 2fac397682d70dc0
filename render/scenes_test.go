package render_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"slices"
	"testing"

	"kitpress/internal/frame"
	"kitpress/layout/svg"
)

var (
	red    = frame.Color{R: 200, G: 30, B: 30, A: 255}
	green  = frame.Color{R: 20, G: 150, B: 60, A: 255}
	blue   = frame.Color{R: 20, G: 60, B: 200, A: 255}
	yellow = frame.Color{R: 242, G: 193, B: 78, A: 255}
)

// sceneSize is the page that every scene is drawn on.
var sceneSize = frame.Size{W: 50.8, H: 50.8}

type scene struct {
	name  string
	items []frame.Item
}

func allScenes(tb testing.TB) []scene {
	tb.Helper()
	return slices.Concat(shapeScenes(), gradientScenes(), pictureScenes(tb), textScenes(), []scene{svgScene(tb)})
}

func pt(x, y frame.Length) frame.Point { return frame.Point{X: x, Y: y} }

func box(x, y, w, h frame.Length) frame.Rect { return frame.Rect{X: x, Y: y, W: w, H: h} }

func rect(x, y, w, h frame.Length) *frame.Path { return frame.RectPath(box(x, y, w, h)) }

func disc(x, y, radius frame.Length) *frame.Path {
	return frame.Circle.Path(box(x, y, 0, 0), radius)
}

func filled(path *frame.Path, c frame.Color) *frame.Shape {
	return &frame.Shape{Path: path, Fill: frame.Solid(c)}
}

func stroked(path *frame.Path, stroke frame.Stroke) *frame.Shape {
	if stroke.Paint.IsNone() {
		stroke.Paint = frame.Solid(blue)
	}
	return &frame.Shape{Path: path, Stroke: &stroke}
}

func star(x, y, radius frame.Length, evenOdd bool) *frame.Path {
	var points []frame.Point
	for i := range 5 {
		points = append(points, frame.Rotate(144*float64(i)).Apply(pt(0, -radius)).Add(pt(x, y)))
	}
	path := frame.Polygon(points...)
	path.EvenOdd = evenOdd
	return path
}

// emblem is art in units of its own.
func emblem() *frame.Frame {
	return &frame.Frame{Size: frame.Size{W: 100, H: 100}, Items: []frame.Item{
		filled(disc(50, 50, 48), yellow), filled(star(50, 52, 42, false), red), filled(disc(50, 51, 9), frame.White),
	}}
}

func faded(transparency float64, items ...frame.Item) *frame.Group {
	return &frame.Group{Transform: frame.Identity, Transparency: transparency, Items: items}
}

func gradient(from, to frame.Point, radius frame.Length, stops ...frame.Stop) frame.Paint {
	return frame.Paint{Gradient: &frame.Gradient{From: from, To: to, Radius: radius, Stops: stops, Transform: frame.Identity}}
}

func stop(offset float64, c frame.Color) frame.Stop { return frame.Stop{Offset: offset, Color: c} }

func shapeScenes() []scene {
	zigzag := func(y frame.Length) *frame.Path {
		return frame.Polyline(pt(5, y+7), pt(14, y), pt(20, y+7), pt(40, y+5), pt(28, y))
	}
	line := func(y frame.Length) *frame.Path { return frame.Polyline(pt(5, y), pt(45, y)) }
	wave := frame.Polyline(pt(5, 40))
	wave.CubicTo(pt(70, 0), pt(-20, 0), pt(45, 40))
	art := emblem()
	spike := &frame.Frame{Items: []frame.Item{
		stroked(frame.Polyline(pt(0, 0), pt(20, 3), pt(0, 6)), frame.Stroke{Width: 4, MiterLimit: 10}), art.Into(box(0, 0, 6, 6)),
	}}
	return []scene{
		{"fill rules", []frame.Item{
			filled(star(14, 14, 13, false), red), filled(star(36, 34, 14, true), blue), filled(rect(3, 35, 14, 9), green),
			filled(disc(25, 25, 12), green.Faded(0.5)),
		}},
		{"joins and caps", []frame.Item{
			stroked(zigzag(4), frame.Stroke{Width: 3}),
			stroked(zigzag(16), frame.Stroke{Width: 3, Join: frame.RoundJoin, Cap: frame.RoundCap}),
			stroked(zigzag(28), frame.Stroke{Width: 3, Join: frame.BevelJoin, Cap: frame.SquareCap}),
			stroked(zigzag(40), frame.Stroke{Width: 2, MiterLimit: 10, Paint: frame.Solid(red.Faded(0.6))}),
		}},
		{"closed and curved strokes", []frame.Item{
			stroked(wave, frame.Stroke{Width: 5}), stroked(disc(8, 8, 2), frame.Stroke{Width: 7}),
			&frame.Shape{Path: star(40, 11, 7, true), Fill: frame.Solid(yellow), Stroke: &frame.Stroke{Paint: frame.Solid(red), Width: 1}},
			&frame.Shape{Path: rect(19, 37, 12, 9), Fill: frame.Solid(green), Stroke: &frame.Stroke{Paint: frame.Solid(red.Faded(0.5)), Width: 4}},
		}},
		{"dashes", []frame.Item{
			stroked(line(4), frame.Stroke{Width: 2, Dash: []frame.Length{3}}),
			stroked(line(9), frame.Stroke{Width: 2, Dash: []frame.Length{4, 1, 2}, DashOffset: -5}),
			stroked(line(14), frame.Stroke{Width: 2, Dash: []frame.Length{0, 3}, Cap: frame.RoundCap}),
			stroked(line(19), frame.Stroke{Width: 2}),
			stroked(disc(14, 36, 10), frame.Stroke{Width: 2, Dash: []frame.Length{5, 2}, DashOffset: 6}),
			stroked(rect(30, 26, 16, 20), frame.Stroke{Width: 2, Dash: []frame.Length{7, 3}}),
		}},
		{"clips", []frame.Item{
			frame.Clip(disc(18, 18, 15), filled(rect(0, 0, 50, 20), red), frame.Clip(rect(12, 12, 30, 30), filled(disc(25, 25, 20), blue))),
			frame.Clip(star(36, 37, 13, true), filled(rect(0, 0, 50, 50), green)),
			&frame.Group{Transform: frame.Rotate(30).About(pt(12, 42)), Clip: rect(6, 38, 12, 8), Items: []frame.Item{filled(disc(12, 42, 6), red)}},
		}},
		{"faded groups", []frame.Item{
			filled(rect(0, 20, 51, 8), frame.Black),
			faded(0.4, filled(disc(15, 18, 12), red), filled(disc(25, 28, 12), blue), faded(0.5, art.Into(box(25, 5, 22, 22)))),
			faded(0.5, filled(disc(10, 42, 7), green)), faded(1, filled(disc(40, 42, 7), green)),
		}},
		{"shared frames", []frame.Item{
			filled(disc(25, 25, 9), blue.Faded(0.3)), art.Into(box(2, 2, 20, 20)),
			frame.Place(frame.Rotate(25).Then(frame.Scale(1, 0.5)).About(pt(36, 12)), art.Into(box(26, 2, 20, 20))),
			frame.Place(frame.Translate(4, 28), spike), frame.Place(frame.Translate(4, 40), spike),
			frame.Place(frame.Scale(-1, 1).About(pt(45, 0)), art.Into(box(30, 30, 22, 22))),
		}},
		{"extreme scales", []frame.Item{
			frame.Place(frame.Scale(1e4, 1e4), stroked(star(0.00123, 0.00134, 0.001, false), frame.Stroke{Width: 0.00013})),
			frame.Place(frame.Scale(1/3e4, 1/3e4), filled(star(1.1e6, 4e5, 3e5, false), red)),
			frame.Place(frame.Scale(1, 8), stroked(disc(25, 4.7, 1), frame.Stroke{Width: 1})),
		}},
	}
}

func gradientScenes() []scene {
	rainbow := []frame.Stop{stop(0.1, red), stop(0.4, yellow), stop(0.4, green), stop(0.9, blue)}
	squashed := gradient(pt(0.3, 0.3), pt(0.5, 0.5), 0.5, stop(0, frame.White), stop(1, blue))
	squashed.Gradient.Transform = frame.Onto(box(0, 0, 1, 1), box(3, 30, 44, 18))
	mist := &frame.Frame{Items: []frame.Item{
		&frame.Shape{Path: disc(0, 0, 10), Fill: gradient(pt(0, 0), pt(0, 0), 10, stop(0, red), stop(0.5, yellow.Faded(0.8)), stop(1, frame.Color{}))},
	}}
	return []scene{
		{"gradients", []frame.Item{
			&frame.Shape{Path: rect(3, 3, 20, 22), Fill: gradient(pt(5, 5), pt(20, 22), 0, rainbow...)},
			&frame.Shape{Path: disc(37, 14, 11), Fill: gradient(pt(37, 14), pt(37, 14), 10, rainbow...)},
			&frame.Shape{Path: rect(3, 30, 44, 18), Fill: squashed},
		}},
		{"gradient strokes", []frame.Item{
			stroked(star(25, 22, 16, false), frame.Stroke{Width: 2, Paint: gradient(pt(5, 0), pt(45, 0), 0, rainbow...)}),
			stroked(frame.Polyline(pt(5, 44), pt(45, 44)), frame.Stroke{
				Width: 5, Dash: []frame.Length{6, 2}, Paint: gradient(pt(5, 0), pt(45, 0), 0, stop(0, red), stop(1, red.Faded(0))),
			}),
		}},
		{"translucent gradients", []frame.Item{
			filled(rect(0, 10, 51, 6), frame.Black), filled(rect(0, 34, 51, 6), green),
			&frame.Shape{Path: rect(3, 3, 20, 20), Fill: gradient(pt(3, 0), pt(23, 0), 0, stop(0, blue), stop(1, blue.Faded(0)))},
			&frame.Shape{Path: rect(27, 3, 20, 20), Fill: gradient(pt(27, 0), pt(47, 0), 0, stop(0, blue.Faded(0.5)), stop(1, red.Faded(0.5)))},
			frame.Place(frame.Translate(13, 37), mist), faded(0.4, frame.Place(frame.Translate(37, 37), mist)),
		}},
	}
}

// waves returns a smooth picture with no symmetry.
func waves(width, height int, translucent bool) *frame.Image {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			u, v := float64(x)/float64(width), float64(y)/float64(height)
			c := color.NRGBA{R: uint8(255 * u), G: uint8(255 * v), B: uint8(127 + 127*math.Sin(9*u*v)), A: 255}
			if translucent {
				c.A = uint8(255 * (1 - u*v))
			}
			pixels.SetNRGBA(x, y, c)
		}
	}
	return &frame.Image{Hash: frame.HashOf(pixels.Pix), Width: width, Height: height, Pixels: func() *image.NRGBA { return pixels }}
}

func asJPEG(tb testing.TB, img *frame.Image) *frame.Image {
	tb.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img.Pixels(), &jpeg.Options{Quality: 95}); err != nil {
		tb.Fatal(err)
	}
	packed := &frame.Packed{
		IsJPEG: true, Data: func() ([]byte, error) { return file.Bytes(), nil },
		Size: image.Pt(img.Width, img.Height), Channels: 3, Bits: 8, Turn: frame.Identity,
	}
	return &frame.Image{
		Hash: frame.HashOf(file.Bytes()), Width: img.Width, Height: img.Height, Packed: packed, Pixels: img.Pixels,
	}
}

func pictureScenes(tb testing.TB) []scene {
	tb.Helper()
	small, large, translucent := waves(40, 30, false), asJPEG(tb, waves(600, 400, false)), waves(150, 150, true)
	return []scene{
		{"pictures", []frame.Item{
			filled(rect(0, 36, 51, 6), frame.Black),
			&frame.Picture{Image: small, Box: box(2, 2, 22, 20)}, &frame.Picture{Image: large, Box: box(27, 2, 22, 20)},
			&frame.Picture{Image: translucent, Box: box(2, 26, 22, 22)},
			frame.Clip(disc(38, 37, 10), &frame.Picture{Image: large, Box: box(10, 20, 50, 40)}),
		}},
		{"turned pictures", []frame.Item{
			frame.Place(frame.Rotate(90).About(pt(13, 13)), &frame.Picture{Image: large, Box: box(3, 5, 20, 16)}),
			frame.Place(frame.Scale(-1, 1).About(pt(38, 0)), &frame.Picture{Image: large, Box: box(28, 3, 20, 16)}),
			frame.Place(frame.Rotate(20).About(pt(25, 37)), &frame.Picture{Image: translucent, Box: box(12, 29, 26, 16)}),
		}},
	}
}

func svgScene(tb testing.TB) scene {
	tb.Helper()
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1000 0 2000 2000">
		<radialGradient id="sky" fx=".3"><stop stop-color="gold"/><stop offset="1" stop-color="teal" stop-opacity=".4"/></radialGradient>
		<circle cy="900" r="1100" fill="url(#sky)"/>
		<path id="sail" d="M0 300Q700 900 500 1400H0Z" fill="white" stroke="navy" stroke-width="60" stroke-dasharray="200 90"/>
		<use href="#sail" transform="scale(-1 1) skewX(8)" opacity=".6"/>
	</svg>`
	doc, err := svg.Parse("boat.svg", []byte(drawing), svg.Resources{})
	if err != nil {
		tb.Fatal(err)
	}
	art, _, err := doc.Part("", svg.Tint{})
	if err != nil {
		tb.Fatal(err)
	}
	return scene{"SVG art", []frame.Item{art.Into(box(1, 1, 36, 36)), art.Into(box(38, 38, 11, 11))}}
}
