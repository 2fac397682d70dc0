package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"kitpress/internal/limit"
	"kitpress/internal/testtool"
	"kitpress/layout/picture/picturetest"
)

var (
	orange = color.NRGBA{255, 128, 0, 255}
	blue   = color.NRGBA{0, 0, 255, 255}
)

// flag is blue, 48 by 32, with its top left quarter orange.
func flag() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 48, 32))
	for y := range 32 {
		for x := range 48 {
			if img.SetNRGBA(x, y, blue); x < 24 && y < 16 {
				img.SetNRGBA(x, y, orange)
			}
		}
	}
	return img
}

func asPNG(tb testing.TB, img image.Image) []byte {
	tb.Helper()
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

func asJPEG(tb testing.TB, img image.Image) []byte {
	tb.Helper()
	var out bytes.Buffer
	if err := jpeg.Encode(&out, img, &jpeg.Options{Quality: 95}); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

func exif(order binary.AppendByteOrder, o uint16) []byte {
	data := order.AppendUint32(order.AppendUint16([]byte("MM"), 42), 8)
	if order == binary.LittleEndian {
		copy(data, "II")
	}
	data = order.AppendUint16(data, 2)
	for _, entry := range [][2]uint16{{0x100, 3}, {0x112, o}} {
		data = order.AppendUint32(order.AppendUint16(order.AppendUint16(data, entry[0]), 3), 1)
		data = append(order.AppendUint16(data, entry[1]), 0, 0)
	}
	return data
}

func withExif(jpegFile, exif []byte) []byte {
	size := binary.BigEndian.AppendUint16(nil, uint16(len(exif)+8))
	return slices.Concat(jpegFile[:2], []byte("\xff\xe1"), size, []byte("Exif\x00\x00"), exif, jpegFile[2:])
}

func near(got, want color.NRGBA) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 6 }
	return near(got.A, want.A) && (want.A == 0 || near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B))
}

func convert(t *testing.T, source []byte, arguments string) []byte {
	t.Helper()
	command := exec.Command(testtool.Need(t, "convert"), append([]string{"-"}, strings.Fields(arguments)...)...)
	command.Stdin = bytes.NewReader(source)
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestFormatsKeepTheirColours(t *testing.T) {
	grey := color.NRGBA{128, 128, 128, 255}
	for _, c := range []struct {
		arguments     string
		corner, rest  color.NRGBA
		grey, through bool
	}{
		{arguments: "-transparent blue png64:-", corner: orange},
		{arguments: "png48:-", corner: orange, rest: blue},
		{arguments: "-transparent blue -interlace PNG png32:-", corner: orange},
		{arguments: "-transparent blue png8:-", corner: orange},
		{arguments: "-transparent blue png24:-", corner: orange},
		{arguments: "-channel G -separate -define png:color-type=0 png:-", corner: grey, rest: color.NRGBA{A: 255}},
		{arguments: "jpg:-", corner: orange, rest: blue, through: true},
		{arguments: "-interlace JPEG -sampling-factor 4:2:2 jpg:-", corner: orange, rest: blue, through: true},
		{arguments: "-channel G -separate jpg:-", corner: grey, rest: color.NRGBA{A: 255}, grey: true, through: true},
		{arguments: "-colorspace CMYK jpg:-", corner: orange, rest: blue},
		{arguments: "-colorspace CMYK -interlace JPEG jpg:-", corner: orange, rest: blue},
	} {
		t.Run(c.arguments, func(t *testing.T) {
			img, err := Decode(convert(t, asPNG(t, flag()), c.arguments))
			if err != nil {
				t.Fatal(err)
			}
			if corner, rest := img.Pixels().NRGBAAt(4, 4), img.Pixels().NRGBAAt(40, 28); !near(corner, c.corner) || !near(rest, c.rest) {
				t.Errorf("got %v and %v; want %v and %v", corner, rest, c.corner, c.rest)
			}
			isGrey := img.JPEG != nil && img.JPEG.IsGrey
			if isGrey != c.grey || (img.JPEG != nil) != c.through || img.Width != 48 || img.Height != 32 {
				t.Errorf("got %d × %d, grey %v, passed through %v", img.Width, img.Height, isGrey, img.JPEG != nil)
			}
		})
	}
}

// flatJPEG returns an 8 by 8 file in which each component has one value.
func flatJPEG(adobe string, values ...int) []byte {
	segment := func(marker byte, body ...byte) []byte {
		return append([]byte{0xff, marker, 0, byte(len(body) + 2)}, body...)
	}
	frameHeader, scanHeader := []byte{8, 0, 8, 0, 8, byte(len(values))}, []byte{byte(len(values))}
	var scan []byte
	for i, value := range values {
		frameHeader, scanHeader = append(frameHeader, byte(i+1), 0x11, 0), append(scanHeader, byte(i+1), 0)
		// A block is an 8-bit code for a 7-bit level, the level, and a 1-bit end.
		level := map[int]byte{0: 0, 255: 127}[value]
		scan = append(scan, 0, level<<1)
	}
	file := []byte("\xff\xd8")
	if adobe != "" {
		file = append(file, segment(0xee, []byte("Adobe\x00\x64\x00\x00\x00\x00"+adobe)...)...)
	}
	return slices.Concat(file,
		segment(0xdb, append([]byte{0}, bytes.Repeat([]byte{9}, 64)...)...), segment(0xc0, frameHeader...),
		segment(0xc4, 0x00, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 7),
		segment(0xc4, 0x10, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
		segment(0xda, append(scanHeader, 0, 63, 0)...), scan, []byte("\xff\xd9"))
}

func TestAdobeMarkerDecidesTheColours(t *testing.T) {
	for name, data := range map[string][]byte{
		"plain CMYK":    flatJPEG("", 0, 255, 255, 0),
		"inverted CMYK": flatJPEG("\x00", 255, 0, 0, 255),
		"RGB":           flatJPEG("\x00", 255, 0, 0),
	} {
		img, err := Decode(data)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := img.Pixels().NRGBAAt(4, 4); !near(got, color.NRGBA{R: 255, A: 255}) || img.JPEG != nil {
			t.Errorf("%s: got %v, passed through %v; want red pixels", name, got, img.JPEG != nil)
		}
	}
}

func TestOrientation(t *testing.T) {
	// Where the orange quarter ends up; 0 and 9 are not orientations.
	corners := []image.Point{{0, 0}, {0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}
	plain := asPNG(t, flag())
	for o, corner := range corners {
		size := image.Pt(48, 32)
		if o >= 5 && o <= 8 {
			size = image.Pt(32, 48)
		}
		for name, data := range map[string][]byte{
			"big-endian JPEG":    withExif(asJPEG(t, flag()), exif(binary.BigEndian, uint16(o))),
			"little-endian JPEG": withExif(asJPEG(t, flag()), exif(binary.LittleEndian, uint16(o))),
			"PNG":                picturetest.With(plain, picturetest.Chunk("eXIf", exif(binary.BigEndian, uint16(o)))),
		} {
			img, err := Decode(data)
			if err != nil {
				t.Fatal(err)
			}
			pixels := img.Pixels()
			if image.Pt(img.Width, img.Height) != size || pixels.Rect.Size() != size {
				t.Fatalf("%s %d is %d × %d; want %v", name, o, img.Width, img.Height, size)
			}
			if got := pixels.NRGBAAt(corner.X*(size.X-1), corner.Y*(size.Y-1)); !near(got, orange) {
				t.Errorf("%s %d has %v at corner %v", name, o, got, corner)
			}
			if want := name != "PNG"; (img.JPEG != nil) != want {
				t.Errorf("%s %d: passed through is %v", name, o, !want)
			}
		}
	}
}

func TestFaintPixelsKeepTheirColour(t *testing.T) {
	deep := image.NewNRGBA64(image.Rect(0, 0, 1, 1))
	deep.SetNRGBA64(0, 0, color.NRGBA64{0xffff, 0x8080, 0, 0x0101})
	faint := color.NRGBA{255, 128, 0, 1}
	for _, source := range []image.Image{deep, image.NewPaletted(deep.Rect, color.Palette{faint})} {
		img, err := Decode(asPNG(t, source))
		if err != nil {
			t.Fatal(err)
		}
		runtime.GC()
		if got := img.Pixels().NRGBAAt(0, 0); got != faint {
			t.Errorf("%T gives %v", source, got)
		}
	}
}

func TestEveryTruncationIsAnError(t *testing.T) {
	for _, data := range [][]byte{asPNG(t, flag()), asJPEG(t, flag())} {
		for size := 4; size < len(data); size++ {
			if _, err := Decode(data[:size]); err == nil || !strings.Contains(err.Error(), "damaged") {
				t.Fatalf("%d bytes of %d: got %v", size, len(data), err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	header := func(width, height uint32) string {
		size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
		return "\x89PNG\r\n\x1a\n" + string(picturetest.Chunk("IHDR", append(size, 8, 0, 0, 0, 0)))
	}
	corrupt := asPNG(t, flag())
	corrupt[len(corrupt)-14] ^= 1
	for _, c := range []struct {
		data, want string
		raster     bool
	}{
		{"GIF89a", "GIF pictures are not supported", true},
		{"RIFF\x00\x00\x00\x00WEBPVP8 ", "WebP", true},
		{"\x00\x00\x00\x18ftypheic", "HEIC", true},
		{"\x00\x00\x00\x18ftypavif", "AVIF", true},
		{"II*\x00", "TIFF", true},
		{"<svg/>", "not a PNG or JPEG", false},
		{"", "not a PNG or JPEG", false},
		{string(corrupt), "damaged (invalid checksum)", true},
		{header(8000, 8000), "cut short", true},
		{header(8000, 8001), "8000 × 8001 pixels, more than 64 million", true},
		{strings.Replace(string(flatJPEG("", 0)), "\xff\xc0", "\xff\xc9", 1), "not supported", true},
	} {
		if _, err := Decode([]byte(c.data)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: got %v; want %s", c.data, err, c.want)
		}
		if IsRaster([]byte(c.data)) != c.raster {
			t.Errorf("IsRaster(%.20q) is %v", c.data, !c.raster)
		}
	}
}

func TestScanLimit(t *testing.T) {
	file := asJPEG(t, flag())
	start, end := bytes.Index(file, []byte("\xff\xda")), len(file)-2
	withScans := func(n int) []byte { return slices.Concat(file[:start], bytes.Repeat(file[start:end], n), file[end:]) }
	// What follows the picture, such as a phone's video, is no part of it.
	if _, err := Decode(append(withScans(limit.JPEGScans), file...)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := Decode(withScans(limit.JPEGScans + 1)); err == nil || !strings.Contains(err.Error(), "more than 100 scans") {
		t.Errorf("over the limit: %v", err)
	}
}

func TestFileSizeLimit(t *testing.T) {
	data := make([]byte, limit.LargeFileBytes+1)
	if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), "128 MB") {
		t.Errorf("over the limit: %v", err)
	}
	if _, err := Decode(data[1:]); err == nil || strings.Contains(err.Error(), "128 MB") {
		t.Errorf("at the limit: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(asPNG(f, flag()))
	f.Add(withExif(flatJPEG("", 0, 255, 255, 0), exif(binary.LittleEndian, 6)))
	f.Add(picturetest.Tagged(asJPEG(f, flag()), picturetest.SRGB()))
	f.Add(picturetest.With(asPNG(f, flag()), picturetest.Chunk("cICP", []byte{12, 13, 0, 1})))
	f.Fuzz(func(t *testing.T, data []byte) {
		if img, err := Decode(data); err == nil && img.Pixels().Rect != image.Rect(0, 0, img.Width, img.Height) {
			t.Errorf("%d × %d has the pixels %v", img.Width, img.Height, img.Pixels().Rect)
		}
	})
}
