package table

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/unicode/norm"

	"kitpress/game/value"
	"kitpress/internal/charset"
	"kitpress/internal/diag"
)

const jsonSpace = " \t\n"

// parseJSON reads one document, or several in a row as a list.
func (r *reader) parseJSON(text string, asLines bool) (value.Value, bool) {
	text, strict := loosen(text)
	count := r.countDocuments(strict)
	start := strings.TrimLeft(text, jsonSpace)
	if start == "" {
		r.Errorf(r.filePlace(), diag.EmptyTable, "the file has nothing but comments")
	}
	isList := count > 1 || asLines && !strings.HasPrefix(start, "[")
	if count == 0 || !r.checkJSONSize(text, isList) {
		return value.Value{}, false
	}
	documents := r.newJSONParser(text).items()
	if !isList {
		return documents[0], true
	}
	return value.OfList(documents...).Placed(documents[0].At), true
}

// countDocuments returns 0 unless all are well formed.
func (r *reader) countDocuments(text string) int {
	decoder := json.NewDecoder(strings.NewReader(text))
	var raw json.RawMessage
	for count := 0; ; count++ {
		start := int(decoder.InputOffset())
		err := decoder.Decode(&raw)
		switch {
		case errors.Is(err, io.EOF):
			return count
		case err != nil:
			// A decoder's errors have the right offset only in its first document.
			r.reportSyntax(text, start, json.NewDecoder(strings.NewReader(text[start:])).Decode(&raw))
			return 0
		}
	}
}

// reportSyntax explains an error in the document that starts at an offset.
func (r *reader) reportSyntax(text string, start int, err error) {
	places := newLocator(r.file, text)
	syntax, placed := errors.AsType[*json.SyntaxError](err)
	if !placed {
		r.Errorf(places.at(len(strings.TrimRight(text, jsonSpace))), diag.BadJSON, "the JSON ends too early").
			WithHint("a closing bracket or quote is missing, or the file was cut short")
		return
	}
	offset := max(start+int(syntax.Offset)-1, 0)
	d := r.Errorf(places.at(offset), diag.BadJSON, "this is not valid JSON: %s", syntax)
	switch text[offset] {
	case '\n', '\t':
		d.WithHint(`close the quote, or write a line break as \n and a tab as \t`)
	case '"', '{':
		d.WithHint("a comma may be missing before this")
	default:
		d.WithHint("keys and text need straight double quotes")
	}
}

// A jsonParser reads JSON that is known to be well formed. Unlike json.Decoder
// it knows where each token starts.
type jsonParser struct {
	*reader
	text   string
	places *locator
	// start and end are the offsets of the last token.
	start, end int
}

func (r *reader) newJSONParser(text string) *jsonParser {
	return &jsonParser{reader: r, text: text, places: newLocator(r.file, text)}
}

// next returns a bracket, a key or scalar as it is written, or "" at the end.
func (p *jsonParser) next() string {
	rest := strings.TrimLeft(p.text[p.end:], jsonSpace+",:")
	if rest == "" {
		return ""
	}
	size := 1
	switch rest[0] {
	case '[', '{', ']', '}':
	case '"':
		for ; rest[size] != '"'; size++ {
			if rest[size] == '\\' {
				size++
			}
		}
		size++
	default:
		size = strings.IndexAny(rest, jsonSpace+`,]}[{"`)
		if size < 0 {
			size = len(rest)
		}
	}
	p.start = len(p.text) - len(rest)
	p.end = p.start + size
	return rest[:size]
}

func isClosing(token string) bool { return token == "]" || token == "}" || token == "" }

// place is that of the last token.
func (p *jsonParser) place() diag.Span { return p.places.at(p.start) }

// jsonText returns what a key or scalar says. Numbers stay as they were typed.
func jsonText(token string) string {
	switch {
	case token == "null" || token == "NaN":
		return ""
	case token[0] != '"':
		return token
	}
	text := token[1 : len(token)-1]
	if strings.Contains(text, `\`) {
		var unescaped string
		_ = json.Unmarshal([]byte(token), &unescaped) // It is well formed.
		text = charset.PlainLineEnds(strings.Trim(withoutColours(unescaped), "\x00"))
	}
	return norm.NFC.String(text)
}

func (p *jsonParser) value(token string) value.Value {
	v := value.Value{At: p.place()}
	switch token {
	case "[":
		v.Kind, v.List = value.List, p.items()
	case "{":
		v.Kind, v.Map = value.Map, p.members()
	default:
		v.Text = jsonText(token)
		if v.Text == token {
			v.Inset = 1
		} else if token[0] == '"' && v.Text == token[1:len(token)-1] {
			v.Inset = 2
		}
	}
	return v
}

func (p *jsonParser) items() []value.Value {
	var items []value.Value
	for token := p.next(); !isClosing(token); token = p.next() {
		items = append(items, p.value(token))
	}
	return items
}

func (p *jsonParser) members() value.Fields {
	var fields value.Fields
	seen := map[string]diag.Span{}
	for token := p.next(); !isClosing(token); token = p.next() {
		name := normalize(jsonText(token))
		field := value.Field{Name: name, At: p.place()}
		field.Value = p.value(p.next())
		if first, twice := seen[name]; twice {
			p.Errorf(field.At, diag.DuplicateKey, "%q is given twice", name).WithNote(first, "the first is")
			continue
		}
		seen[name], fields = field.At, append(fields, field)
	}
	return fields
}
