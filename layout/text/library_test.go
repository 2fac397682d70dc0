package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	arabicregular "eliasnaur.com/font/noto/sans/arabic/regular"
	notojp "eliasnaur.com/font/noto/sans/jp/regular"
	ot "github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
	"kitpress/layout/fonts"
)

func file(name string, data []byte) File {
	return File{Name: name, Read: func() ([]byte, error) { return data, nil }}
}

// edited returns a font with some tables replaced or added, and nil ones dropped.
func edited(t *testing.T, data []byte, changes map[string][]byte) []byte {
	t.Helper()
	all, err := directories(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for tag, at := range all[0] {
		if _, changed := changes[tag]; !changed {
			changes[tag] = data[at.start:at.end:at.end]
		}
	}
	var tables []ot.Table
	for tag, content := range changes {
		if content != nil {
			tables = append(tables, ot.Table{Tag: ot.MustNewTag(tag), Content: content})
		}
	}
	slices.SortFunc(tables, func(a, b ot.Table) int { return strings.Compare(a.Tag.String(), b.Tag.String()) })
	return ot.WriteTTF(tables)
}

func words(values ...uint16) []byte {
	data, _ := binary.Append(nil, binary.BigEndian, values)
	return data
}

// renamed returns a font whose family and PostScript names are both name.
func renamed(t *testing.T, data []byte, name string) []byte {
	t.Helper()
	text := words(utf16.Encode([]rune(name))...)
	n := uint16(len(text))
	return edited(t, data, map[string][]byte{"name": append(words(0, 2, 30, 3, 1, 0x409, 1, n, 0, 3, 1, 0x409, 6, n, 0), text...)})
}

// collected joins fonts into a TTC.
func collected(fonts ...[]byte) []byte {
	data := append([]byte("ttcf"), words(1, 0, 0, uint16(len(fonts)))...)
	data = append(data, make([]byte, 4*len(fonts))...)
	for i, font := range fonts {
		start := len(data)
		binary.BigEndian.PutUint32(data[12+4*i:], uint32(start))
		data = append(data, font...)
		for table := range int(binary.BigEndian.Uint16(font[4:])) {
			offset := data[start+12+16*table+8:]
			binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(start))
		}
	}
	return data
}

func installed(t *testing.T, fonts map[string][]byte) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range fonts {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func setIn(t *testing.T, library *Library, name, source string, style Style, o Options) []frame.Item {
	t.Helper()
	var err error
	if style.Family, err = library.Family(name); err != nil {
		t.Fatal(err)
	}
	return library.NewShaper().Shape(spansOf(source, style), o).Wrap(10, unlimited).Draw(frame.Rect{})
}

func TestFamiliesAndWeights(t *testing.T) {
	library := isolated(
		[]File{file("go.ttc", collected(goregular.TTF, gobold.TTF)), file("mine.ttf", renamed(t, goregular.TTF, "DejaVu Sans"))},
		installed(t, map[string][]byte{"a.TTF": renamed(t, gobold.TTF, "Installed"), "b.ttf": []byte("junk")}))
	for _, c := range []struct {
		name  string
		style Style
		want  string
	}{
		{"", Style{}, "Roboto-Regular"},
		{"Sans", Style{Weight: Black, Italic: true}, "Roboto-BlackItalic"},
		{"serif", Style{Weight: Medium}, "DejaVuSerif"},
		{"roboto condensed", Style{Weight: Black}, "RobotoCondensed-Bold"},
		{"GO", Style{}, "GoRegular"},
		{"Go", Style{Weight: Bold}, "Go-Bold"},
		{"DejaVu Sans", Style{}, "DejaVu Sans"},
		{"installed", Style{}, "Installed"},
	} {
		if got := fontsIn(setIn(t, library, c.name, "a", c.style, Options{})); got != c.want {
			t.Errorf("%q %+v is %s, want %s", c.name, c.style, got, c.want)
		}
	}
}

func TestUnknownFamily(t *testing.T) {
	for name, want := range map[string]string{"Robotto": `did you mean "Roboto"?`, "Papyrus": "fonts folder"} {
		_, err := isolated(nil).Family(name)
		if d, ok := errors.AsType[*diag.Diagnostic](err); !ok || !strings.Contains(d.Message, name) || !strings.Contains(d.Hint, want) {
			t.Errorf("%s: got %+v", name, err)
		}
	}
}

func TestUnreadableFiles(t *testing.T) {
	padded := func(size int) []byte { return append(make([]byte, 0, size), goregular.TTF...)[:size] }
	for _, c := range []struct {
		file File
		want string
	}{
		{file("empty.ttf", nil), "not a TTF"},
		{file("page.ttf", []byte("<!doctype html><html>")), "not a TTF"},
		{file("short.ttf", goregular.TTF[:5000]), "cut short"},
		{file("no-outlines.ttf", edited(t, goregular.TTF, map[string][]byte{"glyf": nil})), "damaged"},
		{file("bad-map.ttf", edited(t, goregular.TTF, map[string][]byte{"cmap": {1}})), "damaged"},
		{file("bad-head.ttf", edited(t, goregular.TTF, map[string][]byte{"head": {1}})), "damaged"},
		{file("bad-index.ttf", edited(t, goregular.TTF, map[string][]byte{"loca": {1}})), "damaged"},
		{file("huge.ttf", padded(limit.LargeFileBytes+1)), "larger than 128 MB"},
		{File{"locked.ttf", func() ([]byte, error) { return nil, &fs.PathError{Err: fs.ErrPermission} }}, "permission denied"},
	} {
		_, err := isolated([]File{c.file}).Family("Go")
		if d, ok := errors.AsType[*diag.Diagnostic](err); !ok || !strings.Contains(d.Message, c.file.Name) || !strings.Contains(d.Message, c.want) {
			t.Errorf("%s: got %v, want %q", c.file.Name, err, c.want)
		}
	}
	if _, err := isolated([]File{file("largest.ttf", padded(limit.LargeFileBytes))}).Family("Go"); err != nil {
		t.Error(err)
	}
}

func TestAFontHasFewTables(t *testing.T) {
	for tables, want := range map[int]error{128: nil, 129: errDamaged} {
		empty := slices.Concat([]byte("true\x00"), []byte{byte(tables)}, make([]byte, 6+16*tables))
		if _, err := directories(bytes.NewReader(empty)); !errors.Is(err, want) {
			t.Errorf("%d tables: got %v, want %v", tables, err, want)
		}
	}
}

func TestFontThatCannotShapeLacksTheLetters(t *testing.T) {
	// The font's lookups refer to sets of marks, which this table leaves out.
	classes := runsIn(drawn("ب", Options{}))[0].Font.Table("GDEF")
	damaged := edited(t, arabicregular.TTF, map[string][]byte{"GDEF": slices.Concat(classes[:12], words(0), classes[14:])})
	library := isolated([]File{file("a.ttf", damaged)})
	family, err := library.Family("Noto Sans Arabic")
	if err != nil {
		t.Fatal(err)
	}
	if text := library.NewShaper().Shape(spansOf("السَّلامُ", Style{Family: family}), Options{}); len(text.Missing()) == 0 {
		t.Error("nothing is missing")
	}
}

// A loggingSource notes what it is asked for.
type loggingSource struct {
	fonts.Local
	asked []string
}

func (s *loggingSource) Bundled(name string) []byte {
	s.asked = append(s.asked, name)
	return s.Local.Bundled(name)
}

func (s *loggingSource) Installed() []string {
	s.asked = append(s.asked, "the system's fonts")
	return nil
}

func TestOnlyTheFontsInUseAreReadAndOnlyOnce(t *testing.T) {
	source := &loggingSource{}
	for range 2 {
		library := NewLibrary(source, []File{{"idle.ttf", func() ([]byte, error) {
			t.Error("read the game's font")
			return nil, fs.ErrNotExist
		}}})
		setIn(t, library, "serif", "Café — **“Ωж”** 🐉", Style{}, Options{Lang: "zh"})
	}
	want := []string{"DejaVuSerif-Regular", "DejaVuSerif-Bold", "NotoColorEmoji-Regular"}
	if !slices.Equal(source.asked, want) {
		t.Errorf("asked for %q, want %q", source.asked, want)
	}
}

func TestEveryBundledFontIsWhatItIsSaidToBe(t *testing.T) {
	library := isolated(nil)
	for _, family := range append(slices.Clone(library.bundled.families), library.emoji) {
		for _, f := range family.faces {
			found, err := describe(f.from)
			if err != nil || found[0].family != family.name || found[0].italic != f.italic {
				t.Errorf("%s %+v: got %+v, %v", family.name, f.traits, found, err)
			}
		}
	}
}

func TestFallbackOrder(t *testing.T) {
	library := isolated([]File{file("go.ttf", goregular.TTF), file("other.ttf", renamed(t, dejavusans.TTF, "Other"))})
	if got := fontsIn(setIn(t, library, "Go", "aשب港", Style{}, Options{})); got != "GoRegular Other NotoSansJP-Regular" {
		t.Errorf("got %s", got)
	}
}

func TestSystemFallback(t *testing.T) {
	// One group of format 12 maps U+D55C to the glyph 40.
	hangul := words(0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 0, 0xD55C, 0, 0xD55C, 0, 40)
	library := isolated(nil, installed(t, map[string][]byte{
		"sc.otf": renamed(t, notojp.TTF, "Noto Sans SC"),
		"ko.ttf": renamed(t, edited(t, goregular.TTF, map[string][]byte{"cmap": hangul}), "Hangul"),
	}))
	for _, c := range []struct{ lang, source, want string }{
		{"ja", "港", "NotoSansJP-Regular"}, {"zh-CN", "港", "Noto Sans SC"}, {"en", "한", "Hangul"}, {"ko", "한", "Hangul"},
	} {
		if got := fontsIn(setIn(t, library, "", c.source, Style{}, Options{Lang: c.lang})); got != c.want {
			t.Errorf("%s in %s is set in %s, want %s", c.source, c.lang, got, c.want)
		}
	}
}

func TestOnlyStaticTrueTypeOffersTables(t *testing.T) {
	weightAxis := slices.Concat(words(1, 0, 16, 2, 1, 20, 0, 8), []byte("wght"), words(300, 0, 400, 0, 700, 0, 0, 256))
	restricted := slices.Clone(runsIn(drawn("a", Options{}))[0].Font.Table("OS/2"))
	restricted[9] = 2
	library := isolated([]File{
		file("a.ttf", renamed(t, edited(t, goregular.TTF, map[string][]byte{"fvar": weightAxis}), "Variable")),
		file("b.ttf", renamed(t, edited(t, goregular.TTF, map[string][]byte{"OS/2": restricted}), "Restricted")),
	})
	for name, want := range map[string]bool{"sans": true, "Noto Sans JP": false, "Variable": false, "Restricted": false} {
		run := runsIn(setIn(t, library, name, "H", Style{}, Options{}))[0]
		if got := run.Font.Table("head") != nil; got != want {
			t.Errorf("%s offers tables: %v", name, got)
		}
		id := run.Glyphs[0].ID
		if ink := run.Font.Outline(id).Bounds(); ink.Y > -650 || !near(ink.Max().Y, 0) || float64(ink.Max().X) > run.Font.Advance(id) {
			t.Errorf("%s: H covers %v", name, ink)
		}
	}
	runs := runsIn(setIn(t, library, "Variable", "a**b**", Style{}, Options{}))
	if runs[0].Font.Hash() == runs[1].Font.Hash() || runs[1].Font.Name() != "Variable_700wght" || runs[1].Outline != nil {
		t.Errorf("the variable font's bold is %s", runs[1].Font.Name())
	}
}

func FuzzFontFile(f *testing.F) {
	f.Add(goregular.TTF)
	f.Add(collected(goregular.TTF)[:400])
	f.Fuzz(func(t *testing.T, data []byte) {
		library := isolated([]File{file("a.ttf", data)})
		if own, _ := library.own(); len(own.families) > 0 {
			block := library.NewShaper().Shape(spansOf("Café", Style{Family: own.families[0]}), Options{}).Wrap(10, unlimited)
			for _, item := range block.Draw(frame.Rect{}) {
				inkOf(item)
			}
			if block.Lines != 1 {
				t.Errorf("got %d lines", block.Lines)
			}
		}
	})
}
