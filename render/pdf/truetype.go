package pdf

import (
	"cmp"
	"encoding/binary"
	"fmt"

	"kitpress/internal/frame"
)

// Where fields stand in the tables of a TrueType font, and the tables' sizes.
const (
	headChecksum   = 8
	headUnitsPerEm = 18
	headBounds     = 36
	headLongLoca   = 50
	headSize       = 54

	hheaAscent  = 4
	hheaDescent = 6
	hheaMetrics = 34
	hheaSize    = 36

	maxpGlyphs = 4
	maxpSize   = 6

	postItalicAngle = 4
	os2CapHeight    = 88
)

// A table is raw font data.
type table []byte

func (t table) unsigned(at int) int { return int(binary.BigEndian.Uint16(t[at:])) }

// signed returns a field, or 0 if the table stops short of it.
func (t table) signed(at int) int {
	if at+2 > len(t) {
		return 0
	}
	return int(int16(binary.BigEndian.Uint16(t[at:])))
}

func (t table) set(at, value int) { binary.BigEndian.PutUint16(t[at:], uint16(value)) }

// A trueType is a face that can be embedded as it is.
type trueType struct {
	font                               frame.Font
	head, hhea, maxp, hmtx, loca, glyf table
}

// readTrueType returns nil unless font has sound TrueType tables.
func readTrueType(font frame.Font) *trueType {
	t := &trueType{
		font: font, head: font.Table("head"), hhea: font.Table("hhea"), maxp: font.Table("maxp"),
		hmtx: font.Table("hmtx"), loca: font.Table("loca"), glyf: font.Table("glyf"),
	}
	if len(t.head) < headSize || len(t.hhea) < hheaSize || len(t.maxp) < maxpSize || len(t.glyf) == 0 {
		return nil
	}
	metrics := t.hhea.unsigned(hheaMetrics)
	if metrics == 0 || len(t.hmtx) < 4*metrics || t.head.unsigned(headUnitsPerEm) == 0 {
		return nil
	}
	return t
}

// trueTypeFont builds a composite font in which a code is a glyph of the subset.
func (s *subset) trueTypeFont() (object, error) {
	glyphs := []frame.GlyphID{0}
	for _, c := range s.characters {
		glyphs = append(glyphs, c.glyph)
	}
	file, err := s.face.trueType.subset(glyphs)
	if err != nil {
		return object{}, fmt.Errorf("the font %s is damaged: %w", s.face.font.Name(), err)
	}
	name := s.taggedName()
	descriptor := object{
		dict:  "/Type/FontDescriptor/FontName/" + name + s.face.trueType.description() + "/FontFile2 " + link,
		links: []*resource{part(newStream(fmt.Sprintf("/Length1 %d", len(file)), file))},
	}
	descendant := object{
		dict: "/Type/Font/Subtype/CIDFontType2/BaseFont/" + name +
			"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/CIDToGIDMap/Identity" +
			"/W[1" + s.widths() + "]/FontDescriptor " + link,
		links: []*resource{part(descriptor)},
	}
	return object{
		dict: "/Type/Font/Subtype/Type0/BaseFont/" + name +
			"/Encoding/Identity-H/DescendantFonts[" + link + "]/ToUnicode " + link,
		links: []*resource{part(descendant), s.toUnicode()},
	}, nil
}

// description returns the measurements that a font descriptor must have.
func (t *trueType) description() string {
	const symbolic, italic = 1 << 2, 1 << 6
	scaled := func(from table, at int) int {
		return from.signed(at) * frame.UnitsPerEm / t.head.unsigned(headUnitsPerEm)
	}
	flags, angle := symbolic, table(t.font.Table("post")).signed(postItalicAngle)
	if angle != 0 {
		flags |= italic
	}
	capHeight := cmp.Or(scaled(t.font.Table("OS/2"), os2CapHeight), scaled(t.hhea, hheaAscent))
	var box [4]int
	for i := range box {
		box[i] = scaled(t.head, headBounds+2*i)
	}
	return fmt.Sprintf("/Flags %d/FontBBox%d/ItalicAngle %d/Ascent %d/Descent %d/CapHeight %d/StemV 80",
		flags, box, angle, scaled(t.hhea, hheaAscent), scaled(t.hhea, hheaDescent), capHeight)
}
