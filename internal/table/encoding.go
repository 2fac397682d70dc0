package table

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"kitpress/internal/diag"
)

// decode returns a file as UTF-8 with plain line ends, and makes that text the
// one that places refer to.
func (r *reader) decode(data []byte) (string, bool) {
	named, known := namedEncoding(r.Encoding)
	if !known {
		r.Errorf(r.optionsAt(), "table-option", "unknown encoding %q", r.Encoding).
			WithHint("use a name such as utf-8, utf-16, windows-1252, windows-1251, cp850, macintosh or shift_jis")
		return "", false
	}
	chosen, assumed := markedEncoding(data), false
	switch {
	case chosen != nil:
	case named != nil:
		chosen = named
		if named != unicode.UTF8 && utf8.Valid(data) && utf8.RuneCount(data) < len(data) {
			r.Warningf(r.optionsAt(), "encoding", "%s looks like UTF-8, but is read as %s", r.file.Name, r.Encoding).
				WithHint("if accents come out wrong, remove %s", r.optionName("encoding"))
		}
	default:
		chosen, assumed = guessEncoding(data)
	}
	// These decoders never fail: they put U+FFFD for what they cannot read.
	decoded, _ := chosen.NewDecoder().Bytes(data)
	text := unfenced(plainLineEnds(strings.TrimPrefix(string(decoded), "\uFEFF")))
	r.file = diag.NewFile(r.file.Name, text)

	lost := strings.IndexRune(text, utf8.RuneError)
	if lost >= 0 && (chosen != unicode.UTF8 || !utf8.Valid(data)) {
		r.Errorf(newLocator(r.file, text).at(lost), "encoding", "this character is not valid %s", chosen).
			WithHint("save the file as UTF-8, or name its encoding, as in %s", r.option("encoding", "windows-1250"))
		return "", false
	}
	if assumed {
		first := strings.IndexFunc(text, func(c rune) bool { return c >= utf8.RuneSelf })
		r.Warningf(newLocator(r.file, text).at(first), "encoding", "the file is not UTF-8, so Windows-1252 was assumed").
			WithHint("if this line reads right, confirm with %s; if not, name another, such as cp850, windows-1251 or macintosh",
				r.option("encoding", "windows-1252"))
	}
	return text, true
}

// namedEncoding returns nil for an empty name.
func namedEncoding(name string) (encoding.Encoding, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	switch strings.NewReplacer("-", "", "_", "", " ", "").Replace(name) {
	case "":
		return nil, true
	case "utf8", "utf8sig", "utf8bom":
		return unicode.UTF8, true
	case "utf16":
		name = "utf-16le"
	case "ansi", "latin1", "windows1252":
		name = "windows-1252"
	case "macroman":
		name = "macintosh"
	case "cp932":
		name = "shift_jis"
	case "cp949":
		name = "euc-kr"
	}
	// The web's names come first: by them, ISO 8859-1 has Windows' curly quotes.
	if e, err := htmlindex.Get(name); err == nil && e != encoding.Replacement {
		return e, true
	}
	e, err := ianaindex.IANA.Encoding(name)
	return e, err == nil && e != nil
}

// markedEncoding returns the encoding that a byte-order mark declares, or nil.
func markedEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xEF\xBB\xBF"):
		return unicode.UTF8
	case starts("\xFF\xFE\x00\x00"), starts("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xFF\xFE"), starts("\xFE\xFF"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	return nil
}

// guessEncoding reports whether it had to assume.
func guessEncoding(data []byte) (guess encoding.Encoding, assumed bool) {
	// In UTF-16 every separator and line end has a zero byte, always on one side.
	var zeros [2]int
	sample := data[:min(len(data), 4096)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if many := max(2, len(sample)/20); len(data)%2 == 0 {
		if zeros[1] > many && zeros[1] > 4*zeros[0] {
			return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), false
		}
		if zeros[0] > many && zeros[0] > 4*zeros[1] {
			return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), false
		}
	}
	// UTF-8 with a few stray bytes is an error, not a file to garble throughout.
	balance := 0
	for rest := data; len(rest) > 0; {
		c, size := utf8.DecodeRune(rest)
		if size > 1 {
			balance++
		} else if c == utf8.RuneError {
			balance--
		}
		rest = rest[size:]
	}
	if balance < 0 {
		return charmap.Windows1252, true
	}
	return unicode.UTF8, false
}

// plainLineEnds also mends the doubled CR that text-mode writers leave on Windows.
func plainLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}

// unfenced blanks the Markdown fence round a table that was copied with it, and
// drops the end-of-file mark of DOS.
func unfenced(text string) string {
	const fence = "```"
	text = strings.TrimSuffix(text, "\x1A")
	if opening := strings.IndexByte(text, '\n'); opening >= 0 && strings.HasPrefix(text, fence) {
		if inner, closed := strings.CutSuffix(strings.TrimRight(text[opening:], " \n"), fence); closed {
			return inner
		}
	}
	return text
}

// A locator turns byte offsets, asked for in rising order, into places.
type locator struct {
	text   string
	offset int
	place  diag.Span
}

func newLocator(file *diag.File, text string) *locator {
	return &locator{text: text, place: diag.Span{File: file, Line: 1, Column: 1}}
}

func (l *locator) at(offset int) diag.Span {
	for ; l.offset < min(offset, len(l.text)); l.offset++ {
		if b := l.text[l.offset]; b == '\n' {
			l.place.Line, l.place.Column = l.place.Line+1, 1
		} else if utf8.RuneStart(b) {
			l.place.Column++
		}
	}
	return l.place
}
