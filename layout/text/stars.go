package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A starRow is one to three stars, which may mark emphasis. They may also
// multiply, stand for a number, point at a footnote or be part of a word, and
// only what is round them tells which.
type starRow struct {
	// atom is zero if there is no row, since plain text always comes first.
	atom     int
	from, to int
	// before and after are spaces at the ends of the text.
	before, after rune
}

// stars adds a row of stars, pairing it with an earlier one if it can.
func (m *markup) stars(atoms []atom, from, to int) []atom {
	row := starRow{from: from, to: to, before: ' ', after: ' '}
	if from > 0 {
		row.before, _ = utf8.DecodeLastRuneInString(m.text[:from])
	}
	if to < len(m.text) {
		row.after, _ = utf8.DecodeRuneInString(m.text[to:])
	}
	add := func(stars string, effects ...effect) {
		row.atom = len(atoms)
		atoms = append(atoms, atom{text: stars})
		for _, e := range effects {
			m.pair(atoms, row, e)
		}
	}
	stars := m.text[from:to]
	switch {
	case stars == "*":
		add(stars, italic)
	case stars == "**":
		add(stars, bold)
	case stars == "***":
		add(stars, italic, bold)
	case stars == "****" && row.canClose(bold) && row.canOpen(bold) && m.openStars[bold].atom > 0:
		add("**", bold)
		add("**", bold)
	default:
		add(stars)
	}
	return atoms
}

// pair lets a row close an effect, or wait to open it.
func (m *markup) pair(atoms []atom, row starRow, e effect) {
	opener := &m.openStars[e]
	if e == italic && opener.atom == 0 {
		opener = &m.inWord
	}
	switch {
	case opener.atom > 0 && row.canClose(e) && m.encloses(*opener, row, e):
		first, last, stars := &atoms[opener.atom], &atoms[row.atom], 1+int(e)
		first.text, first.opens = first.text[stars:], first.opens|1<<e
		last.text, last.closes = last.text[stars:], last.closes|1<<e
		*opener = starRow{}
	case !row.canOpen(e):
	case e == italic && row.followsWord():
		m.inWord = row
	default:
		m.openStars[e] = row
	}
}

// forgetStars keeps the stars inside a pair of tags, which opened at an atom, from
// pairing with any after it.
func (m *markup) forgetStars(after int) {
	for _, row := range [...]*starRow{&m.openStars[italic], &m.openStars[bold], &m.inWord} {
		if row.atom > after {
			*row = starRow{}
		}
	}
}

func (r starRow) canOpen(e effect) bool {
	// A star between a word and its comma points at a footnote.
	isFootnote := !unicode.IsSpace(r.before) && strings.ContainsRune(",.;:!?)]}、。", r.after)
	// As in */* and *+1/*+1.
	isNumber := r.after == '/' || r.before == '/' && (r.after == '+' || r.after == '-')
	return !unicode.IsSpace(r.after) && !isFootnote && (e == bold || !isNumber && !r.isSign())
}

func (r starRow) canClose(e effect) bool {
	isFactor := isWordPart(r.before) && unicode.IsDigit(r.after)
	// As in 1+*/1+*.
	isNumber := r.before == '/' || r.after == '/' && (r.before == '+' || r.before == '-')
	return !unicode.IsSpace(r.before) && (e == bold || !isNumber && !isFactor && !r.isSign())
}

// isSign reports whether a star is in quotes of its own, or between digits.
func (r starRow) isSign() bool {
	isQuoted := r.before == r.after && strings.ContainsRune(`"'`, r.after) || r.before == '“' && r.after == '”'
	return r.to-r.from == 1 && (isQuoted || unicode.IsDigit(r.before) && unicode.IsDigit(r.after))
}

// isWordPart leaves out the scripts without capitals, where emphasis often starts
// and ends with no space beside it.
func isWordPart(r rune) bool { return unicode.IsDigit(r) || unicode.IsLower(r) || unicode.IsUpper(r) }

func (r starRow) followsWord() bool {
	return (isWordPart(r.before) || r.before == ')') && (isWordPart(r.after) || !unicode.IsLetter(r.after))
}

func (r starRow) splitsWord() bool { return r.followsWord() && isWordPart(r.after) }

// encloses reports whether two rows are the ends of one emphasis.
func (m *markup) encloses(first, last starRow, e effect) bool {
	if first.from == last.from {
		return false
	}
	between := m.text[first.to:last.from]
	isPartOfWord := func() bool {
		endsWord := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }
		return !strings.ContainsFunc(between, endsWord)
	}
	switch {
	case first.splitsWord() && last.splitsWord():
		// c**a**t is emphasis. 2**3 or 3**2, a*b*c and X*2 or 2*Y are not.
		return isPartOfWord() && last.to-last.from > 1
	case e == bold:
		return true
	case first.followsWord() || last.splitsWord():
		// *un*happy and walk*ed* are emphasis.
		return isPartOfWord()
	case last.before == '+' && strings.Contains(between, "*/"):
		// It ends 1+*/1+*.
		return false
	case unicode.IsDigit(first.after) && unicode.IsDigit(last.after),
		unicode.IsDigit(first.before) && unicode.IsDigit(last.before):
		return false
	}
	// As in *+* and *.*, a sign alone is not worth slanting.
	return len(between) > 1 || isPartOfWord()
}
