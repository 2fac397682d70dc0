// Package picture decodes PNG and JPEG files into upright images.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"sync"
	"weak"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

const (
	maxFileSize = 128 << 20
	// maxScans bounds a JPEG's passes over all its pixels, each of which may take
	// only a few bytes of the file. Encoders write about ten.
	maxScans = 100
)

const codePicture diag.Code = "picture"

// IsRaster reports whether data is a picture made of pixels, even one in a
// format that Decode can only name.
func IsRaster(data []byte) bool { return formatOf(data) != "" }

// formatOf names a raster format by its signature, or returns "".
func formatOf(data []byte) string {
	has := func(at int, signature string) bool {
		return len(data) >= at && bytes.HasPrefix(data[at:], []byte(signature))
	}
	switch {
	case has(0, "\x89PNG"):
		return "PNG"
	case has(0, "\xff\xd8\xff"):
		return "JPEG"
	case has(0, "GIF8"):
		return "GIF"
	case has(0, "RIFF") && has(8, "WEBP"):
		return "WebP"
	case has(4, "ftypavi"):
		return "AVIF"
	case has(4, "ftyphe"), has(4, "ftypmif1"), has(4, "ftypmsf1"):
		return "HEIC"
	case has(0, "II*\x00"), has(0, "MM\x00*"):
		return "TIFF"
	case has(0, "BM") && has(6, "\x00\x00\x00\x00"):
		return "BMP"
	case has(0, "8BPS"):
		return "Photoshop"
	case has(0, "gimp xcf"):
		return "GIMP"
	case has(0, "\xff\x0a"), has(4, "JXL "):
		return "JPEG XL"
	case has(4, "jP  "):
		return "JPEG 2000"
	}
	return ""
}

// A file is an encoded picture and the means to read it.
type file struct {
	format      string
	data        []byte
	config      func(io.Reader) (image.Config, error)
	decode      func(io.Reader) (image.Image, error)
	orientation orientation
}

// Decode reads a PNG or JPEG, told apart by content, and turns it as its EXIF
// data says. It checks the whole file, and keeps data, which must not change.
// An error is a *diag.Diagnostic for the caller to place.
func Decode(data []byte) (*frame.Image, error) {
	f := file{format: formatOf(data), data: data}
	switch {
	case len(data) > maxFileSize:
		return nil, diag.Errorf(diag.Span{}, diag.Limit, "the picture is larger than %d MB", maxFileSize>>20)
	case f.format == "PNG":
		f.config, f.decode, f.orientation = png.DecodeConfig, png.Decode, exifOrientation(pngExif(data))
	case f.format == "JPEG":
		header := readJPEGHeader(data)
		if header.scans > maxScans {
			return nil, diag.Errorf(diag.Span{}, diag.Limit, "the JPEG file has more than %d scans", maxScans).
				WithHint("open it in a picture editor and save it again")
		}
		f.config, f.decode, f.orientation = jpeg.DecodeConfig, header.decode, exifOrientation(header.exif)
	case f.format == "":
		return nil, diag.Errorf(diag.Span{}, codePicture, "this is not a PNG or JPEG picture")
	default:
		return nil, diag.Errorf(diag.Span{}, codePicture, "%s pictures are not supported", f.format).WithHint("save it as PNG or JPEG")
	}
	decoded, err := f.check()
	if err != nil {
		return nil, err
	}
	size := f.orientation.size(decoded.Bounds().Size())
	img := &frame.Image{Hash: frame.HashOf(data), Width: size.X, Height: size.Y, Pixels: f.pixels()}
	switch decoded.(type) {
	case *image.Gray, *image.Gray16:
		img.Grey = true
	}
	if _, isYCbCr := decoded.(*image.YCbCr); f.format == "JPEG" && f.orientation == upright && (img.Grey || isYCbCr) {
		img.JPEG = data
	}
	return img, nil
}

// check decodes the file, if its header is within the limit.
func (f file) check() (image.Image, error) {
	config, err := f.config(bytes.NewReader(f.data))
	if err != nil {
		return nil, f.explain(err)
	}
	if int64(config.Width)*int64(config.Height) > frame.MaxPixels {
		return nil, diag.Errorf(diag.Span{}, diag.Limit, "the picture is %d × %d pixels, more than %d million in all",
			config.Width, config.Height, frame.MaxPixels/1_000_000).WithHint("scale it down; 300 pixels to the inch is plenty")
	}
	decoded, err := f.decode(bytes.NewReader(f.data))
	if err != nil {
		return nil, f.explain(err)
	}
	if decoded.Bounds().Empty() {
		return nil, f.explain(errors.New("it has no pixels"))
	}
	return decoded, nil
}

func (f file) explain(err error) error {
	detail := err.Error()
	detail = detail[strings.LastIndex(detail, ": ")+1:]
	problem := fmt.Sprintf("is damaged (%s)", strings.TrimSpace(detail))
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		problem = "is damaged (it is cut short)"
	} else if kind, ok := errors.AsType[jpeg.UnsupportedError](err); ok {
		problem = fmt.Sprintf("is of a kind that is not supported (%s)", string(kind))
	}
	return diag.Errorf(diag.Span{}, codePicture, "the %s file %s", f.format, problem).
		WithHint("open it in a picture editor and save it again")
}

// pixels returns a function that decodes on demand, and shares the result for
// as long as anyone holds it. A deck of photographs would not fit in memory.
func (f file) pixels() func() *image.NRGBA {
	var mutex sync.Mutex
	var last weak.Pointer[image.NRGBA]
	return func() *image.NRGBA {
		mutex.Lock()
		defer mutex.Unlock()
		pixels := last.Value()
		if pixels == nil {
			decoded, _ := f.decode(bytes.NewReader(f.data)) // Decode has checked these bytes.
			pixels = f.orientation.apply(toNRGBA(decoded))
			last = weak.Make(pixels)
		}
		return pixels
	}
}
