package render_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kitpress/internal/frame"
	"kitpress/layout/text"
	"kitpress/render/pdf"
	"kitpress/render/png"
)

var poker = frame.Size{W: 63.5, H: 88.9}

// deck lays out n cards, no two alike, each with a border, art and five texts.
func deck(n int) []*frame.Frame {
	vocabulary := strings.Fields(`the a each every your another any of from into beside before after while unless
		river street tower neighbour player market round turn harvest bridge evening council quietly twice first last open`)
	random, shaper, art := rand.New(rand.NewPCG(1, 1)), library.NewShaper(), emblem()
	phrase := func(least, most int) string {
		chosen := make([]string, least+random.IntN(most-least+1))
		for i := range chosen {
			chosen[i] = vocabulary[random.IntN(len(vocabulary))]
		}
		return strings.Join(chosen, " ")
	}
	set := func(points frame.Length, in frame.Rect, spans ...text.Span) []frame.Item {
		return shaper.Shape(spans, text.Options{}).Wrap(points*frame.Pt, in.W).Draw(in)
	}
	bold, italic := text.Style{Color: frame.Black, Weight: text.Bold}, text.Style{Color: frame.Black, Italic: true}
	cards := make([]*frame.Frame, n)
	for i := range cards {
		cost := strconv.Itoa(random.IntN(10))
		cards[i] = &frame.Frame{Size: poker, Items: slices.Concat(
			[]frame.Item{
				filled(frame.RectPath(poker.Rect()), []frame.Color{red, green, blue, yellow}[random.IntN(4)]),
				filled(frame.RoundedPath(box(3.5, 3.5, 56.5, 81.9), 3, 3), frame.White),
			},
			set(10, box(6, 6, 44, 7), text.Span{Text: fmt.Sprint(phrase(2, 2), " ", i), Style: bold}),
			set(12, box(55, 6, 6.5, 7), text.Span{Text: cost, Style: bold}),
			[]frame.Item{art.Into(box(19.75, 15, 24, 24))},
			set(9, box(6, 42, 51.5, 30),
				text.Span{Text: phrase(3, 3), Style: bold}, text.Span{Text: " and pay " + cost + " ", Style: plain},
				text.Span{Icon: art}, text.Span{Text: " " + phrase(14, 26) + ".", Style: plain}),
			set(7.5, box(6, 74, 51.5, 9), text.Span{Text: phrase(5, 9), Style: italic}),
		)}
	}
	return cards
}

// sheets puts nine cards on each page.
func sheets(cards []*frame.Frame) []frame.Page {
	var pages []frame.Page
	for nine := range slices.Chunk(cards, 9) {
		var items []frame.Item
		for i, card := range nine {
			place := frame.Translate(9.75+frame.Length(i%3)*poker.W, 15.15+frame.Length(i/3)*poker.H)
			// A new frame has no hash yet, as in a real run.
			fresh := &frame.Frame{Size: card.Size, Items: card.Items}
			items = append(items, &frame.Group{Transform: place, Clip: frame.RectPath(poker.Rect()), Items: []frame.Item{fresh}})
		}
		pages = append(pages, page(a4, items...))
	}
	return pages
}

func BenchmarkPDF(b *testing.B) {
	for _, n := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(n, "cards"), func(b *testing.B) {
			cards, size := deck(n), 0
			b.ReportAllocs()
			for b.Loop() {
				size = len(pdfBytes(b, pdf.Document{Pages: sheets(cards)}))
			}
			b.ReportMetric(float64(size), "file-bytes")
		})
	}
}

// BenchmarkPNG writes 100 cards at 300 dpi on one core, starting with cold caches.
func BenchmarkPNG(b *testing.B) {
	cards := deck(100)
	options := png.Options{View: poker.Rect(), Width: 750, Height: 1050, DPI: 300}
	var file bytes.Buffer
	b.ReportAllocs()
	for b.Loop() {
		r := png.NewRenderer()
		for _, card := range cards {
			file.Reset()
			if err := r.Write(&file, card, options); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(file.Len()), "file-bytes")
}
