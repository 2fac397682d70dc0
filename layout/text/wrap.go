package text

import (
	"slices"
	"unicode/utf8"

	"kitpress/internal/frame"
)

// A Block is a text broken into lines at one size.
type Block struct {
	// Size is the widest line, which may exceed the width that was asked for, by
	// the height of all the lines.
	Size  frame.Size
	Lines int

	text      *Text
	em, width frame.Length
	lines     []line
	// worst is the penalty that its breaks were allowed.
	worst penalty
}

type line struct {
	fragments []fragment
	// width leaves out the letter spacing after the last letter.
	width frame.Length
	// mark is the hyphen or ellipsis that has been added as the last fragment.
	mark string
	// final marks a paragraph's last line, which is not justified.
	final       bool
	rightToLeft bool
}

// Wrap breaks t into lines no wider than width, which may be infinite, except
// where a single word is wider.
func (t *Text) Wrap(size, width frame.Length) Block { return t.wrap(size, width, false) }

// WrapAnywhere is like Wrap, but also breaks a word that is wider than a line.
func (t *Text) WrapAnywhere(size, width frame.Length) Block { return t.wrap(size, width, true) }

func (t *Text) wrap(size, width frame.Length, anywhere bool) Block {
	b := Block{text: t, em: size, width: width}
	var scratch [16]line
	lines := scratch[:0]
	for _, p := range t.paragraphs {
		rest := p.fragments
		if anywhere {
			rest = b.splitLongWords(rest)
		}
		worst := noPenalty
		if p.hasPenalties {
			worst = b.leastPenalty(rest)
			b.worst = max(b.worst, worst)
		}
		for {
			n := b.lineLength(rest, worst)
			lines = append(lines, b.newLine(rest[:n], n == len(rest), p.rightToLeft))
			rest = rest[n:]
			if len(rest) == 0 {
				break
			}
		}
	}
	return b.with(slices.Clone(lines))
}

func (b Block) with(lines []line) Block {
	b.lines, b.Lines, b.Size = lines, len(lines), frame.Size{}
	for i := range lines {
		b.Size.W = max(b.Size.W, lines[i].width)
	}
	if len(lines) > 0 {
		b.Size.H = frame.Length(len(lines)) * b.lineHeight()
	}
	return b
}

func (b *Block) lineHeight() frame.Length { return b.em * frame.Length(b.text.options.LineHeight) }

// scaled converts from frame.UnitsPerEm.
func (b *Block) scaled(units float32) frame.Length {
	return frame.Length(units) * b.em * (1.0 / frame.UnitsPerEm)
}

// advance returns the room that a fragment takes, with its letter spacing.
func (b *Block) advance(p *fragment) frame.Length {
	width := b.scaled(p.advance)
	if p.small {
		width *= smallScale
	}
	if spacing := b.text.options.LetterSpacing; spacing != 0 {
		return width + frame.Length(p.gaps())*spacing
	}
	return width
}

// excess returns the letter spacing that is dropped when p ends a line.
func (b *Block) excess(p *fragment) frame.Length {
	if spacing := b.text.options.LetterSpacing; spacing != 0 && p.gaps() > 0 {
		return spacing
	}
	return 0
}

func (b *Block) measure(fragments []fragment) frame.Length {
	if len(fragments) == 0 {
		return 0
	}
	var width frame.Length
	for i := range fragments {
		width += b.advance(&fragments[i])
	}
	return max(0, width-b.excess(&fragments[len(fragments)-1]))
}

func (b *Block) fits(width frame.Length) bool { return width <= b.width+frame.Tolerance }

// lineLength returns how many of the fragments go on the next line.
func (b *Block) lineLength(fragments []fragment, worst penalty) int {
	var pen, inked frame.Length
	best := 0
	for i := range fragments {
		p := &fragments[i]
		pen += b.advance(p)
		if p.kind != space && p.kind != softHyphen {
			inked = pen - b.excess(p)
		}
		if !b.fits(inked) && best > 0 {
			return best
		}
		if !p.breaks || p.penalty > worst {
			continue
		}
		if p.kind == softHyphen && best > 0 {
			hyphen := b.markAfter(p, '-', 0)
			if !b.fits(pen + b.scaled(hyphen.advance)) {
				continue
			}
		}
		best = i + 1
	}
	return len(fragments)
}

func (b *Block) newLine(fragments []fragment, final, rightToLeft bool) line {
	l := line{fragments: trimmed(fragments), final: final}
	if n := len(fragments); !final && fragments[n-1].kind == softHyphen {
		hyphen := b.markAfter(&fragments[n-1], '-', fragments[n-1].level)
		l.fragments, l.mark = append(slices.Clip(l.fragments), hyphen), "-"
	}
	l.width, l.rightToLeft = b.measure(l.fragments), rightToLeft
	return l
}

// trimmed drops what is blank at the end of a line.
func trimmed(fragments []fragment) []fragment {
	n := len(fragments)
	for n > 0 && (fragments[n-1].kind == space || fragments[n-1].kind == softHyphen) {
		n--
	}
	return fragments[:n]
}

// markAfter returns a hyphen or an ellipsis to match p. It covers no content.
func (b *Block) markAfter(p *fragment, mark rune, level uint8) fragment {
	style := b.text.spans[p.span].Style
	face := b.text.fonts.ownFace(style)
	if p.word != nil && !p.word.face.isBitmap && p.word.face.has(mark) {
		face = p.word.face
	} else if !face.has(mark) {
		style.Family = b.text.fonts.sans
		face = b.text.fonts.ownFace(style)
	}
	id, _ := face.font.NominalGlyph(mark)
	g := glyph{Glyph: frame.Glyph{ID: frame.GlyphID(id), Length: uint16(len(string(mark)))}, gap: true}
	g.advance = float32(face.Advance(g.ID))
	return fragment{
		word: newWord(face, []glyph{g}), start: p.end, end: p.end, advance: g.advance,
		span: p.span, level: level, small: p.small,
	}
}

// splitLongWords lets each word that is too wide for a line break between clusters.
func (b *Block) splitLongWords(fragments []fragment) []fragment {
	loose := make([]fragment, 0, len(fragments))
	for from, to := 0, 0; from < len(fragments); from = to {
		for to = from + 1; to < len(fragments) && !fragments[to-1].breaks; {
			to++
		}
		whole := trimmed(fragments[from:to])
		if b.fits(b.measure(whole)) {
			loose = append(loose, fragments[from:to]...)
			continue
		}
		parts := clusters(whole)
		for i := 0; i+1 < len(parts); i++ {
			before, _ := utf8.DecodeLastRuneInString(b.text.content[:parts[i].end])
			after, _ := utf8.DecodeRuneInString(b.text.content[parts[i+1].start:])
			parts[i].breaks = parts[i+1].kind != space && !areBound(before, after)
		}
		loose = append(append(loose, parts...), fragments[from+len(whole):to]...)
	}
	return loose
}

// clusters returns fragments split into the smallest parts that can stand alone.
func clusters(fragments []fragment) []fragment {
	var parts []fragment
	for _, p := range fragments {
		if p.word == nil || len(p.word.glyphs) < 2 {
			parts = append(parts, p)
			continue
		}
		first, glyphs := len(parts), slices.Clone(p.word.glyphs)
		for len(glyphs) > 0 {
			part, start, n := p, glyphs[0].Start, 0
			for ; n < len(glyphs) && glyphs[n].Start == start; n++ {
				glyphs[n].Start = 0
			}
			part.word = newWord(p.word.face, glyphs[:n])
			part.start, part.end = p.start+start, p.start+start+uint32(glyphs[0].Length)
			part.advance, part.breaks = part.word.advance, false
			parts, glyphs = append(parts, part), glyphs[n:]
		}
		if p.level%2 == 1 {
			slices.Reverse(parts[first:])
		}
		parts[len(parts)-1].breaks = p.breaks
	}
	return parts
}

// Slice returns the lines from one up to another.
func (b Block) Slice(from, to int) Block { return b.with(b.lines[from:to]) }

// Truncated returns the first lines. The last ends in an ellipsis if any were
// dropped, and so does each that had to be cut to the width.
func (b Block) Truncated(lines int) Block {
	kept := slices.Clone(b.lines[:min(max(lines, 0), b.Lines)])
	for i := range kept {
		if !b.fits(kept[i].width) || i == len(kept)-1 && len(kept) < b.Lines {
			kept[i] = b.elided(kept[i])
		}
	}
	return b.with(kept)
}

func (b *Block) elided(l line) line {
	if l.mark != "" {
		l.fragments = l.fragments[:len(l.fragments)-1]
	}
	parts := clusters(l.fragments)
	last := &fragment{}
	if len(parts) > 0 {
		last = &parts[len(parts)-1]
	}
	var level uint8
	if l.rightToLeft {
		level = 1
	}
	ellipsis := b.markAfter(last, '…', level)
	n, pen := 0, b.scaled(ellipsis.advance)
	for ; n < len(parts); n++ {
		pen += b.advance(&parts[n])
		if !b.fits(pen) {
			break
		}
	}
	l.fragments, l.mark, l.final = append(trimmed(parts[:n]), ellipsis), "…", true
	l.width = b.measure(l.fragments)
	return l
}
