package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Punctuation that stays with its word although a space parts them, as in French.
const (
	openers = "«‹([{¿¡„“"
	closers = "»›)]}”!?:;,.…%‰/؟،؛。、"
)

// setBreaks marks clusters and the places where a line may end.
func (s *Shaper) setBreaks(chars []char) {
	var previous []char
	for from := 0; from < len(chars); {
		to, plain := from, true
		for ; to < len(chars) && chars[to].r != ' '; to++ {
			plain = plain && isPlain(chars[to].r)
		}
		if token := chars[from:to]; len(token) > 0 {
			if !plain {
				s.segment(token)
				setPenalties(token, to == len(chars))
			}
			if previous != nil && !isLone(previous, openers) && !isLone(token, closers) {
				chars[from-1].breaks = true
			}
			previous = token
		}
		from = to + 1
	}
}

// isPlain reports whether r is a cluster by itself, beside which no line breaks.
// Most words have nothing else, and skip the full Unicode algorithm.
func isPlain(r rune) bool {
	if r < utf8.RuneSelf {
		return r != '-' && r != '/' && r != '|'
	}
	const firstComplexScript = 0x700
	return r < firstComplexScript && unicode.IsLetter(r) || r == noBreakSpace || r == objectMark || r == '’'
}

// isLone reports whether a token is only punctuation, starting with one of marks.
func isLone(token []char, marks string) bool {
	for i := range token {
		if !unicode.IsPunct(token[i].r) {
			return false
		}
	}
	return strings.ContainsRune(marks, token[0].r)
}

// segment applies UAX #29 and UAX #14 to a token with no spaces.
func (s *Shaper) segment(token []char) {
	s.runes = s.runes[:0]
	for i := range token {
		if token[i].icon {
			s.runes = append(s.runes, 'x')
		} else {
			s.runes = append(s.runes, token[i].r)
		}
		token[i].continues = true
	}
	s.segmenter.Init(s.runes)
	for clusters := s.segmenter.GraphemeIterator(); clusters.Next(); {
		token[clusters.Grapheme().Offset].continues = false
	}
	for lines := s.segmenter.LineIterator(); lines.Next(); {
		at := lines.Line().Offset
		// A slash may part words, but not the halves of +1/+1.
		if at > 0 && !token[at].continues && (token[at-1].r != '/' || unicode.IsLetter(token[at].r)) {
			token[at-1].breaks = true
		}
	}
	s.breakUnspacedWords(token)
}
