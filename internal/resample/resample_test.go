package resample

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/draw"
)

func noise(width, height int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(img.Pix)
	return img
}

func farthest(a, b []byte) (most byte) {
	for i := range a {
		most = max(most, max(a[i], b[i])-min(a[i], b[i]))
	}
	return most
}

func TestScaleAgreesWithDraw(t *testing.T) {
	src, part := Premultiplied(noise(61, 47)), image.Rect(5, 3, 60, 40)
	for _, size := range []image.Point{{1, 1}, {13, 29}, {55, 37}, {140, 20}} {
		want := image.NewRGBA(image.Rectangle{Max: size})
		draw.CatmullRom.Scale(want, want.Rect, src, part, draw.Src, nil)
		if off := farthest(Scale(src, part, 1, size).Pix, want.Pix); off > 1 {
			t.Errorf("at %v, a value is off by %d", size, off)
		}
	}
}

func TestReduceTakesMeansUpToTheEdges(t *testing.T) {
	src := image.NewRGBA(image.Rect(0, 0, 3, 3))
	for i := range src.Pix {
		src.Pix[i] = byte(i / 4 * 10)
	}
	got := Reduce(src, 2).Pix
	if got := []byte{got[0], got[5], got[10], got[15]}; !slices.Equal(got, []byte{20, 35, 65, 80}) {
		t.Errorf("got %v", got)
	}
}

func TestStraightLosesNothing(t *testing.T) {
	want := Premultiplied(noise(64, 64))
	if got := Premultiplied(Straight(Premultiplied(noise(64, 64)))); farthest(got.Pix, want.Pix) > 0 {
		t.Error("the pixels have changed")
	}
}
