package element

import (
	"cmp"
	"slices"

	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// A body is what sets one kind of element apart.
type body interface {
	// bind evaluates the element for one piece. It returns nil after a fault.
	bind(c *Context) node
}

// A node is an element bound to a piece.
type node interface {
	// measure returns the size that the node wants in a room, under some compression.
	measure(room frame.Size, p compression) frame.Size
	draw(s surface, box frame.Rect) []frame.Item
}

// A compression says how much a node should give up to be smaller.
type compression int

const (
	natural compression = iota
	// shrunk has text at its smallest.
	shrunk
	// minimal also leaves off what is optional.
	minimal
)

// An element is a body with the options that every element takes.
type element struct {
	body body
	at   diag.Span

	repeat, condition *expression.Program
	as                string
	with              []definition

	box                   option[relativeBox]
	width, height         option[dimension]
	grow, rotate, opacity option[float64]
	flip                  option[flip]
	clip                  option[outline]
	mirror, optional      option[bool]
}

func (d *decoder) elements(list value.Value) []*element {
	var elements []*element
	for _, written := range list.List {
		if e := d.element(written); e != nil {
			elements = append(elements, e)
		}
	}
	return elements
}

func (d *decoder) element(written value.Value) *element {
	kind, ok := d.kindOf(written)
	if !ok {
		return nil
	}
	k := d.keys(written, "this "+kind.key)
	defer k.finishElement(written)
	k.Accept("id")
	e := &element{
		body: kind.decode(k), at: written.At,
		repeat: k.program("repeat"), as: cmp.Or(k.Text("as"), "item"), with: k.definitions("with"),
		box: read(k, "box", parseBox), width: read(k, "width", parseExtent), height: read(k, "height", parseExtent),
		grow:   read(k, "grow", withHint(numberBetween(0, 1e6), "write its share of the spare room, such as grow: 1")),
		rotate: read(k, "rotate", parseAngle), opacity: read(k, "opacity", parseShare),
		flip: read(k, "flip", parseFlip), clip: read(k, "clip", parseOutline),
		mirror: read(k, "mirror", parseBool), optional: read(k, "optional", parseBool),
	}
	for _, key := range []string{"width", "height", "grow"} {
		if k.Has(key) && k.Has("box") {
			d.list.Errorf(k.KeyAt(key), diag.Conflict, "an element with a box takes no %s", key)
		}
	}
	if k.Has("if") {
		var err error
		e.condition, err = d.resources.kit.Evaluator.CompileCondition(k.Get("if"))
		if !d.list.Check(err, e.at, diag.Expression) {
			return nil
		}
	}
	if k.Has("repeat") && e.repeat == nil {
		return nil
	}
	return e
}

// bindAll binds each element as often as it repeats, if its condition holds.
func (c *Context) bindAll(elements []*element) []*placed {
	nodes := make([]*placed, 0, len(elements))
	for _, e := range elements {
		if e.repeat == nil {
			nodes = e.bindOnce(c, nodes)
			continue
		}
		for i, item := range c.sequence(e.repeat) {
			if c.job.isOver {
				break
			}
			fields := value.Fields{{Name: e.as, Value: item}, {Name: e.as + "_index", Value: value.OfInt(i + 1)}}
			nodes = e.bindOnce(c.With(fields), nodes)
		}
	}
	return slices.Clip(nodes)
}

// sequence evaluates a number, a list or a table's name into its items.
func (c *Context) sequence(p *expression.Program) []value.Value {
	v, ok := c.eval(p)
	if !ok || c.job.isOver {
		return nil
	}
	items, err := c.env.Sequence(v, limit.Elements)
	c.Check(err, p.Source().At)
	return items
}

func (e *element) bindOnce(c *Context, nodes []*placed) []*placed {
	if !c.Count(1+len(e.with), e.at) {
		return nodes
	}
	if e.condition != nil {
		holds, _ := c.eval(e.condition)
		if !holds.IsTrue() {
			return nodes
		}
	}
	c = c.define(e.with, nil)
	if c == nil {
		return nodes
	}
	mirror, isMirrorSet := e.mirror.lookup(c)
	isOptional := e.optional.get(c)
	if isMirrorSet || isOptional {
		c = c.copy()
		c.optional = c.optional || isOptional
		if isMirrorSet {
			c.mirrored = mirror && c.RightToLeft
		}
	}
	missing := c.job.missing
	p := &placed{
		context: c, node: e.body.bind(c), at: e.at, isOptional: isOptional,
		width: e.width.get(c), height: e.height.get(c), grow: e.grow.get(c), hasGrow: e.grow.isSet,
		rotate: e.rotate.get(c), transparency: 1 - e.opacity.or(c, 1), flip: e.flip.get(c), clip: e.clip.get(c),
	}
	c.Count(p.clip.elements(), e.at)
	p.box, p.hasBox = e.box.lookup(c)
	if p.hasBox {
		p.at = e.box.at
	}
	switch {
	case isOptional && (p.node == nil || c.job.missing > missing):
		c.job.missing = missing
		return nodes
	case p.node == nil && c.optional:
		c.job.missing++
		return nodes
	case p.node == nil:
		p.node = errorNode{}
	}
	p.keepRound()
	if ordered, ok := p.node.(*cells); ok && mirror {
		ordered.mirrored = c.mirrored
	}
	return append(nodes, p)
}
