package book

import (
	"bytes"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// newParser reads CommonMark with tables.
func (r *reader) newParser() parser.Parser {
	blocks := parser.DefaultBlockParsers()
	for i, p := range blocks {
		if inner, ok := p.Value.(parser.BlockParser); ok {
			blocks[i].Value = blockGuard{inner}
		}
	}
	inlines := parser.DefaultInlineParsers()
	for i, p := range inlines {
		if p.Value == parser.NewEmphasisParser() {
			inlines[i].Value = &emphasisGuard{InlineParser: parser.NewEmphasisParser(), reader: r}
		}
	}
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(inlines...),
		parser.WithParagraphTransformers(util.Prioritized(paragraphGuard{r}, 0)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	)
}

// A blockGuard opens no block of HTML but a comment on lines of its own, so
// that a line that starts with an icon, such as <link>, is a paragraph like any
// other. It also stops nesting soon after the limit, which the reader reports.
type blockGuard struct{ parser.BlockParser }

func (p blockGuard) Open(parent ast.Node, r text.Reader, c parser.Context) (ast.Node, parser.State) {
	line, _ := r.PeekLine()
	line = bytes.TrimSpace(line)
	isComment := bytes.HasPrefix(line, []byte(commentStart)) &&
		(bytes.HasSuffix(line, []byte(commentEnd)) || !bytes.Contains(line, []byte(commentEnd)))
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
	if g.elements.add(g.cellsIn(linesOf(n)), at) {
		// A table may be longer than a paragraph.
		extension.NewTableParagraphTransformer().Transform(n, r, c)
		if isTooLong() {
			g.list.Add(paragraphTooLong(at))
		}
	}
	parent := n.Parent()
	if parent != nil && g.elements.isOver() {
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
	g.marks++
	if g.marks <= limit.EmphasisMarks {
		node := g.InlineParser.Parse(block, r, c)
		if marks, ok := node.(*parser.Delimiter); ok && marks.Char == '*' {
			adjustDelimiter(marks, g.source)
		}
		return node
	}
	if !g.elements.isOver() {
		_, position := r.Position()
		at := g.at(position.Start)
		g.list.Errorf(at, diag.Limit, "a paragraph has at most %d marks of emphasis", limit.EmphasisMarks)
	}
	return nil
}
