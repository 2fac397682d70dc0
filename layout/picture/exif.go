package picture

import (
	"encoding/binary"
	"slices"
)

// exifOrientation takes damaged data to mean upright, as other viewers do.
func exifOrientation(exif []byte) orientation {
	const orientationTag = 0x112
	value, ok := exifValue(exif, orientationTag)
	if !ok {
		return upright
	}
	o := orientation(exifOrder(exif).Uint16(value))
	if o < 1 || o > 8 {
		return upright
	}
	return o
}

// exifSaysAdobeRGB reports the mark that cameras write in place of that profile.
func exifSaysAdobeRGB(exif []byte) bool {
	const photoDirectory, interoperabilityDirectory, indexTag = 0x8769, 0xa005, 1
	value, _ := exifValue(exif, photoDirectory, interoperabilityDirectory, indexTag)
	return string(value) == "R03\x00"
}

func exifOrder(exif []byte) binary.ByteOrder {
	if exif[0] == 'I' {
		return binary.LittleEndian
	}
	return binary.BigEndian
}

// exifValue returns the four bytes of an entry of EXIF's TIFF structure. Each
// tag but the last names the directory that holds the next.
func exifValue(exif []byte, tags ...uint16) (value []byte, ok bool) {
	if len(exif) < 8 {
		return nil, false
	}
	value = exif[4:8]
	for _, tag := range tags {
		value, ok = exifEntry(exif, exifOrder(exif).Uint32(value), tag)
		if !ok {
			return nil, false
		}
	}
	return value, true
}

const exifEntrySize = 12

func exifEntry(exif []byte, directory uint32, tag uint16) (value []byte, ok bool) {
	for entry := range slices.Chunk(exifEntries(exif, directory), exifEntrySize) {
		if exifOrder(exif).Uint16(entry) == tag {
			return entry[8:], true
		}
	}
	return nil, false
}

// exifEntries returns those of a directory's entries that are whole.
func exifEntries(exif []byte, directory uint32) []byte {
	if uint64(directory)+2 > uint64(len(exif)) {
		return nil
	}
	count, entries := int(exifOrder(exif).Uint16(exif[directory:])), exif[directory+2:]
	return entries[:min(count, len(entries)/exifEntrySize)*exifEntrySize]
}
