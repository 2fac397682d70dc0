package load

import (
	"bytes"
	"cmp"
	"io"

	"gopkg.in/yaml.v3"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// A guardedReader ends its text early once memory runs out. The parser builds
// its whole tree before it can be counted, which for 32 MB of commas takes gigabytes.
type guardedReader struct {
	text  io.Reader
	guard limit.Guard
	// at is the line that the parser has reached, and err the guard's error.
	at  diag.Span
	err error
}

func (r *guardedReader) Read(buffer []byte) (int, error) {
	r.err = r.guard.Check(r.at)
	if r.err != nil {
		return 0, r.err
	}
	n, err := r.text.Read(buffer)
	r.at.Line += int32(bytes.Count(buffer[:n], []byte("\n")))
	return n, err
}

// checkSize counts a node toward the limits, with its aliases expanded. Alias is
// the first that led here, if any.
func (p *yamlParser) checkSize(n, alias *yaml.Node, depth int) error {
	if n.Kind == yaml.AliasNode {
		if p.openAnchors[n.Alias] {
			return diag.Errorf(p.at(n), diag.Cycle, "the alias *%s is inside its own anchor", n.Value)
		}
		return p.checkSize(n.Alias, cmp.Or(alias, n), depth)
	}
	if n.Kind != yaml.ScalarNode {
		depth++
	}
	p.values++
	p.bytes += len(n.Value)
	at := p.at(cmp.Or(alias, n))
	switch {
	case p.values > limit.Values:
		return diag.Errorf(at, diag.Limit, "with this file the game has more than %d values", limit.Values).
			WithHint("keys count, and so does each use of an alias; a CSV file can hold a larger table")
	case alias != nil && p.bytes > limit.TextFileBytes:
		return diag.Errorf(at, diag.Limit, "the file has more than %d MB of text, counting each use of an alias",
			limit.TextFileBytes>>20)
	case depth > limit.Nesting:
		return tooDeep(at)
	case value.IsTooLong(n.Value):
		return diag.Errorf(at, diag.Limit, "the value is longer than %d characters", limit.Characters)
	}
	if n.Anchor != "" {
		p.openAnchors[n] = true
		defer delete(p.openAnchors, n)
	}
	for _, child := range n.Content {
		if err := p.checkSize(child, alias, depth); err != nil {
			return err
		}
	}
	return nil
}

func tooDeep(at diag.Span) error {
	return diag.Errorf(at, diag.Limit, "values are nested more than %d deep", limit.Nesting)
}

// checkKeys refuses a game with a map that is too long to search.
func checkKeys(v value.Value) error {
	if len(v.Map) > limit.Columns {
		return diag.Errorf(v.Map[limit.Columns].At, diag.Limit, "a map has at most %d keys", limit.Columns).
			WithHint("make a table of them")
	}
	for _, item := range v.List {
		if err := checkKeys(item); err != nil {
			return err
		}
	}
	for _, field := range v.Map {
		if err := checkKeys(field.Value); err != nil {
			return err
		}
	}
	return nil
}
