package picture

import (
	"encoding/binary"

	"golang.org/x/image/bmp"
)

func openBMP(data []byte) (*file, error) {
	// These are places in a BITMAPV5HEADER, which follows the file's own.
	const fileHeader, spaceAt, profileAt, profileSizeAt, headerSize = 14, 56, 112, 116, 124
	f := &file{coding: [][]byte{data}, config: bmp.DecodeConfig, decode: bmp.Decode, orientation: upright}
	header := data[min(fileHeader, len(data)):]
	number := func(at int) uint32 { return binary.LittleEndian.Uint32(header[at:]) }
	if len(header) >= headerSize && number(0) == headerSize && string(header[spaceAt:][:4]) == "DEBM" {
		f.setProfile(within(header, number(profileAt), number(profileSizeAt)), 3)
	}
	return f, nil
}

// within returns as much as data has of some bytes, and never nil.
func within(data []byte, start, size uint32) []byte {
	data = data[min(uint64(start), uint64(len(data))):]
	return data[:min(uint64(size), uint64(len(data)))]
}
