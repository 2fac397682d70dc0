package svg

import (
	"bytes"
	"html"
	"strings"

	"kitpress/internal/charset"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// decodeText returns a file's text. An error is placed in it.
func decodeText(name string, data []byte) (*diag.File, error) {
	start := diag.NewFile(name, "").At(1, 0)
	switch {
	case len(data) > limit.LargeFileBytes:
		return nil, diag.Errorf(start, diag.Limit, "the picture is larger than %d MB", limit.LargeFileBytes>>20)
	case bytes.HasPrefix(data, []byte("\x1f\x8b")):
		return nil, diag.Errorf(start, diag.BadSVG, "this is a compressed file").WithHint("save it as plain SVG")
	}
	return charset.Decode(name, data, declaredEncoding(data))
}

func declaredEncoding(data []byte) string {
	declaration, _, _ := strings.Cut(string(data[:min(len(data), 200)]), "?>")
	if _, rest, ok := strings.Cut(declaration, "encoding"); ok && strings.HasPrefix(declaration, "<?xml") {
		// A declaration that could be read as single bytes is not in UTF-16, whatever it says.
		if name, ok := leadingQuoted(strings.TrimLeft(rest, "= \t\r\n")); ok && !strings.EqualFold(name, "utf-16") {
			return name
		}
	}
	return ""
}

// withoutDeclaration turns the declaration of XML 1.1, which the decoder would
// refuse, into an instruction of the same length that it ignores.
func withoutDeclaration(text string) string {
	declaration, _, _ := strings.Cut(text, "?>")
	if strings.HasPrefix(declaration, "<?xml") && strings.Contains(declaration, "1.1") {
		return "<?old" + text[len("<?xml"):]
	}
	return text
}

func leadingQuoted(text string) (string, bool) {
	if text == "" || text[0] != '"' && text[0] != '\'' {
		return "", false
	}
	quoted, _, closed := strings.Cut(text[1:], text[:1])
	return quoted, closed
}

// readEntities returns the entities of a DOCTYPE that stand for plain text, as
// Illustrator's do. Those that name files, markup or other entities stay
// undefined, so using one is an error.
func readEntities(doctype string) map[string]string {
	entities := map[string]string{}
	for declaration := range strings.SplitSeq(doctype, "<!ENTITY") {
		s := scanner{text: declaration}
		s.skipSpace()
		name := s.takeWhile(func(c byte) bool { return !isSpace(c) })
		s.skipSpace()
		text, ok := leadingQuoted(declaration[s.at:])
		plain := html.UnescapeString(text)
		if ok && !strings.Contains(text, "<") && (plain != text || !strings.Contains(text, "&")) {
			entities[name] = plain
		}
	}
	return entities
}

// expandedSize returns about how long text is with its entities written out.
func expandedSize(text string, entities map[string]string) int {
	size := len(text)
	for reference := range strings.SplitSeq(text, "&") {
		if name, _, ok := strings.Cut(reference, ";"); ok {
			size += len(entities[name])
		}
	}
	return size
}
