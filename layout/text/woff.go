package text

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	"github.com/andybalholm/brotli"
	webfont "github.com/tdewolff/font"

	"kitpress/internal/limit"
)

var errTooLargeUnpacked = fmt.Errorf("it unpacks to more than %d MB", webfont.MaxMemory>>20)

// unpacked returns the font inside a WOFF or WOFF2 file, and any other file as it is.
func unpacked(data []byte) (font []byte, err error) {
	defer recoverDamaged(&err)
	switch {
	case bytes.HasPrefix(data, []byte("wOFF")):
		return unpackWOFF(data)
	case bytes.HasPrefix(data, []byte("wOF2")):
		return unpackWOFF2(data)
	}
	return data, nil
}

// unpackWOFF inflates each table. Unlike the library, and like browsers, it does not mind their checksums.
func unpackWOFF(data []byte) ([]byte, error) {
	const headerSize, entrySize, fontHeaderSize, recordSize = 44, 20, 12, 16
	file := bytes.NewReader(data)
	header := readAt(file, 0, headerSize)
	if header == nil {
		return nil, errDamaged
	}
	count := int(binary.BigEndian.Uint16(header[12:]))
	entries := readAt(file, headerSize, count*entrySize)
	if entries == nil || count > limit.FontTables {
		return nil, errDamaged
	}
	font := slices.Concat(header[4:8], header[12:14], make([]byte, fontHeaderSize-6+count*recordSize))
	for i := range count {
		entry := entries[i*entrySize:]
		number := func(at int) int64 { return int64(binary.BigEndian.Uint32(entry[at:])) }
		start, packedSize, size := number(4), number(8), number(12)
		if int64(len(font))+size > limit.LargeFileBytes {
			return nil, errTooLarge
		}
		record := font[fontHeaderSize+i*recordSize:]
		copy(record, entry[:4])
		copy(record[4:], entry[16:entrySize])
		binary.BigEndian.PutUint32(record[8:], uint32(len(font)))
		copy(record[12:], entry[12:16])
		at := len(font)
		font = append(font, make([]byte, (size+3)&^3)...)
		if readTable(font[at:][:size], io.NewSectionReader(file, start, packedSize)) != nil {
			return nil, errDamaged
		}
	}
	return font, nil
}

// readTable fills a table, which is compressed if that made it smaller.
func readTable(table []byte, stored *io.SectionReader) (err error) {
	var r io.Reader = stored
	if stored.Size() < int64(len(table)) {
		if r, err = zlib.NewReader(stored); err != nil {
			return err
		}
	}
	_, err = io.ReadFull(r, table)
	return err
}

func unpackWOFF2(data []byte) ([]byte, error) {
	// The library checks the size that a file claims, but unpacks whatever is there.
	most := int64(webfont.MaxMemory)
	size, _ := io.CopyN(io.Discard, brotli.NewReader(bytes.NewReader(woff2Stream(data))), most+1)
	if size > most {
		return nil, errTooLargeUnpacked
	}
	font, err := webfont.ParseWOFF2(data)
	if err != nil {
		return nil, errDamaged
	}
	return font, nil
}

// woff2Stream returns what follows the list of tables, whose entries vary in length.
func woff2Stream(data []byte) []byte {
	const headerSize, glyf, loca, ownTag = 48, 10, 11, 63
	if len(data) < headerSize {
		return nil
	}
	rest := bytes.NewBuffer(data[headerSize:])
	for range binary.BigEndian.Uint16(data[12:]) {
		flags, _ := rest.ReadByte()
		tag, version := flags&ownTag, flags>>6
		isOutlines := tag == glyf || tag == loca
		if tag == ownTag {
			name := string(rest.Next(4))
			isOutlines = name == "glyf" || name == "loca"
		}
		// A number's last byte is under 128, and a transformed table has a second number.
		_, _ = binary.ReadUvarint(rest)
		if isOutlines == (version == 0) {
			_, _ = binary.ReadUvarint(rest)
		}
	}
	return rest.Bytes()
}
