//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"kitpress/internal/parallel"
	"kitpress/internal/resample"
)

// scenery has detail at every scale, and grain, so that it compresses as a 12-megapixel photograph does.
var scenery = sync.OnceValue(func() *image.RGBA {
	random := rand.New(rand.NewPCG(1, 2))
	img := image.NewRGBA(image.Rect(0, 0, 1, 1))
	copy(img.Pix, []byte{120, 130, 110, 255})
	for halvings, contrast := range slices.Backward([]int{5, 7, 9, 11, 13, 16, 20, 25, 30}) {
		img = resample.Scale(img, img.Rect, 1, image.Pt(4032>>halvings, 3024>>halvings))
		for pixel := range slices.Chunk(img.Pix, 4) {
			light := random.IntN(2*contrast+1) - contrast
			for i, value := range pixel[:3] {
				pixel[i] = uint8(min(max(int(value)+light+random.IntN(halvings*2+1)-halvings, 0), 255))
			}
		}
	}
	return img
})

// artSize fills the card's window at 300 dpi.
var artSize = image.Pt(608, 456)

// art returns a different part of the scenery for each card.
func art(card int) *image.NRGBA {
	part := image.Rectangle{Max: artSize}.Add(image.Pt(card%32*100, card/32*75))
	return resample.Straight(resample.Scale(scenery(), part, 1, artSize))
}

func jpegArt(card int) ([]byte, error) { return asJPEG((*image.RGBA)(art(card))) }

func pngArt(card int) ([]byte, error) { return asPNG(art(card)) }

// alphaArt has an alpha channel that is all but unused, as many editors save it.
func alphaArt(card int) ([]byte, error) {
	img := art(card)
	img.Pix[3] = 254
	return asPNG(img)
}

// cutOutArt is clear outside an oval.
func cutOutArt(card int) ([]byte, error) {
	img := art(card)
	for i := 0; i < len(img.Pix); i += 4 {
		x, y := 2*float64(i/4%artSize.X)/float64(artSize.X)-1, 2*float64(i/4/artSize.X)/float64(artSize.Y)-1
		if x*x+y*y > 1 {
			clear(img.Pix[i : i+4])
		}
	}
	return asPNG(img)
}

var photo = sync.OnceValues(func() ([]byte, error) { return asJPEG(scenery()) })

// phonePhoto is stored on its side, and turned by its EXIF data. To save
// the time of encoding each, they differ in one number of a quantisation table.
func phonePhoto(card int) ([]byte, error) {
	const turned = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	const lastOfFirstTable = 70
	plain, err := photo()
	if err != nil {
		return nil, err
	}
	file := slices.Concat(plain[:2], []byte(turned), plain[2:])
	file[len(turned)+lastOfFirstTable] += byte(card)
	return file, nil
}

func asJPEG(img image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 92})
	return file.Bytes(), err
}

func asPNG(img image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img)
	return file.Bytes(), err
}

// A pictureKind makes the file of each card.
type pictureKind struct {
	extension string
	file      func(card int) ([]byte, error)
}

func (k pictureKind) name(card int) string { return fmt.Sprintf("art/%d.%s", card, k.extension) }

// write replaces the folder's art with that of n cards.
func (k pictureKind) write(dir string, n int) error {
	if err := emptyFolder(filepath.Join(dir, "art")); err != nil || k.file == nil {
		return err
	}
	return parallel.Each(context.Background(), n, func() func(int) error {
		return func(i int) error {
			data, err := k.file(i + 1)
			if err != nil {
				return err
			}
			return os.WriteFile(filepath.Join(dir, k.name(i+1)), data, 0o666)
		}
	})
}
