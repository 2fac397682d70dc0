package book

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

const (
	// bytesPerElement is how much text counts as one more element.
	bytesPerElement = 32
	// maxEmphasisMarks is how many rows of * or _ a paragraph may have.
	maxEmphasisMarks = 1000
)

// A budget counts a rulebook's elements. Layout limits each block by itself, but
// a short file can have a great many blocks.
type budget struct {
	list  *diag.List
	spent int
	// seen counts the faults that have been looked through for a limit.
	seen     int
	isPassed bool
}

func newBudget(list *diag.List) *budget { return &budget{list: list, seen: list.Len()} }

// isOver reports whether this limit or any other has been passed.
func (b *budget) isOver() bool {
	b.isPassed = b.isPassed || b.list.IsFlooded() ||
		slices.ContainsFunc(b.list.Since(b.seen), func(d *diag.Diagnostic) bool { return d.Code == diag.Limit })
	b.seen = b.list.Len()
	return b.isPassed
}

// spend counts elements, and reports whether to go on.
func (b *budget) spend(elements int, at diag.Span) bool {
	if b.spent += elements; b.spent > limit.Elements && !b.isOver() {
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
			n += 1 + len(it.Text)/bytesPerElement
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

// A blockGuard opens no block of HTML but a comment on lines of its own, so
// that a line that starts with an icon, such as <link>, is a paragraph like any
// other. It also stops nesting soon after the limit, which the reader reports.
type blockGuard struct{ parser.BlockParser }

func (p blockGuard) Open(parent ast.Node, r text.Reader, c parser.Context) (ast.Node, parser.State) {
	line, _ := r.PeekLine()
	line = bytes.TrimSpace(line)
	isComment := bytes.HasPrefix(line, []byte(commentStart)) && (bytes.HasSuffix(line, []byte(commentEnd)) || !bytes.Contains(line, []byte(commentEnd)))
	// A list and its item are two blocks.
	if p.BlockParser == parser.NewHTMLBlockParser() && !isComment || len(c.OpenedBlocks()) > 2*(limit.Nesting+2) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, r, c)
}

// A paragraphGuard finds the link definitions and the table in a paragraph, and
// drops one that is past a limit. Finding either can take the square of its size.
type paragraphGuard struct{ *reader }

func (g paragraphGuard) Transform(n *ast.Paragraph, r text.Reader, c parser.Context) {
	at := g.at(n.Pos())
	isTooLong := func() bool { return utf8.RuneCount(bytes.TrimSpace(n.Lines().Value(g.source))) > limit.Characters }
	if !isTooLong() {
		parser.LinkReferenceParagraphTransformer.Transform(n, r, c)
	}
	if g.budget.spend(g.cellsIn(linesOf(n)), at) {
		// A table may be longer than a paragraph.
		if extension.NewTableParagraphTransformer().Transform(n, r, c); isTooLong() {
			g.list.Add(paragraphTooLong(at))
		}
	}
	if parent := n.Parent(); parent != nil && g.budget.isOver() {
		parent.RemoveChild(parent, n)
	}
}

// cellsIn returns how many cells a paragraph would have as a table: a row for its
// widest line of hyphens, which stands for the header, and for each line after it.
func (r *reader) cellsIn(lines []text.Segment) (cells int) {
	for i, segment := range lines {
		line := bytes.Trim(segment.Value(r.source), "| \t\r\n")
		if len(line) > 0 && len(bytes.Trim(line, "|-: \t")) == 0 {
			cells = max(cells, (1+bytes.Count(line, []byte("|")))*(len(lines)-i))
		}
	}
	return cells
}

// An emphasisGuard limits the marks of emphasis in a block, since the parser may
// try each against all that are before it.
type emphasisGuard struct {
	parser.InlineParser
	*reader
	block ast.Node
	marks int
}

func (g *emphasisGuard) Parse(block ast.Node, r text.Reader, c parser.Context) ast.Node {
	if block != g.block {
		g.block, g.marks = block, 0
	}
	if g.marks++; g.marks <= maxEmphasisMarks {
		node := g.InlineParser.Parse(block, r, c)
		if marks, ok := node.(*parser.Delimiter); ok && marks.Char == '*' {
			reconsider(marks, g.source)
		}
		return node
	}
	if _, position := r.Position(); !g.budget.isOver() {
		g.list.Errorf(g.at(position.Start), diag.Limit, "a paragraph has at most %d marks of emphasis", maxEmphasisMarks)
	}
	return nil
}
