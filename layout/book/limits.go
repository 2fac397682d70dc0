package book

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// An elementCount counts a rulebook's elements. Layout limits each block by itself, but
// a short file can have a great many blocks.
type elementCount struct {
	list  *diag.List
	total int
	// seen counts the faults that have been looked through for a limit.
	seen     int
	isPassed bool
}

func newElementCount(list *diag.List) *elementCount {
	return &elementCount{list: list, seen: list.Len()}
}

// isOver reports whether this limit or any other has been passed.
func (b *elementCount) isOver() bool {
	b.isPassed = b.isPassed || b.list.HasTooManyErrors() ||
		slices.ContainsFunc(b.list.Since(b.seen), func(d *diag.Diagnostic) bool { return d.Code == diag.Limit })
	b.seen = b.list.Len()
	return b.isPassed
}

// add counts elements, and reports whether to go on.
func (b *elementCount) add(elements int, at diag.Span) bool {
	b.total += elements
	if b.total > limit.Elements && !b.isOver() {
		b.list.Errorf(at, diag.Limit, "the rulebook has more than %d elements", limit.Elements).
			WithHint("each paragraph, item, cell and figure counts, and a long text or a drawing counts as several")
	}
	return !b.isOver()
}

// countItems returns the size of a draw block as it is drawn, repeats multiplied.
// A frame is stored once however often it is shown, so it counts as one.
func countItems(items []frame.Item) int {
	n := 0
	for _, item := range items {
		switch it := item.(type) {
		case *frame.Group:
			n += countItems(it.Items)
		case *frame.Run:
			n += 1 + len(it.Text)/limit.RulebookBytesPerElement
		default:
			n++
		}
	}
	return n
}

func paragraphTooLong(at diag.Span) *diag.Diagnostic {
	return diag.Errorf(at, diag.Limit, "a paragraph has at most %d characters", limit.Characters)
}

// hasLongLine reports a line that is longer than a paragraph may be. The parser's
// time can grow with the square of a line's length.
func (r *reader) hasLongLine() bool {
	offset := 0
	for line := range bytes.Lines(r.source) {
		if utf8.RuneCount(bytes.TrimSpace(line)) > limit.Characters {
			r.list.Add(paragraphTooLong(r.at(offset)))
			return true
		}
		offset += len(line)
	}
	return false
}

// isTooDeep reports a node that is nested past the limit.
func (r *reader) isTooDeep(n ast.Node, depth int) bool {
	if depth > limit.Nesting {
		r.list.Errorf(r.at(n.Pos()), diag.Limit, "the Markdown is nested more than %d deep", limit.Nesting).Once()
	}
	return depth > limit.Nesting
}
