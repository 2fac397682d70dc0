package png

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"math"
	"slices"

	"github.com/klauspost/compress/zlib"

	"kitpress/internal/frame"
)

const (
	signature = "\x89PNG\r\n\x1a\n"

	bitDepth     = 8
	colorRGB     = 2
	colorRGBA    = 6
	upFilter     = 2
	unitIsMetres = 1

	// compressionLevel makes a file a quarter larger than image/png's, in a
	// fraction of the time.
	compressionLevel = 2
)

// An encoder writes PNG files, reusing its buffers.
type encoder struct {
	file       bytes.Buffer
	compressor *zlib.Writer
	line       []byte
}

func (e *encoder) encode(w io.Writer, img *image.RGBA, isOpaque bool, dpi float64) error {
	colorType := byte(colorRGBA)
	if isOpaque {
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
	e.chunk("IDAT", func() { e.pixels(img, isOpaque) })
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
func (e *encoder) pixels(img *image.RGBA, isOpaque bool) {
	if e.compressor == nil {
		e.compressor, _ = zlib.NewWriterLevel(nil, compressionLevel) // fails only for a bad level
	}
	e.compressor.Reset(&e.file)
	channels := 3
	if !isOpaque {
		channels = 4
		straighten(img.Pix)
	}
	size := 1 + channels*img.Rect.Dx()
	// difference stores four bytes for a pixel of three.
	e.line = slices.Grow(e.line[:0], size+1)[:size+1]
	above := make([]byte, img.Stride)
	for row := range slices.Chunk(img.Pix, img.Stride) {
		clear(e.line)
		e.line[0] = upFilter
		difference(e.line[1:], row, above, channels)
		_, _ = e.compressor.Write(e.line[:size]) // a bytes.Buffer takes everything
		above = row
	}
	_ = e.compressor.Close()
}

// difference writes row less above to out, which is all zeros. Most of a row is
// the same as the one above, so it compares blocks first.
func difference(out, row, above []byte, channels int) {
	const (
		block = 4 * 16
		tops  = 0x80808080
	)
	for start := 0; start < len(row); start += block {
		end := min(start+block, len(row))
		if bytes.Equal(row[start:end], above[start:end]) {
			continue
		}
		for x, at := start, start/4*channels; x < end; x, at = x+4, at+channels {
			// Four subtractions at once, with no borrow from one to the next.
			a, b := load(row[x:]), load(above[x:])
			((a | tops) - (b &^ tops) ^ (a^^b)&tops).store(out[at:])
		}
	}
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
