package expression

import (
	"errors"
	"slices"

	"github.com/expr-lang/expr/ast"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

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
		return func(r *run) value.Value { return r.lookup(path, offset) }
	}
	n := node.(*ast.MemberNode)
	owner, key, offset := c.compile(n.Node), c.compile(n.Property), n.Location().From
	if name, isFixed := c.key(n); isFixed {
		key = constant(value.OfText(name))
	}
	// The scope may resolve a computed key by itself, without evaluating its neighbours.
	if path, start := c.steps(n.Node); path != nil {
		return func(r *run) value.Value {
			k := key(r)
			v := r.lookup(append(slices.Clip(path), k.Text), start)
			r.blameKey(k, start)
			return v
		}
	}
	return func(r *run) value.Value {
		whole, k := owner(r), key(r)
		v, err := r.member(whole, k.Text, r.at(offset))
		r.check(err, offset)
		r.blameKey(k, offset)
		return v
	}
}

type (
	// An unknownNameError is for a name that no scope has.
	unknownNameError struct{ *diag.Diagnostic }
	// A noEntryError is for a key that a map or a list lacks.
	noEntryError struct{ *diag.Diagnostic }
)

func (e unknownNameError) Unwrap() error { return e.Diagnostic }
func (e noEntryError) Unwrap() error     { return e.Diagnostic }

// blameKey moves the error of a lookup at some place to the cell that gave the
// key, which is where the slip usually is.
func (r *run) blameKey(key value.Value, offset int) {
	at := r.at(offset)
	isElsewhere := key.At.File != nil && (key.At.Line != at.Line || key.At.File != at.File)
	if missing, ok := errors.AsType[noEntryError](r.err); ok && missing.At == at && isElsewhere {
		missing.At = key.At
		r.err = missing.WithNote(at, "it is looked up")
	}
}

func (r *run) lookup(path []string, offset int) value.Value {
	if r.err != nil {
		return value.Value{}
	}
	v, used, err := r.Scope.Lookup(path)
	if used == 0 && err == nil {
		err = unknownNameError{UnknownName(path[0], r.at(offset)).Suggest(path[0], r.Scope.Names())}
	}
	if v.IsHidden {
		v = r.reveal(v)
	}
	for ; used < len(path) && err == nil; used++ {
		v, err = r.member(v, path[used], r.at(offset))
	}
	r.check(err, offset)
	r.work += costToRead(&v)
	return v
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
		r.work += len(owner.Map) / keysPerEvaluation
		if v, ok := owner.Map.Find(key); ok {
			return r.reveal(v), nil
		}
		return value.Value{}, NoEntry(key, owner.Map.Names(), at)
	case value.List:
		i, err := value.OfText(key).Int()
		if i < 0 {
			i += len(owner.List)
		}
		if err != nil || i < 0 || i >= len(owner.List) {
			d := diag.Errorf(at, diag.UnknownEntry, "a list of %d has no item %q", len(owner.List), key)
			return value.Value{}, noEntryError{d.WithHint("items count from 0, and -1 is the last")}
		}
		return owner.List[i], nil
	}
	if owner.IsEmpty() {
		return owner, nil
	}
	return value.Value{}, diag.Errorf(at, diag.WrongType, "%s is text, and has no entry %q", owner.Describe(), key).
		WithNote(owner.At, "it is set")
}

// UnknownName returns the error for a name that stands for nothing.
func UnknownName(name string, at diag.Span) *diag.Diagnostic {
	return diag.Errorf(at, diag.UnknownField, "no field or built-in is named %q", name).Because(diag.ErrNoField)
}

// NoEntry returns the error for a key that a map lacks.
func NoEntry(key string, keys []string, at diag.Span) error {
	return noEntryError{diag.Errorf(at, diag.UnknownEntry, "there is no entry named %q", key).Suggest(key, keys)}
}
