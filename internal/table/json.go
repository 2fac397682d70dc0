package table

import (
	"encoding/json"
	"errors"
	"strings"

	"golang.org/x/text/unicode/norm"

	"kitpress/internal/diag"
	"kitpress/internal/value"
)

const jsonSpace = " \t\n"

// A jsonParser gives places to the values of JSON that is known to be well formed.
type jsonParser struct {
	*reader
	text   string
	places *locator
	// tokens reads one document, which starts at the offset base.
	tokens *json.Decoder
	base   int
	// containers and scalars count the values read so far.
	containers, scalars int
}

// parseJSON reads one document, or several in a row as a list.
func (r *reader) parseJSON(text string, asLines bool) (value.Value, bool) {
	p := jsonParser{reader: r, text: text, places: newLocator(r.file, text)}
	var documents []value.Value
	for p.skip(jsonSpace); p.base < len(text); p.skip(jsonSpace) {
		var raw json.RawMessage
		if err := json.NewDecoder(strings.NewReader(text[p.base:])).Decode(&raw); err != nil {
			p.reportSyntax(err)
			return value.Value{}, false
		}
		p.tokens = json.NewDecoder(strings.NewReader(text[p.base : p.base+len(raw)]))
		p.tokens.UseNumber()
		document, err := p.value(1)
		if !r.Check(err, p.places.place, "json") {
			return value.Value{}, false
		}
		documents = append(documents, document)
		p.base += len(raw)
	}
	switch {
	case len(documents) == 0:
		r.Errorf(r.whole(), "empty-table", "the file is empty")
		return value.Value{}, false
	case len(documents) == 1 && !asLines:
		return documents[0], true
	}
	return value.OfList(documents...).Placed(documents[0].At), true
}

func (p *jsonParser) skip(characters string) {
	p.base = len(p.text) - len(strings.TrimLeft(p.text[p.base:], characters))
}

func (p *jsonParser) reportSyntax(err error) {
	syntax, placed := errors.AsType[*json.SyntaxError](err)
	if !placed {
		p.Errorf(p.places.at(len(strings.TrimRight(p.text, jsonSpace))), "json", "the JSON ends too early").
			WithHint("a closing bracket or quote is missing, or the file was cut short")
		return
	}
	offset := max(p.base+int(syntax.Offset)-1, 0)
	d := p.Errorf(p.places.at(offset), "json", "this is not valid JSON: %s", syntax)
	switch c := p.text[offset]; {
	case c == '/' || c == '#':
		d.WithHint("JSON has no comments; remove it")
	case (c == ']' || c == '}') && strings.HasSuffix(strings.TrimRight(p.text[:offset], jsonSpace), ","):
		d.WithHint("remove the comma after the last item")
	case c == '\n' || c == '\t':
		d.WithHint(`close the quote, or write a line break as \n and a tab as \t`)
	case strings.HasPrefix(p.text[offset:], "NaN") || strings.HasPrefix(p.text[offset:], "Infinity"):
		d.WithHint("JSON has no NaN or Infinity; write null for an empty value")
	case c == '"' || c == '{':
		d.WithHint("a comma may be missing before this")
	default:
		d.WithHint("keys and text need straight double quotes")
	}
}

// token returns the next token as a value with its place.
func (p *jsonParser) token() (value.Value, error) {
	start := p.base + int(p.tokens.InputOffset())
	start = len(p.text) - len(strings.TrimLeft(p.text[start:], jsonSpace+",:"))
	v := value.Value{At: p.places.at(start)}
	token, err := p.tokens.Token()
	source := p.text[start:max(start, p.base+int(p.tokens.InputOffset()))]
	switch token := token.(type) {
	case json.Delim:
		if v.Kind = value.List; token == '{' {
			v.Kind = value.Map
		}
	case string:
		if v.Text = norm.NFC.String(plainLineEnds(token)); source[1:len(source)-1] == v.Text {
			v.Inset = 2
		}
	case json.Number, bool:
		v.Text, v.Inset = source, 1
	}
	if !p.checkLength(v.Text, v.At) {
		return v, diag.ErrReported
	}
	return v, err
}

func (p *jsonParser) value(depth int) (value.Value, error) {
	v, err := p.token()
	if v.Kind == value.Text {
		p.scalars++
	} else {
		p.containers++
	}
	switch {
	case err != nil:
		return v, err
	case max(p.scalars, p.containers) > MaxCells:
		return v, diag.Errorf(v.At, "limit", "the file has more than %d values", MaxCells)
	case v.Kind == value.Text:
		return v, nil
	case depth > MaxNesting:
		return v, diag.Errorf(v.At, "limit", "values are nested more than %d deep", MaxNesting)
	case v.Kind == value.List:
		v.List, err = p.items(depth)
	default:
		v.Map, err = p.members(depth)
	}
	if err == nil {
		_, err = p.tokens.Token()
	}
	return v, err
}

func (p *jsonParser) items(depth int) ([]value.Value, error) {
	var items []value.Value
	for p.tokens.More() {
		item, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}

func (p *jsonParser) members(depth int) (value.Fields, error) {
	var fields value.Fields
	seen := map[string]diag.Span{}
	for p.tokens.More() {
		key, err := p.token()
		if err != nil {
			return nil, err
		}
		member, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		name := tidy(key.Text)
		if first, twice := seen[name]; twice {
			p.Errorf(key.At, "duplicate-key", "%q is given twice", name).WithNote(first, "the first is")
			continue
		}
		seen[name] = key.At
		fields = append(fields, value.Field{Name: name, At: key.At, Value: member})
	}
	return fields, nil
}
