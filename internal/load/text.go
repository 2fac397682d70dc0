package load

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
)

// Text decodes a file as editors save it: UTF-8 or UTF-16, with or without a
// byte-order mark, with any line ends. Anything else is read as Windows-1252,
// with a warning.
func Text(name string, data []byte, list *diag.List) (*diag.File, string) {
	// Neither decoder can fail: each puts U+FFFD for what it cannot read.
	if data = bytes.TrimPrefix(data, []byte("\ufeff")); !utf8.Valid(data) {
		data, _, _ = transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	}
	strayLine := firstStrayLine(data)
	if strayLine > 0 {
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	text := norm.NFC.String(strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n"))
	file := diag.NewFile(name, text)
	if strayLine > 0 {
		list.Warningf(file.At(strayLine, 0), "encoding", "the file is not UTF-8, so it was read as Windows-1252").WithHint("save it as UTF-8")
	}
	return file, text
}

// firstStrayLine returns the first line that is not UTF-8, or 0.
func firstStrayLine(data []byte) int {
	if utf8.Valid(data) {
		return 0
	}
	number := 0
	for line := range bytes.Lines(data) {
		if number++; !utf8.Valid(line) {
			return number
		}
	}
	return 0
}
