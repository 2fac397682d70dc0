// Package picture decodes PNG and JPEG files into upright images in sRGB.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"sync"
	"weak"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// BadProfile ends the warning about a picture whose profile cannot be read.
const BadProfile = "has a damaged colour profile, so its colours are taken as sRGB: save it again in a picture editor"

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

// A file is an encoded picture, without its metadata, and the means to read it.
type file struct {
	format      string
	data        []byte
	config      func(io.Reader) (image.Config, error)
	decode      func(io.Reader) (image.Image, error)
	orientation orientation
	// profile is an ICC profile of nothing but colours, or nil for sRGB.
	profile       []byte
	hasBadProfile bool
}

// Decode reads a PNG or JPEG, told apart by content, and checks the whole file.
// The image is turned as its EXIF data says, has the colours that its profile
// means, and holds nothing else of its metadata. An error is a *diag.Diagnostic
// for the caller to place.
func Decode(data []byte) (*frame.Image, error) {
	f, err := open(data)
	if err != nil {
		return nil, err
	}
	decoded, err := f.check()
	if err != nil {
		return nil, err
	}
	stored := decoded.Bounds().Size()
	size := f.orientation.size(stored)
	img := &frame.Image{
		Hash: f.hash(), Width: size.X, Height: size.Y, Pixels: f.pixels(), HasBadProfile: f.hasBadProfile,
	}
	_, isGrey := decoded.(*image.Gray)
	_, isYCbCr := decoded.(*image.YCbCr)
	if f.format == "JPEG" && (isGrey || isYCbCr) {
		turn := f.orientation.matrix()
		img.JPEG = &frame.JPEG{Data: f.data, Size: stored, IsGrey: isGrey, Profile: f.profile, Turn: turn}
	}
	return img, nil
}

func open(data []byte) (file, error) {
	f := file{format: formatOf(data)}
	switch {
	case len(data) > limit.LargeFileBytes:
		return f, diag.Errorf(diag.Span{}, diag.Limit, "the picture is larger than %d MB", limit.LargeFileBytes>>20)
	case f.format == "PNG":
		p := readPNG(data)
		f.data, f.config, f.decode = p.stripped(), png.DecodeConfig, png.Decode
		f.orientation = exifOrientation(p.bodies["eXIf"])
		f.hasBadProfile = f.setProfile(p.profile(), p.channels()) != nil
	case f.format == "JPEG":
		j := readJPEG(data)
		if j.scans > limit.JPEGScans {
			return f, diag.Errorf(diag.Span{}, diag.Limit, "the JPEG file has more than %d scans", limit.JPEGScans).
				WithHint("open it in a picture editor and save it again")
		}
		f.data, f.config, f.decode = j.stripped(), jpeg.DecodeConfig, jpeg.Decode
		if j.hasPlainInks() {
			f.decode = decodePlainInks
		}
		f.orientation = exifOrientation(j.exif)
		f.hasBadProfile = f.setProfile(j.profile(), j.components) != nil
	case f.format == "":
		return f, diag.Errorf(diag.Span{}, diag.BadPicture, "this is not a PNG or JPEG picture")
	default:
		return f, diag.Errorf(diag.Span{}, diag.BadPicture, "%s pictures are not supported", f.format).
			WithHint("save it as PNG or JPEG")
	}
	return f, nil
}

// setProfile keeps what a profile says of colours, unless they are sRGB's.
func (f *file) setProfile(data []byte, channels int) error {
	if data == nil {
		return nil
	}
	parsed, err := readICC(data)
	if err != nil {
		return err
	}
	// One for other channels was left behind when the picture was converted.
	if channelsOf[parsed.space] != channels {
		return nil
	}
	profile := parsed.encode()
	c, err := converterFor(profile)
	if err == nil && !c.isSRGB {
		f.profile = profile
	}
	return err
}

// hash covers all that is drawn and nothing else, so that no output depends on metadata.
func (f file) hash() frame.Hash {
	pixels := frame.HashOf(f.data)
	return frame.HashOf(slices.Concat(pixels[:], []byte{byte(f.orientation)}, f.profile))
}

// check decodes the file, if its header is within the limit.
func (f file) check() (image.Image, error) {
	config, err := f.config(bytes.NewReader(f.data))
	if err != nil {
		return nil, f.explain(err)
	}
	if int64(config.Width)*int64(config.Height) > limit.Pixels {
		return nil, diag.Errorf(diag.Span{}, diag.Limit, "the picture is %d × %d pixels, more than %d million in all",
			config.Width, config.Height, limit.Pixels/1_000_000).
			WithHint("scale it down; 300 pixels to the inch is plenty")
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
	return diag.Errorf(diag.Span{}, diag.BadPicture, "the %s file %s", f.format, problem).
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
			pixels = f.orientation.apply(f.inSRGB())
			last = weak.Make(pixels)
		}
		return pixels
	}
}

// inSRGB cannot fail, since Decode has checked the data and the profile.
func (f file) inSRGB() *image.NRGBA {
	decoded, _ := f.decode(bytes.NewReader(f.data))
	if f.profile == nil {
		return toNRGBA(decoded)
	}
	c, _ := converterFor(f.profile)
	return c.convert(decoded)
}
