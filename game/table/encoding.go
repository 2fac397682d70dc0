package table

import (
	"strings"
	"unicode/utf8"

	"kitpress/internal/charset"
	"kitpress/internal/diag"
)

// usualEncodings are what spreadsheets write as plain "CSV".
const usualEncodings = "windows-1252 (Western Europe, the Americas), windows-1250 (Central Europe), " +
	"windows-1251 (Cyrillic), windows-1253 (Greek), windows-1254 (Turkish), windows-1255 (Hebrew), " +
	"windows-1256 (Arabic), shift_jis (Japanese), gbk or big5 (Chinese), euc-kr (Korean), macintosh (old Macs), utf-16"

// decode returns a file's text, and makes that the one that places refer to.
func (r *reader) decode(data []byte) (string, bool) {
	if !charset.IsKnown(r.Encoding) {
		r.Errorf(r.optionsAt(), diag.TableOption, "unknown encoding %q", r.Encoding).
			WithHint("choose from %s", usualEncodings)
		return "", false
	}
	file, err := charset.Decode(r.file.Name, data, r.Encoding)
	if err != nil {
		r.Add(diag.From(err, r.filePlace(), diag.Encoding).
			WithHint(`save it as "CSV UTF-8", or name its encoding with %s: %s`,
				r.optionName("encoding"), usualEncodings))
		return "", false
	}
	charset.WarnIfStale(data, r.Encoding, r.optionsAt(), &r.List)
	text := Unfenced(file.Text())
	r.file = diag.NewFile(r.file.Name, text)
	return text, true
}

// Unfenced blanks the Markdown fence round a table that was copied with it, and
// drops the end-of-file mark of DOS.
func Unfenced(text string) string {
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
