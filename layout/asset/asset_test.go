package asset_test

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"kitpress/game"
	"kitpress/internal/frame"
	"kitpress/layout/asset"
	"kitpress/layout/fonts"
	"kitpress/layout/svg"
)

func store(files map[string]string) *asset.Store {
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return asset.NewStore(&game.Files{Folders: []*game.Folder{{FS: folder, Dir: "."}}}, fonts.Local{})
}

func drawing(elements string) string { return `<svg viewBox="0 0 90 90">` + elements + `</svg>` }

func TestAPictureIsReadOnceHoweverItIsSpelt(t *testing.T) {
	s := store(map[string]string{
		"art/town.svg":  drawing(`<use id="house" href="parts.svg#wall"/>`),
		"art/parts.svg": drawing(`<rect id="wall" width="4" height="2"/>`),
	})
	first, err := s.Picture("art/town.svg#house", svg.Tint{})
	if err != nil || first.Frame.Size != (frame.Size{W: 4, H: 2}) {
		t.Fatalf("got %+v, %v", first, err)
	}
	if again, _ := s.Picture(`.\art\town.svg#house`, svg.Tint{}); again.Frame != first.Frame {
		t.Error("it was drawn again")
	}
}

func TestPicturesThatCannotBeHad(t *testing.T) {
	s := store(map[string]string{"a.png": "words", "a.svg": drawing("")})
	for name, want := range map[string]string{
		"https://example.org/a.png": "not fetched from the web",
		"a.png":                     "not a PNG or JPEG",
		"a.svg#house":               `no part "house"`,
	} {
		if _, err := s.Picture(name, svg.Tint{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestIconsAreBuiltInOrInAPack(t *testing.T) {
	s := store(map[string]string{"icons/a.json": `{"prefix": "my", "icons": {"dot": {"body": "<circle r='4'/>"}}}`})
	for name, want := range map[string]bool{"coin": true, "my:dot": true, "dot": false, "my:coin": false, "x:dot": false} {
		if _, found, err := s.FindIcon(name); found != want || err != nil {
			t.Errorf("%s: got %v, %v", name, found, err)
		}
	}
}

func fontsIn(items []frame.Item) (names []string) {
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Run:
			names = append(names, item.Font.Name())
		case *frame.Group:
			names = append(names, fontsIn(item.Items)...)
		}
	}
	return slices.Compact(names)
}

func TestADrawingSetsAllItsHanInOneFont(t *testing.T) {
	// The game's font has only the first of the two characters.
	s := store(map[string]string{
		"fonts/a.ttf": fontWith('玩'),
		"a.svg":       drawing(`<text y="20">玩</text><text y="40">家</text>`),
	})
	picture, err := s.Picture("a.svg", svg.Tint{})
	if err != nil {
		t.Fatal(err)
	}
	if got := fontsIn(picture.Frame.Items); !slices.Equal(got, []string{"NotoSansJP-Regular"}) {
		t.Errorf("it is set in %q", got)
	}
}

// fontWith returns a font whose character map has only r.
func fontWith(r rune) string {
	font := slices.Clone(goregular.TTF)
	_, record, _ := bytes.Cut(font, []byte("cmap"))
	cmap := []uint16{0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 0, uint16(r), 0, uint16(r), 0, 40}
	_, _ = binary.Encode(font[binary.BigEndian.Uint32(record[4:]):], binary.BigEndian, cmap)
	return string(font)
}
