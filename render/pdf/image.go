package pdf

import (
	"fmt"
	"image"
	"image/color"
	"io"

	"kitpress/internal/frame"
)

func (p *painter) picture(picture *frame.Picture, v view) {
	img, box := picture.Image, picture.Box
	if img.Width <= 0 || img.Height <= 0 {
		return
	}
	p.endText()
	p.setAlpha(opaque)
	saved := p.save()
	// An image fills the unit square, with its first row at y = 1.
	p.lengths(v.decimals()+1, box.W, 0, 0, -box.H, box.X, box.Y+box.H)
	p.op("cm")
	if img.JPEG != nil {
		flip := frame.Matrix{A: 1, D: -1, F: 1}
		p.transform(flip.Then(img.JPEG.Turn).Then(flip), 0)
	}
	p.use(&resource{category: xObjects, name: nameOf("I", img.Hash[:]), build: func() (object, error) {
		return imageObject(img), nil
	}}, "Do")
	p.restore(saved)
}

func imageObject(img *frame.Image) object {
	if img.JPEG != nil {
		return jpegObject(img.JPEG)
	}
	pixels := img.Pixels()
	if pixels.Opaque() {
		return samples(pixels, 0, 3)
	}
	o := samples(withoutHiddenColors(pixels), 0, 3)
	o.dict += "/SMask " + link
	o.links = []*resource{part(samples(pixels, 3, 1))}
	return o
}

// withoutHiddenColors drops what an editor's eraser leaves under transparent
// pixels. Those at the edge of what shows stay, and run on downwards, because
// readers blend them in when they scale.
func withoutHiddenColors(pixels *image.NRGBA) *image.NRGBA {
	out := image.NewNRGBA(pixels.Rect)
	shows := func(x, y int) bool { return pixels.NRGBAAt(x, y).A != 0 }
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			switch {
			case shows(x, y) || shows(x-1, y) || shows(x+1, y) || shows(x, y-1) || shows(x, y+1):
				out.SetNRGBA(x, y, pixels.NRGBAAt(x, y))
			case y > 0:
				out.SetNRGBA(x, y, out.NRGBAAt(x, y-1))
			default:
				out.SetNRGBA(x, y, color.NRGBA{R: 255, G: 255, B: 255})
			}
		}
	}
	return out
}

// jpegObject leaves the colours to the reader, since converting them would mean
// storing the picture again, much larger or less sharp.
func jpegObject(jpeg *frame.JPEG) object {
	channels := 3
	if jpeg.IsGrey {
		channels = 1
	}
	o, space := object{stream: jpeg.Data}, deviceSpace(channels)
	if jpeg.Profile != nil {
		entries := fmt.Sprintf("/N %d/Alternate%s", channels, space)
		o.links = []*resource{{name: nameOf("P", jpeg.Profile), build: func() (object, error) {
			return newStream(entries, jpeg.Profile), nil
		}}}
		space = "[/ICCBased " + link + "]"
	}
	o.dict = imageEntries(jpeg.Size, space) + "/Filter/DCTDecode"
	return o
}

func deviceSpace(channels int) string {
	if channels == 1 {
		return "/DeviceGray"
	}
	return "/DeviceRGB"
}

func imageEntries(size image.Point, space string) string {
	const format = "/Subtype/Image/Width %d/Height %d/ColorSpace%s/BitsPerComponent 8/Interpolate true"
	return fmt.Sprintf(format, size.X, size.Y, space)
}

// samples returns an image of count channels of pixels, starting with first.
// Each row is stored as its difference from the one above.
func samples(pixels *image.NRGBA, first, count int) object {
	const upFilter = 2
	size := pixels.Rect.Size()
	dict := imageEntries(size, deviceSpace(count)) +
		fmt.Sprintf("/DecodeParms<</Predictor 12/Colors %d/Columns %d>>", count, size.X)
	return deflated(dict, func(w io.Writer) {
		above, line := make([]byte, 4*size.X), make([]byte, 1+count*size.X)
		line[0] = upFilter
		for y := range size.Y {
			row := pixels.Pix[y*pixels.Stride:][:4*size.X]
			for x := range size.X {
				for c := range count {
					line[1+count*x+c] = row[4*x+first+c] - above[4*x+first+c]
				}
			}
			_, _ = w.Write(line)
			above = row
		}
	})
}
