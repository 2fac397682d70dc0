package locale

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"kitpress/game/value"
	"kitpress/internal/charset"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// Parse reads a PO file. It returns nil if any of it is malformed.
func Parse(name string, data []byte, list *diag.List) *Catalogue {
	declared := declaredCharset(data)
	file, err := charset.Decode(name, data, declared)
	if !list.Check(err, diag.Span{}, diag.Encoding) {
		return nil
	}
	charset.WarnIfStale(data, declared, file.At(0, 0), list)
	r := &reader{catalogue: &Catalogue{At: diag.Span{File: file}}, entry: &Entry{}, seen: map[id]diag.Span{}}
	for line := range strings.Lines(file.Text()) {
		r.at = file.At(int(r.at.Line)+1, 1)
		if !list.Check(r.line(strings.TrimSpace(line)), r.at, diag.Syntax) {
			return nil
		}
	}
	if !list.Check(r.finish(), r.at, diag.Syntax) {
		return nil
	}
	r.catalogue.Trailer = r.entry.Comments
	return r.catalogue
}

// declaredCharset returns what the header names. A template has CHARSET there.
func declaredCharset(data []byte) string {
	found := regexp.MustCompile(`(?i)"Content-Type:[^"]*charset=([\w-]+)`).FindSubmatch(data)
	if found == nil || string(found[1]) == "CHARSET" {
		return ""
	}
	return string(found[1])
}

// A stage is how far an entry has been read: the last keyword met.
type stage uint8

const (
	inComments stage = iota
	inContext
	inSource
	inPlural
	inTranslation
)

type reader struct {
	catalogue *Catalogue
	at        diag.Span
	seen      map[id]diag.Span

	entry *Entry
	stage stage
	// text is the last keyword's strings so far, and into is where they belong.
	text      strings.Builder
	into      *string
	hasString bool
}

func syntaxError(format string, args ...any) *diag.Diagnostic {
	return diag.Errorf(diag.Span{}, diag.Syntax, format, args...)
}

func (r *reader) line(line string) error {
	rest, isObsolete := strings.CutPrefix(line, "#~")
	if isObsolete {
		for strings.HasPrefix(strings.TrimSpace(rest), "#~") {
			rest = strings.TrimSpace(rest)[len("#~"):]
		}
		line = strings.TrimSpace(rest)
		if strings.HasPrefix(line, "|") {
			line = "#" + line
		}
	}
	switch {
	case line == "":
		return nil
	case line[0] == '#':
		return r.comment(line)
	case line[0] != '"':
		end := strings.IndexAny(line+" ", " \t\"")
		if err := r.keyword(line[:end]); err != nil {
			return err
		}
		line, r.entry.IsObsolete = line[end:], r.entry.IsObsolete || isObsolete
	case r.stage == inComments:
		return syntaxError("this text belongs to no msgid or msgstr")
	}
	return r.strings(line)
}

func (r *reader) comment(line string) error {
	if r.stage == inTranslation {
		if err := r.finish(); err != nil {
			return err
		}
	}
	e := r.entry
	mark := line[:min(2, len(line))]
	text := strings.TrimSpace(line[len(mark):])
	switch mark {
	case "#.":
		e.Notes = append(e.Notes, text)
	case "#:":
		e.References = append(e.References, text)
	case "#|":
		e.Previous = append(e.Previous, text)
	case "#,":
		e.Flags = append(e.Flags, strings.Fields(strings.ReplaceAll(text, ",", " "))...)
	default:
		e.Comments = append(e.Comments, line)
	}
	return nil
}

func (r *reader) keyword(word string) error {
	startsEntry := word == "msgctxt" || word == "msgid"
	if startsEntry && r.stage > inContext {
		if err := r.finish(); err != nil {
			return err
		}
	}
	if err := r.endText(); err != nil {
		return err
	}
	e := r.entry
	switch expected := r.expected(); {
	case word == "msgctxt" && r.stage == inComments:
		r.stage, r.into = inContext, &e.Context
	case word == "msgid":
		r.stage, r.into, e.At = inSource, &e.Source, r.at
	case word == "msgid_plural" && r.stage == inSource:
		r.stage, r.into = inPlural, &e.Plural
	case word == expected:
		e.Forms = append(e.Forms, Form{At: r.at})
		r.stage, r.into = inTranslation, &e.Forms[len(e.Forms)-1].Text
	default:
		return syntaxError("%s is expected here, not %s", expected, value.OfText(word).Describe()).
			WithHint("a text stands between straight quotes, on each of its lines; a comment starts with #")
	}
	return nil
}

// expected returns the keyword that usually comes next.
func (r *reader) expected() string {
	switch {
	case r.stage == inSource:
		return "msgstr"
	case r.entry.Plural != "":
		return "msgstr[" + strconv.Itoa(len(r.entry.Forms)) + "]"
	}
	return "msgid"
}

// strings reads the quoted parts of a line.
func (r *reader) strings(line string) error {
	for line = strings.TrimSpace(line); line != ""; line = strings.TrimSpace(line[1:]) {
		if line[0] != '"' {
			return syntaxError("%s stands outside the quotes", value.OfText(line).Describe()).
				WithHint(`put the text between straight quotes, and write \" for a quote within it`)
		}
		for line = line[1:]; !strings.HasPrefix(line, `"`); {
			plain := strings.IndexAny(line, `"\`)
			if plain < 0 {
				return syntaxError("the text has no closing quote").
					WithHint("each line of a long text has its own pair of quotes")
			}
			r.text.WriteString(line[:plain])
			line = line[plain:]
			if line[0] == '\\' {
				char, _, rest, err := strconv.UnquoteChar(line, '"')
				if err != nil || line[1] == 'u' || line[1] == 'U' {
					return syntaxError(`a \ must be followed by n, t, " or \`).
						WithHint(`write \\ for a backslash, and other characters as they are`)
				}
				r.text.WriteByte(byte(char))
				line = rest
			}
		}
		r.hasString = true
	}
	return nil
}

// endText stores the strings of the last keyword.
func (r *reader) endText() error {
	text := r.text.String()
	switch {
	case r.into == nil:
		return nil
	case !r.hasString:
		return diag.Errorf(r.entry.At, diag.Syntax, "a keyword of this entry has no text").
			WithHint(`write "" for an empty one`)
	case !utf8.ValidString(text):
		return diag.Errorf(r.entry.At, diag.Syntax, "the escapes in this entry are not UTF-8")
	case value.IsTooLong(text):
		return diag.Errorf(r.entry.At, diag.Limit, "a text has at most %d characters", limit.Characters)
	}
	*r.into, r.into, r.hasString = text, nil, false
	r.text.Reset()
	return nil
}

// finish files the entry that has been read, if there is one.
func (r *reader) finish() error {
	e := r.entry
	switch err := r.endText(); {
	case err != nil || r.stage == inComments:
		return err
	case r.stage != inTranslation:
		return diag.Errorf(e.At, diag.Syntax, "this entry has no %s", r.expected())
	case len(r.catalogue.Entries) == limit.CatalogueEntries:
		return diag.Errorf(e.At, diag.Limit, "the catalogue has more than %d entries", limit.CatalogueEntries)
	}
	r.entry, r.stage = &Entry{}, inComments
	if !e.IsObsolete {
		if first, ok := r.seen[e.id()]; ok {
			source := value.OfText(e.Source).Describe()
			return diag.Errorf(e.At, diag.DuplicateKey, "%s has two entries in one context", source).
				WithNote(first, "the first is")
		}
		r.seen[e.id()] = e.At
	}
	if e.Context == "" && e.Source == "" && !e.IsObsolete {
		r.catalogue.Header = *e
	} else {
		r.catalogue.Entries = append(r.catalogue.Entries, e)
	}
	return nil
}
