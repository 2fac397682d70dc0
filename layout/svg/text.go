package svg

import (
	"strings"
	"unicode"

	"kitpress/internal/frame"
)

// A span is a text element, or one inside it.
type span struct {
	node    *node
	style   *style
	opacity float64
	// drop is how far its baseline is shifted down.
	drop frame.Length
}

// A character carries the position that it is given, if any.
type character struct {
	rune rune
	span *span
	// placing holds x, y, dx and dy, and given says which are set.
	placing [4]frame.Length
	given   [4]bool
	// loose marks a space that goes if it ends the text.
	loose bool
}

const (
	placeX = iota
	placeY
	placeDX
	placeDY
)

func (c character) startsChunk() bool { return c.given[placeX] || c.given[placeY] }

func (c character) isMoved() bool {
	return c.startsChunk() || c.placing[placeDX] != 0 || c.placing[placeDY] != 0
}

func (b *builder) text(n *node, st *style) []frame.Item {
	if !n.hasWords {
		return nil
	}
	if n.doc.resources.Text == nil {
		b.warn(n, "the text is skipped: no fonts are available here")
		return nil
	}
	characters := b.gather(nil, &span{node: n, style: st, opacity: 1})
	if last := len(characters) - 1; last >= 0 && characters[last].loose {
		characters = characters[:last]
	}
	var items []frame.Item
	var pen frame.Point
	for len(characters) > 0 && b.err == nil {
		chunk := leading(characters, character.startsChunk)
		items = append(items, b.setChunk(chunk, &pen)...)
		characters = characters[len(chunk):]
	}
	return items
}

// leading returns the characters before the next one that starts something new.
func leading(characters []character, starts func(character) bool) []character {
	end := 1
	for end < len(characters) && !starts(characters[end]) {
		end++
	}
	return characters[:end]
}

// gather appends the characters of a span and of those inside it.
func (b *builder) gather(characters []character, s *span) []character {
	start := len(characters)
	for _, child := range s.node.children {
		switch child.tag {
		case characterData:
			if b.count(child, textCost(child.text)) {
				characters = appendText(characters, child.text, s)
			}
		case "tspan", "a":
			if b.visit(child) && child.own(propDisplay) != "none" {
				characters = b.gather(characters, s.inner(child))
			}
		case "textPath", "tref":
			b.warn(child, "<%s> is not supported and is skipped: convert the text to paths", child.tag)
			fallthrough
		default:
			b.count(child, 1)
		}
	}
	if len(characters) > start {
		b.place(characters[start:], s)
		b.checkTextStyle(s)
	}
	return characters
}

func (s *span) inner(n *node) *span {
	inner := &span{node: n, style: s.style.at(n), opacity: s.opacity * parseShare(n.own(propOpacity)), drop: s.drop}
	em := s.style.length(propFontSize)
	shift := n.own(propBaselineShift)
	switch shift {
	case "sub":
		inner.drop += 0.2 * em
	case "super":
		inner.drop -= 0.4 * em
	default:
		rise, _ := parseLength(shift)
		inner.drop -= inner.style.within(frame.Size{H: em}).resolve(rise, down)
	}
	return inner
}

// appendText collapses white space unless the style preserves it.
func appendText(characters []character, text string, s *span) []character {
	spacing := s.style.get(propWhiteSpace)
	preserved := spacing == "pre" || spacing == "pre-wrap"
	for _, r := range text {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			r = ' '
		}
		loose := r == ' ' && !preserved
		if !loose || len(characters) > 0 && characters[len(characters)-1].rune != ' ' {
			characters = append(characters, character{rune: r, span: s, loose: loose})
		}
	}
	return characters
}

// place hands out a span's lists of positions; those of inner spans stand.
func (b *builder) place(characters []character, s *span) {
	for kind, name := range [...]string{placeX: "x", placeY: "y", placeDX: "dx", placeDY: "dy"} {
		lengths, ok := parseLengths(s.node.attr(name))
		if !ok {
			b.warn(s.node, "%s", unreadable(name, s.node.attr(name)))
		}
		for i, l := range lengths[:min(len(lengths), len(characters))] {
			if c := &characters[i]; !c.given[kind] {
				c.placing[kind], c.given[kind] = s.style.resolve(l, axis(kind%2)), true
			}
		}
	}
}

func (b *builder) checkTextStyle(s *span) {
	mode := s.style.get(propWritingMode)
	for _, feature := range [...]struct {
		name string
		used bool
	}{
		{"rotate", strings.Trim(s.node.attr("rotate"), "0, ") != ""},
		{"textLength", s.node.attr("textLength") != ""},
		{"text-decoration", !strings.HasPrefix(s.node.own(propTextDecoration), "none")},
		{"writing-mode", strings.HasPrefix(mode, "tb") || strings.HasPrefix(mode, "vertical")},
	} {
		if feature.used {
			b.warn(s.node, "the text's %s is ignored: convert the text to paths", feature.name)
		}
	}
}

// setChunk sets characters that are anchored as one, and moves the pen past them.
func (b *builder) setChunk(chunk []character, pen *frame.Point) []frame.Item {
	first := chunk[0]
	if first.given[placeX] {
		pen.X = first.placing[placeX]
	}
	if first.given[placeY] {
		pen.Y = first.placing[placeY]
	}
	start := pen.X + first.placing[placeDX]
	var runs []setRun
	for len(chunk) > 0 && b.err == nil {
		s := chunk[0].span
		wordSpacing := s.style.length(propWordSpacing)
		startsRun := func(c character) bool { return c.span != s || c.isMoved() || c.rune == ' ' && wordSpacing != 0 }
		run := leading(chunk, startsRun)
		*pen = pen.Add(frame.Point{X: run[0].placing[placeDX], Y: run[0].placing[placeDY]})
		if run[0].rune == ' ' {
			pen.X += wordSpacing
		}
		items, advance := b.shapeRun(run)
		runs = append(runs, setRun{s, items, frame.Point{X: pen.X, Y: pen.Y + s.drop + baselineDrop(s.style)}, advance})
		pen.X += advance
		chunk = chunk[len(run):]
	}
	width, rightToLeft := pen.X-start, first.span.style.get(propDirection) == "rtl"
	shift := -width * anchorShare(first.span.style.get(propTextAnchor), rightToLeft)
	var items []frame.Item
	for _, run := range runs {
		if !b.count(run.span.node, 1) {
			return nil
		}
		if rightToLeft {
			run.at.X = start + pen.X - run.at.X - run.advance
		}
		items = append(items, b.paintRun(run.span, placed(frame.Translate(run.at.X+shift, run.at.Y), run.items))...)
	}
	return items
}

// A setRun is a shaped run and its place on the line.
type setRun struct {
	span    *span
	items   []frame.Item
	at      frame.Point
	advance frame.Length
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

// baselineDrop uses the proportions of a typical Latin font.
func baselineDrop(st *style) frame.Length {
	em := st.length(propFontSize)
	switch st.get(propBaseline) {
	case "middle":
		return 0.26 * em
	case "central", "mathematical":
		return 0.35 * em
	case "hanging":
		return 0.74 * em
	case "text-before-edge", "text-top", "before-edge":
		return 0.92 * em
	case "text-after-edge", "text-bottom", "after-edge", "ideographic":
		return -0.24 * em
	}
	return 0
}

func (b *builder) shapeRun(characters []character) ([]frame.Item, frame.Length) {
	n, st := characters[0].span.node, characters[0].span.style
	runes := make([]rune, len(characters))
	for i, c := range characters {
		runes[i] = c.rune
	}
	run := TextRun{
		Text: string(runes), Size: st.length(propFontSize), Color: frame.Black,
		Weight: int(st.number(propFontWeight)), Italic: st.get(propFontStyle) != "normal",
		LetterSpacing: st.length(propLetterSpacing),
	}
	if run.Size <= 0 || !b.count(n, 1) {
		return nil, 0
	}
	for family := range strings.SplitSeq(st.get(propFontFamily), ",") {
		family = strings.Trim(family, " \t\r\n\"'")
		if family != "" {
			run.Families = append(run.Families, family)
		}
	}
	if isPlainText(st) {
		paint, _ := b.resolvePaint(n, st, propFill, nil)
		run.Color = paint.Color
	}
	items, advance, err := n.doc.resources.Text(run)
	if err != nil {
		b.fail(n, err)
	}
	if !st.isVisible() || run.Color.A == 0 {
		return nil, advance
	}
	return items, advance
}

// isPlainText reports whether text can stay text, rather than become outlines.
func isPlainText(st *style) bool {
	return !st.isClipping() && st.get(propStroke) == "none" && !strings.HasPrefix(st.get(propFill), "url(")
}

// paintRun turns the glyphs of a run that has a stroke or a gradient into a shape.
func (b *builder) paintRun(s *span, items []frame.Item) []frame.Item {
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
		painted = append(painted, b.paint(s.node, &st, letters)...)
	}
	return faded(s.opacity, painted)
}
