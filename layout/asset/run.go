package asset

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout/svg"
	"kitpress/layout/text"
)

// shapeRun sets a line of a drawing's text, from the start of its baseline.
func (s *Store) shapeRun(run svg.TextRun, han *text.HanFont) ([]frame.Item, frame.Length, error) {
	style := text.Style{Weight: text.Weight(run.Weight), Italic: run.Italic, Color: run.Color}
	for _, name := range run.Families {
		if family, err := s.Fonts.Family(name); err == nil {
			style.Family = family
			break
		}
	}
	shaper := s.shapers.Get().(*text.Shaper)
	defer s.shapers.Put(shaper)
	options := text.Options{LineHeight: 1, LetterSpacing: run.LetterSpacing, RightToLeft: run.RightToLeft, Han: han}
	shape := func(words string) *text.Text {
		// Ordinary spaces would collapse.
		words = strings.ReplaceAll(norm.NFC.String(words), " ", "\u00a0")
		return shaper.Shape([]text.Span{{Text: words, Style: style}}, options)
	}
	set := func(shaped *text.Text) text.Block { return shaped.Wrap(run.Size, frame.Length(math.Inf(1))) }
	shaped := shape(run.Text)
	if missing := shaped.Missing(); len(missing) > 0 {
		return nil, 0, MissingGlyph(missing, "the drawing")
	}
	// A line one em tall has its baseline this far down.
	const baseline = 0.85
	line := set(shaped)
	box := frame.Rect{Y: -baseline * run.Size, W: line.Size.W, H: line.Size.H}
	if run.Next != 0 || strings.HasSuffix(run.Text, " ") {
		// A line drops the spacing at its end, so the run is measured with something after it.
		after := string(cmp.Or(run.Next, ' ')) + "|"
		box.W = set(shape(run.Text+after)).Size.W - set(shape(after)).Size.W
	}
	return line.Draw(box), box.W, nil
}

// MissingGlyph returns the error for a text's characters that no font has. It
// names a letter if it can, so that all texts in one script make one error.
func MissingGlyph(missing []rune, owner string) *diag.Diagnostic {
	r := missing[max(0, slices.IndexFunc(missing, unicode.IsLetter))]
	d := diag.Errorf(diag.Span{}, diag.MissingGlyph, "%s has the character %U, which no font has", owner, r)
	d.Cause = text.Script(r)
	return d.Because(diag.ErrUnprintable).WithHint("%s", text.Advice(r))
}
