package locale

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// Marshal returns the catalogue as a PO file. A text's lines end only where its
// own do, so that a changed word changes one line of the file.
func (c *Catalogue) Marshal() []byte {
	var out bytes.Buffer
	if len(c.Header.Forms) > 0 {
		c.Header.write(&out)
	}
	for _, e := range c.Entries {
		out.WriteByte('\n')
		e.write(&out)
	}
	if len(c.Trailer) > 0 {
		out.WriteByte('\n')
		writeLines(&out, "", c.Trailer)
	}
	return out.Bytes()
}

func (e *Entry) write(out *bytes.Buffer) {
	writeLines(out, "", e.Comments)
	writeLines(out, "#. ", e.Notes)
	writeLines(out, "#: ", e.References)
	if len(e.Flags) > 0 {
		writeLines(out, "#, ", []string{strings.Join(e.Flags, ", ")})
	}
	prefix, previousPrefix := "", "#| "
	if e.IsObsolete {
		prefix, previousPrefix = "#~ ", "#~| "
	}
	writeLines(out, previousPrefix, e.Previous)
	writeLines(out, prefix, e.sourceLines())
	for i, form := range e.Forms {
		keyword := "msgstr"
		if e.Plural != "" {
			keyword = fmt.Sprintf("msgstr[%d]", i)
		}
		writeLines(out, prefix, keywordLines(keyword, form.Text))
	}
}

func (e *Entry) sourceLines() []string {
	lines := keywordLines("msgid", e.Source)
	if e.Context != "" {
		lines = append(keywordLines("msgctxt", e.Context), lines...)
	}
	if e.Plural != "" {
		lines = append(lines, keywordLines("msgid_plural", e.Plural)...)
	}
	return lines
}

func writeLines(out *bytes.Buffer, prefix string, lines []string) {
	for _, line := range lines {
		out.WriteString(prefix + line + "\n")
	}
}

func keywordLines(keyword, text string) []string {
	parts := slices.Collect(strings.Lines(text))
	if len(parts) <= 1 {
		return []string{keyword + " " + quote(text)}
	}
	lines := []string{keyword + ` ""`}
	for _, part := range parts {
		lines = append(lines, quote(part))
	}
	return lines
}

func quote(text string) string {
	const special, escapes = "\"\\\n\t\r", `"\ntr`
	out := []byte{'"'}
	for _, c := range []byte(text) {
		switch i := strings.IndexByte(special, c); {
		case i >= 0:
			out = append(out, '\\', escapes[i])
		case c < ' ':
			out = fmt.Appendf(out, `\%03o`, c)
		default:
			out = append(out, c)
		}
	}
	return string(append(out, '"'))
}
