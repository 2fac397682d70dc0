package svg

import (
	"slices"
	"strings"
	"unicode"

	"kitpress/internal/frame"
)

// A setRun is a shaped run and its place on the line.
type setRun struct {
	span    *span
	items   []frame.Item
	at      frame.Point
	turn    float64
	advance frame.Length
	// cell is as long as its advance, and as high as its font.
	cell frame.Rect
}

// setChunk sets characters that are anchored as one, and moves the pen past them.
func (b *builder) setChunk(chunk []character, pen *frame.Point) []setRun {
	first, t := chunk[0], chunk[0].span.track
	if t != nil {
		*pen = frame.Point{X: t.start + first.placing[placeX]}
	}
	if t == nil && first.given[placeX] {
		pen.X = first.placing[placeX]
	}
	if t == nil && first.given[placeY] {
		pen.Y = first.placing[placeY]
	}
	start := pen.X + first.placing[placeDX]
	runs := b.setRuns(chunk, pen)
	width, rightToLeft := pen.X-start, first.span.style.get(propDirection) == "rtl"
	shift := -width * anchorShare(first.span.style.get(propTextAnchor), rightToLeft)
	for i := range runs {
		run := &runs[i]
		if rightToLeft {
			run.at.X = start + pen.X - run.at.X - run.advance
		}
		m := frame.Rotate(run.turn).Then(frame.Translate(run.at.X+shift, run.at.Y))
		run.items, run.cell = placed(m, run.items), m.ApplyRect(run.cell)
		if t != nil {
			b.bend(run, t)
		}
	}
	if t != nil {
		end := min(max(pen.X+shift, 0), t.length)
		m, _ := t.at(end)
		*pen = m.Apply(frame.Point{X: end})
	}
	return runs
}

func (b *builder) bend(run *setRun, t *track) {
	bent, fits := t.bend(run.items)
	if !fits {
		b.warn(run.span.node, "some of the text lies beyond the ends of its path, and is left out")
	}
	run.items, run.cell = bent, b.objectBounds(run.span.node, bent)
}

// setRuns shapes a chunk in stretches of one style, along a straight line.
func (b *builder) setRuns(chunk []character, pen *frame.Point) []setRun {
	var runs []setRun
	for len(chunk) > 0 && b.err == nil {
		first, s := chunk[0], chunk[0].span
		wordSpacing := s.style.length(propWordSpacing)
		characters := leading(chunk, func(c character) bool {
			isMoved := c.isMoved() || first.placing[placeTurn] != 0
			return c.span != s || isMoved && !unicode.IsMark(c.rune) || c.rune == ' ' && wordSpacing != 0
		})
		chunk = chunk[len(characters):]
		*pen = pen.Add(frame.Point{X: first.placing[placeDX], Y: first.placing[placeDY]})
		if first.rune == ' ' {
			pen.X += wordSpacing
		}
		run := setRun{span: s, turn: float64(first.placing[placeTurn])}
		run.items, run.advance = b.shapeRun(characters, chunk)
		m, em := metricsOf(run.items), s.style.length(propFontSize)
		drop := s.drop - s.subscript*m.subscript - s.superscript*m.superscript
		run.at = frame.Point{X: pen.X, Y: pen.Y + drop + em*m.baseline(s.style.get(propBaseline))}
		run.cell = frame.Rect{Y: -em * m.ascent, W: run.advance, H: em * (m.ascent - m.descent)}
		runs = append(runs, run)
		pen.X += run.advance
	}
	return runs
}

// anchorShare returns how much of a chunk lies to the left of its anchor.
func anchorShare(anchor string, rightToLeft bool) frame.Length {
	switch {
	case anchor == "middle":
		return 0.5
	case (anchor == "end") != rightToLeft:
		return 1
	}
	return 0
}

// fontOf returns a run that has a style's font, and no text yet.
func fontOf(st *style) TextRun {
	run := TextRun{
		Size: st.length(propFontSize), Color: frame.Black,
		Weight: int(st.number(propFontWeight)), Italic: st.get(propFontStyle) != "normal",
		LetterSpacing: st.length(propLetterSpacing), RightToLeft: st.get(propDirection) == "rtl",
	}
	for family := range strings.SplitSeq(st.get(propFontFamily), ",") {
		family = strings.Trim(family, " \t\r\n\"'")
		if family != "" {
			run.Families = append(run.Families, family)
		}
	}
	return run
}

func (r TextRun) hasFontOf(other TextRun) bool {
	return r.Size == other.Size && r.Weight == other.Weight && r.Italic == other.Italic &&
		slices.Equal(r.Families, other.Families)
}

// joins reports whether a letter's form depends on those beside it.
func joins(r rune) bool {
	return unicode.In(r, unicode.Arabic, unicode.Syriac, unicode.Devanagari)
}

// firstUnkerned follows the Latin, Greek and Cyrillic letters.
const firstUnkerned = 0x530

// shapeRun shapes some characters, and kerns the last with the first that follows.
func (b *builder) shapeRun(characters, following []character) ([]frame.Item, frame.Length) {
	n, st := characters[0].span.node, characters[0].span.style
	runes := make([]rune, len(characters))
	for i, c := range characters {
		runes[i] = c.rune
	}
	run := fontOf(st)
	run.Text = string(runes)
	if run.Size <= 0 || !b.count(n, 1) {
		return nil, 0
	}
	switch {
	case len(following) == 0:
	case joins(runes[len(runes)-1]) && joins(following[0].rune):
		b.warn(n, "a word is set in pieces, which do not join: convert the text to paths")
	case run.hasFontOf(fontOf(following[0].span.style)) && following[0].rune < firstUnkerned:
		run.Next = following[0].rune
	default:
		run.Next = ' '
	}
	if isPlainText(st) {
		run.Color = b.resolvePaint(n, st, propFill, nil).Color
	}
	if has := n.doc.resources.HasFont; has != nil && len(run.Families) > 0 && !slices.ContainsFunc(run.Families, has) {
		b.warn(n, "the font %.80q is not here, so another stands in: put it in fonts/, or convert the text to paths",
			run.Families[0])
	}
	items, advance, err := n.doc.resources.Text(run)
	if err != nil {
		b.fail(n, err)
	}
	if run.Color.A == 0 {
		return nil, advance
	}
	return items, advance
}

// isPlainText reports whether text can stay text, rather than become outlines.
func isPlainText(st *style) bool {
	return !st.isClipping() && st.get(propStroke) == "none" && !strings.HasPrefix(st.paint(propFill), "url(")
}

// paintRun turns the glyphs of a run that has a stroke or a gradient into a shape.
// A gradient spans the bounds, which are those of the whole text.
func (b *builder) paintRun(s *span, items []frame.Item, bounds frame.Rect) []frame.Item {
	if isPlainText(s.style) {
		return faded(s.opacity, items)
	}
	letters := &frame.Path{}
	var painted []frame.Item
	eachLeaf(items, func(l leaf) {
		if _, isEmoji := l.item.(*frame.Picture); isEmoji {
			painted = append(painted, frame.Place(l.matrix, l.item))
		} else {
			letters.Append(l.outline())
		}
	})
	if len(letters.Verbs) > 0 {
		st := *s.style
		st.set(propFillRule, nil)
		st.set(propClipRule, nil)
		painted = append(painted, b.paint(s.node, &st, figure{letters, func() frame.Rect { return bounds }}, nil)...)
	}
	return faded(s.opacity, painted)
}
