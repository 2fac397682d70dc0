package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"io"
	"math"
	"slices"

	"kitpress/internal/frame"
)

// maxProfileSize bounds a PNG's profile once inflated. A JPEG can hold no more.
const maxProfileSize = 16 << 20

// A pngFile is what is needed of a PNG to draw it.
type pngFile struct {
	// coding holds the signature and the chunks that make the pixels.
	coding [][]byte
	// rows are the contents of the IDAT chunks.
	rows [][]byte
	// bodies has the contents of the first chunk of each kind that is read here.
	bodies map[string][]byte
}

func openPNG(data []byte) (*file, error) {
	p := readPNG(data)
	f := &file{
		coding: p.coding, config: png.DecodeConfig, decode: png.Decode, packedParts: p.rows,
		orientation: exifOrientation(p.bodies["eXIf"]),
	}
	if p.checksumsHold() {
		f.packed = p.packed()
	}
	f.setProfile(p.profile(), p.channels())
	return f, nil
}

func readPNG(data []byte) *pngFile {
	const signature, framing = 8, 12
	start := min(signature, len(data))
	p := &pngFile{coding: [][]byte{data[:start]}, bodies: map[string][]byte{}}
	for rest := data[start:]; len(rest) >= framing && p.bodies["IEND"] == nil; {
		size := uint64(binary.BigEndian.Uint32(rest))
		if size > uint64(len(rest)-framing) {
			break
		}
		kind, chunk := string(rest[4:8]), rest[:framing+size]
		rest = rest[len(chunk):]
		switch kind {
		case "IHDR", "PLTE", "tRNS", "IDAT", "IEND":
			p.coding = append(p.coding, chunk)
		case "eXIf", "cICP", "iCCP", "sRGB", "gAMA", "cHRM":
		default:
			continue
		}
		if kind == "IDAT" {
			p.rows = append(p.rows, chunk[8:8+size])
		}
		if p.bodies[kind] == nil {
			p.bodies[kind] = chunk[8 : 8+size]
		}
	}
	return p
}

// packed describes a whole file whose rows a PDF can hold, and is nil for any
// other. The size is left to the caller.
func (p *pngFile) packed() *frame.Packed {
	const bits, colorType, interlacing, hasPalette, hasAlpha = 8, 9, 12, 1, 4
	header := p.bodies["IHDR"]
	isPlain := len(header) > interlacing && header[interlacing] == 0 && header[bits] <= 8 && p.bodies["tRNS"] == nil
	if !isPlain || len(p.rows) == 0 || p.bodies["IEND"] == nil {
		return nil
	}
	packed := &frame.Packed{Channels: p.channels(), Bits: int(header[bits]), HasAlpha: header[colorType]&hasAlpha != 0}
	if header[colorType]&hasPalette != 0 {
		packed.Palette = p.bodies["PLTE"]
	}
	return packed
}

// checksumsHold stands in for decoding, which would find little more.
func (p *pngFile) checksumsHold() bool {
	return !slices.ContainsFunc(p.coding[1:], func(chunk []byte) bool {
		end := len(chunk) - 4
		return crc32.ChecksumIEEE(chunk[4:end]) != binary.BigEndian.Uint32(chunk[end:])
	})
}

func (p *pngFile) channels() int {
	const colorType, hasColor = 9, 2
	header := p.bodies["IHDR"]
	if len(header) > colorType && header[colorType]&hasColor == 0 {
		return 1
	}
	return 3
}

// profile returns an ICC profile of the file's colours, or nil for sRGB. The
// chunks overrule each other in the order that the PNG standard gives.
func (p *pngFile) profile() []byte {
	coded, isCoded := codedSpace(p.bodies["cICP"])
	switch {
	case isCoded:
		return coded.profile(p.channels())
	case p.bodies["iCCP"] != nil:
		return inflateProfile(p.bodies["iCCP"])
	case p.bodies["sRGB"] != nil:
		return nil
	}
	return p.calibratedProfile()
}

// inflateProfile returns as much as can be read, and never nil, so that damage
// is found and reported with that of any other profile.
func inflateProfile(body []byte) []byte {
	_, packed, _ := bytes.Cut(body, []byte("\x00\x00")) // They follow the name.
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return []byte{}
	}
	profile, err := io.ReadAll(io.LimitReader(r, maxProfileSize))
	if err != nil {
		return []byte{}
	}
	return profile
}

// calibratedProfile reads gAMA and cHRM. Many programs write them for plain
// sRGB, with a gamma of 2.2.
func (p *pngFile) calibratedProfile() []byte {
	number := func(body []byte, i int) float64 { return float64(binary.BigEndian.Uint32(body[4*i:])) / 100_000 }
	space, gamma := rgbSpace{rec709, frame.LinearLight}, 2.2
	if body := p.bodies["gAMA"]; len(body) == 4 && number(body, 0) > 0 {
		gamma = 1 / number(body, 0)
		space.toLinear = power(gamma)
	}
	if body := p.bodies["cHRM"]; len(body) == 32 && p.channels() == 3 {
		for i := range space.primaries {
			space.primaries[i] = chromaticity{number(body, 2*i), number(body, 2*i+1)}
		}
	}
	if math.Abs(gamma-2.2) < 0.03 && space.primaries.isNear(rec709) {
		return nil
	}
	return space.profile(p.channels())
}
