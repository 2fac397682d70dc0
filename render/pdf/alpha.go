package pdf

import (
	"bytes"
	"io"

	"github.com/klauspost/compress/flate"

	"kitpress/internal/frame"
)

// The filters that start a PNG's rows.
const (
	noFilter = iota
	subFilter
	upFilter
	averageFilter
	paethFilter
)

// splitAlpha stores a PNG's colours and its opacity apart, as a PDF wants them. A row's
// filter treats each channel alone, so the filtered values can be dealt out as they are.
// It reports false if the data is damaged, or if something is hidden under clear pixels.
func splitAlpha(packed *frame.Packed, data []byte) (object, bool) {
	s := splitter{packed: packed, data: data}
	o, ok := s.split()
	if !ok && s.hasClear {
		o, ok = s.split()
	}
	return o, ok
}

type splitter struct {
	packed *frame.Packed
	data   []byte
	// hasClear is set once a clear pixel is met. Only then are the colours worth recovering, from the top.
	hasClear bool
	// underClear is the colour of the first clear pixel.
	underClear []byte
}

func (s *splitter) split() (object, bool) {
	const zlibHeader = 2 // Its checksum adds nothing to those of the chunks.
	r := flate.NewReader(bytes.NewReader(s.data[min(zlibHeader, len(s.data)):]))
	size, channels := s.packed.Size, s.packed.Channels
	row := make([]byte, 1+size.X*(channels+1))
	color, alpha := newRows(size.X, channels), newRows(size.X, 1)
	colors, alphas := newPacker(len(s.data)*noisy > len(row)*size.Y), newPacker(false)
	defer colors.release()
	defer alphas.release()
	isOpaque := true
	for range size.Y {
		if _, err := io.ReadFull(r, row); err != nil || row[0] > paethFilter {
			return object{}, false
		}
		color.filtered[0], alpha.filtered[0] = row[0], row[0]
		deal(row[1:], color.filtered[1:], alpha.filtered[1:])
		opacity := alpha.unfilter()
		if s.hasClear && s.hides(color.unfilter(), opacity) {
			return object{}, false
		}
		if !s.hasClear && bytes.IndexByte(opacity, 0) >= 0 {
			s.hasClear = true
			return object{}, false
		}
		isOpaque = isOpaque && bytes.Count(opacity, []byte{opaque}) == size.X
		colors.add(color.filtered)
		alphas.add(alpha.filtered)
	}
	o := packedImage(s.packed, colors.finish())
	if !isOpaque {
		mask := packedImage(&frame.Packed{Size: size, Channels: 1, Bits: 8}, alphas.finish())
		o.dict, o.links = o.dict+"/SMask "+link, append(o.links, part(mask))
	}
	return o, true
}

// hides reports whether a row has a clear pixel of another colour than the first.
func (s *splitter) hides(colors, opacity []byte) bool {
	channels := s.packed.Channels
	for x := 0; x < len(opacity); x++ {
		if opacity[x] != 0 {
			continue
		}
		start := x
		for x < len(opacity) && opacity[x] == 0 {
			x++
		}
		run := colors[start*channels : x*channels]
		if s.underClear == nil {
			s.underClear = bytes.Clone(run[:channels])
		}
		if !bytes.HasPrefix(run, s.underClear) || !bytes.HasPrefix(run, run[channels:]) {
			return true
		}
	}
	return false
}

// deal parts pixels of grey or RGB from the alpha that ends each.
func deal(pixels, colors, alphas []byte) {
	if len(colors) == len(alphas) {
		for x := range alphas {
			colors[x], alphas[x] = pixels[2*x], pixels[2*x+1]
		}
		return
	}
	for x := range alphas {
		p := [4]byte(pixels[4*x:])
		*(*[3]byte)(colors[3*x:]), alphas[x] = [3]byte(p[:]), p[3]
	}
}

// rows recovers the values of one filtered row after another.
type rows struct {
	// filtered starts with its filter, and the others with a pixel of zeros.
	filtered, values, above []byte
	channels                int
}

func newRows(width, channels int) *rows {
	padded := (width + 1) * channels
	return &rows{make([]byte, 1+width*channels), make([]byte, padded), make([]byte, padded), channels}
}

func (r *rows) unfilter() []byte {
	r.above, r.values = r.values, r.above
	in := r.filtered[1:]
	left, out := r.values[:len(in)], r.values[r.channels:][:len(in)]
	corner, up := r.above[:len(in)], r.above[r.channels:][:len(in)]
	switch r.filtered[0] {
	case noFilter:
		copy(out, in)
	case subFilter:
		for i, difference := range in {
			out[i] = difference + left[i]
		}
	case upFilter:
		for i, difference := range in {
			out[i] = difference + up[i]
		}
	case averageFilter:
		for i, difference := range in {
			out[i] = difference + byte((int(left[i])+int(up[i]))>>1)
		}
	case paethFilter:
		for i, difference := range in {
			out[i] = difference + byte(paeth(int(left[i]), int(up[i]), int(corner[i])))
		}
	}
	return out
}

// paeth picks the neighbour nearest to left + up - corner, in a way that compiles to no branches.
func paeth(left, up, corner int) int {
	distance := func(n int) int { return max(n, -n) }
	best, least := left, distance(up-corner)
	toUp, toCorner := distance(left-corner), distance(left+up-2*corner)
	if toUp < least {
		best, least = up, toUp
	}
	if toCorner < least {
		best = corner
	}
	return best
}
