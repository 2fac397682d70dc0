// Package charset turns the bytes of a user's file into text, for every reader.
package charset

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
)

// Decode reads a file by its byte-order mark, else by its declared encoding,
// else as UTF-8. The text has plain line ends and composed accents. An error is
// a *diag.Diagnostic at the first byte that is not text in that encoding.
func Decode(name string, data []byte, declared string) (*diag.File, error) {
	named, ok := lookup(declared)
	if !ok {
		return nil, diag.Errorf(diag.NewFile(name, "").At(1, 0), diag.Encoding, "unknown encoding %q", declared).
			WithHint("save the file as UTF-8")
	}
	// No decoder fails: each leaves a stray byte, or U+FFFD, for what it cannot read.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(named.NewDecoder()), data)
	text := norm.NFC.String(PlainLineEnds(strings.TrimPrefix(string(decoded), "\uFEFF")))

	bad := firstBadByte(text, bytes.HasSuffix(data, decoded))
	if bad < 0 {
		return diag.NewFile(name, text), nil
	}
	before := text[:bad]
	line := 1 + strings.Count(before, "\n")
	column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	at := diag.NewFile(name, text).At(line, column)
	return nil, diag.Errorf(at, diag.Encoding, "this character is not valid %s", cmp.Or(declared, "UTF-8")).
		WithHint("save the file as UTF-8")
}

// firstBadByte returns an offset, or -1. A U+FFFD is no fault if the file itself holds it.
func firstBadByte(text string, isUnchanged bool) int {
	// UTF-16 without its mark can pass for UTF-8 with zeros between the letters.
	firstLine, _, _ := strings.Cut(text, "\n")
	if zero := strings.IndexByte(firstLine, 0); zero >= 0 || isUnchanged && utf8.ValidString(text) {
		return zero
	}
	for i, c := range text {
		isTyped := isUnchanged && strings.HasPrefix(text[i:], "\uFFFD")
		if c == utf8.RuneError && !isTyped {
			return i
		}
	}
	return -1
}

// IsKnown reports whether Decode takes an encoding of this name.
func IsKnown(name string) bool {
	_, ok := lookup(name)
	return ok
}

// WarnIfStale warns of a declaration that has outlived a file's conversion to UTF-8.
func WarnIfStale(data []byte, declared string, at diag.Span, list *diag.List) {
	named, _ := lookup(declared)
	isMarked := bytes.HasPrefix(data, []byte("\uFEFF"))
	if named != encoding.Nop && !isMarked && utf8.Valid(data) && utf8.RuneCount(data) < len(data) {
		list.Warningf(at, diag.Encoding, "the file is valid UTF-8, but is read as %s, as declared", declared).
			WithHint("if accents come out wrong, declare utf-8")
	}
}

// aliases are the names that Windows, gettext and Python use and the registries lack.
var aliases = map[string]string{
	"": "utf-8", "utf8": "utf-8", "utf8sig": "utf-8", "utf8bom": "utf-8", "ascii": "utf-8", "usascii": "utf-8",
	"utf16": "utf-16le", "ansi": "windows-1252", "latin1": "windows-1252", "windows1252": "windows-1252",
	"macroman": "macintosh", "cp874": "windows-874", "cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr",
	"cp950": "big5",
}

func lookup(name string) (encoding.Encoding, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	name = cmp.Or(aliases[strings.NewReplacer("-", "", "_", "", " ", "").Replace(name)], name)
	if name == "utf-8" {
		return encoding.Nop, true
	}
	// The web's names come first: by them, ISO 8859-1 has Windows' curly quotes.
	if e, err := htmlindex.Get(name); err == nil && e != encoding.Replacement {
		return e, true
	}
	e, err := ianaindex.IANA.Encoding(name)
	return e, err == nil && e != nil
}

// PlainLineEnds makes every line end a line feed, also the doubled CR that
// text-mode writers leave on Windows.
func PlainLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}
