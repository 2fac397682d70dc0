package text

import (
	"strings"
	"unicode"
)

// A flaw is how badly a line break reads. Japanese may break between most of
// its characters, but a title or a caption should part between phrases.
type flaw uint8

const (
	flawless flaw = iota
	// inPhrase is where the script changes, as in 得点|シート.
	inPhrase
	// inWord is usual in running text.
	inWord
	// stranding parts a number from its counter or a word from its dagger, or
	// leaves one letter on a last line.
	stranding
)

// phraseEnds are the hiragana that end particles and inflections. The others,
// before a kanji, are mostly inside a word: お金, 取り除く.
const phraseEnds = "がのをにへとではもやかてたなるいうくすらばずだ"

// stops end a phrase even before hiragana, which otherwise carry one on.
const stops = "を、。，！？：\u3000\u200b"

func isKatakana(r rune) bool { return unicode.Is(unicode.Katakana, r) || r == 'ー' }

// isUnspaced reports whether r is a letter of Japanese or Chinese.
func isUnspaced(r rune) bool {
	return r >= '々' && (isKatakana(r) || unicode.In(r, unicode.Hiragana, unicode.Han))
}

// flawBetween judges a break from its neighbours alone, without a dictionary.
func flawBetween(before, after rune) flaw {
	switch {
	case !isUnspaced(before) && !isUnspaced(after):
		return flawless
	case unicode.IsDigit(before), before == '%', before == '第', before == objectMark, after == '†', after == '‡':
		return stranding
	case strings.ContainsRune(stops, before):
		return flawless
	case unicode.Is(unicode.Hiragana, after) && after != 'お':
		return inWord
	case !unicode.IsLetter(before), unicode.IsPunct(after), strings.ContainsRune(phraseEnds, before):
		return flawless
	case isKatakana(before) != isKatakana(after), !isUnspaced(after):
		return inPhrase
	}
	return inWord
}

// setFlaws judges the breaks inside a token, which may be its paragraph's last.
func setFlaws(token []char, last bool) {
	lettersAfter := 0
	for i := len(token) - 1; i > 0; i-- {
		before, after := &token[i-1], token[i].r
		if !unicode.IsPunct(after) {
			lettersAfter++
		}
		switch {
		case !before.breaks:
		case last && lettersAfter == 1 && isUnspaced(after):
			before.flaw = stranding
		default:
			before.flaw = flawBetween(before.r, after)
		}
	}
}

// tolerance returns the least flaw that the breaks of a paragraph must be
// allowed if it is to take no more room than it does when any will do.
func (b *Block) tolerance(pieces []piece) flaw {
	// Longer paragraphs are running text, which wants full lines.
	const mostPhrasedEms = 48
	fewest, _ := b.countLines(pieces, stranding)
	least := flawless
	if b.measure(pieces) > mostPhrasedEms*b.em {
		least = inWord
	}
	for worst := least; worst < stranding; worst++ {
		if lines, fit := b.countLines(pieces, worst); fit && lines <= fewest {
			return worst
		}
	}
	return stranding
}

func (b *Block) countLines(pieces []piece, worst flaw) (lines int, fit bool) {
	for fit = true; len(pieces) > 0; lines++ {
		n := b.lineLength(pieces, worst)
		fit = fit && b.fits(b.measure(trimmed(pieces[:n])))
		pieces = pieces[n:]
	}
	return lines, fit
}

// BreaksWorseThan reports whether b parts words or phrases that other keeps whole.
func (b Block) BreaksWorseThan(other Block) bool { return b.worst > other.worst }
