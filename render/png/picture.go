package png

import (
	"image"
	"math"

	"kitpress/internal/frame"
)

// maxKeptPixels bounds the scaled images that a Renderer keeps, and the size to
// which one is enlarged before it is drawn.
const maxKeptPixels = 16 << 20

type pictureKey struct {
	image frame.Hash
	size  image.Point
}

// pictures keeps images at the sizes at which they were drawn.
type pictures struct {
	kept   map[pictureKey]*image.RGBA
	pixels int
}

// scaled returns img at about width × height pixels, or smaller if that is huge.
func (p *pictures) scaled(img *frame.Image, width, height float64) *image.RGBA {
	width, height = max(math.Round(width), 1), max(math.Round(height), 1)
	affordable := width*height <= maxKeptPixels
	if !affordable {
		width, height = min(width, float64(img.Width)), min(height, float64(img.Height))
	}
	key := pictureKey{img.Hash, image.Pt(int(width), int(height))}
	if scaled := p.kept[key]; scaled != nil {
		return scaled
	}
	pixels := key.size.X * key.size.Y
	p.pixels += pixels
	if p.kept == nil || p.pixels > maxKeptPixels {
		p.kept, p.pixels = map[pictureKey]*image.RGBA{}, pixels
	}
	p.kept[key] = resample(img.Pixels(), key.size)
	return p.kept[key]
}

func (r *Renderer) picture(p *frame.Picture, t target) {
	if p.Image.Width <= 0 || p.Image.Height <= 0 {
		return
	}
	unit, path := frame.Rect{W: 1, H: 1}, frame.RectPath(p.Box)
	// m maps the unit square, which stands for the image, to pixels.
	m := frame.Onto(unit, p.Box).Then(t.matrix)
	box, aligned := snapped(path, t.matrix)
	through := solidStencil(box)
	if aligned {
		m = m.Then(frame.Onto(m.ApplyRect(unit), rectOf(box)))
	} else {
		through = r.stencils.ofShape(path, nil, t)
	}
	inverse, ok := m.Inverse()
	if !ok || math.IsNaN(inverse.A+inverse.B+inverse.C+inverse.D+inverse.E+inverse.F) {
		return
	}
	scaled := r.pictures.scaled(p.Image, math.Hypot(m.A, m.B), math.Hypot(m.C, m.D))
	if aligned && m.A > 0 && m.D > 0 && scaled.Rect.Size() == box.Size() {
		t.shade(through, pixelsOf(scaled, box.Min), opaque)
		return
	}
	toImage := inverse.Then(frame.Onto(unit, rectOf(scaled.Rect)))
	t.shade(through, sampling(toImage, func(x, y float64) pixel { return bilinear(scaled, x, y) }), opaque)
}

// bilinear mixes the four pixels round a point. The image's edges continue beyond it.
func bilinear(img *image.RGBA, x, y float64) pixel {
	left, right, across := neighbours(x, img.Rect.Dx())
	top, bottom, down := neighbours(y, img.Rect.Dy())
	upper, lower := img.Pix[top*img.Stride:], img.Pix[bottom*img.Stride:]
	above := mix(load(upper[4*left:]), load(upper[4*right:]), across)
	below := mix(load(lower[4*left:]), load(lower[4*right:]), across)
	return mix(above, below, down)
}

// neighbours returns the pixels whose centres lie either side of a coordinate,
// and the second one's share.
func neighbours(at float64, size int) (first, second int, share uint8) {
	at -= 0.5
	if at > 0 {
		at = min(at, float64(size-1))
		first = int(at)
		return first, min(first+1, size-1), uint8((at-float64(first))*opaque + 0.5)
	}
	return 0, 0, 0
}

func mix(a, b pixel, share uint8) pixel { return a.scaled(opaque-share) + b.scaled(share) }
