package svg

import (
	"bytes"
	"html"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"kitpress/internal/diag"
)

// decodeText returns a file as UTF-8, going by its byte-order mark or else by
// the encoding that it declares.
func decodeText(data []byte) (string, *diag.Diagnostic) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	var source encoding.Encoding
	switch {
	case len(data) > maxFileSize:
		return "", diag.Errorf(diag.Span{}, diag.Limit, "the picture is larger than %d MB", maxFileSize>>20)
	case starts("\x1f\x8b"):
		return "", diag.Errorf(diag.Span{}, codeInvalid, "this is a compressed file").WithHint("save it as plain SVG")
	case starts("\xef\xbb\xbf"):
		return string(data[3:]), nil
	case starts("\xff\xfe"), starts("<\x00"):
		source = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), starts("\x00<"):
		source = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data): // Editors that convert a file leave its declaration behind.
		return string(data), nil
	default:
		name := declaredEncoding(data)
		var err error
		if source, err = htmlindex.Get(name); err != nil {
			return "", diag.Errorf(diag.Span{}, codeInvalid, "unknown encoding %q", name).WithHint("save the file as UTF-8")
		}
	}
	text, err := source.NewDecoder().Bytes(data)
	if err != nil {
		return "", diag.Errorf(diag.Span{}, codeInvalid, "cannot decode the text: %v", err)
	}
	return string(text), nil
}

func declaredEncoding(data []byte) string {
	declaration, _, _ := strings.Cut(string(data[:min(len(data), 200)]), "?>")
	if _, rest, ok := strings.Cut(declaration, "encoding"); ok && strings.HasPrefix(declaration, "<?xml") {
		if name, ok := leadingQuoted(strings.TrimLeft(rest, "= \t\r\n")); ok {
			return name
		}
	}
	return "utf-8"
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
		if plain := html.UnescapeString(text); ok && !strings.Contains(text, "<") && (plain != text || !strings.Contains(text, "&")) {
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
