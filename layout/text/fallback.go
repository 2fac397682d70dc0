package text

import (
	"cmp"
	"iter"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/text/unicode/norm"
)

// firstSymbol is below every emoji that can stand alone.
const firstSymbol = 0x2190

// A choiceKey holds all that decides the font of a cluster.
type choiceKey struct {
	// family is the span's, and preferred that of the letters round about.
	family, preferred *Family
	cluster           string
	weight            Weight
	italic            bool
	han               hanStyle
	// hanFamily is the game's, for a cluster that belongs in it.
	hanFamily *Family
}

// A choice is the font for a cluster. The zero choice says that none has it.
type choice struct {
	family *Family
	face   *parsedFace
}

// setFaces gives every character a face.
func (s *Shaper) setFaces(chars []char) {
	var (
		span  = int32(-1)
		own   *parsedFace
		has   *coverage
		mixed bool
	)
	for from, to := 0, 0; from < len(chars); from = to {
		to = clusterEnd(chars, from)
		c := &chars[from]
		if c.icon {
			continue
		}
		if c.span != span {
			span, own = c.span, s.library.ownFace(s.text.spans[c.span].Style)
			has = own.coverage()
		}
		if to == from+1 && c.r < firstSymbol && has.has(c.r) {
			c.face = own
			continue
		}
		s.setFallback(chars[from:to], own)
		mixed = mixed || c.fallback != nil
	}
	if mixed {
		s.matchNeighbours(chars)
	}
}

func clusterEnd(chars []char, from int) int {
	to := from + 1
	for to < len(chars) && chars[to].continues && chars[to].span == chars[from].span {
		to++
	}
	return to
}

// ownFace returns the face that a style asks for, or the nearest that is whole.
func (s *sharedFonts) ownFace(style Style) *parsedFace {
	if own := style.Family.face(style.Weight, style.Italic).load(); own != nil {
		return own
	}
	if regular := style.Family.face(Regular, false).load(); regular != nil {
		return regular
	}
	return s.sans.face(style.Weight, style.Italic).load()
}

func (s *Shaper) setFallback(cluster []char, own *parsedFace) {
	chosen := s.choose(cluster, nil)
	first := &cluster[0]
	switch {
	case chosen.face != nil:
		for i := range cluster {
			cluster[i].face = chosen.face
		}
		if chosen.face != own && unicode.IsLetter(first.r) && !chosen.face.isBitmap {
			first.fallback = chosen.family
		}
	case len(cluster) > 1:
		for i := range cluster {
			s.setFallback(cluster[i:i+1], own)
		}
	default:
		first.face = own
		s.noteMissing(first.r)
	}
}

func (s *Shaper) noteMissing(r rune) {
	if !s.missing[r] {
		s.missing[r] = true
		s.text.missing = append(s.text.missing, r)
	}
}

// matchNeighbours sets spaces, digits and punctuation in the font of the letters on
// both sides of them, or else in that of most of the paragraph's letters, so
// that they match in size and weight.
func (s *Shaper) matchNeighbours(chars []char) {
	usual := usualFallback(chars)
	before := usual
	for from := 0; from < len(chars); {
		to := from
		for to < len(chars) && !unicode.IsLetter(chars[to].r) {
			to++
		}
		preferred := usual
		if to < len(chars) && chars[to].fallback == before {
			preferred = before
		}
		for i := from; i < to && preferred != nil; i++ {
			c := &chars[i]
			if !c.icon && !c.continues && clusterEnd(chars, i) == i+1 {
				if chosen := s.choose(chars[i:i+1], preferred); chosen.face != nil {
					c.face = chosen.face
				}
			}
		}
		if to < len(chars) {
			before = chars[to].fallback
		}
		from = to + 1
	}
}

// usualFallback returns the family that most letters fall back on, or nil if
// most need none. It is Boyer and Moore's majority vote.
func usualFallback(chars []char) *Family {
	var leader *Family
	lead := 0
	for i := range chars {
		c := &chars[i]
		switch {
		case !unicode.IsLetter(c.r):
		case c.fallback == leader:
			lead++
		case lead == 0:
			leader, lead = c.fallback, 1
		default:
			lead--
		}
	}
	return leader
}

func (s *Shaper) choose(cluster []char, preferred *Family) choice {
	style := &s.text.spans[cluster[0].span].Style
	key := choiceKey{
		family: style.Family, preferred: preferred, weight: style.Weight, italic: style.Italic,
		cluster: s.text.content[cluster[0].offset:cluster[len(cluster)-1].end()],
	}
	key.han, _ = statedHanStyle(string(s.lang))
	if han := s.text.options.Han; han != nil && belongsWithHan(cluster[0].r) {
		key.hanFamily = han.family()
		if s.hanFirst {
			key.preferred = cmp.Or(key.hanFamily, preferred)
		}
	}
	chosen, known := s.choices[key]
	if !known {
		if len(s.choices) >= maxCached {
			clear(s.choices)
		}
		runes := []rune(key.cluster)
		key.cluster = string(runes)
		chosen = s.library.choose(key, runes)
		s.choices[key] = chosen
	}
	return chosen
}

func (l *Library) choose(key choiceKey, cluster []rune) choice {
	composed := norm.NFC.String(key.cluster)
	for family := range l.candidates(key, cluster) {
		f := family.face(key.weight, key.italic)
		if (f.covers(key.cluster) || f.covers(composed)) && f.load() != nil {
			return choice{family, f.load()}
		}
	}
	return choice{}
}

// covers reports whether f can draw all of text. Shaping makes any kind of
// space from the plain one.
func (f *face) covers(text string) bool {
	for _, r := range text {
		if !f.has(r) && !harfbuzz.IsDefaultIgnorable(r) && (!unicode.Is(unicode.Zs, r) || !f.has(' ')) {
			return false
		}
	}
	return true
}

// candidates yields the families to try for a cluster, best first. It touches
// the game's files and the system's only when it gets that far.
func (l *Library) candidates(key choiceKey, cluster []rune) iter.Seq[*Family] {
	return func(yield func(*Family) bool) {
		offer := func(families ...*Family) bool {
			return !slices.ContainsFunc(families, func(f *Family) bool { return f != nil && !yield(f) })
		}
		if wantsColor(cluster) && !offer(l.emoji) || !offer(key.preferred, key.family, key.hanFamily) {
			return
		}
		own, _ := l.own()
		if !offer(own.families...) || !offer(l.sans, l.arabic, l.symbols) {
			return
		}
		// What a private character means depends on the font, so no guess is right.
		if unicode.Is(unicode.Co, cluster[0]) || unicode.IsControl(cluster[0]) {
			return
		}
		if key.han != japaneseHan && cluster[0] >= firstIdeograph {
			for family := range key.han.families(l.system()) {
				if !yield(family) {
					return
				}
			}
		}
		if offer(l.japanese, l.emoji) {
			offer(l.system().families...)
		}
	}
}
