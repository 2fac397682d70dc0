package table

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
)

// ankiHeader holds the lines such as #separator:tab at the top of Anki's text files, by key.
type ankiHeader map[string]string

var (
	ankiLine  = regexp.MustCompile(`^#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?):(.*)`)
	ankiSound = regexp.MustCompile(`\[sound:[^\]]*\]`)
)

// readAnkiHeader returns nil for any other text, and otherwise the offset of the first note too.
func readAnkiHeader(text string) (header ankiHeader, end int) {
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") {
			break
		}
		end += len(line)
		if parts := ankiLine.FindStringSubmatch(line); parts != nil {
			if header == nil {
				header = ankiHeader{}
			}
			header[parts[1]] = parts[2]
		}
	}
	return header, end
}

// delimiter returns "" if the header names none.
func (h ankiHeader) delimiter() string {
	// A spreadsheet pads the line with the separator.
	name := strings.ToLower(strings.TrimSpace(h["separator"]))
	name = cmp.Or(strings.TrimRight(name, ",;"), name[:min(len(name), 1)])
	named := map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
	if len(name) == 1 && strings.ContainsAny(name, ",;|:") {
		return name
	}
	return named[name]
}

// nameColumns gives a grid of notes the header that they lack, hides the columns
// that are Anki's own, and drops the sounds.
func (h ankiHeader) nameColumns(g *grid, delimiter string) {
	roles := map[int]string{}
	for _, role := range []string{"guid", "notetype", "deck", "tags"} {
		column, _ := strconv.Atoi(strings.Trim(h[role+" column"], " \t,;"))
		roles[column] = role
	}
	header := g.letterHeader()
	names, sides := strings.Split(h["columns"], cmp.Or(delimiter, "\n")), []string{"front", "back"}
	g.hiddenColumns = map[int]bool{}
	for i := range header.cells {
		c, role := &header.cells[i], roles[i+1]
		g.hiddenColumns[c.column] = role == "guid" || role == "notetype"
		switch {
		case i < len(names) && normalize(names[i]) != "":
			c.text = normalize(names[i])
		case role != "":
			c.text = role
		case len(sides) > 0 && h["columns"] == "":
			c.text, sides = sides[0], sides[1:]
		}
	}
	header.at = diag.Span{File: g.file, Line: 1, Column: 1}
	g.givenHeader = &header
	for i := range g.records {
		for j, c := range g.records[i].cells {
			if strings.Contains(c.text, "[sound:") {
				c.text, c.inset = normalize(ankiSound.ReplaceAllString(c.text, "")), 0
				g.records[i].cells[j] = c
			}
		}
		g.records[i].cells = slices.DeleteFunc(g.records[i].cells, func(c cell) bool { return c.text == "" })
	}
	g.records = slices.DeleteFunc(g.records, func(rec record) bool { return len(rec.cells) == 0 })
}
