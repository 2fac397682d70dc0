package element

import (
	"slices"

	"kitpress/game/expression"
	"kitpress/game/form"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

// A decoder turns written templates into elements.
type decoder struct {
	resources *Resources
	list      *diag.List
}

// keys reads one map of a template.
type keys struct {
	*value.Reader
	*decoder
	// kind is the key that holds an element's own value.
	kind string
}

func (d *decoder) keys(v value.Value, what string) keys {
	return keys{Reader: value.NewReader(v, what, d.list), decoder: d}
}

// describe returns the form of the map that a decoder reads.
func describe(help, kind string, decode func(k keys)) *form.Form {
	return value.Describe(help, func(r *value.Reader) { decode(keys{r, &decoder{list: r.List}, kind}) })
}

// A parser reads an evaluated value. The scope gives it the game's colours.
type parser[T any] func(value.Value, expression.Scope) (T, error)

// withHint gives a parser's faults a hint that shows what the key takes.
func withHint[T any](parse parser[T], hint string) parser[T] {
	return func(v value.Value, scope expression.Scope) (T, error) {
		result, err := parse(v, scope)
		if err != nil {
			err = diag.From(err, v.At, diag.BadValue).WithHint("%s", hint)
		}
		return result, err
	}
}

// orElse adds to the hint of a wrong choice the other form that the key takes.
func orElse(err error, v value.Value, other string) error {
	d := diag.From(err, v.At, diag.BadValue)
	if diag.Closest(v.Text, d.Choices) == "" {
		d.Hint += ", or " + other
	}
	return d
}

// An option is one key of an element: absent, constant, or evaluated per piece.
type option[T any] struct {
	isSet    bool
	at       diag.Span
	constant T
	program  *expression.Program
	parse    parser[T]
	// takesShares is set for lengths that may be shares of the template.
	takesShares bool
}

// read decodes a key. A constant is parsed now, so that its faults are found
// even in a template that no piece uses. A blank is as good as no key.
func read[T any](k keys, parse parser[T], key value.Key) option[T] {
	v := key.Get()
	o := option[T]{at: v.At, parse: parse}
	if v.IsEmpty() {
		return o
	}
	var err error
	env := k.resources.kit.Env(nil)
	if expression.IsConstant(v) {
		o.constant, err = parse(v, env.Scope)
	} else {
		o.program, err = env.Compile(v)
	}
	o.isSet = k.list.Check(err, v.At, diag.BadValue)
	return o
}

// readLengths is read for a key of one length or several, each of which may be
// a share of the template's shorter side.
func readLengths[T any](k keys, parse parser[T], key value.Key) option[T] {
	v := key.Get()
	if !slices.ContainsFunc(v.Items(), isShare) {
		o := read(k, parse, key)
		o.takesShares = true
		return o
	}
	program := k.compile(v)
	return option[T]{isSet: program != nil, at: v.At, program: program, parse: parse, takesShares: true}
}

func readFlag(k keys, name, help string) option[bool] {
	return read(k, parseBool, k.Key(name, help).As(form.Flag))
}

// readChoice reads one of some words, as its position among them.
func readChoice[T ~int | ~uint8](k keys, name, help string, words ...string) option[T] {
	return read(k, choice[T](name, words...), k.Key(name, help).AsChoice(words...))
}

// readOr parses a key of a map that has been evaluated.
func readOr[T any](r *value.Reader, key value.Key, parse parser[T], scope expression.Scope, fallback T) T {
	if !key.IsSet() {
		return fallback
	}
	result, err := parse(key.Get(), scope)
	r.List.Check(err, r.At, diag.BadValue)
	return result
}

// lookup returns the option's value for this piece, unless it is absent, blank or faulty.
func (o *option[T]) lookup(c *Context) (result T, ok bool) {
	if !o.isSet || o.program == nil {
		return o.constant, o.isSet
	}
	v, err := o.program.Eval(c.env)
	if err == nil && !v.IsEmpty() {
		if o.takesShares {
			v = resolveShares(v, c.shorterSide)
		}
		result, err = o.parse(v, c.env.Scope)
		ok = err == nil
	}
	c.Check(err, o.at)
	return result, ok
}

// or returns the option's value for this piece, or else a fallback.
func (o *option[T]) or(c *Context, fallback T) T {
	if v, ok := o.lookup(c); ok {
		return v
	}
	return fallback
}

// get returns the option's value for this piece, or else zero.
func (o *option[T]) get(c *Context) T {
	var zero T
	return o.or(c, zero)
}

// program compiles a key whose value is used as it is; it is nil if that is absent.
func (k keys) program(key value.Key) *expression.Program {
	if !key.IsSet() {
		return nil
	}
	return k.compile(key.Get())
}

func (d *decoder) compile(v value.Value) *expression.Program {
	p, err := d.resources.kit.Evaluator.Compile(v)
	if !d.list.Check(err, v.At, diag.Expression) {
		return nil
	}
	return p
}

// eval evaluates a program that may be nil, and reports whether that went well.
func (c *Context) eval(p *expression.Program) (value.Value, bool) {
	if p == nil {
		return value.Value{}, false
	}
	v, err := p.Eval(c.env)
	return v, c.Check(err, p.Source().At)
}

// evalText is eval for a value that must be text.
func (c *Context) evalText(p *expression.Program) (value.Value, bool) {
	v, ok := c.eval(p)
	if ok && v.Kind != value.Text && !v.IsEmpty() {
		return v, c.Check(expression.Unprintable(v, p.Source().At), v.At)
	}
	return v, ok
}

// bindNamed binds an element whose value names something. A blank name draws nothing.
func (c *Context) bindNamed(p *expression.Program, bind func(c *Context, name value.Value) node) node {
	name, ok := c.evalText(p)
	if !ok {
		return nil
	}
	if name.IsEmpty() {
		return emptyNode{}
	}
	return bind(c, name)
}

// A definition gives a name to a value, for the elements within.
type definition struct {
	name    string
	program *expression.Program
}

func (k keys) definitions(name, help string) []definition {
	var all []definition
	for _, field := range k.Key(name, help).As(form.Names).Of(value.Map).Map {
		all = append(all, definition{field.Name, k.compile(field.Value)})
	}
	return all
}

// define returns a context with more names, each of which sees those before it.
// It is nil if one is faulty.
func (c *Context) define(definitions []definition, applies func(c *Context, name string) bool) *Context {
	outer := c
	var fields value.Fields
	for i, d := range definitions {
		if applies != nil && !applies(c, d.name) {
			continue
		}
		v, ok := c.eval(d.program)
		if !ok {
			return nil
		}
		if fields == nil {
			c, fields = c.copy(), make(value.Fields, 0, len(definitions)-i)
		}
		// A value keeps its scope, to be said again, so each name needs a new one.
		fields = append(fields, value.Field{Name: d.name, Value: v})
		c.env.Scope = expression.With(outer.env.Scope, fields)
	}
	return c
}
