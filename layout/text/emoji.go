package text

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"

	"kitpress/internal/frame"
)

const (
	textSelector  = '\uFE0E'
	emojiSelector = '\uFE0F'
	joiner        = '\u200D'
	// In these blocks nearly everything is an emoji.
	firstPictograph, lastPictograph = 0x1F000, 0x1FFFF
)

// emojiByDefault is Unicode's Emoji_Presentation in the basic plane.
var emojiByDefault = &unicode.RangeTable{R16: []unicode.Range16{
	{0x231A, 0x231B, 1}, {0x23E9, 0x23EC, 1}, {0x23F0, 0x23F3, 3}, {0x25FD, 0x25FE, 1},
	{0x2614, 0x2615, 1}, {0x2648, 0x2653, 1}, {0x267F, 0x2693, 20}, {0x26A1, 0x26A1, 1},
	{0x26AA, 0x26AB, 1}, {0x26BD, 0x26BE, 1}, {0x26C4, 0x26C5, 1}, {0x26CE, 0x26D4, 6},
	{0x26EA, 0x26EA, 1}, {0x26F2, 0x26F3, 1}, {0x26F5, 0x26FA, 5}, {0x26FD, 0x2705, 8},
	{0x270A, 0x270B, 1}, {0x2728, 0x2728, 1}, {0x274C, 0x274E, 2}, {0x2753, 0x2755, 1},
	{0x2757, 0x2757, 1}, {0x2795, 0x2797, 1}, {0x27B0, 0x27BF, 15}, {0x2B1B, 0x2B1C, 1},
	{0x2B50, 0x2B55, 5},
}}

// wantsColor reports whether a cluster is best drawn as a colour emoji.
func wantsColor(cluster []rune) bool {
	if slices.Contains(cluster, textSelector) {
		return false
	}
	return unicode.Is(emojiByDefault, cluster[0]) ||
		slices.ContainsFunc(cluster, func(r rune) bool {
			return r == emojiSelector || r >= firstPictograph && r <= lastPictograph ||
				r == joiner && unicode.IsSymbol(cluster[0])
		})
}

// picture returns a glyph's bitmap, placed from the glyph's origin in
// frame.UnitsPerEm, or an error if it has none.
func (t *parsedFace) picture(id frame.GlyphID) (*frame.Picture, error) {
	return t.pictures.Get(id, func() (*frame.Picture, error) { return t.readPicture(font.GID(id)) })
}

func (t *parsedFace) readPicture(id font.GID) (*frame.Picture, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	const maxSide = 1024
	bitmap, _ := t.reader.GlyphDataBitmap(id)
	config, err := png.DecodeConfig(bytes.NewReader(bitmap.Data))
	if err != nil || max(config.Width, config.Height) > maxSide {
		return nil, errDamaged
	}
	pixels := sync.OnceValue(func() *image.NRGBA {
		pixels := image.NewNRGBA(image.Rect(0, 0, config.Width, config.Height))
		if decoded, err := png.Decode(bytes.NewReader(bitmap.Data)); err == nil {
			draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
		}
		return pixels
	})
	ink, _ := t.reader.GlyphExtents(id)
	scaled := func(units float32) frame.Length { return frame.Length(float64(units) * t.scale) }
	img := &frame.Image{Hash: frame.HashOf(bitmap.Data), Width: config.Width, Height: config.Height, Pixels: pixels}
	box := frame.Rect{X: scaled(ink.XBearing), Y: scaled(-ink.YBearing), W: scaled(ink.Width), H: scaled(-ink.Height)}
	return &frame.Picture{Image: img, Box: box}, nil
}
