// Package effect does the arithmetic of filters and blend modes, on pixels.
package effect

import (
	"image"
	"math"

	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// A plane is an input or a result. All those of one filter have the same size.
type plane struct {
	pixels []Pixel
	linear bool
}

// convert restates p in linear light, or in sRGB.
func (p *plane) convert(linear bool) {
	if p.linear == linear {
		return
	}
	p.linear = linear
	c := toSRGB()
	if linear {
		c = toLinear()
	}
	for i, pixel := range p.pixels {
		// Black is the same in both, and is most of a shadow.
		if pixel[0]+pixel[1]+pixel[2] > 0 {
			p.pixels[i] = c.apply(pixel)
		}
	}
}

// lastUses returns, for each input, the index of the last step that needs it.
func lastUses(f *frame.Filter) []int {
	last := make([]int, 1+len(f.Steps))
	for i, step := range f.Steps {
		last[i+1] = i
		for _, input := range step.Inputs {
			last[input] = i
		}
	}
	last[len(f.Steps)] = len(f.Steps)
	return last
}

// MostPixels returns the size of the largest picture that f may be applied to.
func MostPixels(f *frame.Filter) int {
	last, most := lastUses(f), 0
	for i := range f.Steps {
		held := 1
		for _, until := range last[:i+1] {
			if until >= i {
				held++
			}
		}
		most = max(most, held)
	}
	return limit.FilterPixels / max(most, len(f.Steps)/2)
}

// A run is one application of a filter.
type run struct {
	bounds image.Rectangle
	// matrix maps the filter's coordinates to pixels.
	matrix frame.Matrix
	spare  [][]Pixel
}

// Apply filters img in place. m maps the filter's coordinates to its pixels,
// and neither turns nor mirrors them.
func Apply(f *frame.Filter, img *image.RGBA, m frame.Matrix) {
	r := run{bounds: img.Rect, matrix: m}
	source := &plane{pixels: r.blank()}
	for i := range source.pixels {
		source.pixels[i] = Load(img.Pix[4*i:])
	}
	r.crop(source.pixels, f.Region)
	planes, last := []*plane{source}, lastUses(f)
	for i, step := range f.Steps {
		inputs := make([][]Pixel, len(step.Inputs))
		for j, input := range step.Inputs {
			planes[input].convert(step.Linear)
			inputs[j] = planes[input].pixels
		}
		result := &plane{pixels: r.blank(), linear: step.Linear}
		r.operate(step.Operation, result, inputs)
		r.crop(result.pixels, step.Region)
		planes = append(planes, result)
		for input, p := range planes {
			if last[input] == i {
				r.spare = append(r.spare, p.pixels)
			}
		}
	}
	result := planes[len(f.Steps)]
	result.convert(false)
	for i, pixel := range result.pixels {
		pixel.Store(img.Pix[4*i:])
	}
}

func (r *run) blank() []Pixel {
	if len(r.spare) == 0 {
		return make([]Pixel, r.bounds.Dx()*r.bounds.Dy())
	}
	pixels := r.spare[len(r.spare)-1]
	r.spare = r.spare[:len(r.spare)-1]
	clear(pixels)
	return pixels
}

// whole rounds a number of pixels, and keeps it within some bounds.
func whole(n float64, least, most int) int {
	if n > float64(least) {
		return int(math.Round(min(n, float64(most))))
	}
	return least
}

// crop clears the pixels outside a region.
func (r *run) crop(pixels []Pixel, region frame.Rect) {
	width, height := r.bounds.Dx(), r.bounds.Dy()
	box := r.matrix.ApplyRect(region)
	x, y := float64(box.X)-float64(r.bounds.Min.X), float64(box.Y)-float64(r.bounds.Min.Y)
	left, right := whole(x, 0, width), whole(x+float64(box.W), 0, width)
	top, bottom := whole(y, 0, height), whole(y+float64(box.H), 0, height)
	clear(pixels[:top*width])
	clear(pixels[bottom*width:])
	for row := top; row < bottom; row++ {
		clear(pixels[row*width:][:left])
		clear(pixels[row*width+right : (row+1)*width])
	}
}

func (r *run) operate(operation frame.Operation, result *plane, inputs [][]Pixel) {
	out, across, down := result.pixels, r.matrix.A, r.matrix.D
	switch op := operation.(type) {
	case frame.Blur:
		copy(out, inputs[0])
		r.eachRow(out, blurrer(float64(op.X)*across, r.bounds.Dx()))
		r.eachColumn(out, blurrer(float64(op.Y)*down, r.bounds.Dy()))
	case frame.Spread:
		copy(out, inputs[0])
		r.eachRow(out, spreader(float64(op.X)*across, r.bounds.Dx(), op.Thin))
		r.eachColumn(out, spreader(float64(op.Y)*down, r.bounds.Dy(), op.Thin))
	case frame.Offset:
		r.move(out, inputs[0], float64(op.X)*across, float64(op.Y)*down)
	case frame.Flood:
		color := Load([]byte{op.Color.R, op.Color.G, op.Color.B, op.Color.A}).premultiplied()
		result.linear = false
		for i := range out {
			out[i] = color
		}
	case *frame.ColorMatrix:
		recolor(out, inputs[0], op)
	case *frame.Transfer:
		transfer(out, inputs[0], op)
	case frame.Merge:
		merge(out, inputs, op.Mode)
	case frame.Composite:
		composite(out, inputs[0], inputs[1], op)
	case frame.Arithmetic:
		weigh(out, inputs[0], inputs[1], op)
	}
}

func (r *run) move(out, in []Pixel, x, y float64) {
	width, height := r.bounds.Dx(), r.bounds.Dy()
	dx, dy := whole(x, -width, width), whole(y, -height, height)
	for row := max(0, dy); row < min(height, height+dy); row++ {
		copy(out[row*width:][max(0, dx):width], in[(row-dy)*width:][max(0, -dx):width])
	}
}
