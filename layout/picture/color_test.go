package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"kitpress/layout/picture/picturetest"
)

func swatch(img draw.Image, c color.Color) image.Image {
	draw.Draw(img, img.Bounds(), image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func numbersChunk(kind string, numbers ...uint32) []byte {
	body, _ := binary.Append(nil, binary.BigEndian, numbers)
	return picturetest.Chunk(kind, body)
}

func gap(a, b uint8) uint8 { return max(a, b) - min(a, b) }

// The wanted colours of the profiles are those that Little CMS gives.
func TestColoursAreWhatTheFileMeans(t *testing.T) {
	box, green := image.Rect(0, 0, 8, 8), color.NRGBA{60, 160, 70, 255}
	asAdobe, asP3 := color.NRGBA{0, 161, 60, 255}, color.NRGBA{0, 163, 56, 255}
	grey := func(level uint8) color.NRGBA { return color.NRGBA{level, level, level, 255} }
	var (
		png       = asPNG(t, swatch(image.NewNRGBA(box), green))
		jpeg      = asJPEG(t, swatch(image.NewNRGBA(box), green))
		palette   = asPNG(t, image.NewPaletted(box, color.Palette{green}))
		faint     = asPNG(t, swatch(image.NewNRGBA(box), color.NRGBA{60, 160, 70, 200}))
		greyPNG   = asPNG(t, swatch(image.NewGray(box), grey(128)))
		greyJPEG  = asJPEG(t, swatch(image.NewGray(box), grey(128)))
		deepGrey  = asPNG(t, swatch(image.NewGray16(box), color.Gray16{200}))
		deepColor = asPNG(t, swatch(image.NewRGBA64(box), color.Gray16{200}))

		adobe, p3    = picturetest.AdobeRGB(), picturetest.DisplayP3()
		with, tagged = picturetest.With, picturetest.Tagged
		linear       = numbersChunk("gAMA", 100_000)
		usualGamma   = numbersChunk("gAMA", 45455)
		adobeCorners = numbersChunk("cHRM", 31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000)
		srgbCorners  = numbersChunk("cHRM", 31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000)
	)
	coded := func(points ...byte) []byte { return picturetest.Chunk("cICP", points) }
	const adobeByExif = "MM\x00\x2a\x00\x00\x00\x08" +
		"\x00\x01\x87\x69\x00\x04\x00\x00\x00\x01\x00\x00\x00\x16" +
		"\x00\x01\xa0\x05\x00\x04\x00\x00\x00\x01\x00\x00\x00\x24" +
		"\x00\x01\x00\x01\x00\x02\x00\x00\x00\x04R03\x00"
	for name, c := range map[string]struct {
		data []byte
		want color.NRGBA
	}{
		"Adobe RGB PNG":          {tagged(png, adobe), asAdobe},
		"Adobe RGB JPEG":         {tagged(jpeg, adobe), asAdobe},
		"Adobe RGB by EXIF":      {withExif(jpeg, []byte(adobeByExif)), asAdobe},
		"Adobe RGB by cHRM":      {with(png, usualGamma, adobeCorners), asAdobe},
		"Display P3 JPEG":        {tagged(jpeg, p3), asP3},
		"Display P3 by cICP":     {with(png, coded(12, 13, 0, 1)), asP3},
		"palette":                {tagged(palette, p3), asP3},
		"translucent":            {tagged(faint, p3), color.NRGBA{0, 163, 56, 200}},
		"grey PNG":               {tagged(greyPNG, picturetest.Grey(1.8)), grey(146)},
		"grey JPEG":              {tagged(greyJPEG, picturetest.Grey(1.8)), grey(146)},
		"linear":                 {with(greyPNG, linear), grey(188)},
		"16 bits of linear grey": {with(deepGrey, linear), grey(10)},
		"16 bits of linear RGB":  {with(deepColor, linear), grey(10)},
		"HDR, at 94 cd/m²":       {with(greyPNG, coded(9, 16, 0, 1)), grey(181)},
		"HLG, at 51 cd/m²":       {with(greyPNG, coded(9, 18, 0, 1)), grey(137)},
		"narrow range":           {with(greyPNG, coded(1, 8, 0, 0)), grey(189)},
		"cICP over iCCP":         {with(tagged(png, adobe), coded(12, 13, 0, 1)), asP3},
		"iCCP over unknown cICP": {with(tagged(png, adobe), coded(2, 2, 0, 1)), asAdobe},
		"iCCP over gAMA":         {with(tagged(png, adobe), linear), asAdobe},
		"sRGB over gAMA":         {with(png, linear, picturetest.Chunk("sRGB", []byte{0})), green},
		"gAMA that means sRGB":   {with(deepColor, usualGamma, srgbCorners), grey(0)},
		"cHRM of nothing":        {with(png, numbersChunk("cHRM", 0, 0, 0, 0, 0, 0, 0, 0)), green},
		"a profile left behind":  {tagged(jpeg, picturetest.CMYK()), green},
	} {
		img, err := Decode(c.data)
		if err != nil || img.HasBadProfile {
			t.Fatalf("%s: got %+v, %v", name, img, err)
		}
		got := img.Pixels().NRGBAAt(4, 4)
		if max(gap(got.R, c.want.R), gap(got.G, c.want.G), gap(got.B, c.want.B)) > 2 || got.A != c.want.A {
			t.Errorf("%s: got %v; want %v", name, got, c.want)
		}
	}
}

func TestConversionAgreesWithImageMagick(t *testing.T) {
	srgb := filepath.Join(t.TempDir(), "srgb.icc")
	if err := os.WriteFile(srgb, picturetest.SRGB(), 0o666); err != nil {
		t.Fatal(err)
	}
	ramps := image.NewNRGBA(image.Rect(0, 0, 64, 64))
	for i := range 64 * 64 {
		ramps.SetNRGBA(i%64, i/64, color.NRGBA{uint8(i % 16 * 17), uint8(i / 16 % 16 * 17), uint8(i / 256 * 17), 255})
	}
	source := asPNG(t, ramps)
	inks := convert(t, source, "-colorspace CMYK -quality 100 jpg:-")
	for name, c := range map[string]struct {
		data    []byte
		allowed uint8
	}{
		"Adobe RGB":  {picturetest.Tagged(source, picturetest.AdobeRGB()), 2},
		"Display P3": {picturetest.Tagged(source, picturetest.DisplayP3()), 2},
		"CMYK":       {picturetest.Tagged(inks, picturetest.CMYK()), 12},
	} {
		img, err := Decode(c.data)
		if err != nil {
			t.Fatal(err)
		}
		want := convert(t, c.data, "-intent Relative -profile "+srgb+" -depth 8 rgba:-")
		for i, got := range img.Pixels().Pix {
			if gap(got, want[i]) > c.allowed {
				t.Errorf("%s: value %d is %d; want %d", name, i, got, want[i])
				break
			}
		}
	}
}

func TestAnSRGBProfileCostsNothing(t *testing.T) {
	for _, file := range [][]byte{asJPEG(t, flag()), asPNG(t, flag())} {
		f, err := open(picturetest.Tagged(file, picturetest.SRGB()))
		if err != nil || f.profile != nil || f.hasBadProfile || !bytes.Equal(slices.Concat(f.coding...), file) {
			t.Errorf("the %s keeps a profile of %d bytes: %v", f.format, len(f.profile), err)
		}
	}
}

func TestADamagedProfileIsTakenAsSRGB(t *testing.T) {
	whole := picturetest.AdobeRGB()
	changed := func(old, replacement string) []byte {
		return bytes.ReplaceAll(whole, []byte(old), []byte(replacement))
	}
	plain := asPNG(t, flag())
	for name, data := range map[string][]byte{
		"cut short":      picturetest.Tagged(plain, whole[:len(whole)/2]),
		"no profile":     picturetest.Tagged(plain, []byte("green")),
		"no red":         picturetest.Tagged(plain, changed("rXYZ", "none")),
		"wrong type":     picturetest.Tagged(plain, changed("para", "XYZ ")),
		"endless curve":  picturetest.Tagged(plain, changed("para\x00\x00\x00\x00\x00", "curv\x00\x00\x00\x00\xff")),
		"endless tags":   picturetest.Tagged(plain, slices.Concat(whole[:128], []byte{0xff}, whole[129:])),
		"not compressed": picturetest.With(plain, picturetest.Chunk("iCCP", []byte("name\x00\x00green"))),
	} {
		img, err := Decode(data)
		if err != nil || !img.HasBadProfile || img.Pixels().NRGBAAt(0, 0) != orange {
			t.Errorf("%s: got %+v, %v", name, img, err)
		}
	}
}

func FuzzProfile(f *testing.F) {
	for _, profile := range [][]byte{picturetest.SRGB(), picturetest.Grey(1.8), picturetest.CMYK()} {
		f.Add(profile)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		parsed, err := readICC(data)
		if err != nil {
			return
		}
		kept := parsed.encode()
		if again, err := readICC(kept); err != nil || !bytes.Equal(again.encode(), kept) {
			t.Fatalf("what was written does not read the same: %v", err)
		}
		if c, err := newConverter(kept); err == nil && !c.isSRGB {
			c.convert(flag())
		}
	})
}
