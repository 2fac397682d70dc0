package layout

import (
	"cmp"

	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout/asset"
	"kitpress/layout/svg"
)

// A symbol is a token of the game's own that stands for an icon or a picture.
type symbol struct {
	// name is empty if the symbol is faulty.
	name      value.Value
	isPicture bool
	// tint's colours, where set, replace the text's.
	tint svg.Tint
}

func (l *Library) decodeSymbols(list *diag.List) {
	l.symbols = map[string]*symbol{}
	for _, field := range l.Kit.Game.Symbols {
		s := &symbol{}
		if field.Name == "" {
			list.Errorf(field.At, diag.BadValue, "a symbol needs a token to stand for")
			continue
		}
		if v, err := l.Kit.Env(nil).Eval(field.Value); list.Check(err, field.At, diag.Expression) {
			before := list.Len()
			if s.decode(v, l.Kit.Env(nil).Scope, list); list.Len() == before {
				_, _, err = l.art(s, frame.Black)
				list.Check(err, s.name.At.Or(field.At), diag.BadValue)
			}
			if list.Len() > before {
				s.name = value.Value{}
			}
		}
		l.symbols[field.Name], l.symbolNames = s, append(l.symbolNames, field.Name)
	}
}

func (s *symbol) decode(v value.Value, scope expression.Scope, list *diag.List) {
	if v.Kind == value.Text {
		s.name, s.isPicture = v, asset.IsPicture(v.Text)
		return
	}
	r := value.NewReader(v, "a symbol", list)
	if s.name, s.isPicture = r.Of(value.Text, "icon"), r.Has("image"); s.isPicture {
		s.name = r.Of(value.Text, "image")
	}
	for key, color := range map[string]*frame.Color{"color": &s.tint.Color, "fill": &s.tint.Fill} {
		if r.Has(key) {
			var err error
			*color, err = parseColor(r.Get(key), scope)
			list.Check(err, v.At, diag.BadValue)
		}
	}
	if r.Finish() && r.Has("icon") == r.Has("image") {
		list.Errorf(v.At, diag.BadValue, "a symbol has either an icon or an image")
	}
}

// art returns a symbol's drawing among text of some colour.
func (l *Library) art(s *symbol, color frame.Color) (*frame.Frame, []*diag.Diagnostic, error) {
	tint := svg.Tint{Color: cmp.Or(s.tint.Color, color), Fill: s.tint.Fill}
	if s.isPicture {
		picture, err := l.assets.Picture(s.name.Text, tint)
		return picture.Frame, picture.Warnings, err
	}
	found, err := l.assets.FindIcon(s.name.Text)
	if err != nil {
		return nil, nil, err
	}
	if found == nil {
		return nil, nil, l.assets.UnknownIcon(s.name.Text)
	}
	if fault := found.Err(); fault != nil {
		if d := diag.From(fault, diag.Span{}, diag.BadSVG); d.Severity == diag.Warning {
			return found.Frame(tint.Color), []*diag.Diagnostic{d}, nil
		}
		return nil, nil, fault
	}
	return found.Frame(tint.Color), nil, nil
}

// icon returns a symbol's drawing, or else an icon's. It is nil after a fault.
func (c *context) icon(name value.Value, color frame.Color) *frame.Frame {
	s := cmp.Or(c.symbols[name.Text], c.symbols["<"+name.Text+">"])
	if s == nil {
		s = &symbol{name: name, isPicture: asset.IsPicture(name.Text)}
	} else if s.name.IsEmpty() {
		return nil
	}
	art, warnings, err := c.art(s, color)
	for _, warning := range warnings {
		c.check(warning, name.At)
	}
	if err == nil && art.Size.Rect().IsEmpty() {
		err = drawsNothing(name)
	}
	if !c.check(err, name.At) {
		return nil
	}
	return art
}

type iconBody struct {
	name  *expression.Program
	color option[frame.Color]
}

func decodeIcon(k keys) body {
	return &iconBody{name: k.program("icon"), color: read(k, "color", parseColor)}
}

func (b *iconBody) bind(c *context) node { return c.bindNamed(b.name, b.bindTo) }

func (b *iconBody) bindTo(c *context, name value.Value) node {
	art := c.icon(name, b.color.or(c, c.inherited.Color))
	if art == nil {
		return nil
	}
	return &iconNode{art: art, lineHeight: c.inherited.line()}
}

type iconNode struct {
	art        *frame.Frame
	lineHeight frame.Length
}

func (n *iconNode) proportions() frame.Size { return n.art.Size }

// measure makes an icon with no size as tall as a line of text.
func (n *iconNode) measure(room frame.Size, _ pressure) frame.Size {
	return fitted(n.art.Size, frame.Size{W: room.W, H: n.lineHeight})
}

func (n *iconNode) draw(_ surface, box frame.Rect) []frame.Item {
	if box.IsEmpty() {
		return nil
	}
	return []frame.Item{n.art.Into(box)}
}
