package render_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"kitpress/internal/frame"
	"kitpress/render/pdf"
)

type outlineEntry struct {
	Title string
	Page  int `json:"destpageposfrom1"`
	Kids  []outlineEntry
}

func TestDocumentDescribesItself(t *testing.T) {
	pages := []frame.Page{page(a4), page(frame.Size{W: 279.4, H: 215.9}), page(a4)}
	pages[0].Bookmarks = []frame.Bookmark{{Title: "Règles (1) \\ 🎲", Level: 1}}
	pages[1].Bookmarks = []frame.Bookmark{{Title: "カード"}, {Title: "بطاقات", Level: 3}}
	pages[2].Bookmarks = []frame.Bookmark{{Title: "Čtyři", Level: 1}}
	file := soundPDF(t, pdf.Document{Title: "Île 🎲", Lang: "pt-BR", Duplex: pdf.FlipShortEdge, Pages: pages})

	info := strings.Join(strings.Fields(tool(t, "pdfinfo", "-l", "3", file)), " ")
	for _, want := range []string{"Title: Île 🎲", "Pages: 3", "1 size: 595.28 x 841.89", "2 size: 792 x 612", "3 size: 595.28", "version: 1.7"} {
		if !strings.Contains(info, want) {
			t.Errorf("no %q in %s", want, info)
		}
	}
	description := tool(t, "qpdf", "--json", file)
	for _, want := range []string{`"/Lang": "u:pt-BR"`, `"/CS": "/DeviceRGB"`, `"/PrintScaling": "/None"`, `"/Duplex": "/DuplexFlipShortEdge"`} {
		if !strings.Contains(description, want) {
			t.Errorf("no %s in the file", want)
		}
	}
	var got struct{ Outlines []outlineEntry }
	if err := json.Unmarshal([]byte(description), &got); err != nil {
		t.Fatal(err)
	}
	none := []outlineEntry{}
	want := []outlineEntry{{"Règles (1) \\ 🎲", 1, none}, {"カード", 2, []outlineEntry{{"بطاقات", 2, none}, {"Čtyři", 3, none}}}}
	if !reflect.DeepEqual(got.Outlines, want) {
		t.Errorf("outline = %v, want %v", got.Outlines, want)
	}
}

func TestWhatRepeatsIsStoredOnce(t *testing.T) {
	dot := func() *frame.Frame {
		return &frame.Frame{Size: frame.Size{W: 1, H: 1}, Items: []frame.Item{filled(rect(0, 0, 1, 1), red)}}
	}
	picture := func(img *frame.Image) func() *frame.Frame {
		return func() *frame.Frame {
			return &frame.Frame{Size: frame.Size{W: 9, H: 9}, Items: []frame.Item{&frame.Picture{Image: img, Box: box(0, 0, 9, 9)}}}
		}
	}
	photo := asJPEG(t, waves(64, 64, false))
	for name, c := range map[string]struct {
		art                   func() *frame.Frame
		copies, forms, images int
	}{
		"used once":       {emblem, 1, 0, 0},
		"equal frames":    {emblem, 40, 1, 0},
		"too small":       {dot, 40, 0, 0},
		"JPEG":            {picture(photo), 40, 0, 1},
		"image with mask": {picture(waves(8, 8, true)), 40, 0, 2},
	} {
		var doc pdf.Document
		for i := range c.copies {
			doc.Pages = append(doc.Pages, page(a4, c.art().Into(box(10, 10, frame.Length(3+i), 50))))
		}
		file := pdfBytes(t, doc)
		forms, images := bytes.Count(file, []byte("/Subtype/Form")), bytes.Count(file, []byte("/Subtype/Image"))
		if forms != c.forms || images != c.images {
			t.Errorf("%s: %d forms and %d images, want %d and %d", name, forms, images, c.forms, c.images)
		}
		if data, _ := photo.Packed.Data(); name == "JPEG" && !bytes.Contains(file, data) {
			t.Error("the JPEG was not passed through")
		}
	}
}

func TestSameBytesOnAnyNumberOfCores(t *testing.T) {
	doc := pdf.Document{Title: "Same", Pages: sheets(deck(300))}
	for _, s := range allScenes(t) {
		doc.Pages = append(doc.Pages, page(sceneSize, s.items...), page(a4, s.items...))
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := pdfBytes(t, doc)
	for _, cores := range []int{2, 7} {
		runtime.GOMAXPROCS(cores)
		if !bytes.Equal(pdfBytes(t, doc), want) {
			t.Errorf("%d cores give other bytes than one", cores)
		}
	}
	soundPDF(t, doc)
}

func TestProgressAndFailures(t *testing.T) {
	var done atomic.Int64
	doc := pdf.Document{Pages: slices.Repeat([]frame.Page{page(a4, emblem())}, 100), Progress: func() { done.Add(1) }}
	if pdfBytes(t, doc); done.Load() != 100 {
		t.Errorf("progress was reported %d times for 100 pages", done.Load())
	}

	reader, writer := io.Pipe()
	reader.Close()
	if err := pdf.Write(t.Context(), writer, doc); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	doc.Progress = cancel
	if err := pdf.Write(ctx, io.Discard, doc); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
	if err := pdf.Write(t.Context(), io.Discard, pdf.Document{}); err == nil {
		t.Error("a document with no pages was written")
	}
}
