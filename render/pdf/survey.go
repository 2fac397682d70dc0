package pdf

import (
	"context"
	"strconv"

	"kitpress/internal/frame"
	"kitpress/internal/parallel"
	"kitpress/render/internal/outline"
)

// A survey is what must be settled in page order before painting: which frames
// become forms, and each glyph's code. Painters only read it.
type survey struct {
	uses  map[drawing]int
	forms map[drawing]*resource
	faces map[frame.Font]*face
	// subsets counts the PDF fonts of all faces.
	subsets int
	// pictures has those that are not stored whole.
	pictures map[frame.Hash]*excerpt
}

func surveyPages(ctx context.Context, pages []frame.Page) (*survey, error) {
	// Frames keep their hashes and extents, so this part of the work can use every core.
	err := parallel.Each(ctx, len(pages), func() func(int) error {
		return func(i int) error {
			pages[i].Frame.Hash()
			outline.Extent(pages[i].Frame)
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	s := &survey{uses: map[drawing]int{}, forms: map[drawing]*resource{}, faces: map[frame.Font]*face{}}
	for _, page := range pages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.items(page.Frame.Items, pageView(page.Frame))
	}
	return s, nil
}

func (s *survey) items(items []frame.Item, v view) {
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Frame:
			s.frame(item, v)
		case *frame.Group:
			s.group(item, v.inside(item))
		case *frame.Run:
			if v.shows(outline.Extent(item)) {
				s.run(item)
			}
		}
	}
}

func (s *survey) group(g *frame.Group, inner view) {
	if inner.window.IsEmpty() {
		return
	}
	if g.Mask != nil {
		s.frame(&frame.Frame{Items: g.Mask.Items}, inner)
	}
	switch {
	case needsLayer(g):
		s.frame(layerOf(g), inner)
	case g.Filter == nil:
		s.items(g.Items, inner)
	}
}

func (s *survey) frame(f *frame.Frame, v view) {
	d, shows := v.drawingOf(f)
	if !shows {
		return
	}
	uses := s.uses[d] + 1
	s.uses[d] = uses
	switch {
	case uses == 1:
		s.items(f.Items, d.view)
	case s.forms[d] == nil && worthSharing(f, uses):
		build := func() (object, error) { return newPainter(s).form("", f, d.view), nil }
		s.forms[d] = &resource{category: xObjects, name: "X" + strconv.Itoa(len(s.forms)), build: build}
	}
}

// Costs in the file, counted in points of a path.
const (
	formCost      = 40
	referenceCost = 6
)

// worthSharing reports whether a form is smaller than so many copies of f.
func worthSharing(f *frame.Frame, uses int) bool {
	size := cost(f.Items)
	return size*uses > formCost+size+referenceCost*uses
}

func cost(items []frame.Item) int {
	var sum int
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Shape:
			sum += 2 + len(item.Path.Points)
		case *frame.Run:
			sum += referenceCost + len(item.Glyphs)
		case *frame.Picture:
			sum += referenceCost
		case *frame.Group:
			sum += referenceCost + cost(item.Items)
			if item.Clip != nil {
				sum += len(item.Clip.Points)
			}
		case *frame.Frame:
			// It was counted as used once here, so its parent must be shared.
			sum += 2 * formCost
		}
	}
	return sum
}

func (s *survey) run(run *frame.Run) {
	f := s.faces[run.Font]
	if f == nil {
		f = newFace(run.Font)
		s.faces[run.Font] = f
	}
	for glyph, text := range glyphTexts(run) {
		if text == "" || f.find(glyph.ID, text, run.RightToLeft) != nil {
			continue
		}
		if f.isFull() {
			f.open("F" + strconv.Itoa(s.subsets))
			s.subsets++
		}
		f.add(glyph.ID, text, run.RightToLeft)
	}
}
