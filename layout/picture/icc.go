package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
)

// An iccProfile is the part of a profile (ICC.1) that describes colours. What
// names a device, a maker, an owner or a date is left behind.
type iccProfile struct {
	version                  byte
	class, space, connection string
	tags                     map[string][]byte
}

const iccHeaderSize, iccEntrySize = 128, 12

var (
	errBadProfile = errors.New("the colour profile is damaged")

	channelsOf = map[string]int{"GRAY": 1, "RGB ": 3, "CMYK": 4} //nolint:gocritic // A signature is four letters.
	// colorTags are the ones that are kept. B2A0 tells how dark a printer's black is.
	colorTags = []string{
		"wtpt", "chad", "rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC", "kTRC", "A2B0", "A2B1", "B2A0",
	}
)

func readICC(data []byte) (iccProfile, error) {
	if len(data) < iccHeaderSize+4 || string(data[36:40]) != "acsp" {
		return iccProfile{}, errBadProfile
	}
	p := iccProfile{
		version: data[8], class: string(data[12:16]), space: string(data[16:20]), connection: string(data[20:24]),
		tags: map[string][]byte{},
	}
	count, entries := uint32At(data, iccHeaderSize), data[iccHeaderSize+4:]
	isDevice := slices.Contains([]string{"mntr", "scnr", "prtr", "spac"}, p.class)
	if !isDevice || channelsOf[p.space] == 0 || count*iccEntrySize > uint64(len(entries)) {
		return iccProfile{}, errBadProfile
	}
	for entry := range slices.Chunk(entries[:count*iccEntrySize], iccEntrySize) {
		name, start, size := string(entry[:4]), uint32At(entry, 4), uint32At(entry, 8)
		if !slices.Contains(colorTags, name) || p.tags[name] != nil {
			continue
		}
		if size < 12 || start+size > uint64(len(data)) {
			return iccProfile{}, errBadProfile
		}
		tag := data[start : start+size]
		used, ok := usedSize(tag)
		if !ok || used > size {
			return iccProfile{}, errBadProfile
		}
		p.tags[name] = tag[:used]
	}
	return p, nil
}

func uint32At(data []byte, at int) uint64 { return uint64(binary.BigEndian.Uint32(data[at:])) }

// usedSize returns how much of a tag its numbers take, or false if it holds
// anything else.
func usedSize(tag []byte) (size uint64, ok bool) {
	switch string(tag[:4]) {
	case "XYZ ":
		return 8 + 3*4, true
	case "sf32":
		return 8 + 9*4, true
	case "curv":
		return 12 + 2*uint32At(tag, 8), true
	case "para":
		parameters, ok := map[uint16]uint64{0: 1, 1: 3, 2: 4, 3: 5, 4: 7}[binary.BigEndian.Uint16(tag[8:])]
		return 12 + 4*parameters, ok
	case "mft1", "mft2":
		return uint64(len(tag)), tag[8] <= 4 && tag[9] <= 4
	case "mAB ", "mBA ":
		return uint64(len(tag)), tag[8] <= 4 && tag[9] <= 4 && partsFit(tag)
	}
	return 0, false
}

// partsFit checks the sizes that a table's grid and curves claim, for which the
// library would allocate unseen.
func partsFit(tag []byte) bool {
	const gridOffsetAt, precisionAt = 24, 16
	size := uint64(len(tag))
	if size < gridOffsetAt+4 {
		return false
	}
	grid := uint32At(tag, gridOffsetAt)
	if grid != 0 && (grid+precisionAt >= size || tag[grid+precisionAt] == 0) {
		return false
	}
	for _, curve := range bytes.Split(tag, []byte("curv"))[1:] {
		if len(curve) < 8 || 2*uint32At(curve, 4) > size {
			return false
		}
	}
	return true
}

func (p iccProfile) encode() []byte {
	tags := maps.Clone(p.tags)
	tags["desc"], tags["cprt"] = p.requiredTexts()

	table := binary.BigEndian.AppendUint32(nil, uint32(len(tags)))
	start := iccHeaderSize + len(table) + len(tags)*iccEntrySize
	var bodies []byte
	for _, name := range slices.Sorted(maps.Keys(tags)) {
		table = append(table, name...)
		table = binary.BigEndian.AppendUint32(table, uint32(start+len(bodies)))
		table = binary.BigEndian.AppendUint32(table, uint32(len(tags[name])))
		bodies = append(bodies, tags[name]...)
		bodies = append(bodies, make([]byte, -len(bodies)&3)...)
	}

	header := make([]byte, iccHeaderSize)
	binary.BigEndian.PutUint32(header, uint32(start+len(bodies)))
	header[8], header[9] = p.version, 0x20
	copy(header[12:], p.class+p.space+p.connection)
	copy(header[24:], "\x07\xd0\x00\x01\x00\x01") // 1 January 2000
	copy(header[36:], "acsp")
	copy(header[68:], xyzTag(d50)[8:])
	return slices.Concat(header, table, bodies)
}

// requiredTexts returns the description and the copyright that every profile
// must have, as "-" in the types of its version.
func (p iccProfile) requiredTexts() (description, copyright []byte) {
	if p.version >= 4 {
		text := []byte("mluc\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x0cenUS\x00\x00\x00\x02\x00\x00\x00\x1c\x00-")
		return text, text
	}
	const otherScripts = 78
	description = append([]byte("desc\x00\x00\x00\x00\x00\x00\x00\x02-\x00"), make([]byte, otherScripts)...)
	return description, []byte("text\x00\x00\x00\x00-\x00")
}

func xyzTag(xyz [3]float64) []byte {
	tag := []byte("XYZ \x00\x00\x00\x00")
	for _, n := range xyz {
		tag = binary.BigEndian.AppendUint32(tag, uint32(int32(math.Round(n*(1<<16)))))
	}
	return tag
}
