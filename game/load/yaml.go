package load

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"kitpress/game/value"
	"kitpress/internal/charset"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// ParseYAML reads a file's one document, keeping every value as typed and in
// its place. It returns false if the file cannot be read at all; lesser faults
// are reported and passed over.
func ParseYAML(name string, data []byte, list *diag.List) (value.Value, bool) {
	file, err := charset.Decode(name, data, "")
	if !list.Check(err, diag.Span{}, diag.Encoding) {
		return value.Value{}, false
	}
	return ParseYAMLAt(file, file.Text(), 0, list)
}

// ParseYAMLAt is ParseYAML for a text that starts after some lines of a file.
func ParseYAMLAt(file *diag.File, text string, linesBefore int, list *diag.List) (value.Value, bool) {
	c := newConverter(file, 0, list)
	c.linesBefore = linesBefore
	return c.parse(text)
}

// A converter turns the parser's nodes into values.
type converter struct {
	file        *diag.File
	linesBefore int
	list        *diag.List
	anchors     map[*yaml.Node]*anchored
	// nodes counts on from earlier, the values in the game's other files.
	nodes, earlier int
	bytes, deepest int
}

func newConverter(file *diag.File, earlier int, list *diag.List) *converter {
	return &converter{file: file, list: list, anchors: map[*yaml.Node]*anchored{}, nodes: earlier, earlier: earlier}
}

func (c *converter) parse(text string) (value.Value, bool) {
	root, err := c.document(text)
	var v value.Value
	if err == nil {
		v, err = c.convert(root, 0)
	}
	if !c.list.Check(err, c.file.At(0, 0), diag.BadYAML) {
		return value.Value{}, false
	}
	return v.Placed(c.place(1, 1)), true
}

func (c *converter) document(text string) (*yaml.Node, error) {
	m := newMeter(text, limit.Values-c.earlier)
	root := &yaml.Node{Kind: yaml.ScalarNode}
	for isFirst := true; ; isFirst = false {
		var document yaml.Node
		switch err := m.decoder.Decode(&document); {
		case m.isOver:
			return nil, c.tooManyNodes(c.place(m.line(), 0))
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, c.syntaxError(text, err)
		case isFirst:
			root = document.Content[0]
		case !isBlank(document.Content[0]):
			return nil, diag.Errorf(c.place(document.Line, 1), diag.BadYAML, "a second document starts here").
				WithHint("remove the --- line, or move what follows to a file named in include")
		}
	}
}

func (c *converter) tooManyNodes(at diag.Span) error {
	if c.earlier > 0 {
		return diag.Errorf(at, diag.Limit, "with this file the game has more than %d values", limit.Values)
	}
	return diag.Errorf(at, diag.Limit, "the file has more than %d values, counting each use of an alias", limit.Values)
}

func tooDeep(at diag.Span) error {
	return diag.Errorf(at, diag.Limit, "values are nested more than %d deep", limit.Nesting)
}

func isBlank(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0 }

// anchored is an anchor's value, with what it adds each time that it is used.
type anchored struct {
	value               value.Value
	nodes, bytes, depth int
}

// place turns a line and column of the parsed text into a place in the file.
func (c *converter) place(line, column int) diag.Span { return c.file.At(c.linesBefore+line, column) }

func (c *converter) at(n *yaml.Node) diag.Span { return c.place(n.Line, n.Column) }

func (c *converter) count(n *yaml.Node, nodes, depth int) error {
	c.nodes += nodes
	c.deepest = max(c.deepest, depth)
	switch {
	case c.nodes > limit.Values:
		return c.tooManyNodes(c.at(n))
	case depth > limit.Nesting:
		return tooDeep(c.at(n))
	case c.list.IsFlooded():
		return diag.ErrReported
	}
	return nil
}

func (c *converter) convert(n *yaml.Node, depth int) (value.Value, error) {
	if n.Kind == yaml.AliasNode {
		target, ok := c.anchors[n.Alias]
		if !ok {
			return value.Value{}, diag.Errorf(c.at(n), diag.Cycle, "the alias *%s is inside its own anchor", n.Value)
		}
		if c.bytes += target.bytes; c.bytes > limit.TextFileBytes {
			return value.Value{}, diag.Errorf(c.at(n), diag.Limit, "the file has more than %d MB of text, counting each use of an alias", limit.TextFileBytes>>20)
		}
		return target.value, c.count(n, target.nodes, depth+target.depth)
	}
	nodesBefore, bytesBefore, deepestBefore := c.nodes, c.bytes, c.deepest
	c.deepest = 0
	v, err := c.plain(n, depth)
	if n.Anchor != "" {
		c.anchors[n] = &anchored{v, c.nodes - nodesBefore, c.bytes - bytesBefore, c.deepest - depth}
	}
	c.deepest = max(c.deepest, deepestBefore)
	return v, err
}

func (c *converter) plain(n *yaml.Node, depth int) (value.Value, error) {
	v := value.Value{At: c.at(n)}
	if n.Kind != yaml.ScalarNode {
		depth++
	}
	if err := c.count(n, 1, depth); err != nil {
		return v, err
	}
	if c.nodes+len(n.Content) > limit.Values {
		return v, c.tooManyNodes(c.at(n.Content[limit.Values-c.nodes]))
	}
	if n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") {
		c.list.Errorf(v.At, diag.Quote, "YAML reads %s as a tag, and drops it", n.Tag).WithHint("quote the value; in a condition, write not for !")
		// What the tag leaves, often nothing, would make a second error.
		n.Value = cmp.Or(n.Value, n.Tag[1:])
	}
	var err error
	switch n.Kind {
	case yaml.SequenceNode:
		v.Kind, v.List = value.List, make([]value.Value, len(n.Content))
		for i := 0; i < len(v.List) && err == nil; i++ {
			v.List[i], err = c.convert(n.Content[i], depth)
		}
	case yaml.MappingNode:
		v.Kind = value.Map
		v.Map, err = c.mapping(n, depth)
	default:
		v, err = c.scalar(n)
	}
	return v, err
}

func (c *converter) scalar(n *yaml.Node) (value.Value, error) {
	v := value.Value{Text: n.Value, At: c.at(n)}
	c.bytes += len(v.Text)
	if value.IsTooLong(v.Text) {
		return v, diag.Errorf(v.At, diag.Limit, "the value is longer than %d characters", limit.Characters)
	}
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		// The line break that ends a block is YAML's, not the author's.
		v.Text = strings.TrimRight(v.Text, "\n")
		return v, nil
	}
	rest := c.restOfLine(n)
	if after, ok := strings.CutPrefix(rest, v.Text); ok && n.Style == 0 {
		v.Inset = 1
		if cut := tightComment.FindStringSubmatch(after); cut != nil && v.Text != "" {
			c.list.Warningf(v.At, diag.Quote, "YAML reads %s as a comment, so the value is only %s", cut[1], v.Describe()).
				WithHint("quote the whole value, or put a space after the # of a comment")
		}
	} else if rest != "" && strings.HasPrefix(rest[1:], v.Text) {
		v.Inset = 2
	}
	return v, nil
}

// tightComment is a # with no space after it, which is seldom meant as a comment.
var tightComment = regexp.MustCompile(`^[ \t]+(#[^\s#]\S*)`)

// restOfLine returns the source from a node on, unless the line is so long that
// finding each of its nodes would be slow.
func (c *converter) restOfLine(n *yaml.Node) string {
	const farthest = 1000
	if n.Column > farthest {
		return ""
	}
	line, _ := c.at(n).SourceLine()
	column := 1
	for offset := range line {
		if column == n.Column {
			return line[offset:]
		}
		column++
	}
	return ""
}

func (c *converter) mapping(n *yaml.Node, depth int) (value.Fields, error) {
	fields := make(value.Fields, 0, len(n.Content)/2)
	seen := map[string]diag.Span{}
	var inherited value.Fields
	for i := 0; i < len(n.Content); i += 2 {
		keyNode, valueNode := n.Content[i], n.Content[i+1]
		key, err := c.convert(keyNode, depth)
		if err != nil {
			return nil, err
		}
		v, err := c.convert(valueNode, depth)
		if err != nil {
			return nil, err
		}
		first, isRepeated := seen[key.Text]
		switch {
		case key.Kind != value.Text:
			c.list.Errorf(key.At, diag.Quote, "YAML reads this as %s, which cannot be a key", key.Kind).WithHint("quote a value that starts with { or [")
		case keyNode.Tag == "!!merge":
			for _, source := range v.Items() {
				c.list.Check(source.Expect(value.Map, "what follows <<"), key.At, diag.WrongType)
				inherited = append(inherited, source.Map...)
			}
		case isRepeated:
			c.list.Errorf(key.At, diag.DuplicateKey, "%q is given twice", key.Text).WithNote(first, "it is first given")
		case !isBlank(valueNode) || c.isMeantBlank(n, keyNode, valueNode):
			seen[key.Text] = key.At
			fields = append(fields, value.Field{Name: key.Text, At: key.At, Value: v})
		}
	}
	var merged value.Fields
	for _, field := range inherited {
		if _, ok := seen[field.Name]; !ok {
			seen[field.Name] = field.At
			merged = append(merged, field)
		}
	}
	if merged == nil {
		return fields, nil
	}
	return append(merged, fields...), nil
}

// isMeantBlank reports the two slips that leave a key without a value.
func (c *converter) isMeantBlank(mapping, key, blank *yaml.Node) bool {
	if mapping.Style&yaml.FlowStyle != 0 {
		c.list.Errorf(c.at(key), diag.Quote, "%q has no value", key.Value).WithHint("inside { }, quote a value that has a comma in it")
		return false
	}
	if cut := tightComment.FindStringSubmatch(c.restOfLine(blank)); cut != nil {
		c.list.Errorf(c.at(blank), diag.Quote, "YAML reads %s as a comment, so %s has no value", cut[1], key.Value).
			WithHint("quote the value: %s: %q", key.Value, cut[1])
		return false
	}
	return true
}
