package png

import (
	"image"
	"math"

	"golang.org/x/image/draw"
)

// A tap says how much each of some neighbouring pixels adds to a scaled one.
type tap struct {
	first   int
	weights []float32
}

// tapsFor returns the taps that scale one axis. In shrinking the filter widens,
// so that every pixel counts.
func tapsFor(from, to int) []tap {
	ratio := float64(from) / float64(to)
	width := max(ratio, 1)
	reach := draw.CatmullRom.Support * width
	taps := make([]tap, to)
	for i := range taps {
		centre := (float64(i)+0.5)*ratio - 0.5
		first, last := max(int(math.Floor(centre-reach))+1, 0), min(int(math.Ceil(centre+reach))-1, from-1)
		weights := make([]float32, last-first+1)
		var sum float32
		for j := range weights {
			weights[j] = float32(draw.CatmullRom.At(math.Abs(float64(first+j)-centre) / width))
			sum += weights[j]
		}
		for j := range weights {
			weights[j] /= sum
		}
		taps[i] = tap{first, weights}
	}
	return taps
}

// A sample is premultiplied RGBA, from 0 to 255.
type sample struct{ r, g, b, a float32 }

// resample scales src a row at a time. draw's own scaler would hold 32 bytes
// for each pixel of a half-scaled copy: gigabytes for a large photograph.
func resample(src *image.NRGBA, size image.Point) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: size})
	columns, row := tapsFor(src.Rect.Dx(), size.X), make([]sample, src.Rect.Dx())
	for y, rows := range tapsFor(src.Rect.Dy(), size.Y) {
		clear(row)
		for i, weight := range rows.weights {
			addRow(row, src.Pix[(rows.first+i)*src.Stride:], weight)
		}
		for x, column := range columns {
			var sum sample
			for i, weight := range column.weights {
				s := row[column.first+i]
				sum = sample{sum.r + s.r*weight, sum.g + s.g*weight, sum.b + s.b*weight, sum.a + s.a*weight}
			}
			sum.pixel().store(dst.Pix[y*dst.Stride+4*x:])
		}
	}
	return dst
}

func addRow(sums []sample, straight []byte, weight float32) {
	weight /= opaque
	for x := range sums {
		p, sum := straight[4*x:4*x+4], &sums[x]
		share := weight * float32(p[3])
		sum.r += share * float32(p[0])
		sum.g += share * float32(p[1])
		sum.b += share * float32(p[2])
		sum.a += share * opaque
	}
}

// pixel rounds s, and trims what the filter overshoots.
func (s sample) pixel() pixel {
	alpha := min(max(int32(s.a+0.5), 0), opaque)
	channel := func(n float32) pixel { return pixel(min(max(int32(n+0.5), 0), alpha)) }
	return channel(s.r) | channel(s.g)<<8 | channel(s.b)<<16 | pixel(alpha)<<24
}
