package svg

import (
	"bytes"
	"image"
	stdpng "image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"kitpress/internal/frame"
	"kitpress/internal/testtool"
	"kitpress/render/png"
)

func TestPicturesMatchRsvg(t *testing.T) {
	const side = 400
	rsvg := testtool.Need(t, "rsvg-convert")
	files, _ := filepath.Glob("testdata/*.svg")
	if len(files) == 0 {
		t.Fatal("there are no pictures")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			f := build(t, parse(t, string(source), Resources{}), "", Tint{})
			ours, err := png.NewRenderer().Render(f, png.Options{View: f.Size.Rect(), Width: side, Height: side, Background: frame.White})
			if err != nil {
				t.Fatal(err)
			}
			out, err := exec.Command(rsvg, "-b", "white", "-w", strconv.Itoa(side), "-h", strconv.Itoa(side), file).Output()
			if err != nil {
				t.Fatal(err)
			}
			theirs, err := stdpng.Decode(bytes.NewReader(out))
			if err != nil {
				t.Fatal(err)
			}
			if at, differs := firstDifference(ours, theirs); differs {
				t.Errorf("at %v of %d, we draw %v and rsvg-convert draws %v", at, side, ours.At(at.X, at.Y), theirs.At(at.X, at.Y))
			}
		})
	}
}

// rsvg-convert 2.54 draws these otherwise than the standard says.
func TestPicturesBeyondRsvg(t *testing.T) {
	const clipped = `<rect width="100" height="100" clip-path="url(#c)"/>`
	const left = `<clipPath id="left"><rect width="50" height="100"/></clipPath>`
	// Each picture is four rows of four pixels.
	for elements, want := range map[string]string{
		`<clipPath id="c"><path d="M0 0h50v50H0z"/><path d="M25 25v50h50V25z"/></clipPath>` + clipped:                                                    "##.. ###. .##. ....",
		`<clipPath id="c"><path d="M0 0h75v75H0zM25 25h25v25H25z" clip-rule="evenodd"/><path d="M50 50h50v50H50z"/></clipPath>` + clipped:                "###. #.#. #### ..##",
		left + `<clipPath id="c" clip-path="url(#left)"><rect width="100" height="25"/></clipPath>` + clipped:                                            "##.. .... .... ....",
		left + `<clipPath id="c"><rect y="25" width="100" height="25" clip-path="url(#left)"/></clipPath>` + clipped:                                     ".... ##.. .... ....",
		`<symbol id="s" viewBox="0 0 1 1" overflow="visible"><rect width="3" height="1"/></symbol><use href="#s" width="25" height="25"/>`:               "###. .... .... ....",
		`<symbol id="s" viewBox="-1 -1 1 1"><circle r="9"/></symbol><use href="#s" width="75" height="50"/>`:                                             "###. ###. .... ....",
		`<pattern id="p" width=".5" height=".5" viewBox="0 0 2 2"><rect width="1" height="1"/></pattern><rect width="100" height="100" fill="url(#p)"/>`: "#.#. .... #.#. ....",
	} {
		f := build(t, parse(t, sketch(elements), Resources{}), "", Tint{})
		if got := grid(t, f); got != want {
			t.Errorf("%s draws %s; want %s", elements, got, want)
		}
	}
}

// firstDifference finds a block of 3 by 3 pixels that all differ. Smoothing
// differs between renderers, but only along edges, which are thinner than that.
func firstDifference(a, b image.Image) (image.Point, bool) {
	const block, tolerance = 3, 12 << 8
	differs := func(x, y int) bool {
		r1, g1, b1, _ := a.At(x, y).RGBA()
		r2, g2, b2, _ := b.At(x, y).RGBA()
		return max(max(r1, r2)-min(r1, r2), max(g1, g2)-min(g1, g2), max(b1, b2)-min(b1, b2)) > tolerance
	}
	size := a.Bounds().Size()
	for y := range size.Y - block + 1 {
		for x := range size.X - block + 1 {
			all := true
			for i := 0; all && i < block*block; i++ {
				all = differs(x+i%block, y+i/block)
			}
			if all {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}
