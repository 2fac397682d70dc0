// Package render_test checks the renderers together, on real fonts and art, and
// against programs that we did not write.
package render_test

import (
	"bytes"
	"image"
	stdpng "image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"kitpress/internal/frame"
	"kitpress/internal/testtool"
	"kitpress/render/pdf"
	"kitpress/render/png"
)

func page(size frame.Size, items ...frame.Item) frame.Page {
	return frame.Page{Frame: &frame.Frame{Size: size, Items: items}}
}

func pdfBytes(tb testing.TB, doc pdf.Document) []byte {
	tb.Helper()
	var out bytes.Buffer
	if err := pdf.Write(tb.Context(), &out, doc); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}

// soundPDF writes a document to a file that qpdf has found no fault with.
func soundPDF(t *testing.T, doc pdf.Document) string {
	t.Helper()
	path := filepath.Join(t.ArtifactDir(), "test.pdf")
	if err := os.WriteFile(path, pdfBytes(t, doc), 0o600); err != nil {
		t.Fatal(err)
	}
	tool(t, "qpdf", "--check", path)
	return path
}

// tool returns what a program prints. Any complaint from it fails the test.
func tool(t *testing.T, program string, args ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), testtool.Need(t, program), args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return string(out)
}

func decode(t *testing.T, file []byte) *image.RGBA {
	t.Helper()
	img, err := stdpng.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.RGBA)
}

// worstBlock returns the block in which two pictures' mean colours differ most,
// and by how much. Means forgive renderers their ways of smoothing an edge.
func worstBlock(a, b *image.RGBA, side int) (at image.Point, worst int) {
	for top := 0; top+side <= a.Rect.Dy(); top += side / 2 {
		for left := 0; left+side <= a.Rect.Dx(); left += side / 2 {
			var sums [4]int
			for y := top; y < top+side; y++ {
				for i := range 4 * side {
					sums[i%4] += int(a.Pix[a.PixOffset(left, y)+i]) - int(b.Pix[b.PixOffset(left, y)+i])
				}
			}
			if gap := max(slices.Max(sums[:]), -slices.Min(sums[:])) / (side * side); gap > worst {
				at, worst = image.Pt(left, top), gap
			}
		}
	}
	return at, worst
}

// Run with -artifacts to keep both pictures of each scene.
func TestPNGAgreesWithPopplersPictureOfPDF(t *testing.T) {
	const (
		dpi = 300
		// Poppler moves an edge by up to a pixel each way, which is 40 levels of a block.
		blockSide, allowed = 12, 40
	)
	for _, s := range allScenes(t) {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			drawn := page(sceneSize, s.items...)
			theirs := []byte(tool(t, "pdftoppm", "-png", "-r", strconv.Itoa(dpi), soundPDF(t, pdf.Document{Pages: []frame.Page{drawn}})))
			var ours bytes.Buffer
			side := png.Pixels(sceneSize.W, dpi)
			options := png.Options{View: sceneSize.Rect(), Width: side, Height: side, Background: frame.White}
			if err := png.NewRenderer().Write(&ours, drawn.Frame, options); err != nil {
				t.Fatal(err)
			}
			for name, file := range map[string][]byte{"ours.png": ours.Bytes(), "poppler.png": theirs} {
				if err := os.WriteFile(filepath.Join(t.ArtifactDir(), name), file, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if at, gap := worstBlock(decode(t, ours.Bytes()), decode(t, theirs), blockSide); gap > allowed {
				t.Errorf("the pictures differ by %d levels at %v", gap, at)
			}
		})
	}
}
