package expression

import (
	"regexp"
	"slices"
	"strings"

	"kitpress/game/value"
)

// An emphasis is a stretch of a text between stars, with an expression in it:
// **${tag}**. Once it is filled in, its stars cannot be told from a rating or
// from those of the value, so it is tidied first. It is also the result's phrase.
type emphasis struct {
	inner *Program
	stars string
	// space follows the emphasis, and goes with it if it is empty.
	space string
	env   Env
}

func (e emphasis) eval(r *run) value.Value {
	e.env = r.Env
	v, err := e.Say(value.Value{}, nil)
	v.Phrase, r.err = e, err
	return v
}

// Say implements value.Phrase.
func (e emphasis) Say(_ value.Value, t value.Translator) (value.Value, error) {
	v, err := e.inner.fill(e.env, t)
	words := strings.TrimSpace(v.Text)
	if words == "" {
		v.Text = ""
		return v, err
	}
	before, after, _ := strings.Cut(v.Text, words)
	v.Text = before + e.round(words) + after + e.space
	return v, err
}

// round marks words with the stars, or with tags where stars would be misread.
func (e emphasis) round(words string) string {
	clashes := strings.Contains(words, e.stars) || strings.Trim(words, `*\`) != words
	switch {
	case e.stars == "*" && (clashes || strings.Trim(words, "/") != words || loneSign.MatchString(words)):
		return "<i>" + words + "</i>"
	case e.stars == "**" && clashes:
		return "<b>" + words + "</b>"
	case clashes:
		return "<b><i>" + words + "</i></b>"
	}
	return e.stars + words + e.stars
}

var (
	loneSign = regexp.MustCompile(`^[[:punct:]]$`)
	starRows = regexp.MustCompile(`\\\*|\*+`)
)

// groupEmphases makes one part of each emphasis that has an expression in it.
func groupEmphases(source value.Value, parts []part) []part {
	if !slices.ContainsFunc(parts, func(p part) bool { return strings.Contains(p.literal, "*") }) {
		return parts
	}
	parts = splitAtStars(parts)
	// The empty part keeps a text that is one emphasis from being one expression.
	grouped := []part{{}}
	// open holds, for one to three stars, the index in grouped of those that wait.
	var open [4]int
	for i, p := range parts {
		n := len(p.literal)
		if n == 0 || n >= len(open) || strings.Trim(p.literal, "*") != "" {
			grouped = append(grouped, p)
			continue
		}
		before, after := byteBefore(parts, i), byteAfter(parts, i)
		from := open[n]
		if from == 0 || !isEdge(n, before, after) {
			if isEdge(n, after, before) {
				open[n] = len(grouped)
			}
			grouped = append(grouped, p)
			continue
		}
		forgetFrom(open[:], from)
		inner := slices.Clone(grouped[from+1:])
		if !slices.ContainsFunc(inner, func(p part) bool { return p.term != nil }) {
			grouped = append(grouped, p)
			continue
		}
		e := emphasis{inner: &Program{source: source, parts: inner}, stars: p.literal}
		if i+1 < len(parts) && after == ' ' && (from == 1 || isBlank(byteBefore(grouped, from))) {
			e.space, parts[i+1].literal = " ", parts[i+1].literal[1:]
		}
		grouped = append(grouped[:from], part{term: e.eval, start: source.At})
	}
	return grouped
}

func forgetFrom(open []int, from int) {
	for i := range open {
		if open[i] >= from {
			open[i] = 0
		}
	}
}

// splitAtStars gives each row of stars a part of its own.
func splitAtStars(parts []part) []part {
	var split []part
	for _, p := range parts {
		end := 0
		for _, row := range starRows.FindAllStringIndex(p.literal, -1) {
			if row[0] > end {
				split = append(split, part{literal: p.literal[end:row[0]]})
			}
			split, end = append(split, part{literal: p.literal[row[0]:row[1]]}), row[1]
		}
		if p.literal = p.literal[end:]; p.literal != "" || p.term != nil {
			split = append(split, p)
		}
	}
	return split
}

// isEdge reports whether n stars between two bytes can be one end of an emphasis.
// A single star beside a word, a number or a slash is more likely arithmetic.
func isEdge(n int, inside, outside byte) bool {
	isOperand := outside == ')' || outside >= '0' && outside <= '9' || outside|0x20 >= 'a' && outside|0x20 <= 'z'
	return !isBlank(inside) && (n > 1 || inside != '/' && !isOperand)
}

func isBlank(b byte) bool { return b <= ' ' }

// byteBefore takes an expression for a letter, and the text's start for a space.
func byteBefore(parts []part, i int) byte {
	switch {
	case i > 0 && parts[i-1].term != nil:
		return 'x'
	case i == 0 || parts[i-1].literal == "":
		return ' '
	}
	return parts[i-1].literal[len(parts[i-1].literal)-1]
}

func byteAfter(parts []part, i int) byte {
	switch {
	case i+1 == len(parts):
		return ' '
	case parts[i+1].term != nil:
		return 'x'
	}
	return parts[i+1].literal[0]
}
