package pdf

import (
	"encoding/binary"
	"maps"
	"reflect"
	"slices"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"

	"kitpress/internal/frame"
	fontsource "kitpress/layout/fonts"
	"kitpress/layout/text"
)

// glyphsOf returns the default font, and the glyphs with which it sets a word.
func glyphsOf(word string) (frame.Font, []frame.GlyphID) {
	block := text.NewLibrary(fontsource.Local{}, nil).NewShaper().Shape([]text.Span{{Text: word, Style: text.Style{Color: frame.Black}}}, text.Options{}).Wrap(4, 500)
	run := block.Draw(frame.Rect{W: 500})[0].(*frame.Run)
	ids := []frame.GlyphID{0}
	for _, glyph := range run.Glyphs {
		ids = append(ids, glyph.ID)
	}
	return run.Font, ids
}

func tablesOf(file []byte) map[string]table {
	tables := map[string]table{}
	for entry := range slices.Chunk(file[12:12+16*table(file).unsigned(4)], 16) {
		tables[string(entry[:4])] = file[binary.BigEndian.Uint32(entry[8:]):][:binary.BigEndian.Uint32(entry[12:])]
	}
	return tables
}

// parsed reads tables with another library, which insists on some that PDF does not need.
func parsed(t *testing.T, tables map[string]table, from frame.Font) *sfnt.Font {
	t.Helper()
	tables = maps.Clone(tables)
	tables["head"] = slices.Clone(tables["head"])
	tables["cmap"], tables["OS/2"] = from.Table("cmap"), from.Table("OS/2")
	tables["post"] = append(table{0, 3, 0, 0}, make(table, 28)...)
	f, err := sfnt.Parse(fontFile(tables))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestSubsetKeepsOutlinesAndWidths(t *testing.T) {
	face, ids := glyphsOf("AÅéAǺ½")
	tt := readTrueType(face)
	file, err := tt.subset(ids)
	if err != nil {
		t.Fatal(err)
	}
	if sum := checksum(file); sum != 0xb1b0afba {
		t.Errorf("checksum = %x", sum)
	}
	whole := parsed(t, map[string]table{"head": tt.head, "hhea": tt.hhea, "maxp": tt.maxp, "hmtx": tt.hmtx, "loca": tt.loca, "glyf": tt.glyf}, face)
	subset := parsed(t, tablesOf(file), face)
	if n := subset.NumGlyphs(); n <= len(ids) || n > 3*len(ids) {
		t.Errorf("%d glyphs for %d and their components", n, len(ids))
	}
	const size = 2048 << 6
	for i, id := range ids {
		want, _ := whole.LoadGlyph(nil, sfnt.GlyphIndex(id), size, nil)
		got, err := subset.LoadGlyph(nil, sfnt.GlyphIndex(i), size, nil)
		if err != nil || i > 0 && len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("glyph %d has another outline (%v)", id, err)
		}
		wantWidth, _ := whole.GlyphAdvance(nil, sfnt.GlyphIndex(id), size, font.HintingNone)
		if width, err := subset.GlyphAdvance(nil, sfnt.GlyphIndex(i), size, font.HintingNone); err != nil || width != wantWidth {
			t.Errorf("glyph %d is %v wide, want %v (%v)", id, width, wantWidth, err)
		}
	}
}

func TestSubsetRefusesDamagedTables(t *testing.T) {
	face, ids := glyphsOf("é")
	noData, noIndex := readTrueType(face), readTrueType(face)
	noData.glyf, noIndex.loca = noData.glyf[:10], noIndex.loca[:10]
	for _, damaged := range []*trueType{noData, noIndex} {
		if _, err := damaged.subset(ids); err == nil {
			t.Error("a font cut short gave a subset")
		}
	}
}

func FuzzSubset(f *testing.F) {
	face, _ := glyphsOf("a")
	sound := readTrueType(face)
	const composite = "\xff\xff\x00\x00\x00\x00\x00\x00\x00\x00\x00\x21\x00\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	f.Add([]byte(composite), []byte{0, 0, 0, 12, 0, 12}, false)
	f.Add([]byte(composite), []byte{0, 0, 0, 0, 0, 0, 0, 19}, true)
	f.Fuzz(func(t *testing.T, glyf, loca []byte, long bool) {
		tt := *sound
		tt.glyf, tt.loca, tt.head = glyf, loca, slices.Clone(sound.head)
		if tt.head.set(headLongLoca, 0); long {
			tt.head.set(headLongLoca, 1)
		}
		if file, err := tt.subset([]frame.GlyphID{0}); err == nil && checksum(file) != 0xb1b0afba {
			t.Error("the subset's checksum is wrong")
		}
	})
}
