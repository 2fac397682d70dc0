package png

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"math"
	"slices"

	"github.com/klauspost/compress/flate"

	"kitpress/internal/frame"
)

const (
	signature  = "\x89PNG\r\n\x1a\n"
	zlibHeader = "\x78\x01"

	bitDepth     = 8
	colorRGB     = 2
	colorRGBA    = 6
	upFilter     = 2
	unitIsMetres = 1

	// compressionLevel is the fastest: the next saves only 2% of a card's file.
	compressionLevel = 1
)

// An encoder writes PNG files, reusing its buffers.
type encoder struct {
	file       bytes.Buffer
	compressor *flate.Writer
	line       []byte
}

func (e *encoder) encode(w io.Writer, img *image.RGBA, rgb bool, dpi float64) error {
	colorType := byte(colorRGBA)
	if rgb {
		colorType = colorRGB
	}
	e.file.Reset()
	e.file.WriteString(signature)
	e.chunk("IHDR", func() {
		e.numbers(uint32(img.Rect.Dx()), uint32(img.Rect.Dy()))
		e.file.Write([]byte{bitDepth, colorType, 0, 0, 0})
	})
	if dpi > 0 {
		e.chunk("pHYs", func() {
			perMetre := uint32(min(math.Round(dpi*float64(1000*frame.Millimetre/frame.Inch)), math.MaxInt32))
			e.numbers(perMetre, perMetre)
			e.file.WriteByte(unitIsMetres)
		})
	}
	e.chunk("IDAT", func() { e.pixels(img, rgb) })
	e.chunk("IEND", func() {})
	_, err := w.Write(e.file.Bytes())
	return err
}

func (e *encoder) numbers(numbers ...uint32) {
	for _, n := range numbers {
		e.file.Write(binary.BigEndian.AppendUint32(e.file.AvailableBuffer(), n))
	}
}

// chunk wraps what fill adds to the file in a length, a tag and a checksum.
func (e *encoder) chunk(tag string, fill func()) {
	start := e.file.Len()
	e.numbers(0)
	e.file.WriteString(tag)
	fill()
	chunk := e.file.Bytes()[start:]
	binary.BigEndian.PutUint32(chunk, uint32(len(chunk)-8))
	e.numbers(crc32.ChecksumIEEE(chunk[4:]))
}

// pixels compresses each row as its difference from the one above. It leaves
// img's colours straight, not premultiplied.
func (e *encoder) pixels(img *image.RGBA, rgb bool) {
	if e.compressor == nil {
		e.compressor, _ = flate.NewWriter(nil, compressionLevel) // fails only for a bad level
	}
	e.file.WriteString(zlibHeader)
	e.compressor.Reset(&e.file)
	channels := 3
	if !rgb {
		channels = 4
		straighten(img.Pix)
	}
	size := 1 + channels*img.Rect.Dx()
	// difference stores four bytes for a pixel of three.
	e.line = slices.Grow(e.line[:0], size+1)[:size+1]
	above, sum := make([]byte, img.Stride), adler{low: 1}
	for row := range slices.Chunk(img.Pix, img.Stride) {
		clear(e.line)
		e.line[0] = upFilter
		if !bytes.Equal(row, above) {
			difference(e.line[1:], row, above, channels)
		}
		sum.add(e.line[:size])
		_, _ = e.compressor.Write(e.line[:size]) // a bytes.Buffer takes everything
		above = row
	}
	_ = e.compressor.Close()
	e.numbers(uint32(sum.high<<16 | sum.low))
}

// word reads eight bytes: two pixels.
func word(at []byte) uint64 { return binary.LittleEndian.Uint64(at) }

// subtract takes each byte of b from the same byte of a.
func subtract(a, b uint64) uint64 {
	const tops = 0x8080808080808080
	return (a | tops) - (b &^ tops) ^ (a^^b)&tops
}

// difference writes row less above to out, which is all zeros.
func difference(out, row, above []byte, channels int) {
	for x := 0; x+8 <= len(row); x += 8 {
		if a, b := word(row[x:x+8]), word(above[x:x+8]); a != b {
			both, at := subtract(a, b), x/4*channels
			pixel(both).store(out[at:])
			pixel(both >> 32).store(out[at+channels:])
		}
	}
	last := len(row) - 4 // which has no partner in a row of odd width
	pixel(subtract(uint64(load(row[last:])), uint64(load(above[last:])))).store(out[last/4*channels:])
}

// An adler is zlib's checksum. The library's takes a byte at a time, and so a
// seventh of a card's time; this one skips the zeros that most rows are.
type adler struct{ low, high uint64 }

// add takes a row. The longest that there can be does not overflow the sums.
func (a *adler) add(row []byte) {
	const modulus, stride = 65521, 16
	low, high := a.low, a.high
	for len(row) > 0 {
		for len(row) >= stride && word(row)|word(row[8:]) == 0 {
			high, row = high+stride*low, row[stride:]
		}
		some := row[:min(stride, len(row))]
		for _, b := range some {
			low += uint64(b)
			high += low
		}
		row = row[len(some):]
	}
	a.low, a.high = low%modulus, high%modulus
}

// isOpaque is img.Opaque, but passes over rows that repeat.
func isOpaque(img *image.RGBA) bool {
	var above []byte
	for row := range slices.Chunk(img.Pix, img.Stride) {
		if bytes.Equal(row, above) {
			continue
		}
		above = row
		common := uint64(math.MaxUint64)
		for ; len(row) >= 8; row = row[8:] {
			common &= word(row)
		}
		if pixel(common&(common>>32)).alpha()&above[len(above)-1] != opaque {
			return false
		}
	}
	return true
}

func straighten(pix []byte) {
	for ; len(pix) >= 4; pix = pix[4:] {
		if alpha := uint32(pix[3]); alpha != 0 && alpha != opaque {
			for c := range 3 {
				pix[c] = uint8((uint32(pix[c])*opaque + alpha/2) / alpha)
			}
		}
	}
}
