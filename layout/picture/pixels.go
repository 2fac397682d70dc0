package picture

import (
	"image"
	"image/color"
	"image/draw"

	"kitpress/internal/frame"
)

// toNRGBA converts what the standard decoders return, keeping the colour of
// faint pixels, which drawing through premultiplied alpha would coarsen.
func toNRGBA(source image.Image) *image.NRGBA {
	if ready, ok := source.(*image.NRGBA); ok {
		return ready
	}
	size := source.Bounds().Size()
	out := image.NewNRGBA(image.Rectangle{Max: size})
	switch source := source.(type) {
	case *image.NRGBA64:
		for i := range out.Pix {
			out.Pix[i] = source.Pix[2*i]
		}
	case *image.Paletted:
		var palette [256][4]uint8
		for i, entry := range source.Palette {
			c := color.NRGBAModel.Convert(entry).(color.NRGBA)
			palette[i] = [4]uint8{c.R, c.G, c.B, c.A}
		}
		for i, index := range source.Pix {
			copy(out.Pix[4*i:], palette[index][:])
		}
	default:
		// The rest are opaque, so the two layouts agree, and RGBA has fast paths.
		draw.Draw((*image.RGBA)(out), out.Rect, source, source.Bounds().Min, draw.Src)
	}
	return out
}

// An orientation says how stored pixels must be turned, by EXIF's numbers.
type orientation uint16

const upright orientation = 1

func (o orientation) swapsAxes() bool { return o >= 5 }
func (o orientation) mirrorsX() bool  { return o == 2 || o == 3 || o == 7 || o == 8 }
func (o orientation) mirrorsY() bool  { return o == 3 || o == 4 || o == 6 || o == 7 }

// matrix turns the unit square as apply turns pixels.
func (o orientation) matrix() frame.Matrix {
	m := frame.Identity
	if o.mirrorsX() {
		m.A, m.E = -1, 1
	}
	if o.mirrorsY() {
		m.D, m.F = -1, 1
	}
	if o.swapsAxes() {
		m = m.Then(frame.Matrix{B: 1, C: 1})
	}
	return m
}

func (o orientation) size(stored image.Point) image.Point {
	if o.swapsAxes() {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

func (o orientation) apply(stored *image.NRGBA) *image.NRGBA {
	if o == upright {
		return stored
	}
	// The steps through the stored bytes for one pixel across and one down.
	start, across, down := 0, 4, stored.Stride
	if o.mirrorsX() {
		start, across = start+across*(stored.Rect.Dx()-1), -across
	}
	if o.mirrorsY() {
		start, down = start+down*(stored.Rect.Dy()-1), -down
	}
	if o.swapsAxes() {
		across, down = down, across
	}
	out := image.NewNRGBA(image.Rectangle{Max: o.size(stored.Rect.Size())})
	for y := range out.Rect.Dy() {
		row := out.Pix[y*out.Stride:]
		for x := range out.Rect.Dx() {
			*(*[4]uint8)(row[4*x:]) = [4]uint8(stored.Pix[start+y*down+x*across:])
		}
	}
	return out
}
