package pdf

import (
	"fmt"
	"image"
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
	p.use(&resource{category: xObjects, name: nameOf("I", img.Hash[:]), build: func() (object, error) {
		return imageObject(img), nil
	}}, "Do")
	p.restore(saved)
}

func imageObject(img *frame.Image) object {
	if img.JPEG != nil {
		return object{dict: imageEntries(image.Pt(img.Width, img.Height), img.Grey) + "/Filter/DCTDecode", stream: img.JPEG}
	}
	pixels := img.Pixels()
	o := samples(pixels, 0, 3)
	if !pixels.Opaque() {
		o.dict += "/SMask " + link
		o.links = []*resource{part(samples(pixels, 3, 1))}
	}
	return o
}

func imageEntries(size image.Point, grey bool) string {
	space := "DeviceRGB"
	if grey {
		space = "DeviceGray"
	}
	return fmt.Sprintf("/Subtype/Image/Width %d/Height %d/ColorSpace/%s/BitsPerComponent 8/Interpolate true", size.X, size.Y, space)
}

// samples returns an image of count channels of pixels, starting with first.
// Each row is stored as its difference from the one above.
func samples(pixels *image.NRGBA, first, count int) object {
	const upFilter = 2
	size := pixels.Rect.Size()
	dict := imageEntries(size, count == 1) + fmt.Sprintf("/DecodeParms<</Predictor 12/Colors %d/Columns %d>>", count, size.X)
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
