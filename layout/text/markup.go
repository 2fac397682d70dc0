package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Token is text in one style or, if Icon is set, the name of an inline icon.
type Token struct {
	Text         string
	Bold, Italic bool
	Icon         string
}

// Markup reads **bold**, *italic*, ***both***, <name> for each name that isIcon
// accepts, and \* for a star. Each of symbols, wherever it stands, is an icon of
// that name. All else is text as typed.
func Markup(text string, symbols []string, isIcon func(name string) bool) []Token {
	m := markup{text: text, symbols: symbols, isIcon: isIcon}
	var space [16]atom
	return m.tokens(m.scan(space[:0]))
}

// An emphasis is a set of styles, and also the number of stars that marks them.
type emphasis uint8

const (
	italicStars emphasis = 1
	boldStars   emphasis = 2
)

// An atom is text, an icon's name, or a row of stars.
type atom struct {
	// text, for stars, is those that mark nothing.
	text          string
	icon          bool
	opens, closes emphasis
}

type markup struct {
	text    string
	symbols []string
	isIcon  func(string) bool
	// waiting holds, for each style, one more than the index of the atom that
	// may open it.
	waiting [boldStars + 1]int
}

func (m *markup) scan(atoms []atom) []atom {
	special := [256]bool{'*': true, '<': true, '\\': true}
	for _, symbol := range m.symbols {
		if symbol != "" {
			special[symbol[0]] = true
		}
	}
	plain := 0
	for at := 0; at < len(m.text); at++ {
		if !special[m.text[at]] {
			continue
		}
		rest := m.text[at:]
		name, length := m.icon(rest)
		if length == 0 && rest[0] != '*' && !strings.HasPrefix(rest, `\*`) {
			continue
		}
		atoms = append(atoms, atom{text: m.text[plain:at]})
		switch {
		case length > 0:
			atoms = append(atoms, atom{text: name, icon: true})
		case rest[0] == '*':
			length = len(rest) - len(strings.TrimLeft(rest, "*"))
			atoms = m.stars(atoms, at, at+length)
		default:
			atoms, length = append(atoms, atom{text: "*"}), len(`\*`)
		}
		plain = at + length
		at = plain - 1
	}
	return append(atoms, atom{text: m.text[plain:]})
}

// icon returns the name and length of the icon that text starts with, if any.
func (m *markup) icon(text string) (name string, length int) {
	for _, symbol := range m.symbols {
		if len(symbol) > len(name) && strings.HasPrefix(text, symbol) {
			name = symbol
		}
	}
	if name != "" || text[0] != '<' || m.isIcon == nil {
		return name, len(name)
	}
	if n := strings.IndexAny(text[1:], "<>\n"); n > 0 && text[1+n] == '>' && m.isIcon(text[1:1+n]) {
		return text[1 : 1+n], n + len("<>")
	}
	return "", 0
}

// stars adds a row of stars, pairing it with an earlier one if it can.
func (m *markup) stars(atoms []atom, from, to int) []atom {
	before, _ := utf8.DecodeLastRuneInString(m.text[:from])
	after, _ := utf8.DecodeRuneInString(m.text[to:])
	canClose := from > 0 && !unicode.IsSpace(before)
	// A star between a word and its comma points at a footnote.
	canOpen := to < len(m.text) && !unicode.IsSpace(after) && (!canClose || !strings.ContainsRune(",.;:!?)、。", after))
	add := func(stars string) {
		atoms = append(atoms, atom{text: stars})
		m.pair(atoms, canOpen, canClose)
	}
	switch stars := m.text[from:to]; {
	case len(stars) == 1 && unicode.IsDigit(before) && unicode.IsDigit(after):
		atoms = append(atoms, atom{text: stars})
	case len(stars) <= int(boldStars|italicStars):
		add(stars)
	case len(stars) == 4 && canClose && canOpen && m.waiting[boldStars] > 0:
		add(stars[:2])
		add(stars[2:])
	default:
		atoms = append(atoms, atom{text: stars})
	}
	return atoms
}

// pair lets the last atom close each style that it marks, or wait to open it.
func (m *markup) pair(atoms []atom, canOpen, canClose bool) {
	last := &atoms[len(atoms)-1]
	marks := emphasis(len(last.text))
	for _, style := range [...]emphasis{italicStars, boldStars} {
		switch {
		case marks&style == 0:
		case canClose && m.waiting[style] > 0:
			opener := &atoms[m.waiting[style]-1]
			opener.text, opener.opens = opener.text[style:], opener.opens|style
			last.text, last.closes = last.text[style:], last.closes|style
			m.waiting[style] = 0
		case canOpen:
			m.waiting[style] = len(atoms)
		}
	}
}

// tokens joins neighbouring atoms of one style.
func (m *markup) tokens(atoms []atom) []Token {
	var (
		tokens         []Token
		space          [8]string
		parts          = space[:0]
		style, pending emphasis
	)
	token := func(style emphasis) Token { return Token{Bold: style&boldStars != 0, Italic: style&italicStars != 0} }
	flush := func() {
		if len(parts) > 0 {
			t := token(pending)
			t.Text = strings.Join(parts, "")
			tokens, parts = append(tokens, t), parts[:0]
		}
	}
	for _, a := range atoms {
		style &^= a.closes
		switch {
		case a.icon:
			flush()
			t := token(style)
			t.Icon = a.text
			tokens = append(tokens, t)
		case a.text != "":
			if style != pending {
				flush()
			}
			parts, pending = append(parts, a.text), style
		}
		style |= a.opens
	}
	flush()
	return tokens
}
