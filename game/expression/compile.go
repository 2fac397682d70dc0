package expression

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// A term is a compiled expression, or a part of one.
type term func(*run) (value.Value, error)

// A run is one evaluation of an expression.
type run struct {
	Env
	// start is the place of the expression's first character, and isExact tells
	// whether the others follow it in the file.
	start   diag.Span
	isExact bool
}

// at returns the place of a character of the expression.
func (r *run) at(offset int) diag.Span {
	at := r.start
	if r.isExact {
		at.Column += int32(offset)
	}
	return at
}

// A compiler turns expr's tree into terms. It keeps the first fault.
type compiler struct {
	source []rune
	fault  *fault
	// cost is what one run of the parts so far takes from the allowance.
	cost int
}

func (c *compiler) fail(f *fault) term {
	if c.fault == nil {
		c.fault = f
	}
	return nil
}

// spelling returns a name as it was typed, before screen hid any keyword.
func (c *compiler) spelling(node ast.Node) string {
	at := node.Location()
	return string(c.source[at.From:at.To])
}

func (c *compiler) compile(node ast.Node) term {
	c.cost++
	switch n := node.(type) {
	case *ast.IntegerNode:
		return constant(value.OfInt(n.Value))
	case *ast.FloatNode:
		return constant(value.OfNumber(n.Value))
	case *ast.BoolNode:
		return constant(value.OfBool(n.Value))
	case *ast.StringNode:
		c.cost += len(n.Value) / bytesPerEvaluation
		return quoted(n)
	case *ast.ArrayNode:
		return c.list(n)
	case *ast.IdentifierNode, *ast.MemberNode:
		return c.path(n)
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.conditional(n)
	case *ast.BuiltinNode:
		return c.call(n.Name, n.Arguments, n.Location().From)
	case *ast.CallNode:
		if name, ok := n.Callee.(*ast.IdentifierNode); ok {
			return c.call(c.spelling(name), n.Arguments, name.Location().From)
		}
	}
	return c.fail(faultAt(node.Location().From, "expressions have nothing like %q", node.String()))
}

func constant(v value.Value) term {
	return func(*run) (value.Value, error) { return v, nil }
}

func quoted(n *ast.StringNode) term {
	text, offset := n.Value, n.Location().From
	return func(r *run) (value.Value, error) {
		return r.worded(value.Value{Text: text, At: r.at(offset)}), nil
	}
}

func (c *compiler) all(nodes []ast.Node) []term {
	terms := make([]term, len(nodes))
	for i, node := range nodes {
		terms[i] = c.compile(node)
	}
	return terms
}

func (r *run) all(terms []term) ([]value.Value, error) {
	values := make([]value.Value, len(terms))
	for i, t := range terms {
		var err error
		if values[i], err = t(r); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (c *compiler) list(n *ast.ArrayNode) term {
	items := c.all(n.Nodes)
	return func(r *run) (value.Value, error) {
		values, err := r.all(items)
		return value.OfList(values...), err
	}
}

func (c *compiler) conditional(n *ast.ConditionalNode) term {
	condition, then, otherwise := c.compile(n.Cond), c.compile(n.Exp1), c.compile(n.Exp2)
	return func(r *run) (value.Value, error) {
		v, err := condition(r)
		switch {
		case err != nil:
			return v, err
		case v.IsTrue():
			return then(r)
		}
		return otherwise(r)
	}
}

// steps returns the names in a chain such as settings.tax.rate.
func (c *compiler) steps(node ast.Node) (path []string, offset int) {
	switch n := node.(type) {
	case *ast.IdentifierNode:
		return []string{c.spelling(n)}, n.Location().From
	case *ast.MemberNode:
		if key, isFixed := c.key(n); isFixed {
			if path, offset = c.steps(n.Node); path != nil {
				return append(path, key), offset
			}
		}
	}
	return nil, 0
}

// key returns the name in x.name or x["name"].
func (c *compiler) key(n *ast.MemberNode) (string, bool) {
	key, ok := n.Property.(*ast.StringNode)
	if !ok {
		return "", false
	}
	if typed := c.spelling(key); slices.Contains(keywords, typed) {
		return typed, true
	}
	return key.Value, true
}

func (c *compiler) path(node ast.Node) term {
	if path, offset := c.steps(node); path != nil {
		c.cost += len(path)
		return func(r *run) (value.Value, error) { return r.lookup(path, offset) }
	}
	n := node.(*ast.MemberNode)
	owner, key, offset := c.compile(n.Node), c.compile(n.Property), n.Location().From
	if name, isFixed := c.key(n); isFixed {
		key = constant(value.OfText(name))
	}
	// The scope may resolve a computed key by itself, without evaluating its neighbours.
	if path, start := c.steps(n.Node); path != nil {
		return func(r *run) (value.Value, error) {
			k, err := key(r)
			if err != nil {
				return k, err
			}
			v, err := r.lookup(append(slices.Clip(path), k.Text), start)
			return v, blame(err, k, r.at(start))
		}
	}
	return func(r *run) (value.Value, error) {
		both, err := r.all([]term{owner, key})
		if err != nil {
			return value.Value{}, err
		}
		v, err := r.member(both[0], both[1].Text, r.at(offset))
		return v, blame(err, both[1], r.at(offset))
	}
}

// blame moves the error of a lookup at some place to the cell that gave the
// key, which is where the slip usually is.
func blame(err error, key value.Value, at diag.Span) error {
	d, ok := err.(*diag.Diagnostic) //nolint:errorlint // Only member's own error is moved.
	if !ok || d.At != at || d.Code != diag.UnknownEntry || key.At.File == nil || key.At.Line == at.Line && key.At.File == at.File {
		return err
	}
	d.At = key.At
	return d.WithNote(at, "it is looked up")
}

func (r *run) lookup(path []string, offset int) (value.Value, error) {
	v, used, err := r.Scope.Lookup(path)
	if err != nil {
		return v, placed(err, r.at(offset))
	}
	if used == 0 {
		return v, UnknownName(path[0], r.at(offset)).Suggest(path[0], r.Scope.Names())
	}
	if v.IsHidden {
		v = r.reveal(v)
	}
	for _, key := range path[used:] {
		if v, err = r.member(v, key, r.at(offset)); err != nil {
			return v, err
		}
	}
	return v, r.Spend(costToRead(&v), r.start)
}

// reveal returns a hidden cell to the game that names it. To a built-in template it is blank.
func (r *run) reveal(v value.Value) value.Value {
	if v.IsHidden && r.start.IsBuiltIn() {
		return value.Value{At: v.At}
	}
	v.IsHidden = false
	return v
}

// member returns an entry of a map, or an item of a list counted from 0.
func (r *run) member(owner value.Value, key string, at diag.Span) (value.Value, error) {
	switch owner.Kind {
	case value.Map:
		if v, ok := owner.Map.Find(key); ok {
			return r.reveal(v), r.Spend(len(owner.Map)/keysPerEvaluation, r.start)
		}
		return value.Value{}, NoEntry(key, owner.Map.Names(), at)
	case value.List:
		i, err := value.OfText(key).Int()
		if i < 0 {
			i += len(owner.List)
		}
		if err != nil || i < 0 || i >= len(owner.List) {
			return value.Value{}, diag.Errorf(at, diag.UnknownEntry, "a list of %d has no item %q", len(owner.List), key).
				WithHint("items count from 0, and -1 is the last")
		}
		return owner.List[i], nil
	}
	if owner.IsEmpty() {
		return owner, nil
	}
	return value.Value{}, diag.Errorf(at, diag.WrongType, "%s is text, and has no entry %q", owner.Describe(), key).WithNote(owner.At, "it is set")
}

// UnknownName returns the error for a name that stands for nothing.
func UnknownName(name string, at diag.Span) *diag.Diagnostic {
	return diag.Errorf(at, diag.UnknownField, "no field or built-in is named %q", name)
}

// NoEntry returns the error for a key that a map lacks.
func NoEntry(key string, keys []string, at diag.Span) error {
	return diag.Errorf(at, diag.UnknownEntry, "there is no entry named %q", key).Suggest(key, keys)
}

// placed gives an error a place if it has none.
func placed(err error, at diag.Span) error {
	if d, ok := err.(*diag.Diagnostic); ok && d.At.File == nil { //nolint:errorlint // A wrapped error keeps its own words.
		return diag.From(d, at, d.Code)
	}
	return err
}
