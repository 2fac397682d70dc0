package book

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"

	"kitpress/layout/text"
)

// adjustDelimiter overrules CommonMark where it takes arithmetic for emphasis, or
// wants spaces in a script that has none.
func adjustDelimiter(stars *parser.Delimiter, source []byte) {
	before, _ := utf8.DecodeLastRune(source[:stars.Segment.Start])
	after, _ := utf8.DecodeRune(source[stars.Segment.Stop:])
	isUnspaced := func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
	}
	isOperand := func(r rune) bool { return unicode.In(r, unicode.Digit, unicode.Upper, unicode.Lower) }
	endsPhrase := unicode.In(before, unicode.Pe, unicode.Pf) || strings.ContainsRune("。！？：", before)
	stars.CanOpen = stars.CanOpen || isUnspaced(before) && unicode.In(after, unicode.Ps, unicode.Pi)
	stars.CanClose = stars.CanClose || isUnspaced(after) && endsPhrase
	if stars.Length > 1 {
		return
	}
	multiplies := isOperand(before) && isOperand(after) && (unicode.IsDigit(before) || unicode.IsDigit(after))
	stars.CanOpen = stars.CanOpen && !multiplies && after != '/'
	stars.CanClose = stars.CanClose && !multiplies && before != '/'
}

// emphasis writes stars where they will be read as they were meant, since that is
// what translators know, and else tags.
func (t *inlineWriter) emphasis(n *ast.Emphasis) {
	const italic = 1
	start, isNested := len(t.out), t.open[n.Level]
	t.open[n.Level] = true
	t.children(n)
	t.open[n.Level] = isNested

	first, last := "**"[:n.Level], "**"[:n.Level]
	isStarred := t.source[n.Pos()] == '*'
	switch {
	case isNested && n.Level != italic:
		return
	case !isNested && (n.Level != italic || isStarred || len(t.images) > 0 || isItalic(t.out, start)):
		// The stars will do.
	case isStarred && !isItalic(t.out, start):
		first, last = `\*`, `\*`
	default:
		first, last = "<i>", "</i>"
	}
	t.out = append(slices.Insert(t.out, start, []byte(first)...), last...)
}

// isItalic reports whether stars round the end of a text, from start, would slant it.
func isItalic(written []byte, start int) bool {
	_, size := utf8.DecodeLastRune(written[:start])
	before, words := bytes.TrimLeft(written[start-size:start], "*"), string(written[start:])
	tokens := text.Markup(string(before)+"*"+words+"*", nil, nil)
	return len(tokens) > 0 && tokens[len(tokens)-1].Italic
}

// escapeMarkup keeps stars, tags and entities as they were typed.
func escapeMarkup(typed []byte) []byte { return []byte(text.Escape(string(typed))) }
