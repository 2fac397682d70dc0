package book

import (
	"kitpress/internal/frame"
)

const (
	// measure is the width of the text on A4 and Letter. Other papers scale it, so
	// that a diagram that fits on one paper fits on all.
	measure      frame.Length = 180
	gutter       frame.Length = 8
	headMargin   frame.Length = 13
	footMargin   frame.Length = 9
	footerHeight frame.Length = 9
)

// A format is where the text stands on the paper.
type format struct {
	paper frame.Size
	// body is the room for text, before it is scaled and moved to origin.
	body    frame.Size
	scale   frame.Length
	origin  frame.Point
	columns int
}

// newFormat fits the text on a paper. A zoom under 1 makes everything smaller,
// and the body that much roomier.
func newFormat(paper frame.Size, margin frame.Length, columns int, zoom frame.Length) format {
	scale := frame.Length(1)
	if paper.W < 200 || paper.W > 230 {
		scale = paper.W / 210
	}
	margin = min(margin, paper.W*0.49)
	scale = min(scale, (paper.W-2*margin)/measure)
	top, foot := max(margin, headMargin*scale), max(margin, footMargin*scale)
	return format{
		paper: paper, scale: scale * zoom, columns: columns,
		origin: frame.Point{X: (paper.W - measure*scale) / 2, Y: top},
		body:   frame.Size{W: measure / zoom, H: max(measure/2, (paper.H-top-foot)/(scale*zoom)-footerHeight)},
	}
}

// lane returns one of the columns, or the span of all.
func (f format) lane(wide bool) lane {
	if wide {
		return wholeLane(f.body.W)
	}
	return wholeLane((f.body.W+gutter)/frame.Length(f.columns) - gutter)
}

// page draws some columns, and a footer under them.
func (s *setter) page(f format, columns []column, of Word, number, total int) frame.Page {
	var (
		items     []frame.Item
		bookmarks []frame.Bookmark
	)
	for _, c := range columns {
		width := f.lane(c.strips[0].wide).width
		box := s.box(f.lane(true).part(frame.Length(c.index)*(width+gutter), width), 0)
		items = append(items, frame.Place(frame.Translate(box.X, c.top), c.draw()...))
		for _, each := range c.strips {
			if each.bookmark != "" {
				bookmarks = append(bookmarks, frame.Bookmark{Title: each.bookmark, Level: 1})
			}
		}
	}
	footer := s.block("book-footer", word("of", string(of)), count("page", number), count("pages", total))
	items = append(items, footer.Draw(frame.Rect{Y: f.body.H, W: f.body.W, H: footerHeight})...)
	onPaper := frame.Scale(float64(f.scale), float64(f.scale)).Then(frame.Translate(f.origin.X, f.origin.Y))
	return frame.Page{Frame: &frame.Frame{Size: f.paper, Items: []frame.Item{frame.Place(onPaper, items...)}}, Bookmarks: bookmarks}
}

func (c column) draw() []frame.Item {
	var (
		grounds, items []frame.Item
		y, panelTop    frame.Length
		previous       *strip
	)
	put := func(s *strip, y frame.Length) { items = append(items, frame.Place(frame.Translate(0, y), s.items...)) }
	for i := range c.strips {
		s := &c.strips[i]
		y += s.lead(previous)
		top := y
		if previous == nil && s.header != nil {
			top -= s.header.box.H
			put(s.header, top)
		}
		if previous == nil || previous.panel != s.panel {
			panelTop = top - s.inset()
		}
		put(s, y)
		y, previous = y+s.box.H, s
		if s.panel != nil && (i == len(c.strips)-1 || c.strips[i+1].panel != s.panel) {
			box := s.panel.across
			box.Y, box.H = panelTop, y+s.inset()-panelTop
			grounds = append(grounds, s.panel.ground.Draw(box)...)
		}
	}
	return append(grounds, items...)
}
