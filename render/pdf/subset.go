package pdf

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"

	"kitpress/internal/frame"
)

// subset returns a font file of the glyphs, renumbered in the order given and
// followed by their components. It has the tables that PDF asks for, hints included.
func (t *trueType) subset(glyphs []frame.GlyphID) ([]byte, error) {
	glyphs = slices.Clone(glyphs)
	numbers := map[frame.GlyphID]int{}
	for i, id := range glyphs {
		numbers[id] = i
	}
	renumber := func(id frame.GlyphID) int {
		if _, known := numbers[id]; !known {
			numbers[id] = len(glyphs)
			glyphs = append(glyphs, id)
		}
		return numbers[id]
	}
	var glyf, hmtx table
	loca := make(table, 4)
	for i := 0; i < len(glyphs); i++ { //nolint:intrange // renumber adds to the list
		data, ok := t.glyph(glyphs[i])
		start := len(glyf)
		glyf = append(glyf, data...)
		if !ok || !renumberComponents(glyf[start:], renumber) {
			return nil, fmt.Errorf("glyph %d is cut short", glyphs[i])
		}
		glyf = padded(glyf)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		hmtx = t.appendMetrics(hmtx, glyphs[i])
	}
	if len(glyphs) > math.MaxUint16 {
		return nil, errors.New("its glyphs have too many components")
	}
	head, hhea, maxp := slices.Clone(t.head), slices.Clone(t.hhea), slices.Clone(t.maxp)
	head.set(headLongLoca, 1)
	hhea.set(hheaMetrics, len(glyphs))
	maxp.set(maxpGlyphs, len(glyphs))
	tables := map[string]table{"head": head, "hhea": hhea, "maxp": maxp, "hmtx": hmtx, "loca": loca, "glyf": glyf}
	for _, tag := range []string{"cvt ", "fpgm", "prep"} {
		if hints := t.font.Table(tag); len(hints) > 0 {
			tables[tag] = hints
		}
	}
	return fontFile(tables), nil
}

// glyph returns a glyph's data, or false if it lies outside the tables.
func (t *trueType) glyph(id frame.GlyphID) (table, bool) {
	var start, end int64
	i, long := int(id), t.head.unsigned(headLongLoca) != 0
	switch {
	case long && 4*i+8 <= len(t.loca):
		start, end = int64(binary.BigEndian.Uint32(t.loca[4*i:])), int64(binary.BigEndian.Uint32(t.loca[4*i+4:]))
	case !long && 2*i+4 <= len(t.loca):
		start, end = 2*int64(t.loca.unsigned(2*i)), 2*int64(t.loca.unsigned(2*i+2))
	default:
		return nil, false
	}
	if start > end || end > int64(len(t.glyf)) {
		return nil, false
	}
	return t.glyf[start:end], true
}

// appendMetrics adds a glyph's advance and left bearing. Glyphs past the last
// full entry share its advance.
func (t *trueType) appendMetrics(hmtx table, id frame.GlyphID) table {
	i, full := int(id), t.hhea.unsigned(hheaMetrics)
	if i < full {
		return append(hmtx, t.hmtx[4*i:4*i+4]...)
	}
	hmtx = append(hmtx, t.hmtx[4*full-4:4*full-2]...)
	return binary.BigEndian.AppendUint16(hmtx, uint16(t.hmtx.signed(4*full+2*(i-full))))
}

// renumberComponents rewrites the references of a composite glyph. It returns
// false if the glyph ends too soon.
func renumberComponents(glyph table, renumber func(frame.GlyphID) int) bool {
	const (
		headerSize = 10

		wordArguments = 1 << 0
		oneScale      = 1 << 3
		more          = 1 << 5
		twoScales     = 1 << 6
		fullMatrix    = 1 << 7
	)
	if contours := glyph.signed(0); contours >= 0 {
		return true
	}
	for at := headerSize; at+4 <= len(glyph); {
		flags := glyph.unsigned(at)
		glyph.set(at+2, renumber(frame.GlyphID(glyph.unsigned(at+2))))
		if flags&more == 0 {
			return true
		}
		at += 6
		if flags&wordArguments != 0 {
			at += 2
		}
		switch {
		case flags&oneScale != 0:
			at += 2
		case flags&twoScales != 0:
			at += 4
		case flags&fullMatrix != 0:
			at += 8
		}
	}
	return false
}

// fontFile joins tables under a directory. It changes the head table.
func fontFile(tables map[string]table) []byte {
	const (
		version       = 0x00010000
		headerSize    = 12
		entrySize     = 16
		wholeChecksum = 0xb1b0afba
	)
	binary.BigEndian.PutUint32(tables["head"][headChecksum:], 0)
	file := make(table, headerSize+entrySize*len(tables))
	depth := bits.Len(uint(len(tables))) - 1
	binary.BigEndian.PutUint32(file, version)
	for i, field := range []int{len(tables), entrySize << depth, depth, entrySize * (len(tables) - 1<<depth)} {
		file.set(4+2*i, field)
	}
	var headStart int
	for i, tag := range slices.Sorted(maps.Keys(tables)) {
		start := len(file)
		if tag == "head" {
			headStart = start
		}
		file = padded(append(file, tables[tag]...))
		entry := file[headerSize+entrySize*i:]
		copy(entry, tag)
		binary.BigEndian.PutUint32(entry[4:], checksum(file[start:]))
		binary.BigEndian.PutUint32(entry[8:], uint32(start))
		binary.BigEndian.PutUint32(entry[12:], uint32(len(tables[tag])))
	}
	binary.BigEndian.PutUint32(file[headStart+headChecksum:], wholeChecksum-checksum(file))
	return file
}

func padded(t table) table { return append(t, make(table, -len(t)&3)...) }

func checksum(t table) uint32 {
	var sum uint32
	for word := range slices.Chunk(t, 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	return sum
}
