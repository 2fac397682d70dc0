package pdf

import (
	"fmt"
	"strings"

	"kitpress/internal/frame"
	"kitpress/render/internal/outline"
)

// type3Font builds a font from outlines, which serves for any kind of face.
func (s *subset) type3Font() (object, error) {
	var (
		names, procedures strings.Builder
		links             []*resource
		bounds            frame.Rect
	)
	for _, c := range s.characters {
		path := s.face.font.Outline(c.glyph).Transformed(frame.Scale(1, -1))
		bounds = bounds.Union(outline.Hull(path))
		fmt.Fprintf(&names, "/g%d", c.code)
		fmt.Fprintf(&procedures, "/g%d %s", c.code, link)
		links = append(links, &resource{build: func() (object, error) { return glyphProcedure(path, c.width), nil }})
	}
	dict := fmt.Sprintf("/Type/Font/Subtype/Type3/BaseFont/%s/FontMatrix[.001 0 0 .001 0 0]/FontBBox%s/Resources<<>>"+
		"/FirstChar 0/LastChar %d/Widths%s/Encoding<</Differences[0%s]>>/CharProcs<<%s>>/ToUnicode %s",
		s.taggedName(), boxAround(bounds, 0), len(s.characters)-1, s.widths(), &names, &procedures, link)
	return object{dict: dict, links: append(links, s.toUnicode())}, nil
}

// glyphProcedure declares a glyph with d1, so that it takes the text's colour.
func glyphProcedure(path *frame.Path, width float64) object {
	var s syntax
	box := outline.Hull(path).Grown(1)
	s.lengths(0, frame.Length(width), 0, box.X, box.Y, box.X+box.W, box.Y+box.H)
	s.op("d1")
	if len(path.Verbs) > 0 {
		s.path(path, 1)
		s.op(byRule("f", path))
	}
	return newStream("", s)
}
