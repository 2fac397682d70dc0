package text

import (
	"slices"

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
	// worst is the flaw that its breaks were allowed.
	worst flaw
}

type line struct {
	pieces []piece
	// width leaves out the letter spacing after the last letter.
	width frame.Length
	// mark is the hyphen or ellipsis that has been added as the last piece.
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
		rest := p.pieces
		if anywhere {
			rest = b.loosened(rest)
		}
		worst := flawless
		if p.flawed {
			worst = b.tolerance(rest)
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

// advance returns the room that a piece takes, with its letter spacing.
func (b *Block) advance(p *piece) frame.Length {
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
func (b *Block) excess(p *piece) frame.Length {
	if spacing := b.text.options.LetterSpacing; spacing != 0 && p.gaps() > 0 {
		return spacing
	}
	return 0
}

func (b *Block) measure(pieces []piece) frame.Length {
	if len(pieces) == 0 {
		return 0
	}
	var width frame.Length
	for i := range pieces {
		width += b.advance(&pieces[i])
	}
	return max(0, width-b.excess(&pieces[len(pieces)-1]))
}

func (b *Block) fits(width frame.Length) bool { return width <= b.width+frame.Tolerance }

// lineLength returns how many of the pieces go on the next line.
func (b *Block) lineLength(pieces []piece, worst flaw) int {
	var pen, inked frame.Length
	best := 0
	for i := range pieces {
		p := &pieces[i]
		pen += b.advance(p)
		if p.kind != space && p.kind != softHyphen {
			inked = pen - b.excess(p)
		}
		if !b.fits(inked) && best > 0 {
			return best
		}
		if !p.breaks || p.flaw > worst {
			continue
		}
		if p.kind == softHyphen && best > 0 {
			if hyphen := b.markAfter(p, '-', 0); !b.fits(pen + b.scaled(hyphen.advance)) {
				continue
			}
		}
		best = i + 1
	}
	return len(pieces)
}

func (b *Block) newLine(pieces []piece, final, rightToLeft bool) line {
	l := line{pieces: trimmed(pieces), final: final}
	if n := len(pieces); !final && pieces[n-1].kind == softHyphen {
		l.pieces, l.mark = append(slices.Clip(l.pieces), b.markAfter(&pieces[n-1], '-', pieces[n-1].level)), "-"
	}
	l.width, l.rightToLeft = b.measure(l.pieces), rightToLeft
	return l
}

// trimmed drops what is blank at the end of a line.
func trimmed(pieces []piece) []piece {
	n := len(pieces)
	for n > 0 && (pieces[n-1].kind == space || pieces[n-1].kind == softHyphen) {
		n--
	}
	return pieces[:n]
}

// markAfter returns a hyphen or an ellipsis to match p. It covers no content.
func (b *Block) markAfter(p *piece, mark rune, level uint8) piece {
	style := b.text.spans[p.span].Style
	face := b.text.fonts.ownFace(style)
	if p.word != nil && !p.word.face.pictorial && p.word.face.has(mark) {
		face = p.word.face
	} else if !face.has(mark) {
		style.Family = b.text.fonts.sans
		face = b.text.fonts.ownFace(style)
	}
	id, _ := face.font.NominalGlyph(mark)
	g := glyph{Glyph: frame.Glyph{ID: frame.GlyphID(id), Length: uint16(len(string(mark)))}, gap: true}
	g.advance = float32(face.Advance(g.ID))
	return piece{
		word: newWord(face, []glyph{g}), start: p.end, end: p.end, advance: g.advance,
		span: p.span, level: level, small: p.small,
	}
}

// loosened lets each word that is too wide for a line break between clusters.
func (b *Block) loosened(pieces []piece) []piece {
	loose := make([]piece, 0, len(pieces))
	for from, to := 0, 0; from < len(pieces); from = to {
		for to = from + 1; to < len(pieces) && !pieces[to-1].breaks; {
			to++
		}
		whole := trimmed(pieces[from:to])
		if b.fits(b.measure(whole)) {
			loose = append(loose, pieces[from:to]...)
			continue
		}
		parts := clusters(whole)
		for i := 0; i+1 < len(parts); i++ {
			parts[i].breaks = parts[i+1].kind != space
		}
		loose = append(append(loose, parts...), pieces[from+len(whole):to]...)
	}
	return loose
}

// clusters returns pieces split into the smallest parts that can stand alone.
func clusters(pieces []piece) []piece {
	var parts []piece
	for _, p := range pieces {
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
		l.pieces = l.pieces[:len(l.pieces)-1]
	}
	parts := clusters(l.pieces)
	last := &piece{}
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
	l.pieces, l.mark, l.final = append(trimmed(parts[:n]), ellipsis), "…", true
	l.width = b.measure(l.pieces)
	return l
}
