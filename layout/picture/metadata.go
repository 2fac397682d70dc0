package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"io"
	"strings"
)

// A jpegHeader is what the standard decoder does not tell of a JPEG.
type jpegHeader struct {
	exif       []byte
	components int
	adobe      bool
	// scans counts the passes over the picture, of which a progressive file has several.
	scans int
}

func readJPEGHeader(data []byte) jpegHeader {
	const app1, app14, startOfScan, endOfImage = 0xe1, 0xee, 0xda, 0xd9
	var h jpegHeader
	for rest := data[2:]; len(rest) >= 4; {
		marker, end := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		// Between segments lie padding, and a scan's data with its restart markers.
		if isRestart := marker >= 0xd0 && marker <= 0xd7; rest[0] != 0xff || marker == 0xff || marker == 0 || isRestart {
			rest = rest[1:]
			continue
		}
		if marker == endOfImage || end < 4 || end > len(rest) {
			break
		}
		body := rest[4:end]
		switch exif, isExif := bytes.CutPrefix(body, []byte("Exif\x00\x00")); {
		case marker == startOfScan:
			h.scans++
		case h.scans > 0:
		case marker == app1 && isExif && h.exif == nil:
			h.exif = exif
		case marker == app14 && bytes.HasPrefix(body, []byte("Adobe")):
			h.adobe = true
		case marker >= 0xc0 && marker <= 0xc2 && len(body) > 5:
			h.components = int(body[5])
		}
		rest = rest[end:]
	}
	return h
}

// decode also reads CMYK with no Adobe marker, which the standard decoder
// refuses. The marker says that the inks are stored inverted, so one is lent to
// the file and its effect undone.
func (h jpegHeader) decode(r io.Reader) (image.Image, error) {
	const startWithMarker = "\xff\xd8\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"
	if h.components != 4 || h.adobe {
		return jpeg.Decode(r)
	}
	if _, err := io.CopyN(io.Discard, r, 2); err != nil {
		return nil, err
	}
	decoded, err := jpeg.Decode(io.MultiReader(strings.NewReader(startWithMarker), r))
	if inks, ok := decoded.(*image.CMYK); ok {
		for i, ink := range inks.Pix {
			inks.Pix[i] = 255 - ink
		}
	}
	return decoded, err
}

// pngExif returns the contents of a PNG's eXIf chunk, if it has one.
func pngExif(data []byte) []byte {
	const signature, framing = 8, 12
	for rest := data[min(signature, len(data)):]; len(rest) >= framing; {
		size := uint64(binary.BigEndian.Uint32(rest))
		if size > uint64(len(rest)-framing) {
			break
		}
		if string(rest[4:8]) == "eXIf" {
			return rest[8 : 8+size]
		}
		rest = rest[framing+size:]
	}
	return nil
}

// exifOrientation reads the first directory of EXIF's TIFF structure. Like other
// viewers, it takes damaged data to mean upright.
func exifOrientation(exif []byte) orientation {
	const orientationTag, entrySize = 0x112, 12
	if len(exif) < 8 {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := uint64(order.Uint32(exif[4:]))
	if directory+2 > uint64(len(exif)) {
		return upright
	}
	entries := exif[directory+2:]
	for i := range min(int(order.Uint16(exif[directory:])), len(entries)/entrySize) {
		entry := entries[i*entrySize:]
		if o := orientation(order.Uint16(entry[8:])); order.Uint16(entry) == orientationTag && o >= 1 && o <= 8 {
			return o
		}
	}
	return upright
}
