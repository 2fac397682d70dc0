package book

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/load"
	"kitpress/internal/value"
)

// A reader turns goldmark's tree into blocks.
type reader struct {
	file *diag.File
	// source is masked.
	source     []byte
	lineStarts []int
	list       *diag.List
	depth      int
	// next has what comments have said about the block to come.
	next block
}

// parse reads a rulebook's Markdown.
func parse(file *diag.File, markdown string, list *diag.List) []block {
	r := &reader{file: file, source: mask(markdown), lineStarts: []int{0}, list: list}
	for i, b := range r.source {
		if b == '\n' {
			r.lineStarts = append(r.lineStarts, i+1)
		}
	}
	// The parser's time can grow with the square of a line's length.
	offset := 0
	for line := range bytes.Lines(r.source) {
		if utf8.RuneCount(bytes.TrimSpace(line)) > value.MaxLength {
			list.Add(paragraphTooLong(r.at(offset)))
			return nil
		}
		offset += len(line)
	}
	return r.blocks(newParser().Parse(text.NewReader(r.source)))
}

func paragraphTooLong(at diag.Span) *diag.Diagnostic {
	return diag.Errorf(at, diag.Limit, "a paragraph has at most %d characters", value.MaxLength)
}

// newParser reads CommonMark with tables.
func newParser() parser.Parser {
	blocks := parser.DefaultBlockParsers()
	for i, p := range blocks {
		if inner, ok := p.Value.(parser.BlockParser); ok {
			blocks[i].Value = guardedParser{inner}
		}
	}
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(append(parser.DefaultParagraphTransformers(), util.Prioritized(extension.NewTableParagraphTransformer(), 200))...),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	)
}

const commentStart, commentEnd = "<!--", "-->"

// A guardedParser opens no block of HTML but a comment on lines of its own, so
// that a line that starts with an icon, such as <link>, is a paragraph like any
// other. It also stops nesting soon after the limit, which the reader reports.
type guardedParser struct{ parser.BlockParser }

func (p guardedParser) Open(parent ast.Node, r text.Reader, c parser.Context) (ast.Node, parser.State) {
	line, _ := r.PeekLine()
	line = bytes.TrimSpace(line)
	isComment := bytes.HasPrefix(line, []byte(commentStart)) && (bytes.HasSuffix(line, []byte(commentEnd)) || !bytes.Contains(line, []byte(commentEnd)))
	// A list and its item are two blocks.
	if p.BlockParser == parser.NewHTMLBlockParser() && !isComment || len(c.OpenedBlocks()) > 2*(value.MaxNesting+2) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, r, c)
}

// at returns the place of a byte of the source.
func (r *reader) at(offset int) diag.Span {
	offset = min(max(offset, 0), len(r.source))
	line, isStart := slices.BinarySearch(r.lineStarts, offset)
	if !isStart {
		line--
	}
	return r.file.At(line+1, utf8.RuneCount(r.source[r.lineStarts[line]:offset])+1)
}

// isTooDeep reports a node that is nested past the limit.
func (r *reader) isTooDeep(n ast.Node, depth int) bool {
	if depth > value.MaxNesting {
		r.list.Errorf(r.at(n.Pos()), diag.Limit, "the Markdown is nested more than %d deep", value.MaxNesting).Once()
	}
	return depth > value.MaxNesting
}

func (r *reader) blocks(parent ast.Node) []block {
	if r.isTooDeep(parent, r.depth) {
		return nil
	}
	r.depth++
	defer func() { r.depth-- }()
	var blocks []block
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if comment, ok := n.(*ast.HTMLBlock); ok {
			r.comments(comment)
			continue
		}
		said := r.next
		r.next = block{}
		for _, b := range r.bodies(n) {
			if len(blocks) > 0 && introduces(blocks[len(blocks)-1].body, b) {
				said.joint = max(said.joint, held)
			}
			blocks = append(blocks, block{body: b, at: r.at(n.Pos()), joint: said.joint, wide: said.wide || r.next.wide})
			said.joint = mayBreak
		}
		// A break waits for something that prints.
		r.next = block{joint: max(said.joint, r.next.joint)}
	}
	return blocks
}

// introduces reports whether a paragraph leads up to the next block, with a colon.
func introduces(first, next body) bool {
	p, isParagraph := first.(paragraph)
	_, isHeading := next.(heading)
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(p.text.Text, "*"))
	return isParagraph && !isHeading && (last == ':' || last == '：')
}

func (r *reader) bodies(node ast.Node) []body {
	switch n := node.(type) {
	case *ast.Heading:
		return []body{heading{level: n.Level, text: r.passage(n, "a heading")}}
	case *ast.Paragraph, *ast.TextBlock:
		return r.paragraph(n)
	case *ast.ThematicBreak:
		return []body{rule{}}
	case *ast.Blockquote:
		return []body{callout{r.blocks(n)}}
	case *ast.List:
		return []body{r.itemList(n)}
	case *tableast.Table:
		return []body{r.table(n)}
	case *ast.FencedCodeBlock:
		if string(n.Language(r.source)) == "draw" {
			return r.drawing(n)
		}
		return []body{r.code(n)}
	case *ast.CodeBlock:
		return []body{r.code(n)}
	}
	return nil
}

func (r *reader) itemList(n *ast.List) itemList {
	l := itemList{first: -1, isTight: n.IsTight}
	if n.IsOrdered() {
		l.first = n.Start
	}
	for item := n.FirstChild(); item != nil; item = item.NextSibling() {
		l.items = append(l.items, r.blocks(item))
	}
	return l
}

func (r *reader) table(n *tableast.Table) table {
	var t table
	for _, a := range n.Alignments {
		t.aligns = append(t.aligns, map[tableast.Alignment]string{tableast.AlignCenter: "center", tableast.AlignRight: "end"}[a])
	}
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		cells := make([]passage, len(t.aligns))
		last := 0
		for i, cell := 0, row.FirstChild(); cell != nil && i < len(cells); i, cell = i+1, cell.NextSibling() {
			if cells[i] = r.passage(cell, "a table"); cell.Lines().Len() > 0 {
				last = cell.Lines().At(0).Stop
			}
		}
		// Markdown drops the cells that the header has no column for, without a word.
		if rest, _, _ := bytes.Cut(r.source[last:], []byte("\n")); last > 0 && len(bytes.Trim(rest, "| \t")) > 0 {
			r.list.Errorf(r.at(last), "cell-count", "this row has more cells than the header's %d", len(cells)).WithHint(`write \| to print a bar`)
		}
		t.rows = append(t.rows, cells)
	}
	return t
}

// code prints its lines as they were typed, in the text's own font.
func (r *reader) code(n ast.Node) paragraph {
	typed := bytes.TrimRight(n.Lines().Value(r.source), "\n")
	return paragraph{r.newPassage(n, unmask(escapeStars(typed)))}
}

// directive returns what a comment asks for the next block, which may be nothing.
func directive(comment []byte) (j joint, wide bool) {
	switch string(bytes.Trim(comment, "<!-> \t\n")) {
	case "page":
		return newPage, false
	case "column":
		return newColumn, false
	case "wide":
		return mayBreak, true
	}
	return mayBreak, false
}

func (r *reader) comments(n *ast.HTMLBlock) {
	rest := n.Lines().Value(r.source)
	if n.HasClosure() {
		rest = append(rest, n.ClosureLine.Value(r.source)...)
	}
	for bytes.HasPrefix(bytes.TrimSpace(rest), []byte(commentStart)) {
		comment, after, isClosed := bytes.Cut(rest, []byte(commentEnd))
		if rest = after; !isClosed {
			r.list.Errorf(r.at(n.Pos()), "syntax", "this comment has no closing %s", commentEnd)
		}
		j, wide := directive(comment)
		r.next.joint, r.next.wide = max(r.next.joint, j), r.next.wide || wide
	}
	if len(bytes.TrimSpace(rest)) > 0 {
		r.misplacedComment(n)
	}
}

func (r *reader) misplacedComment(n ast.Node) {
	r.list.Errorf(r.at(n.Pos()), "syntax", "this comment shares its line with text").WithHint("give it a line of its own")
}

// drawing reads a draw block: its options, and its elements.
func (r *reader) drawing(n *ast.FencedCodeBlock) []body {
	var d drawing
	fence := r.at(n.Info.Segment.Start)
	for _, option := range strings.Fields(unmask(n.Info.Segment.Value(r.source)))[1:] {
		written, isHeight := strings.CutPrefix(option, "height=")
		height, isLength := frame.ParseLength(written, frame.Millimetre)
		switch {
		case option == "wide":
			r.next.wide = true
		case !isHeight:
			r.list.Errorf(fence, "unknown-key", "a draw block has no option %q", option).WithHint("its options are wide and height=60")
		case !isLength || height < 1 || height > frame.MaxSide:
			r.list.Errorf(fence, "bad-value", "%q is not a height from 1 to %v mm", written, frame.MaxSide)
		default:
			d.height = height
		}
	}
	// The lines keep their indent, so that columns in messages are the file's.
	var yaml strings.Builder
	for _, line := range n.Lines().Sliced(0, n.Lines().Len()) {
		yaml.WriteString(strings.Repeat(" ", int(r.at(line.Start).Column)-1) + unmask(r.source[line.Start:line.Stop]))
	}
	elements, ok := load.ParseYAMLAt(r.file, yaml.String(), int(fence.Line), r.list)
	if !ok || elements.IsEmpty() {
		return nil
	}
	if elements.Kind != value.List {
		r.list.Errorf(elements.At.Or(fence), "type", "a draw block holds a list of elements").WithHint("start each element with a hyphen")
		return nil
	}
	d.elements = elements
	return []body{d}
}
