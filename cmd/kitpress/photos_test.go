package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kitpress/layout/picture/picturetest"
)

func putFile(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(name, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// putPictures writes g.yaml, a card with a row for each picture. It shows the
// file, then an SVG that embeds it, then one that links to it.
func putPictures(t *testing.T, pictures ...[]byte) {
	t.Helper()
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><metadata>%s</metadata>
		<image width="8" height="8" href="%s"/></svg>`
	game := "components: {cards: {template: card, items: [{id: 1}]}}\ntemplates:\n  card:\n    size: 30x90mm\n    draw:\n"
	for row, data := range pictures {
		file, embeds, links := fmt.Sprint(row, ".jpg"), fmt.Sprint(row, "e.svg"), fmt.Sprint(row, "l.svg")
		putFile(t, file, data)
		address := "data:;base64," + base64.StdEncoding.EncodeToString(data)
		putFile(t, embeds, fmt.Appendf(nil, svg, picturetest.Secret, address))
		putFile(t, links, fmt.Appendf(nil, svg, picturetest.Secret, file))
		for column, name := range []string{file, embeds, links} {
			game += fmt.Sprintf("      - {image: %s, box: [%d, %d, 10, 10]}\n", name, 10*column, 10*row)
		}
	}
	putFile(t, "g.yaml", []byte(game))
}

// cardRenderings returns the card of putPictures as Poppler draws the PDF, and as it is exported.
func cardRenderings(t *testing.T, ink string) map[string]image.Image {
	t.Helper()
	mustRun(t, "build", "g.yaml", "--no-guide", "--paper", "30x90mm", "--margin", "0", "--ink", ink)
	mustRun(t, "export", "png", "g.yaml", "--ink", ink)
	page := outputOf(t, "pdftoppm", "-r", "100", "-png", "out/g-en-30x90mm.pdf")
	return map[string]image.Image{"PDF": decodePNG(t, page), "PNG": readPicture(t, "out/g-en-png/cards/1.png")}
}

func magick(t *testing.T, arguments string) []byte {
	t.Helper()
	return outputOf(t, "convert", strings.Fields("-size 80x80 "+arguments)...)
}

func exiftool(t *testing.T, file []byte, tags ...string) []byte {
	t.Helper()
	name := filepath.Join(t.TempDir(), "photo")
	putFile(t, name, file)
	return outputOf(t, "exiftool", append(tags, "-o", "-", name)...)
}

func TestProfilesGiveTheirColours(t *testing.T) {
	t.Chdir(t.TempDir())
	jpeg, png := magick(t, "xc:rgb(60,160,70) -quality 100 jpg:-"), magick(t, "xc:rgb(60,160,70) -strip png24:-")
	grey := magick(t, "xc:gray(128) jpg:-")
	asAdobe, asP3 := color.RGBA{0, 161, 60, 255}, color.RGBA{0, 163, 56, 255}
	rows := []struct {
		data []byte
		want color.RGBA
	}{
		{picturetest.Tagged(jpeg, picturetest.AdobeRGB()), asAdobe},
		{picturetest.Tagged(png, picturetest.AdobeRGB()), asAdobe},
		{picturetest.Tagged(jpeg, picturetest.DisplayP3()), asP3},
		{picturetest.Tagged(png, picturetest.DisplayP3()), asP3},
		{picturetest.Tagged(grey, picturetest.Grey(1.8)), color.RGBA{146, 146, 146, 255}},
		{picturetest.Tagged(jpeg, picturetest.SRGB()), color.RGBA{60, 160, 70, 255}},
	}
	var pictures [][]byte
	for _, row := range rows {
		pictures = append(pictures, row.data)
	}
	putPictures(t, pictures...)
	for ink, share := range map[string]float64{"full": 1, "low": 0.2} {
		thin := func(level uint8) uint8 { return 255 - uint8(share*float64(255-level)) }
		for format, card := range cardRenderings(t, ink) {
			for i := range 3 * len(rows) {
				got := colourAt(card, card.Bounds(), (float64(i%3)+0.5)/3, (float64(i/3)+0.5)/9)
				full := rows[i/3].want
				if want := (color.RGBA{thin(full.R), thin(full.G), thin(full.B), 255}); distance(got, want) > 3 {
					t.Errorf("%s in %s ink: row %d, column %d is %v; want %v", format, ink, i/3, i%3, got, want)
				}
			}
		}
	}
}

func TestADamagedProfileIsAWarning(t *testing.T) {
	t.Chdir(t.TempDir())
	putPictures(t, picturetest.Tagged(magick(t, "xc:red jpg:-"), picturetest.AdobeRGB()[:200]))
	said := mustRun(t, "build", "g.yaml")
	for _, place := range []string{`g.yaml:6:\d+: warning: 0.jpg`, `0e.svg:2.*warning: the picture`, `0l.svg:2`} {
		if !regexp.MustCompile(place + ".* has a damaged colour profile").MatchString(said) {
			t.Errorf("no warning at %s in %s", place, said)
		}
	}
}

func TestATurnedPhotoIsNotStoredAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	photo := picturetest.Tagged(magick(t, "xc:blue ( -size 40x20 xc:red ) -composite jpg:-"), picturetest.DisplayP3())
	var pictures [][]byte
	for n := range byte(8) {
		pictures = append(pictures, picturetest.With(photo, orientationSegment(n+1)))
	}
	putPictures(t, pictures...)
	cards := cardRenderings(t, "full")
	for i := range 4 * 4 * len(pictures) {
		x, y := (float64(i%4)+0.5)/12, (float64(i/4)+0.5)/36
		got := colourAt(cards["PDF"], cards["PDF"].Bounds(), x, y)
		want := colourAt(cards["PNG"], cards["PNG"].Bounds(), x, y)
		if distance(got, want) > 40 {
			t.Errorf("orientation %d: the PDF has %v where the PNG has %v", i/16+1, got, want)
		}
	}
	pdf := readFile(t, "out/g-en-30x90mm.pdf")
	if jpegs, profiles := strings.Count(pdf, "/DCTDecode"), strings.Count(pdf, "/Alternate"); jpegs != 8 || profiles != 1 {
		t.Errorf("the PDF has %d JPEGs and %d profiles; want 8 and 1", jpegs, profiles)
	}
}

func TestWhatWasErasedIsNotInThePDF(t *testing.T) {
	t.Chdir(t.TempDir())
	// An editor's eraser makes pixels transparent, and leaves their colours.
	putPictures(t, magick(t, "-size 40x80 xc:blue xc:#ff000000 +append png32:-"))
	mustRun(t, "build", "g.yaml", "--no-guide")
	outputOf(t, "pdfimages", "-png", "out/g-en-a4.pdf", "stored")
	stored := readPicture(t, "stored-000.png")
	kept, erased := colourAt(stored, stored.Bounds(), 0.1, 0.1), colourAt(stored, stored.Bounds(), 0.75, 0.75)
	if kept != (color.RGBA{B: 255, A: 255}) || erased == (color.RGBA{R: 255, A: 255}) {
		t.Errorf("the PDF holds %v where the picture shows, and %v where it was erased", kept, erased)
	}
}

// privatePhotos returns a progressive JPEG, a grey one and a PNG, with metadata wherever it can be.
func privatePhotos(t *testing.T) [][]byte {
	t.Helper()
	const secret = picturetest.Secret
	tags := []string{
		"-GPSLatitude=48.8584", "-GPSLatitudeRef=N", "-OwnerName=" + secret, "-XMP:Creator=" + secret,
		"-IPTC:By-line=" + secret, "-Comment=" + secret,
	}
	second := picturetest.With(magick(t, "xc:red jpg:-"), picturetest.Segment(0xfe, secret))
	colour := exiftool(t, magick(t, "gradient:red-blue -interlace JPEG jpg:-"), tags...)
	colour = picturetest.With(picturetest.Tagged(colour, picturetest.DisplayP3()),
		picturetest.Segment(0xe0, "JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x02\x01"+secret), // a thumbnail of two pixels
		picturetest.Segment(0xe0, "JFXX\x00\x10"+string(second)),
		picturetest.Segment(0xe2, "MPF\x00"+secret), []byte(secret))
	lastScan := bytes.LastIndex(colour, []byte("\xff\xda"))
	colour = slices.Concat(colour[:lastScan], picturetest.Segment(0xeb, secret), colour[lastScan:], second, []byte(secret))

	grey := picturetest.With(picturetest.Tagged(magick(t, "gradient: -colorspace Gray jpg:-"), picturetest.Grey(1.8)),
		picturetest.Segment(0xee, "Adobe\x00\x64\x00\x00\x00\x00\x00"+secret))
	png := picturetest.Tagged(exiftool(t, magick(t, "gradient:red-blue png24:-"), tags...), picturetest.AdobeRGB())
	return [][]byte{colour, grey, append(png, secret...)}
}

func TestNoOutputHoldsMetadataOrLocalPaths(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "private-folder")
	if err := os.Mkdir(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	putPictures(t, privatePhotos(t)...)
	game := filepath.Join(folder, "g.yaml")
	putFile(t, game, []byte(strings.Replace(readFile(t, game), "30x90mm", "mini", 1)))
	for _, command := range []string{
		"build", "build --ink low --draft", "export png", "export tgc", "export mpc",
		"export tts --url https://example.org/",
	} {
		mustRun(t, append(strings.Fields(command), game)...)
	}
	saveAnswers(t, startServer(t, "g.yaml"))
	pdfs, _ := filepath.Glob("out/*.pdf")
	for _, pdf := range pdfs {
		outputOf(t, "qpdf", "--qdf", pdf, pdf+".qdf")
		outputOf(t, "pdfimages", "-all", pdf, pdf)
	}

	leak := regexp.MustCompile(picturetest.Secret + `|private-folder|Exif\x00|ns\.adobe\.com|JFXX|\[(GPS|IFD0|IPTC|XMP)`)
	err := filepath.WalkDir("out", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && leak.MatchString(readFile(t, name)) {
			t.Errorf("%s holds %q", name, leak.FindString(readFile(t, name)))
		}
		return err
	})
	if extracted, _ := filepath.Glob("out/*.jpg"); err != nil || len(pdfs) != 3 || len(extracted) == 0 {
		t.Fatalf("found %v and %v: %v", pdfs, extracted, err)
	}
	list := func(name string) []byte {
		return outputOf(t, "exiftool", strings.Fields("-r -a -u -G1 -extractEmbedded -ext jpg -ext png -ext pdf "+name)...)
	}
	if found := leak.Find(list("out")); found != nil || !bytes.Contains(list("0.jpg"), []byte("[GPS]")) {
		t.Errorf("exiftool finds %q in the outputs, or no position in the photo", found)
	}
}

// saveAnswers puts what the preview says of the game g, and its pictures, in out.
func saveAnswers(t *testing.T, server string) {
	t.Helper()
	for _, route := range []string{"pieces", "pages", "kit.pdf"} {
		_, answer := fetch(t, server+"games/g/"+route)
		putFile(t, "out/served-"+route, answer)
		pictures := regexp.MustCompile(`pictures/[^"]+`).FindAll(answer, -1)
		if route != "kit.pdf" && len(pictures) == 0 {
			t.Fatalf("no picture in %s", answer)
		}
		for i, address := range pictures {
			_, picture := fetch(t, server+string(address))
			putFile(t, fmt.Sprintf("out/served-%s-%d.png", route, i), picture)
		}
	}
}
