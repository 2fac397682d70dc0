package table

import (
	"slices"
	"strings"

	"kitpress/internal/charset"
)

// emphasisTags only stress a text, so they count where they set a part of a cell
// apart. How a whole title or column looks is the template's business.
var emphasisTags = []string{"b", "i", "u"}

// wholeCell stands in a cell's markup for its text as the spreadsheet shows it.
const wholeCell = "\x00"

// A run is a stretch of a cell's text.
type run struct {
	text string
	tags []string
}

// markup returns runs as text with tags, or "" if they need none.
func markup(runs []run) string {
	if !slices.ContainsFunc(runs, func(r run) bool { return len(r.tags) > 0 }) {
		return ""
	}
	shared := slices.DeleteFunc(slices.Clone(emphasisTags), func(tag string) bool {
		lacks := func(r run) bool { return strings.TrimSpace(r.text) != "" && !slices.Contains(r.tags, tag) }
		return slices.ContainsFunc(runs, lacks)
	})
	var out strings.Builder
	isTagged := false
	for _, r := range runs {
		var opening, closing string
		for _, tag := range r.tags {
			if !slices.Contains(shared, tag) {
				opening, closing = opening+"<"+tag+">", "</"+tag+">"+closing
			}
		}
		for line := range strings.Lines(charset.PlainLineEnds(r.text)) {
			// Spaces stay outside, where the cell's padding can be trimmed.
			before, after, _ := strings.Cut(line, strings.TrimSpace(line))
			if words := strings.TrimSpace(line); words != "" && opening != "" {
				line, isTagged = before+opening+words+closing+after, true
			}
			out.WriteString(line)
		}
	}
	if !isTagged {
		return ""
	}
	return out.String()
}
