package main

import (
	"slices"
	"testing"

	"kitpress/game/load"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/testtool"
	"kitpress/layout/fonts"
	"kitpress/press"
	"kitpress/render/png"
)

// printBundled returns a bundled game's pages on A4.
func printBundled(t *testing.T, name, ink string) *press.Printing {
	t.Helper()
	options, err := press.Parse(press.Choices{"ink": {ink}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	options.Fonts = fonts.Local{}
	var list diag.List
	job, _ := press.Open(load.Bundled(name), options, &list)
	printing := job.LayOut(t.Context(), &list)[0].Impose(&list)
	if list.Len() > 0 {
		t.Fatal(list.String())
	}
	return printing
}

// darkness is the mean over all pages, from 0 to 1. Our renderer shades each pixel
// by exactly what covers it, so a low resolution gives the same mean as a high one.
func darkness(t *testing.T, pages []frame.Page) float64 {
	t.Helper()
	const dpi = 50
	renderer, total := png.NewRenderer(), 0.0
	for _, page := range pages {
		size := page.Frame.Size
		picture, err := renderer.Render(page.Frame, png.Options{
			View: size.Rect(), Width: png.Pixels(size.W, dpi), Height: png.Pixels(size.H, dpi), Background: frame.White,
		})
		if err != nil {
			t.Fatal(err)
		}
		for pixel := range slices.Chunk(picture.Pix, 4) {
			total += (1 - frame.Color{R: pixel[0], G: pixel[1], B: pixel[2], A: 255}.Lightness()) / float64(len(picture.Pix)/4)
		}
	}
	return total / float64(len(pages))
}

func TestLowInkTakesAThird(t *testing.T) {
	t.Parallel()
	testtool.SkipIfShort(t)
	for _, name := range press.Bundled() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			full, low := printBundled(t, name, "full"), printBundled(t, name, "low")
			share := darkness(t, low.Documents[0].Pages) / darkness(t, full.Documents[0].Pages)
			if t.Logf("%.1f%% of the ink", 100*share); share > 1.0/3 {
				t.Error("that is more than a third")
			}
			if update := low.Manifest.Since(full.Manifest); len(update.Remove) > 0 || update.Rulebook {
				t.Errorf("low ink changes the manifest: %+v", update.Remove)
			}
		})
	}
}
