package element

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

func (r *Resources) decodeSymbols(list *diag.List) {
	env := r.kit.Env(nil)
	r.symbols = map[string]*symbol{}
	for _, field := range r.kit.Game.Symbols {
		s := &symbol{}
		if field.Name == "" {
			list.Errorf(field.At, diag.BadValue, "a symbol needs a token to stand for")
			continue
		}
		v, err := env.Eval(field.Value)
		if list.Check(err, field.At, diag.Expression) {
			before := list.Len()
			s.decode(v, env.Scope, list)
			if list.Len() == before {
				_, _, err = r.art(s, frame.Black)
				list.Check(err, s.name.At.Or(field.At), diag.BadValue)
			}
			if list.Len() > before {
				s.name = value.Value{}
			}
		}
		r.symbols[field.Name], r.symbolNames = s, append(r.symbolNames, field.Name)
	}
}

func (s *symbol) decode(v value.Value, scope expression.Scope, list *diag.List) {
	if v.Kind == value.Text {
		s.name, s.isPicture = v, asset.IsPicture(v.Text)
		return
	}
	s.read(value.NewReader(v, "a symbol", list), scope)
}

func (s *symbol) read(r *value.Reader, scope expression.Scope) {
	icon, image := r.Key("icon", "An icon's name."), r.Key("image", "A picture's path.")
	s.name, s.isPicture = icon.Of(value.Text), image.IsSet()
	if s.isPicture {
		s.name = image.Of(value.Text)
	}
	s.tint.Color = readOr(r, r.Key("color", "Its colour. Default: the text's."), parseColor, scope, frame.Color{})
	s.tint.Fill = readOr(r, r.Key("fill", "The fill that an SVG inherits."), parseColor, scope, frame.Color{})
	if r.Finish() && icon.IsSet() == image.IsSet() {
		r.List.Errorf(r.At, diag.BadValue, "a symbol has either an icon or an image")
	}
}

// art returns a symbol's drawing among text of some colour.
func (r *Resources) art(s *symbol, color frame.Color) (*frame.Frame, []*diag.Diagnostic, error) {
	tint := svg.Tint{Color: cmp.Or(s.tint.Color, color), Fill: s.tint.Fill}
	if s.isPicture {
		picture, err := r.assets.Picture(s.name.Text, tint)
		return picture.Frame, picture.Warnings, err
	}
	found, ok, err := r.assets.FindIcon(s.name.Text)
	if err != nil {
		return nil, nil, err
	}
	if !ok {
		return nil, nil, r.assets.UnknownIcon(s.name.Text)
	}
	if fault := found.Err(); fault != nil {
		d := diag.From(fault, diag.Span{}, diag.BadSVG)
		if d.Severity == diag.Warning {
			return found.Frame(tint.Color), []*diag.Diagnostic{d}, nil
		}
		return nil, nil, fault
	}
	return found.Frame(tint.Color), nil, nil
}

// icon returns a symbol's drawing, or else an icon's. It is nil after a fault.
func (c *Context) icon(name value.Value, color frame.Color) *frame.Frame {
	s := cmp.Or(c.symbols[name.Text], c.symbols["<"+name.Text+">"])
	if s == nil {
		s = &symbol{name: name, isPicture: asset.IsPicture(name.Text)}
	} else if s.name.IsEmpty() {
		return nil
	}
	art, warnings, err := c.art(s, color)
	for _, warning := range warnings {
		c.Check(warning, name.At)
	}
	if err == nil && art.Size.Rect().IsEmpty() {
		err = drawsNothing(name)
	}
	if !c.Check(err, name.At) {
		return nil
	}
	return art
}
