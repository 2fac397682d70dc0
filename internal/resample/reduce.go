package resample

import (
	"encoding/binary"
	"image"
	"image/color"
)

// Factor returns the power of two to [Reduce] by before scaling from one size to another.
// It leaves the filter enough to do, so that the blocks do not show.
func Factor(from, to image.Point) int {
	const largest = 256 // A column's sum then fits 16 bits.
	factor := 1
	for factor < largest && from.X >= 3*factor*to.X && from.Y >= 3*factor*to.Y {
		factor *= 2
	}
	return factor
}

// Reduce returns the mean of each square of factor × factor pixels.
func Reduce(src *image.RGBA, factor int) *image.RGBA {
	if factor == 1 {
		return src
	}
	size := src.Rect.Size()
	dst := image.NewRGBA(image.Rectangle{Max: blocksIn(size, factor)})
	p := newPlane(src.Pix, src.Stride, 4, size, image.Pt(factor, factor))
	for y := range dst.Rect.Dy() {
		p.means(dst.Pix[y*dst.Stride:][:dst.Stride], y)
	}
	return dst
}

// ReduceYCbCr is [Reduce] for a JPEG's planes, whose colours are converted only once they are fewer.
// It reports false if the factor would split a sample of colour.
func ReduceYCbCr(src *image.YCbCr, factor int) (*image.RGBA, bool) {
	shared, ok := map[image.YCbCrSubsampleRatio]image.Point{
		image.YCbCrSubsampleRatio444: {1, 1}, image.YCbCrSubsampleRatio422: {2, 1},
		image.YCbCrSubsampleRatio420: {2, 2}, image.YCbCrSubsampleRatio440: {1, 2},
	}[src.SubsampleRatio]
	if !ok || factor == 1 {
		return nil, false
	}
	size := src.Rect.Size()
	chroma := image.Pt((size.X+shared.X-1)/shared.X, (size.Y+shared.Y-1)/shared.Y)
	block := image.Pt(factor/shared.X, factor/shared.Y)
	luma := newPlane(src.Y, src.YStride, 1, size, image.Pt(factor, factor))
	blue, red := newPlane(src.Cb, src.CStride, 1, chroma, block), newPlane(src.Cr, src.CStride, 1, chroma, block)
	dst := image.NewRGBA(image.Rectangle{Max: blocksIn(size, factor)})
	ys, cbs, crs := make([]byte, dst.Rect.Dx()), make([]byte, dst.Rect.Dx()), make([]byte, dst.Rect.Dx())
	for y := range dst.Rect.Dy() {
		luma.means(ys, y)
		blue.means(cbs, y)
		red.means(crs, y)
		row := dst.Pix[y*dst.Stride:]
		for x := range ys {
			r, g, b := color.YCbCrToRGB(ys[x], cbs[x], crs[x])
			binary.LittleEndian.PutUint32(row[4*x:], uint32(r)|uint32(g)<<8|uint32(b)<<16|0xff<<24)
		}
	}
	return dst, true
}

func blocksIn(size image.Point, factor int) image.Point {
	return size.Add(image.Pt(factor-1, factor-1)).Div(factor)
}

// A plane is rows of pixels, which are averaged in blocks.
type plane struct {
	pix              []byte
	stride, channels int
	size, block      image.Point
	sums             []uint16
}

func newPlane(pix []byte, stride, channels int, size, block image.Point) *plane {
	return &plane{pix, stride, channels, size, block, make([]uint16, size.X*channels)}
}

// means fills dst from one row of blocks. Those at the edges may be smaller.
func (p *plane) means(dst []byte, y int) {
	top := y * p.block.Y
	height := min(p.block.Y, p.size.Y-top)
	if p.block == image.Pt(1, 1) {
		copy(dst, p.pix[top*p.stride:])
		return
	}
	sums := p.sums
	clear(sums)
	for row := range height {
		for i, value := range p.pix[(top+row)*p.stride:][:len(sums)] {
			sums[i] += uint16(value)
		}
	}
	// A product is quicker than a quotient.
	share := 1 << 32 / uint64(p.block.X*height)
	step := p.block.X * p.channels
	for at := 0; at < len(dst); at += p.channels {
		if len(sums) < step {
			step, share = len(sums), 1<<32/uint64(len(sums)/p.channels*height)
		}
		for c := range p.channels {
			var sum uint64
			for i := c; i < step; i += p.channels {
				sum += uint64(sums[i])
			}
			dst[at+c] = uint8((sum*share + 1<<31) >> 32)
		}
		sums = sums[step:]
	}
}
