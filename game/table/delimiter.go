package table

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kitpress/internal/diag"
)

// newScanner takes the delimiter from the options, else from Excel's sep= line,
// else as stated, else from the text.
func (r *reader) newScanner(text, stated string, expectTabs bool) *scanner {
	s := &scanner{text: text, delimiter: stated}
	declared := regexp.MustCompile(`^"?(?i:sep)=([^\n"])"?[,;\t ]*(\n|$)`).FindStringSubmatch(text)
	if declared != nil {
		s.delimiter, s.offset = declared[1], len(declared[0])
	}
	if r.Delimiter != "" {
		s.delimiter = r.namedDelimiter()
	} else if s.delimiter == "" {
		s.delimiter = r.guessDelimiter(text, expectTabs)
	}
	return s
}

func (r *reader) namedDelimiter() string {
	switch strings.ToLower(r.Delimiter) {
	case "tab", `\t`:
		return "\t"
	case "comma":
		return ","
	case "semicolon":
		return ";"
	case "none":
		return ""
	}
	c, size := utf8.DecodeRuneInString(r.Delimiter)
	if size < len(r.Delimiter) || strings.ContainsRune("\"\r\n", c) || unicode.IsLetter(c) || unicode.IsDigit(c) {
		r.Errorf(r.optionsAt(), diag.TableOption, "%q cannot be a delimiter", r.Delimiter).
			WithHint("give one character, such as ; or |, or one of comma, semicolon, tab and none")
	}
	return r.Delimiter
}

// A delimiterTrial is how the first records of a text look when split at one delimiter.
type delimiterTrial struct {
	name, delimiter string
	// split counts the records that have several fields, and regular those of them
	// that have the commonest number, which is width.
	records, split, regular, width int
	splitsFirst                    bool
}

func tryDelimiter(name, delimiter, text string) delimiterTrial {
	const sample = 100
	t, s := delimiterTrial{name: name, delimiter: delimiter}, scanner{text: text, delimiter: delimiter}
	widths := map[int]int{}
	for s.skipBlankLines(); !s.done() && t.records < sample; s.skipBlankLines() {
		width, blank, misquoted := 0, true, false
		for last := false; !last; width++ {
			f, err := s.next()
			if err != nil {
				return t
			}
			last, blank = f.last, blank && f.text == ""
			misquoted = misquoted || f.stray && strings.HasPrefix(f.text, `"`) && delimiter != "\t"
		}
		if blank {
			continue
		}
		t.records++
		if width > 1 && !misquoted {
			t.split++
			t.splitsFirst = t.splitsFirst || t.records == 1
			widths[width]++
			if widths[width] > t.regular {
				t.regular, t.width = widths[width], width
			}
		}
	}
	return t
}

// guessDelimiter returns "" for a table of one column.
func (r *reader) guessDelimiter(text string, expectTabs bool) string {
	// A megabyte of rows is enough to judge by, even if it ends within a cell.
	const enough = 1 << 20
	text = strings.TrimLeft(text, "\n")
	text = text[:min(len(text), enough)]
	trials := []delimiterTrial{
		tryDelimiter("tab", "\t", text), tryDelimiter("semicolon", ";", text),
		tryDelimiter("comma", ",", text), tryDelimiter("|", "|", text),
	}
	if expectTabs && trials[0].split > 0 {
		return "\t"
	}
	// A delimiter that misses the header and half the rows is punctuation.
	isPunctuation := func(t delimiterTrial) bool { return !t.splitsFirst && (t.split < 2 || 2*t.split < t.records) }
	trials = slices.DeleteFunc(trials, isPunctuation)
	if len(trials) == 0 {
		return ""
	}
	fit := func(a, b delimiterTrial) int { return cmp.Or(b.score()-a.score(), b.regular-a.regular) }
	slices.SortStableFunc(trials, func(a, b delimiterTrial) int { return cmp.Or(fit(a, b), b.width-a.width) })
	best := trials[0]
	if len(trials) > 1 && fit(best, trials[1]) == 0 {
		r.Warningf(r.file.At(1, 1), diag.Delimiter, "both %q and %q could separate the cells; %[1]q was assumed",
			best.delimiter, trials[1].delimiter).
			WithHint("settle it with %s or %s", r.option("delimiter", best.name), r.option("delimiter", trials[1].name))
	}
	return best.delimiter
}

// score counts the header for half of all the records, since short rows below
// it may have no delimiter at all.
func (t delimiterTrial) score() int {
	if t.splitsFirst {
		return 2*t.split + t.records
	}
	return 2 * t.split
}
