package text

import (
	"slices"
	"strings"
)

// A Token is text in one style or, if Icon is set, the name of an inline icon.
type Token struct {
	Text                            string
	Bold, Italic, Underline, Struck bool
	Position                        Position
	Icon                            string
}

// Over returns the token's style in a text whose own style is base.
func (t Token) Over(base Style) Style {
	if t.Bold {
		base.Weight = max(Bold, base.Weight)
	}
	// Emphasis inside italic text is upright.
	base.Italic = base.Italic != t.Italic
	base.Underline = base.Underline || t.Underline
	base.Struck, base.Position = t.Struck, t.Position
	return base
}

// Markup reads **bold**, *italic*, ***both***, the paired tags <b>, <i>, <u>, <s>,
// <sup> and <sub>, <name> for each name that isIcon accepts, and \* for a star.
// Each of symbols, wherever it stands, is an icon of that name. All else is text
// as typed.
func Markup(text string, symbols []string, isIcon func(name string) bool) []Token {
	m := markup{text: text, symbols: symbols, isIcon: isIcon}
	var space [16]atom
	return tokens(m.scan(space[:0]))
}

// An effect is what a pair of tags or of stars does to the text between them.
type effect uint8

const (
	italic effect = iota
	bold
	underlined
	struck
	raised
	lowered
	effectCount
)

var tagNames = [effectCount]string{"i", "b", "u", "s", "sup", "sub"}

// IsTag reports whether <name> is one of the tags that Markup reads in pairs.
func IsTag(name string) bool { return slices.Contains(tagNames[:], name) }

// An atom is text, an icon's name, a tag or a row of stars.
type atom struct {
	// text, for a tag or stars, is what marks nothing.
	text string
	icon bool
	// opens and closes have a bit for each effect.
	opens, closes uint8
}

type markup struct {
	text    string
	symbols []string
	isIcon  func(string) bool
	// openTags holds, for each effect, the atoms whose tags are yet to be closed.
	openTags [effectCount][]int
	// openStars holds the stars that may open italic and bold text.
	openStars [bold + 1]starRow
	// inWord is a star inside a word, which only that word's last star can close.
	inWord starRow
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
		tag := leadingTag(rest)
		if length == 0 && tag == "" && rest[0] != '*' && !strings.HasPrefix(rest, `\*`) {
			continue
		}
		atoms = append(atoms, atom{text: m.text[plain:at]})
		switch {
		case length > 0:
			atoms = append(atoms, atom{text: name, icon: true})
		case tag != "":
			atoms, length = m.tag(atoms, tag), len(tag)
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
	if name != "" || text[0] != '<' || m.isIcon == nil || leadingTag(text) != "" {
		return name, len(name)
	}
	n := strings.IndexAny(text[1:], "<>\n")
	if n > 0 && text[1+n] == '>' && m.isIcon(text[1:1+n]) {
		return text[1 : 1+n], n + len("<>")
	}
	return "", 0
}

// leadingTag returns the opening or closing tag that text starts with, if any.
func leadingTag(text string) string {
	const longest = len("</sup>")
	end := strings.IndexByte(text[:min(len(text), longest)], '>')
	if text[0] != '<' || end < 0 || !IsTag(strings.TrimPrefix(text[1:end], "/")) {
		return ""
	}
	return text[:end+1]
}

// tag adds a tag, which stays text until it is one of a pair.
func (m *markup) tag(atoms []atom, tag string) []atom {
	e := slices.Index(tagNames[:], strings.Trim(tag, "</>"))
	open := m.openTags[e]
	switch {
	case tag[1] != '/':
		m.openTags[e] = append(open, len(atoms))
	case len(open) > 0:
		atoms[open[len(open)-1]] = atom{opens: 1 << e}
		m.openTags[e] = open[:len(open)-1]
		m.forgetStars(open[len(open)-1])
		return append(atoms, atom{closes: 1 << e})
	}
	return append(atoms, atom{text: tag})
}

// depths counts, for each effect, the pairs that are under way.
type depths [effectCount]int

func (d *depths) add(effects uint8, step int) {
	for e := 0; effects>>e != 0; e++ {
		d[e] += step * int(effects>>e&1)
	}
}

func (d *depths) token() Token {
	t := Token{Bold: d[bold] > 0, Italic: d[italic]%2 == 1, Underline: d[underlined] > 0, Struck: d[struck] > 0}
	if d[raised] > 0 {
		t.Position = Superscript
	} else if d[lowered] > 0 {
		t.Position = Subscript
	}
	return t
}

// tokens joins neighbouring atoms of one style.
func tokens(atoms []atom) []Token {
	var (
		all     []Token
		space   [8]string
		parts   = space[:0]
		open    depths
		pending Token
	)
	flush := func() {
		if len(parts) > 0 {
			pending.Text = strings.Join(parts, "")
			all, parts = append(all, pending), parts[:0]
		}
	}
	for _, a := range atoms {
		open.add(a.closes, -1)
		style := open.token()
		switch {
		case a.icon:
			flush()
			style.Icon = a.text
			all = append(all, style)
		case a.text != "":
			if style != pending {
				flush()
			}
			parts, pending = append(parts, a.text), style
		}
		open.add(a.opens, 1)
	}
	flush()
	return all
}
