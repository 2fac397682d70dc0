// Package resample scales pixels. It sums whole numbers, so that all machines agree.
package resample

import (
	"encoding/binary"
	"image"
	"math"
)

// Scale returns a part of src at a size, by the Catmull-Rom filter. The part is measured in
// units of which a pixel of src has some number each way. Nothing beyond it is read.
//
// It works a row at a time. The scaler of x/image would hold 32 bytes for each pixel
// of a half-scaled copy: gigabytes for a large photograph.
func Scale(src *image.RGBA, part image.Rectangle, units int, size image.Point) *image.RGBA {
	left, right := part.Min.X/units, (part.Max.X+units-1)/units
	columns := tapsFor(part.Min.X-left*units, part.Dx(), units, size.X)
	dst := image.NewRGBA(image.Rectangle{Max: size})
	sums, row := make([]uint64, 2*(right-left+1)), make([]lanes, right-left)
	for y, rows := range tapsFor(part.Min.Y, part.Dy(), units, size.Y) {
		clear(sums)
		for i, weight := range rows.weights {
			addRow(sums, src.Pix[(rows.first+i)*src.Stride:][4*left:4*right], weight)
		}
		for x := range row {
			row[x] = lanes{coarse(sums[2*x]), coarse(sums[2*x+1])}
		}
		scaleRow(dst.Pix[y*dst.Stride:], row, columns)
	}
	return dst
}

// A tap says how much each of some neighbouring pixels adds to a scaled one.
// The weights add up to one; those below zero wrap round.
type tap struct {
	first   int
	weights []uint64
}

// weightBits is the place of the binary point in a weight.
const weightBits = 14

// tapsFor returns the taps that scale one axis. In shrinking the filter widens,
// so that every pixel counts.
func tapsFor(start, length, units, to int) []tap {
	lowest, highest := start/units, (start+length-1)/units
	width := max(float64(length)/float64(units*to), 1)
	reach := width + width
	taps := make([]tap, to)
	var totals []float64
	for i := range taps {
		centre := float64(2*start*to+(2*i+1)*length)/float64(2*units*to) - 0.5
		first, last := max(int(math.Floor(centre-reach))+1, lowest), min(int(math.Ceil(centre+reach))-1, highest)
		totals = append(totals[:0], 0)
		for j := first; j <= last; j++ {
			totals = append(totals, totals[j-first]+catmullRom(math.Abs(float64(j)-centre)/width))
		}
		// Rounding the running total loses nothing, however many small weights there are.
		upTo := func(j int) int64 { return int64(math.Round(totals[j] / totals[len(totals)-1] * (1 << weightBits))) }
		taps[i] = tap{first, make([]uint64, last-first+1)}
		for j := range taps[i].weights {
			taps[i].weights[j] = uint64(upTo(j+1) - upTo(j))
		}
	}
	return taps
}

// catmullRom has conversions that forbid fused arithmetic.
func catmullRom(t float64) float64 {
	if t < 1 {
		return float64((float64(1.5*t)-2.5)*t*t) + 1
	}
	return float64((float64((float64(-0.5*t)+2.5)*t)-4)*t) + 2
}

// lanes hold a pixel's channels 32 bits apart, so that one product weighs two:
// red with blue, and green with alpha.
type lanes struct{ rb, ga uint64 }

const bothLanes = 1<<32 | 1

func addRow(sums []uint64, pixels []byte, weight uint64) {
	for ; len(pixels) >= 4 && len(sums) >= 2; pixels, sums = pixels[4:], sums[2:] {
		p := uint64(binary.LittleEndian.Uint32(pixels))
		p |= p >> 16 << 32
		sums[0] += p & (0xff * bothLanes) * weight
		sums[1] += p >> 8 & (0xff * bothLanes) * weight
	}
}

// The filter overshoots, so sums are raised by a bias that keeps both lanes above zero.
// Between the two passes, values keep some bits after the point.
const bias, fineBits = 256, 4

func coarse(sum uint64) uint64 {
	const shift = weightBits - fineBits
	return (sum + (bias<<weightBits+1<<(shift-1))*bothLanes) >> shift & (0xffff * bothLanes)
}

func scaleRow(dst []byte, row []lanes, columns []tap) {
	const shift = weightBits + fineBits
	level := func(lane uint64) int32 { return max((int32(lane)+1<<(shift-1))>>shift-bias, 0) }
	for x, column := range columns {
		var rb, ga uint64
		for i, p := range row[column.first:][:len(column.weights)] {
			rb += p.rb * column.weights[i]
			ga += p.ga * column.weights[i]
		}
		a := min(level(ga>>32), 0xff)
		r, g, b := min(level(rb), a), min(level(ga), a), min(level(rb>>32), a)
		binary.LittleEndian.PutUint32(dst[4*x:], uint32(r|g<<8|b<<16|a<<24))
	}
}

// Premultiplied returns the pixels that [Scale] takes. Opaque ones are not copied.
func Premultiplied(straight *image.NRGBA) *image.RGBA {
	if straight.Opaque() {
		return (*image.RGBA)(straight)
	}
	out := image.NewRGBA(straight.Rect)
	for y := range out.Rect.Dy() {
		from, to := straight.Pix[y*straight.Stride:], out.Pix[y*out.Stride:][:out.Stride]
		for i := 0; i < len(to); i += 4 {
			a := uint32(from[i+3])
			scaled := func(c uint8) uint8 { return uint8((uint32(c)*a + 127) / 255) }
			to[i], to[i+1], to[i+2], to[i+3] = scaled(from[i]), scaled(from[i+1]), scaled(from[i+2]), uint8(a)
		}
	}
	return out
}

// Straight undoes [Premultiplied], in place.
func Straight(img *image.RGBA) *image.NRGBA {
	for p := img.Pix; len(p) >= 4; p = p[4:] {
		if a := uint32(p[3]); a != 0 && a != 0xff {
			scaled := func(c uint8) uint8 { return uint8(min((uint32(c)*255+a/2)/a, 255)) }
			p[0], p[1], p[2] = scaled(p[0]), scaled(p[1]), scaled(p[2])
		}
	}
	return (*image.NRGBA)(img)
}
