package png

import (
	"encoding/binary"
	"image"

	"kitpress/internal/frame"
)

const opaque = 255

// A pixel is premultiplied RGBA, with red in the lowest byte.
type pixel uint32

func premultiplied(c frame.Color) pixel {
	return (pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | opaque<<24).scaled(c.A)
}

func load(at []byte) pixel { return pixel(binary.LittleEndian.Uint32(at)) }

func (p pixel) store(at []byte) { binary.LittleEndian.PutUint32(at, uint32(p)) }

func (p pixel) alpha() uint8 { return uint8(p >> 24) }

// scaled multiplies each channel by alpha/255, rounding, all four at once.
func (p pixel) scaled(alpha uint8) pixel {
	const lanes, halves = 0x00ff00ff00ff00ff, 0x0080008000800080
	wide := (uint64(p)|uint64(p)<<24)&lanes*uint64(alpha) + halves
	wide = (wide + wide>>8&lanes) >> 8 & lanes
	return pixel(wide | wide>>24)
}

func (p pixel) over(below pixel) pixel { return p + below.scaled(opaque-p.alpha()) }

// fillBox sets the pixels of a box that is not empty.
func fillBox(canvas *image.RGBA, box image.Rectangle, p pixel) {
	start, width := canvas.PixOffset(box.Min.X, box.Min.Y), 4*box.Dx()
	first := canvas.Pix[start : start+width]
	p.store(first)
	for done := 4; done < width; done *= 2 {
		copy(first[done:], first[:done])
	}
	for y := 1; y < box.Dy(); y++ {
		copy(canvas.Pix[start+y*canvas.Stride:], first)
	}
}

// fill paints a colour through a stencil.
func (t target) fill(s stencil, c frame.Color) {
	// Below so many pixels, copying is slower than blending.
	const worthCopying = 16
	ink := premultiplied(c)
	if ink == 0 {
		return
	}
	pix, stride, origin := t.canvas.Pix, t.canvas.Stride, t.canvas.PixOffset(0, 0)
	for i := range s.patches {
		patch := &s.patches[i]
		x0, y0, x1, y1 := s.place(patch, &t.clip)
		if x0 >= x1 || y0 >= y1 {
			continue
		}
		p := ink.scaled(patch.alpha)
		if x1-x0 >= worthCopying && p.alpha() == opaque {
			fillBox(t.canvas, image.Rect(x0, y0, x1, y1), p)
			continue
		}
		for y := y0; y < y1; y++ {
			for at, end := origin+y*stride+4*x0, origin+y*stride+4*x1; at < end; at += 4 {
				below := pix[at : at+4 : at+4]
				p.over(load(below)).store(below)
			}
		}
	}
}

// A shader returns n pixels of a row, starting at (x, y). They are valid until
// its next call.
type shader func(x, y, n int) []byte

// pixelsOf shades with an image, moved by offset.
func pixelsOf(img *image.RGBA, offset image.Point) shader {
	return func(x, y, n int) []byte { return img.Pix[img.PixOffset(x-offset.X, y-offset.Y):][:4*n] }
}

// sampling shades with a function of where m takes each pixel's centre.
func sampling(m frame.Matrix, at func(x, y float64) pixel) shader {
	var row []byte
	return func(x, y, n int) []byte {
		if len(row) < 4*n {
			row = make([]byte, 4*n)
		}
		for i := range n {
			p := m.Apply(frame.Point{X: frame.Length(x+i) + 0.5, Y: frame.Length(y) + 0.5})
			at(float64(p.X), float64(p.Y)).store(row[4*i:])
		}
		return row[:4*n]
	}
}

// shade paints a shader through a stencil, faded by alpha.
func (t target) shade(s stencil, source shader, alpha uint8) {
	for _, patch := range s.patches {
		x0, y0, x1, y1 := s.place(&patch, &t.clip)
		strength := uint8(pixel(patch.alpha).scaled(alpha))
		for y := y0; y < y1 && x0 < x1; y++ {
			blendRow(t.canvas.Pix[t.canvas.PixOffset(x0, y):], source(x0, y, x1-x0), strength)
		}
	}
}

func blendRow(onto, from []byte, alpha uint8) {
	for ; len(from) >= 4 && len(onto) >= 4; from, onto = from[4:], onto[4:] {
		p := load(from)
		switch {
		case p == 0:
		case p.alpha()&alpha == opaque:
			p.store(onto)
		default:
			p.scaled(alpha).over(load(onto)).store(onto)
		}
	}
}
