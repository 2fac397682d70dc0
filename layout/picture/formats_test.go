package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"kitpress/internal/frame"
	"kitpress/internal/testtool"
	"kitpress/layout/picture/picturetest"
)

func mustDecode(t *testing.T, data []byte) *frame.Image {
	t.Helper()
	img, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestOtherFormats(t *testing.T) {
	for arguments, rest := range map[string]color.NRGBA{
		"-quality 95 webp:-":                                   blue,
		"-transparent blue -quality 95 webp:-":                 {},
		"-transparent blue -define webp:lossless=true webp:-":  {},
		"( +clone -negate ) -define webp:lossless=true webp:-": blue,
		"-transparent blue gif:-":                              {},
		"( +clone -negate ) -interlace GIF gif:-":              blue,
		"-crop 24x16+0+0 gif:-":                                {},
		"-compress LZW -depth 16 -type TrueColor tiff:-":       blue,
		"-transparent blue -type TrueColorAlpha tiff:-":        {},
		"-colorspace CMYK -define tiff:endian=msb tiff:-":      blue,
		"-colorspace CMYK -compress Zip tiff:-":                blue,
		"-type TrueColor bmp3:-":                               blue,
		"-transparent blue -type TrueColorAlpha bmp:-":         {},
		"-type Palette bmp3:-":                                 blue,
	} {
		t.Run(arguments, func(t *testing.T) {
			img := mustDecode(t, convert(t, asPNG(t, flag()), arguments))
			if corner, got := img.Pixels().NRGBAAt(4, 4), img.Pixels().NRGBAAt(40, 28); !near(corner, orange) || !near(got, rest) {
				t.Errorf("got %v and %v; want %v and %v", corner, got, orange, rest)
			}
			if img.Width != 48 || img.Height != 32 || img.IsOpaque != (rest == blue) {
				t.Errorf("got %d × %d, opaque %v", img.Width, img.Height, img.IsOpaque)
			}
		})
	}
}

// edited returns a file as exiftool writes it, with some tags.
func edited(t *testing.T, data []byte, tags ...string) []byte {
	t.Helper()
	command := exec.Command(testtool.Need(t, "exiftool"), append(tags, "-")...)
	command.Stdin = bytes.NewReader(data)
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestOtherFormatsAreTurnedAndKeepNoMetadata(t *testing.T) {
	for _, arguments := range []string{"-define webp:lossless=true webp:-", "tiff:-"} {
		plain := convert(t, asPNG(t, flag()), arguments)
		img := mustDecode(t, edited(t, plain, "-Orientation#=6"))
		if img.Width != 32 || !near(img.Pixels().NRGBAAt(31, 0), orange) {
			t.Errorf("%s is %d wide, with %v at the top right", arguments, img.Width, img.Pixels().NRGBAAt(31, 0))
		}
		if mustDecode(t, edited(t, plain, "-Artist="+picturetest.Secret)).Hash != mustDecode(t, plain).Hash {
			t.Errorf("%s: the hash depends on metadata", arguments)
		}
	}
}

func TestOtherFormatsFollowTheirProfiles(t *testing.T) {
	profile := filepath.Join(t.TempDir(), "adobe.icc")
	if err := os.WriteFile(profile, picturetest.AdobeRGB(), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, arguments := range []string{"-define webp:lossless=true webp:-", "tiff:-", "gif:-", "-type TrueColor bmp:-"} {
		data := convert(t, asPNG(t, flag()), "-fill rgb(60,160,70) -colorize 100 -profile "+profile+" -quality 95 "+arguments)
		if got := mustDecode(t, data).Pixels().NRGBAAt(4, 4); !near(got, color.NRGBA{0, 161, 60, 255}) {
			t.Errorf("%s: got %v", arguments, got)
		}
	}
}

func box(kind string, parts ...string) string {
	body := strings.Join(parts, "")
	return string(binary.BigEndian.AppendUint32(nil, uint32(8+len(body)))) + kind + body
}

// avifHeader returns a file whose main picture has some properties, after one that turns a thumbnail.
func avifHeader(properties ...string) []byte {
	numbers := string([]byte{byte(len(properties))}) + "\x82\x83"[:len(properties)]
	return []byte(box("ftyp", "mif1\x00\x00\x00\x00avif") + box("meta", "\x00\x00\x00\x00",
		box("pitm", "\x00\x00\x00\x00\x00\x07"),
		box("iprp", box("ipco", box("irot", "\x02"), strings.Join(properties, "")),
			box("ipma", "\x00\x00\x00\x00\x00\x00\x00\x02", "\x00\x01\x01\x01", "\x00\x07", numbers))))
}

func TestAVIFIsTurnedAndThenMirrored(t *testing.T) {
	const anticlockwise, topToBottom, leftToRight = orientation(8), orientation(4), orientation(2)
	for turns := range byte(4) {
		for axis, mirror := range map[string]orientation{"": upright, "\x00": topToBottom, "\x01": leftToRight} {
			want := flag()
			for range turns {
				want = anticlockwise.apply(want)
			}
			f, err := open(avifHeader(box("irot", string([]byte{turns})), box("imir", axis)))
			if err != nil || !slices.Equal(f.orientation.apply(flag()).Pix, mirror.apply(want).Pix) {
				t.Errorf("%d turns and the axis %q: got %d, %v", turns, axis, f.orientation, err)
			}
		}
	}
}

func TestAVIFFollowsItsProfile(t *testing.T) {
	for colr, want := range map[string]color.NRGBA{
		"prof" + string(picturetest.AdobeRGB()): {0, 161, 60, 255},
		"nclx\x00\x0c\x00\x0d\x00\x06\x80":      {0, 163, 56, 255},
		"nclx\x00\x02\x00\x02\x00\x06\x80":      {60, 160, 70, 255},
	} {
		f, err := open(avifHeader(box("colr", colr)))
		if err != nil {
			t.Fatal(err)
		}
		green := &image.NRGBA{Pix: []byte{60, 160, 70, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
		if got := (&source{profile: f.profile}).inSRGB(green).NRGBAAt(0, 0); !near(got, want) {
			t.Errorf("%.8q: got %v; want %v", colr, got, want)
		}
	}
}

func TestADamagedAVIFIsNotBlank(t *testing.T) {
	if testing.Short() {
		t.Skip("preparing the decoder is slow under the race detector")
	}
	data := convert(t, asPNG(t, flag()), "avif:-")
	clear(data[bytes.Index(data, []byte("mdat"))+4:])
	if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), "the AVIF file is damaged") {
		t.Errorf("got %v", err)
	}
}

func otherFormats(tb testing.TB) [][]byte {
	tb.Helper()
	var files [3]bytes.Buffer
	err := errors.Join(gif.Encode(&files[0], flag(), nil), tiff.Encode(&files[1], flag(), nil), bmp.Encode(&files[2], flag()))
	if err != nil {
		tb.Fatal(err)
	}
	// This is one black pixel, in a lossless WebP.
	webp := stillWebP(map[string][]byte{"VP8L": []byte("\x2f\x00\x00\x00\x00\x88\x88\xfe\x07\x00")}, make([]byte, 6))
	return [][]byte{files[0].Bytes(), files[1].Bytes(), files[2].Bytes(), webp}
}

func TestOtherFormatsCutShort(t *testing.T) {
	for _, data := range otherFormats(t) {
		mustDecode(t, data)
		for size := 0; size < len(data)-2; size += 1 + size/8 {
			if _, err := Decode(data[:size]); err == nil {
				t.Errorf("%d bytes of a %s are no error", size, formatOf(data))
			}
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, data := range append(otherFormats(f), avifHeader(box("irot", "\x01"), box("colr", "nclx\x00\x0c\x00\x0d\x00\x01"))) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if f, err := open(data); err == nil && (f.orientation < 1 || f.orientation > 8) {
			t.Errorf("the orientation is %d", f.orientation)
		}
	})
}

// grain is a JPEG too large to be kept in memory.
func grain(t *testing.T) []byte {
	t.Helper()
	img := image.NewGray(image.Rect(0, 0, 640, 640))
	_, _ = rand.NewChaCha8([32]byte([]byte(t.Name() + strings.Repeat(" ", 32)))).Read(img.Pix)
	return asJPEG(t, img)
}

func TestAReloadedPictureIsNotDecodedAgain(t *testing.T) {
	data, reads := grain(t), 0
	// The second is the same after a save, and the third is in a box that has been made smaller.
	for _, side := range []int{100, 100, 90} {
		img, err := Load("a.jpg", slices.Clone(data), func() ([]byte, error) {
			reads++
			return data, nil
		})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := img.Part(image.Rect(0, 0, 640, 640), image.Pt(side, side)); err != nil {
			t.Fatal(err)
		}
	}
	if reads > 1 {
		t.Errorf("it was read %d times", reads)
	}
}

func TestFaultsThatAreFoundLateNameTheFile(t *testing.T) {
	data := grain(t)
	changed, _ := Load("a.jpg", data, func() ([]byte, error) { return data[1:], nil })
	if _, err := changed.Packed.Data(); err == nil || !strings.Contains(err.Error(), "a.jpg changed") {
		t.Errorf("got %v", err)
	}
	damaged, err := Load("b.jpg", slices.Concat(data[:1000], data[len(data)-2:]), nil)
	if err != nil {
		t.Fatalf("it was decoded: %v", err)
	}
	_, err = damaged.Part(image.Rect(0, 0, 640, 640), image.Pt(9, 9))
	if err == nil || !strings.Contains(err.Error(), "b.jpg: the JPEG file is damaged") {
		t.Errorf("got %v", err)
	}
}

func TestAPartIsTheSameHoweverThePictureIsStored(t *testing.T) {
	large := image.NewNRGBA(image.Rect(0, 0, 203, 101))
	for i := range 203 * 101 {
		copy(large.Pix[4*i:], []byte{uint8(i % 203), uint8(i / 203 * 2), 90, 255})
	}
	for o := range uint16(8) {
		img := mustDecode(t, withExif(asJPEG(t, large), exif(binary.BigEndian, o+1)))
		part := image.Rect(7, 19, 97, 79)
		for _, size := range []image.Point{{90, 60}, {45, 30}, {9, 6}} {
			got, err := img.Part(part, size)
			if err != nil {
				t.Fatal(err)
			}
			step := 90 / size.X
			if want := img.Pixels().NRGBAAt(7+2*step+step/2, 19+3*step+step/2); !near(got.NRGBAAt(2, 3), want) {
				t.Errorf("orientation %d at %v: got %v; want %v", o+1, size, got.NRGBAAt(2, 3), want)
			}
		}
	}
}
