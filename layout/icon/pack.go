package icon

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"kitpress/internal/charset"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
	"kitpress/internal/parallel"
	"kitpress/layout/svg"
)

// packSide is Iconify's size for an icon that states none.
const packSide = 16

// A Pack is a set of icons in Iconify's JSON format. It is safe for concurrent use.
type Pack struct {
	name  string
	file  packFile
	icons parallel.Cache[string, *Icon]
}

type packFile struct {
	viewBox
	Prefix  string               `json:"prefix"`
	Icons   map[string]packEntry `json:"icons"`
	Aliases map[string]packEntry `json:"aliases"`
}

// A viewBox leaves unset what it inherits.
type viewBox struct {
	Left   *float64 `json:"left"`
	Top    *float64 `json:"top"`
	Width  *float64 `json:"width"`
	Height *float64 `json:"height"`
}

func (v viewBox) or(parent viewBox) viewBox {
	return viewBox{
		cmp.Or(v.Left, parent.Left), cmp.Or(v.Top, parent.Top),
		cmp.Or(v.Width, parent.Width), cmp.Or(v.Height, parent.Height),
	}
}

func (v viewBox) rect() frame.Rect {
	v = v.or(viewBox{new(0.0), new(0.0), new(float64(packSide)), new(float64(packSide))})
	return frame.RectOf(*v.Left, *v.Top, *v.Width, *v.Height)
}

// A packEntry is an icon, which has a body, or an alias, which has a parent.
type packEntry struct {
	viewBox
	Body   string `json:"body"`
	Parent string `json:"parent"`
	// Rotate counts clockwise quarter turns, made after the flips.
	Rotate int  `json:"rotate"`
	HFlip  bool `json:"hFlip"`
	VFlip  bool `json:"vFlip"`
}

// ParsePack reads a pack, leaving each drawing until it is used. An error is a
// *diag.Diagnostic placed in the file.
func ParsePack(name string, data []byte) (*Pack, error) {
	const hint = "an Iconify pack has a \"prefix\" and \"icons\", each with a \"body\""
	whole := (&diag.File{Name: name}).At(0, 0)
	if len(data) > limit.TextFileBytes {
		return nil, diag.Errorf(whole, diag.BadIconPack, "the icon pack is larger than 32 MB").
			WithHint("keep only the icons that the game uses")
	}
	file, err := charset.Decode(name, data, "")
	if err != nil {
		return nil, err
	}
	data = []byte(file.Text())
	p := &Pack{name: name}
	err = json.Unmarshal(data, &p.file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := placeOf(name, data, syntax.Offset)
		return nil, diag.Errorf(at, diag.BadIconPack, "the icon pack is not valid JSON: %v", syntax)
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := cmp.Or(kind.Field[strings.LastIndex(kind.Field, ".")+1:], "an icon pack")
		at := placeOf(name, data, kind.Offset)
		return nil, diag.Errorf(at, diag.BadIconPack, "%s cannot be this %s", key, kind.Value).WithHint(hint)
	}
	if err != nil || p.file.Prefix == "" || p.file.Icons == nil {
		return nil, diag.Errorf(whole, diag.BadIconPack, "this is not an Iconify icon pack").WithHint(hint)
	}
	return p, nil
}

// placeOf returns the place of the last byte that the decoder read.
func placeOf(name string, data []byte, offset int64) diag.Span {
	before := data[:min(max(int(offset)-1, 0), len(data))]
	line, column := bytes.Count(before, []byte("\n")), utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return diag.NewFile(name, string(data)).At(line+1, column+1)
}

// Prefix returns the name of the set, such as "mdi".
func (p *Pack) Prefix() string { return p.file.Prefix }

// Names returns the names of the icons and aliases, without the prefix, sorted.
func (p *Pack) Names() []string { return sortedKeys(p.file.Icons, p.file.Aliases) }

// Find returns the icon or alias with a name, given without the prefix.
func (p *Pack) Find(name string) (*Icon, bool) {
	_, isIcon := p.file.Icons[name]
	if _, isAlias := p.file.Aliases[name]; !isIcon && !isAlias {
		return nil, false
	}
	icon, _ := p.icons.Get(name, func() (*Icon, error) { return p.newIcon(name), nil })
	return icon, true
}

func (p *Pack) newIcon(name string) *Icon {
	entry, unresolved := p.resolve(name)
	document := sync.OnceValues(func() (*svg.Document, error) {
		if unresolved != nil {
			return nil, unresolved
		}
		box := entry.rect()
		const file = `<svg xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="%v %v %v %v">%s</svg>`
		return svg.Parse(p.name, fmt.Appendf(nil, file, box.X, box.Y, box.W, box.H, entry.Body), svg.Resources{})
	})
	return newIcon(p.file.Prefix, func(color frame.Color) (*frame.Frame, error) {
		parsed, err := document()
		if err != nil {
			return nil, p.iconError(name, err)
		}
		f, err := part(parsed, "", color)
		return entry.turned(f), p.iconError(name, err)
	})
}

// iconError names the icon in a fault, whose own place is not one in the pack.
func (p *Pack) iconError(name string, err error) error {
	if err == nil {
		return nil
	}
	fault := diag.Errorf(diag.Span{}, diag.BadIconPack, "%v", err)
	if inner, ok := errors.AsType[*diag.Diagnostic](err); ok {
		fault.Severity, fault.Message = inner.Severity, inner.Message
	}
	fault.Message = fmt.Sprintf("the icon %q in %s: %s", name, p.name, fault.Message)
	return fault.WithHint("choose another icon, or mend this one")
}

// resolve follows aliases to an icon. Sizes override; turns and flips add up.
func (p *Pack) resolve(name string) (packEntry, error) {
	var sum packEntry
	for range limit.Chain + 1 {
		entry, isIcon := p.file.Icons[name]
		if !isIcon {
			alias, isAlias := p.file.Aliases[name]
			if !isAlias {
				return sum, fmt.Errorf("it is an alias of %q, which is not in the pack", name)
			}
			entry = alias
		}
		sum.viewBox, sum.Rotate = sum.or(entry.viewBox), (sum.Rotate+entry.Rotate%4)%4
		sum.HFlip, sum.VFlip = sum.HFlip != entry.HFlip, sum.VFlip != entry.VFlip
		if isIcon {
			sum.viewBox, sum.Body = sum.or(p.file.viewBox), entry.Body
			if sum.Body == "" || sum.rect().IsEmpty() {
				return sum, errors.New("it has no body or no size")
			}
			return sum, nil
		}
		name = entry.Parent
	}
	return sum, fmt.Errorf("its aliases go in a circle, or number more than %d", limit.Chain)
}

func (e packEntry) turned(f *frame.Frame) *frame.Frame {
	if f == nil || e.Rotate == 0 && !e.HFlip && !e.VFlip {
		return f
	}
	m := frame.Identity
	if e.HFlip {
		m.A = -1
	}
	if e.VFlip {
		m.D = -1
	}
	m = m.Then(frame.Rotate(90 * float64(e.Rotate)))
	box := m.ApplyRect(f.Size.Rect())
	placed := frame.Place(m.Then(frame.Translate(-box.X, -box.Y)), f.Items...)
	return &frame.Frame{Size: box.Size(), Items: []frame.Item{placed}}
}
