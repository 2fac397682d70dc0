package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kitpress/internal/testtool"
)

// colouredGame gives piece n a front and a back of colours that tell n, with
// green in the top left corner of each.
func colouredGame(components string) string {
	return `
templates:
  front:
    size: poker
    background: ${mix("#000000", "#ff0000", n / 255)}
    draw: [{shape: rect, box: [0, 0, 25%, 25%], fill: "#00ff00"}]
  back:
    background: ${mix("#000000", "#0000ff", n / 255)}
    draw: [{shape: rect, box: [0, 0, 25%, 25%], fill: "#00ff00"}]
  common: {background: "#0000ff"}
  disc: {extends: front, size: 25, shape: circle}
  hex: {extends: front, size: 44, shape: hex}
components:
` + components
}

var (
	green = color.RGBA{G: 255, A: 255}
	white = color.RGBA{255, 255, 255, 255}
)

func frontOf(n int) color.RGBA { return color.RGBA{R: uint8(n), A: 255} }
func backOf(n int) color.RGBA  { return color.RGBA{B: uint8(n), A: 255} }

func readPicture(t *testing.T, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return decodePNG(t, data)
}

// colourAt returns the colour at shares of the way across and down a box.
func colourAt(picture image.Image, box image.Rectangle, x, y float64) color.RGBA {
	at := box.Min.Add(image.Pt(int(x*float64(box.Dx()-1)), int(y*float64(box.Dy()-1))))
	return color.RGBAModel.Convert(picture.At(at.X, at.Y)).(color.RGBA)
}

type savedObject struct {
	Name, Nickname       string
	Transform            struct{ PosX, PosY, PosZ, RotY, RotZ, ScaleX float64 }
	CardID               int
	SidewaysCard, Locked bool
	DeckIDs              []int
	ContainedObjects     []savedObject
	CustomDeck           map[int]savedSheet
	CustomImage          struct {
		ImageURL, ImageSecondaryURL string
		CustomTile                  struct{ Type int }
	}
}

type savedSheet struct {
	FaceURL, BackURL         string
	NumWidth, NumHeight      int
	BackIsHidden, UniqueBack bool
	Type                     int
}

// A simulator loads a saved object as Tabletop Simulator is documented to.
type simulator struct {
	*testing.T
	ObjectStates []savedObject
	pictures     map[string]image.Image
}

func loadSaved(t *testing.T, components string) *simulator {
	t.Helper()
	s := &simulator{T: t, pictures: map[string]image.Image{}}
	if err := json.Unmarshal([]byte(readFile(t, written(t, "*/g.json", "export tts", colouredGame(components)))), s); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *simulator) picture(address string) image.Image {
	if s.pictures[address] == nil {
		path, isLocal := strings.CutPrefix(address, "file:///")
		if !filepath.IsAbs(path) {
			path = "/" + path
		}
		picture := readPicture(s.T, path)
		if size := picture.Bounds().Size(); !isLocal || max(size.X, size.Y) > 4096 {
			s.Fatalf("%s is %v", address, size)
		}
		s.pictures[address] = picture
	}
	return s.pictures[address]
}

// side returns the picture and the cell that show one side of a card of a deck.
func (s *simulator) side(deck savedObject, id int, isBack bool) (image.Image, image.Rectangle) {
	sheet, slot := deck.CustomDeck[id/100], id%100
	if sheet.NumWidth > 10 || sheet.NumHeight > 7 || slot >= sheet.NumWidth*sheet.NumHeight || !sheet.BackIsHidden {
		s.Fatalf("card %d is on the sheet %+v", id, sheet)
	}
	picture := s.picture(sheet.FaceURL)
	if isBack {
		if picture = s.picture(sheet.BackURL); !sheet.UniqueBack {
			return picture, picture.Bounds()
		}
	}
	size := picture.Bounds().Size()
	if size.X%sheet.NumWidth+size.Y%sheet.NumHeight != 0 {
		s.Fatalf("%v has no whole cells for %+v", size, sheet)
	}
	w, h := size.X/sheet.NumWidth, size.Y/sheet.NumHeight
	return picture, image.Rect(0, 0, w, h).Add(image.Pt(slot%sheet.NumWidth*w, slot/sheet.NumWidth*h))
}

// corners returns the very corners of a side, clockwise from the top left.
func (s *simulator) corners(deck savedObject, id int, isBack bool) [4]color.RGBA {
	picture, cell := s.side(deck, id, isBack)
	return [4]color.RGBA{colourAt(picture, cell, 0, 0), colourAt(picture, cell, 1, 0), colourAt(picture, cell, 1, 1), colourAt(picture, cell, 0, 1)}
}

func upright(c color.RGBA) [4]color.RGBA { return [4]color.RGBA{green, c, c, c} }

func TestEveryCardPointsAtItsOwnPicture(t *testing.T) {
	testtool.SkipIfShort(t)
	for _, count := range []int{1, 69, 70, 71, 141, 150} {
		t.Run(strconv.Itoa(count), func(t *testing.T) {
			t.Parallel()
			// Small cards keep the pictures small, and one deck is large enough to be scaled down.
			size := map[bool]string{true: "poker", false: "10x14mm"}[count == 70]
			s := loadSaved(t, fmt.Sprintf(`  cards: {template: front, back: back, size: %s, for: {n: %d}, fields: {title: "${n}"}}`, size, count))
			deck, want := s.ObjectStates[0], "DeckCustom"
			cards, ids := deck.ContainedObjects, deck.DeckIDs
			if count == 1 {
				cards, ids, want = s.ObjectStates, []int{deck.CardID}, "CardCustom"
			}
			if len(s.ObjectStates) != 1 || deck.Name != want || len(cards) != count || len(ids) != count || len(deck.CustomDeck) != (count+69)/70 {
				t.Fatalf("got a %s of %d cards and %d ids on %d sheets", deck.Name, len(cards), len(ids), len(deck.CustomDeck))
			}
			for i, card := range cards {
				if id := ids[i]; card.CardID != id || card.Nickname != strconv.Itoa(i+1) || card.CustomDeck[id/100] != deck.CustomDeck[id/100] {
					t.Fatalf("card %d of the deck, %d, is %+v", i+1, id, card)
				}
				if front, back := s.corners(deck, ids[i], false), s.corners(deck, ids[i], true); front != upright(frontOf(i+1)) || back != upright(backOf(i+1)) {
					t.Fatalf("card %d shows %v and %v", i+1, front, back)
				}
			}
		})
	}
}

func TestEveryKindIsOnTheTable(t *testing.T) {
	s := loadSaved(t, `
  wide: {template: front, back: common, size: 30x20mm, count: 2, for: {n: 2}}
  bare: {template: front, back: '${n == 1 ? "back":""}', size: 20x30mm, for: {n: 2}}
  notes: {kind: money, template: front, size: 30x20mm, count: 3, for: {n: 2}}
  coins: {kind: tokens, template: disc, back: back, count: 2, fields: {n: 7}}
  land: {kind: tiles, template: hex, fields: {n: 8}}
  pawns: {kind: standees, template: front, back: back, size: 20x30mm, count: 2, fields: {n: 9}}
  map: {kind: board, template: front, size: 100x50mm, fields: {n: 10}}
  box: {kind: box, holds: [bare]}`)
	named := map[string][]savedObject{}
	for i, o := range s.ObjectStates {
		named[o.Name] = append(named[o.Name], o)
		for _, other := range s.ObjectStates[:i] {
			a, b := o.Transform, other.Transform
			isPiled := o.CustomImage.ImageURL != "" && o.CustomImage == other.CustomImage && a.PosY != b.PosY
			if math.Hypot(a.PosX-b.PosX, a.PosZ-b.PosZ) < 1.3 && !isPiled {
				t.Errorf("%+v is on top of %+v", o, other)
			}
		}
	}
	decks, tiles, figures := named["DeckCustom"], named["Custom_Tile"], named["Figurine_Custom"]
	if len(decks) != 4 || len(tiles) != 4 || len(figures) != 2 || len(named) != 3 {
		t.Fatalf("got %+v", named)
	}

	bare, wide, notes := decks[0], decks[1], decks[2:]
	if red := frontOf(2); !wide.SidewaysCard || wide.Transform.RotZ != 180 || !slices.Equal(wide.DeckIDs, []int{100, 100, 101, 101}) ||
		s.corners(wide, 101, false) != [4]color.RGBA{red, green, red, red} ||
		wide.CustomDeck[1].UniqueBack || s.corners(wide, 101, true)[0] != backOf(255) {
		t.Errorf("the sideways deck is %+v", wide)
	}
	if s.corners(bare, 200, true) != upright(backOf(1)) || s.corners(bare, 201, true) != [4]color.RGBA{white, white, white, white} {
		t.Errorf("the deck with one back is %+v", bare)
	}
	for i, pile := range notes {
		if len(pile.DeckIDs) != 3 || pile.Transform.RotZ != 0 || s.corners(pile, pile.DeckIDs[2], false) != upright(frontOf(i+1)) {
			t.Errorf("a pile of money is %+v", pile)
		}
	}

	for i, want := range []struct {
		savedObject
		front, back color.RGBA
		shape       int
		width       int
	}{
		{tiles[0], frontOf(8), white, 1, 600}, {tiles[1], frontOf(10), white, 0, 1181},
		{tiles[2], frontOf(7), backOf(7), 2, 295}, {figures[0], frontOf(9), backOf(9), 0, 236},
	} {
		front, back := s.picture(want.CustomImage.ImageURL), s.picture(want.CustomImage.ImageSecondaryURL)
		if colourAt(front, front.Bounds(), 0.5, 0.5) != want.front || colourAt(back, back.Bounds(), 0.5, 0.5) != want.back ||
			want.CustomImage.CustomTile.Type != want.shape || front.Bounds().Dx() != want.width || want.Locked != (i == 1) {
			t.Errorf("%v: got %+v", front.Bounds(), want.savedObject)
		}
	}
	if ratio := tiles[1].Transform.ScaleX / tiles[2].Transform.ScaleX; math.Abs(ratio-2) > 0.01 {
		t.Errorf("a board 50 mm deep is %g times a coin of 25", ratio)
	}
}

func TestSidewaysCardsAreTurnedClockwise(t *testing.T) {
	const hex = 3
	for _, test := range []struct {
		cut        string
		outline    int
		isSideways bool
	}{
		{"template: front, size: 30x20mm", 0, true},
		{"template: front, size: 20x30mm", 0, false},
		{"template: hex, size: 26x30mm", hex, true},
		{"template: hex, size: 30x26mm", hex, false},
	} {
		s := loadSaved(t, "  c: {back: back, for: {n: 2}, "+test.cut+"}")
		deck := s.ObjectStates[0]
		greenAt, facing := 0.22, 180.0
		if test.isSideways {
			greenAt, facing = 0.78, 90
		}
		for _, isBack := range []bool{false, true} {
			picture, cell := s.side(deck, 101, isBack)
			if colourAt(picture, cell, greenAt, 0.22) != green || (cell.Dx() > cell.Dy()) != (test.outline == hex) {
				t.Errorf("%s: a face of %v is turned the wrong way", test.cut, cell.Size())
			}
		}
		for _, o := range append(deck.ContainedObjects, deck) {
			if o.SidewaysCard != test.isSideways || o.Transform.RotY != facing || o.CustomDeck[1].Type != test.outline {
				t.Errorf("%s: got %+v", test.cut, o)
			}
		}
	}
}

func TestServicesGetTheirExactPixels(t *testing.T) {
	for _, test := range []struct {
		service, size, kind, product, front string
		pixels                              image.Point
		bleed                               float64
	}{
		{"tgc", "poker", "cards", "Poker Deck", "c/1[face,6].png", image.Pt(825, 1125), 37.5},
		{"tgc", "bridge", "cards", "Bridge Deck", "c/1[face,6].png", image.Pt(750, 1125), 37.5},
		{"tgc", "tarot", "cards", "Tarot Deck", "c/1[face,6].png", image.Pt(900, 1500), 37.5},
		{"tgc", "small square", "cards", "Small Square Deck", "c/1[face,6].png", image.Pt(825, 825), 37.5},
		{"tgc", "small square", "tiles", "Medium Square Tile", "c/1[face,6].png", image.Pt(825, 825), 37.5},
		{"tgc", "14x14mm", "tokens", "Small Square Chit", "c/1[face,6].png", image.Pt(225, 225), 37.5},
		{"mpc", "poker", "cards", "Poker size", "c/1.x6.png", image.Pt(822, 1122), 36},
		{"mpc", "63x88mm", "cards", "Poker size", "c/1.x6.png", image.Pt(822, 1122), 36},
		{"mpc", "tarot", "cards", "Tarot size", "c/1.x6.png", image.Pt(897, 1497), 36},
	} {
		game := colouredGame(fmt.Sprintf("  c: {kind: %s, template: front, back: back, size: %s, items: [{id: 1, n: 9, count: 6}]}", test.kind, test.size))
		folder := written(t, "*", "export "+test.service, game)
		rows, err := csv.NewReader(strings.NewReader(readFile(t, filepath.Join(folder, "counts.csv")))).ReadAll()
		if err != nil || len(rows) != 2 || !slices.Equal(rows[1][:5], []string{"c", test.product, "1", "6", test.front}) {
			t.Fatalf("%+v: got %v, %v", test, rows, err)
		}
		for name, ground := range map[string]color.RGBA{rows[1][4]: frontOf(9), rows[1][5]: backOf(9)} {
			picture := readPicture(t, filepath.Join(folder, name))
			box := picture.Bounds()
			// The green corner ends a quarter of the way across the cut.
			edge := int(test.bleed + (float64(box.Dx())-2*test.bleed)/4)
			got := []color.RGBA{colourAt(picture, box, 0, 0), colourAt(picture, box, 1, 1), colourAt(picture, image.Rect(edge-1, 0, edge, 1), 0, 0), colourAt(picture, image.Rect(edge+1, 0, edge+2, 1), 0, 0)}
			if box.Size() != test.pixels || !slices.Equal(got, []color.RGBA{green, ground, green, ground}) {
				t.Errorf("%+v: %s is %v, with %v", test, name, box.Size(), got)
			}
		}
	}
}

func TestAWideCardIsTurnedAsOnePiece(t *testing.T) {
	folder := written(t, "*", "export mpc", colouredGame("  c: {template: front, back: back, size: mini landscape, items: [{id: 1, n: 9}]}"))
	front, back := readPicture(t, filepath.Join(folder, "c", "1.png")), readPicture(t, filepath.Join(folder, "c", "1.back.png"))
	// The card's top is at the left of its front, and so at the right of its back.
	if box := front.Bounds(); box.Size() != image.Pt(597, 822) || colourAt(front, box, 0, 1) != green || colourAt(back, box, 1, 0) != green {
		t.Errorf("the faces are %v, or turned the wrong way", box)
	}
}
