package picture

import (
	"cmp"
	"context"
	"errors"
	"image"

	"golang.org/x/sync/semaphore"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/resample"
)

// A source makes a picture's pixels on demand: decoded, then reduced in blocks, then scaled.
// Colours and orientation come last, when the pixels are fewest.
type source struct {
	name string
	id   identity
	// size is that of the picture as it is stored.
	size        image.Point
	orientation orientation
	profile     []byte
	// kept is nil for a file that is read again.
	kept   *file
	reread func() ([]byte, error)
}

func (s *source) open() (*file, error) {
	if s.kept != nil {
		return s.kept, nil
	}
	data, err := s.reread()
	if err != nil {
		return nil, err
	}
	if identify(data) != s.id {
		return nil, diag.Errorf(diag.Span{}, diag.UnreadableFile, "%s changed while it was in use", s.name).
			WithHint("try again")
	}
	return open(data)
}

// decoding bounds the memory of the pictures that are being worked on, however many cores there are.
var decoding = semaphore.NewWeighted(limit.DecodingBytes)

// reserve waits until there is room to decode f. One that needs more than all of it goes alone.
func (f *file) reserve(size image.Point) (release func()) {
	need := min(int64(size.X*size.Y)*int64(cmp.Or(f.bytesPerPixel, 8)), limit.DecodingBytes)
	_ = decoding.Acquire(context.Background(), need) // It fails only when cancelled.
	return func() { decoding.Release(need) }
}

func (s *source) decoded(f *file) (image.Image, error) {
	if decoded := recent.get(stage{id: s.id}); decoded != nil {
		return decoded, nil
	}
	decoded, err := f.decode(f.reader())
	if err == nil && decoded.Bounds().Empty() {
		err = errors.New("it has no pixels")
	}
	if err != nil {
		return nil, explain(f.format, err)
	}
	return decoded, nil
}

// use hands the decoded picture to a function that makes something of it, and does not change it.
func (s *source) use(do func(image.Image)) error {
	f, err := s.open()
	if err != nil {
		return err
	}
	defer f.reserve(s.size)()
	decoded, err := s.decoded(f)
	if err != nil {
		fault := diag.From(err, diag.Span{}, diag.BadPicture)
		fault.Message = s.name + ": " + fault.Message
		return fault
	}
	do(decoded)
	return nil
}

func (s *source) pixels() *image.NRGBA {
	whole := image.Rectangle{Max: s.orientation.size(s.size)}
	pixels, err := s.part(whole, whole.Size())
	if err != nil {
		return image.NewNRGBA(whole)
	}
	return pixels
}

func (s *source) part(part image.Rectangle, size image.Point) (*image.NRGBA, error) {
	return remember(stage{id: s.id, part: part, size: size}, func() (*image.NRGBA, error) {
		part, size := s.orientation.stored(part, s.size), s.orientation.size(size)
		resize := s.scaled
		if part.Size() == size {
			resize = s.unscaled
		}
		pixels, err := resize(part, size)
		if err != nil {
			return nil, err
		}
		return s.orientation.apply(pixels), nil
	})
}

func (s *source) unscaled(part image.Rectangle, _ image.Point) (pixels *image.NRGBA, err error) {
	err = s.use(func(decoded image.Image) {
		pixels = s.inSRGB(decoded)
		if part != pixels.Rect {
			pixels = cropped(pixels, part)
		}
	})
	return pixels, err
}

// A reduced picture may still be in its own colours.
type reduced struct {
	*image.RGBA
	isSRGB bool
}

func (s *source) scaled(part image.Rectangle, size image.Point) (*image.NRGBA, error) {
	factor := resample.Factor(part.Size(), size)
	small, err := remember(stage{id: s.id, factor: factor}, func() (small reduced, err error) {
		err = s.use(func(decoded image.Image) { small = s.reduce(decoded, factor) })
		return small, err
	})
	if err != nil {
		return nil, err
	}
	pixels := resample.Straight(resample.Scale(small.RGBA, part, factor, size))
	if small.isSRGB {
		return pixels, nil
	}
	return s.inSRGB(pixels), nil
}

func (s *source) reduce(decoded image.Image, factor int) reduced {
	switch decoded := decoded.(type) {
	case *image.YCbCr:
		if small, ok := resample.ReduceYCbCr(decoded, factor); ok {
			return reduced{RGBA: small}
		}
	case *image.RGBA:
		return reduced{RGBA: resample.Reduce(decoded, factor)}
	case *image.CMYK, *image.Gray16, *image.RGBA64, *image.NRGBA64:
		// A profile needs values that 8-bit RGB would lose.
		return reduced{resample.Reduce(resample.Premultiplied(s.inSRGB(decoded)), factor), true}
	}
	return reduced{RGBA: resample.Reduce(resample.Premultiplied(toNRGBA(decoded)), factor)}
}

func (s *source) inSRGB(decoded image.Image) *image.NRGBA {
	if s.profile == nil {
		return toNRGBA(decoded)
	}
	c, _ := converterFor(s.profile) // Opening the file has checked it.
	return c.convert(decoded)
}
