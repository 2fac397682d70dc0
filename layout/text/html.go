package text

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A role is what an HTML element does to the lines of a text.
type role uint8

const (
	// inline elements have only their effects, if any.
	inline role = iota
	// block elements stand on lines of their own.
	block
	numberedList
	listItem
	tableCell
	// hidden elements hold nothing that is for reading.
	hidden
	quoted
	// aside is set in brackets, as the reading over a kanji.
	aside
	// The rest have no closing tag.
	lineBreak
	rule
	wordBreak
	picture
)

// An htmlElement is what a pair of tags means.
type htmlElement struct {
	role    role
	effects uint8
}

var htmlElements = func() map[string]htmlElement {
	all := map[string]htmlElement{}
	for names, e := range map[string]htmlElement{
		"b strong": {effects: 1 << bold}, "i em cite dfn var": {effects: 1 << italic},
		"u ins": {effects: 1 << underlined}, "s del strike": {effects: 1 << struck},
		"sup": {effects: 1 << raised}, "sub": {effects: 1 << lowered},

		"a abbr bdi bdo big code font kbd label mark nobr rb ruby samp small span time tt": {role: inline},
		"article blockquote body center dd div dl figcaption figure footer header html":    {role: block},
		"p pre section table tbody tfoot thead tr ul":                                      {role: block},

		"h1 h2 h3 h4 h5 h6 dt": {block, 1 << bold}, "ol": {role: numberedList}, "li": {role: listItem},
		"td": {role: tableCell}, "th": {tableCell, 1 << bold}, "style script rp": {role: hidden},
		"q": {role: quoted}, "rt": {role: aside},
		"br": {role: lineBreak}, "hr": {role: rule}, "wbr": {role: wordBreak}, "img": {role: picture},
	} {
		for name := range strings.FieldsSeq(names) {
			all[name] = e
		}
	}
	return all
}()

// IsTag reports whether <name> is one of the tags that Markup reads.
func IsTag(name string) bool {
	_, ok := htmlElements[strings.ToLower(name)]
	return ok
}

// A tag is an opening or closing one, as it was typed.
type tag struct {
	htmlElement
	typed, name, attributes string
	isClosing               bool
}

// Every attribute needs a value, or "a<b and c>d" would have a tag in it.
var tagPattern = regexp.MustCompile(
	`^<(/?)([a-zA-Z][a-zA-Z0-9]*)((?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))*)\s*/?>`)

// leadingTag returns the tag that text starts with, if it is one of htmlElements.
func leadingTag(text string) (tag, bool) {
	match := tagPattern.FindStringSubmatch(text)
	if match == nil {
		return tag{}, false
	}
	t := tag{typed: match[0], isClosing: match[1] != "", name: strings.ToLower(match[2]), attributes: match[3]}
	element, ok := htmlElements[t.name]
	t.htmlElement = element
	return t, ok
}

var attributePattern = regexp.MustCompile(`([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))`)

func (t tag) attribute(name string) string {
	for _, match := range attributePattern.FindAllStringSubmatch(t.attributes, -1) {
		if strings.EqualFold(match[1], name) {
			return html.UnescapeString(match[2] + match[3] + match[4])
		}
	}
	return ""
}

// styleEffects are how editors write emphasis in a style attribute.
var styleEffects = [...]*regexp.Regexp{
	italic:     regexp.MustCompile(`font-style\s*:\s*(italic|oblique)`),
	bold:       regexp.MustCompile(`font-weight\s*:\s*(bold|[6-9]00)`),
	underlined: regexp.MustCompile(`text-decoration[^;]*underline`),
	struck:     regexp.MustCompile(`text-decoration[^;]*line-through`),
}

// allEffects returns those of the element and of its style.
func (t tag) allEffects() uint8 {
	effects, style := t.effects, t.attribute("style")
	for e, pattern := range styleEffects {
		if style != "" && pattern.MatchString(style) {
			effects |= 1 << e
		}
	}
	return effects
}

// An openTag waits for its closing tag.
type openTag struct {
	tag
	atom int
}

// tag adds a tag. One that may as well be a word in brackets stays as it is, a
// text or an icon, until it is one of a pair.
func (m *markup) tag(atoms []atom, t tag) []atom {
	open := m.openTags[t.name]
	switch {
	case t.role >= lineBreak:
		return append(atoms, t.alone())
	case t.isClosing && len(open) > 0:
		m.openTags[t.name] = open[:len(open)-1]
		return m.closeTag(atoms, open[len(open)-1])
	case t.isClosing:
		return append(atoms, atom{text: t.typed})
	}
	if m.openTags == nil {
		m.openTags = map[string][]openTag{}
	}
	m.openTags[t.name] = append(open, openTag{t, len(atoms)})
	switch {
	case t.role == listItem:
		return append(atoms, atom{text: m.bullet(), gap: newBlock})
	case t.role == numberedList:
		m.numbers = append(m.numbers, 0)
	case t.name == "ul":
		m.numbers = append(m.numbers, unnumbered)
	}
	name := t.typed[1 : len(t.typed)-1]
	switch {
	case t.attributes != "" || strings.HasSuffix(name, "/"):
		return append(atoms, atom{gap: t.gap()})
	case m.isIcon != nil && t.effects == 0 && m.isIcon(name):
		return append(atoms, atom{text: name, icon: true})
	}
	return append(atoms, atom{text: t.typed})
}

func (t tag) gap() gap {
	if t.role == block || t.role == numberedList || t.role == listItem {
		return newBlock
	}
	return noGap
}

// alone returns what a tag that needs no partner prints.
func (t tag) alone() atom {
	switch t.role {
	case lineBreak:
		return atom{gap: newLine}
	case rule:
		return atom{gap: newBlock}
	case wordBreak:
		return atom{text: "\u200b"}
	}
	// A picture has no place in a line, but must not vanish without a trace.
	if alt := t.attribute("alt"); alt != "" {
		return atom{text: alt}
	}
	if source := t.attribute("src"); source != "" && !strings.HasPrefix(source, "data:") {
		return atom{text: "[" + source + "]"}
	}
	return atom{text: "[…]"}
}

// closeTag makes a pair of an opening tag and the closing one that comes next.
func (m *markup) closeTag(atoms []atom, open openTag) []atom {
	effects := open.allEffects()
	first, last := atom{opens: effects, gap: open.gap()}, atom{closes: effects, gap: open.gap()}
	switch open.role {
	case listItem:
		first.text = atoms[open.atom].text
	case tableCell:
		last.text = " "
	case quoted:
		first.text, last.text = "“", "”"
	case aside:
		first.text, last.text = "(", ")"
	case hidden:
		first.opens, last.closes = 1<<unseen, 1<<unseen
	}
	if open.role == numberedList || open.name == "ul" {
		m.numbers = m.numbers[:len(m.numbers)-1]
	}
	atoms[open.atom] = first
	m.forgetStars(open.atom)
	return append(atoms, last)
}

const unnumbered = -1

// bullet returns the mark of the next item of the innermost list.
func (m *markup) bullet() string {
	last := len(m.numbers) - 1
	if last < 0 || m.numbers[last] == unnumbered {
		return "•\u00a0"
	}
	m.numbers[last]++
	return strconv.Itoa(m.numbers[last]) + ".\u00a0"
}

var (
	entityPattern  = regexp.MustCompile(`^&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});`)
	commentPattern = regexp.MustCompile(`^<!--[^<]*?-->`)
)

// leadingEntity returns what the entity at the start of text stands for, and its length.
func leadingEntity(text string) (meaning string, length int) {
	typed := entityPattern.FindString(text)
	meaning = html.UnescapeString(typed)
	// UnescapeString also reads the start of a longer word, as the &not in &nothing;.
	isWhole := meaning == ";" || !strings.HasSuffix(meaning, ";")
	isUnprintable := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	if !isWhole || strings.ContainsFunc(meaning, isUnprintable) {
		return "", 0
	}
	return meaning, len(typed)
}

var readAsMarkup = regexp.MustCompile(
	`(?i)</[a-z0-9]+\s*>|<(br|hr|wbr|img|li)\b|<[a-z0-9]+(\s+[\w:-]+\s*=|\s*/>)|<!--|&#?\w+;|\\[nr]`)

// Escape returns a text that Markup prints as it is, but for its icons. An invisible
// word joiner spoils each mark; without its closing tag, an opening one is text too.
func Escape(typed string) string {
	typed = readAsMarkup.ReplaceAllStringFunc(typed, func(mark string) string {
		name, _, _ := strings.Cut(strings.Trim(mark, "</> "), " ")
		if mark[0] == '<' && mark != "<!--" && !IsTag(name) {
			return mark
		}
		return mark[:1] + string(wordJoiner) + mark[1:]
	})
	return strings.ReplaceAll(typed, "*", `\*`)
}
