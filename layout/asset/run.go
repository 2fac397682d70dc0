package asset

import (
	"math"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout/svg"
	"kitpress/layout/text"
)

// shapeRun sets a line of a drawing's text, from the start of its baseline.
func (s *Store) shapeRun(run svg.TextRun) ([]frame.Item, frame.Length, error) {
	style := text.Style{Weight: text.Weight(run.Weight), Italic: run.Italic, Color: run.Color}
	for _, name := range run.Families {
		if family, err := s.Fonts.Family(name); err == nil {
			style.Family = family
			break
		}
	}
	shaper := s.shapers.Get().(*text.Shaper)
	defer s.shapers.Put(shaper)
	// Spaces between runs count toward the advance, and ordinary ones would be trimmed.
	span := text.Span{Text: strings.ReplaceAll(run.Text, " ", "\u00a0"), Style: style}
	shaped := shaper.Shape([]text.Span{span}, text.Options{LineHeight: 1, LetterSpacing: run.LetterSpacing})
	if missing := shaped.Missing(); len(missing) > 0 {
		return nil, 0, MissingGlyph(missing[0], "the drawing")
	}
	// A line one em tall has its baseline this far down.
	const baseline = 0.85
	line := shaped.Wrap(run.Size, frame.Length(math.Inf(1)))
	return line.Draw(frame.Rect{Y: -baseline * run.Size, W: line.Size.W, H: line.Size.H}), line.Size.W, nil
}

// MissingGlyph returns the error for a character that no font has.
func MissingGlyph(r rune, owner string) *diag.Diagnostic {
	return diag.Errorf(diag.Span{}, "missing-glyph", "%s has the character %U, which no font has", owner, r).WithHint("%s", text.Advice(r))
}
