package main

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"kitpress/internal/testtool"
)

// written runs a command, with a game if there is one, and returns the one file
// or folder of its output that matches a pattern.
func written(t *testing.T, pattern, command, game string) string {
	t.Helper()
	dir := t.TempDir()
	args := append(strings.Fields(command), "--out", filepath.Join(dir, "out"))
	if game != "" {
		args = append(args, filepath.Join(dir, "g.yaml"))
		if err := os.WriteFile(args[len(args)-1], []byte(game), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var said bytes.Buffer
	if status := run(t.Context(), args, &said, &said); status != exitDone {
		t.Fatalf("%s: %v\n%s", command, status, &said)
	}
	found, _ := filepath.Glob(filepath.Join(dir, "out", pattern))
	if len(found) != 1 {
		t.Fatalf("%s wrote %v\n%s", command, found, &said)
	}
	return found[0]
}

func outputOf(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), testtool.Need(t, program), args...).Output()
	if err != nil {
		t.Fatalf("%s: %v", program, err)
	}
	return out
}

// A spot is in millimetres from the top left of a page.
type spot struct{ x, y float64 }

func (s spot) from(other spot) float64 { return math.Hypot(s.x-other.x, s.y-other.y) }

// A drift turns a page clockwise about its middle, and then moves it right and down.
type drift struct{ x, y, degrees float64 }

func (d drift) move(s, page spot) spot {
	sin, cos := math.Sincos(d.degrees * math.Pi / 180)
	x, y := s.x-page.x/2, s.y-page.y/2
	return spot{page.x/2 + x*cos - y*sin + d.x, page.y/2 + x*sin + y*cos + d.y}
}

// A readPage is a page as poppler reads it: its size, and the middles of its words.
type readPage struct {
	size  spot
	words map[string][]spot
}

func readPages(t *testing.T, file string) []readPage {
	t.Helper()
	var document struct {
		Pages []struct {
			Width  float64 `xml:"width,attr"`
			Height float64 `xml:"height,attr"`
			Words  []struct {
				Text string  `xml:",chardata"`
				X0   float64 `xml:"xMin,attr"`
				Y0   float64 `xml:"yMin,attr"`
				X1   float64 `xml:"xMax,attr"`
				Y1   float64 `xml:"yMax,attr"`
			} `xml:"word"`
		} `xml:"body>doc>page"`
	}
	if err := xml.Unmarshal(outputOf(t, "pdftotext", "-bbox", file, "-"), &document); err != nil {
		t.Fatal(err)
	}
	const mm = 25.4 / 72
	var pages []readPage
	for _, p := range document.Pages {
		page := readPage{spot{p.Width * mm, p.Height * mm}, map[string][]spot{}}
		for _, w := range p.Words {
			page.words[w.Text] = append(page.words[w.Text], spot{(w.X0 + w.X1) / 2 * mm, (w.Y0 + w.Y1) / 2 * mm})
		}
		pages = append(pages, page)
	}
	return pages
}

// behind returns the spot of the reverse that lies behind s, once the sheet is
// turned about its long or its short edge.
func (p readPage) behind(s spot, flip string) spot {
	if isPortrait := p.size.x < p.size.y; isPortrait == (flip == "long") {
		return spot{p.size.x - s.x, s.y}
	}
	return spot{s.x, p.size.y - s.y}
}

// scan has poppler draw a strip of a page, at 20 pixels to the millimetre, and
// returns the stretches of it that are dark. It runs across the page, or down.
func scan(t *testing.T, file string, page int, start spot, length float64, down bool) (dark [][2]float64) {
	t.Helper()
	const perMM = 20
	pixels := func(mm float64) string { return strconv.Itoa(int(math.Round(mm * perMM))) }
	w, h, origin := pixels(length), "1", start.x
	if down {
		w, h, origin = h, w, start.y
	}
	origin = math.Round(origin*perMM) / perMM
	strip := decodePNG(t, outputOf(t, "pdftoppm", "-png", "-r", "508", "-f", strconv.Itoa(page), "-l", strconv.Itoa(page),
		"-x", pixels(start.x), "-y", pixels(start.y), "-W", w, "-H", h, file))
	wasDark := false
	for i := range max(strip.Bounds().Dx(), strip.Bounds().Dy()) {
		pixel := strip.At(i%strip.Bounds().Dx(), i%strip.Bounds().Dy())
		isDark := color.GrayModel.Convert(pixel).(color.Gray).Y < 128
		if isDark && !wasDark {
			dark = append(dark, [2]float64{origin + float64(i)/perMM})
		}
		if wasDark = isDark; isDark {
			dark[len(dark)-1][1] = origin + float64(i+1)/perMM
		}
	}
	return dark
}

func decodePNG(t *testing.T, data []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}
