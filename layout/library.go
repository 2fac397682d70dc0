package layout

import (
	"slices"
	"strings"
	"sync"

	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/game/load"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/layout/asset"
	"kitpress/layout/text"
	"kitpress/templates"
)

// A Library is a kit's templates, symbols and assets, decoded once for all of
// its editions. It is safe for concurrent use.
type Library struct {
	Kit *kit.Kit

	assets  *asset.Store
	own     *shelf
	builtIn *shelf
	symbols map[string]*symbol
	// symbolNames is for the markup parser.
	symbolNames []string
	// spellings and iconNames are what a misspelt name is held against.
	spellings []spelling
	iconNames func() []string
	// opaque remembers, by a picture's hash, whether it has no clear parts.
	opaque sync.Map
}

// A shelf is one set of templates: the game's, or the press's.
type shelf struct {
	written func() value.Fields
	// list takes the faults of templates as they are decoded.
	list *diag.List

	mutex   sync.Mutex
	decoded map[string]*template
	// bulk is that of the templates decoded so far, with all that they inherit.
	bulk value.Bulk
}

// A TemplateName refers to a template.
type TemplateName struct {
	Name string
	At   diag.Span
	// BuiltIn passes over the game's templates, which otherwise come first.
	BuiltIn bool
}

// builtInTemplates parses the press's own templates, on first use.
var builtInTemplates = sync.OnceValue(func() value.Fields {
	var list diag.List
	all := load.BuiltInTemplates(templates.FS, &list)
	mustBeSound(&list)
	return all
})

// mustBeSound stops on a fault in the press's own templates, which no input can cause.
func mustBeSound(list *diag.List) {
	if list.Len() > 0 {
		panic("a built-in template is faulty:\n" + list.String())
	}
}

// Warm reads the press's own templates and the font of its captions, which every
// printing needs, so that a spare core can do it while a game is being loaded.
func Warm(fonts text.Source) {
	builtInTemplates()
	text.NewLibrary(fonts, nil).NewShaper().Shape([]text.Span{{Text: "a"}}, text.Options{})
}

// NewLibrary decodes all of a game's templates and symbols, used or not. It is
// unfinished if they pass a limit.
func NewLibrary(k *kit.Kit, assets *asset.Store, list *diag.List) *Library {
	l := &Library{
		Kit: k, assets: assets,
		own:     &shelf{written: func() value.Fields { return k.Game.Templates }, list: list, decoded: map[string]*template{}},
		builtIn: &shelf{written: builtInTemplates, list: new(diag.List), decoded: map[string]*template{}},
	}
	l.decodeSymbols(list)
	l.spellings = spellingsOf(l.symbolNames)
	l.iconNames = sync.OnceValue(func() []string { return assets.UnknownIcon("").Choices })
	for _, field := range k.Game.Templates {
		if l.decode(l.own, field.Name); l.own.isOver() || list.IsFlooded() {
			break
		}
	}
	return l
}

// shelfOf returns the shelf that holds a name.
func (l *Library) shelfOf(name TemplateName) (*shelf, error) {
	switch {
	case !name.BuiltIn && l.own.written().Has(name.Name):
		return l.own, nil
	case l.builtIn.written().Has(name.Name):
		return l.builtIn, nil
	case asset.IsPicture(name.Name):
		return nil, diag.Errorf(name.At, diag.UnknownTemplate, "%q is a picture, not a template", name.Name).
			WithHint("name a template that draws it: draw: [{image: %s, fit: cover}]", name.Name)
	}
	return nil, diag.Errorf(name.At, diag.UnknownTemplate, "there is no template named %q", name.Name).
		Suggest(name.Name, slices.Concat(l.own.written().Names(), defaultTemplateNames()))
}

func (l *Library) find(name TemplateName) (*template, error) {
	s, err := l.shelfOf(name)
	if err != nil {
		return nil, err
	}
	if t := l.decode(s, name.Name); t != nil {
		return t, nil
	}
	return nil, diag.ErrReported
}

func (l *Library) decode(s *shelf, name string) *template {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	t, ok := s.decoded[name]
	if ok {
		return t
	}
	d := &decoder{library: l, list: s.list, isBuiltIn: s == l.builtIn}
	if written, ok := l.inherit(s, name, nil); ok && s.admit(name, written) {
		t = d.template(name, written)
	}
	if d.isBuiltIn {
		mustBeSound(s.list)
	}
	s.decoded[name] = t
	return t
}

// admit counts a template toward the limit on them all, and reports whether it is within that.
func (s *shelf) admit(name string, written value.Value) bool {
	bulk := written.Bulk()
	s.bulk.Nodes, s.bulk.Bytes = s.bulk.Nodes+bulk.Nodes, s.bulk.Bytes+bulk.Bytes
	if s.isOver() {
		s.list.Errorf(s.written()[s.written().Index(name)].At, diag.Limit, "with %q the templates have more than %d values or %d MB of text, counting what each inherits",
			name, limit.TemplateValues, limit.TextFileBytes>>20).WithHint("use repeat for elements that are alike")
	}
	return !s.isOver()
}

func (s *shelf) isOver() bool {
	return s.bulk.Nodes > limit.TemplateValues || s.bulk.Bytes > limit.TextFileBytes
}

// inherit returns a template laid over those that it extends. Children are the
// names that led here.
func (l *Library) inherit(s *shelf, name string, children []string) (value.Value, bool) {
	field := s.written()[s.written().Index(name)]
	written, extends := field.Value, field.Value.Map.Get("extends")
	if written.IsEmpty() {
		s.list.Errorf(field.At, diag.MissingValue, "the template %q has nothing under it", name).WithHint("indent its size and draw under the name")
		return written, false
	}
	if extends.IsEmpty() {
		return written, true
	}
	// A template may take the name of the built-in one that it extends.
	parentName := TemplateName{Name: extends.Text, At: extends.At, BuiltIn: s == l.builtIn || extends.Text == name}
	parentShelf, err := l.shelfOf(parentName)
	children = append(children, name)
	switch {
	case parentShelf != s && err == nil:
		children = nil
	case slices.Contains(children, extends.Text):
		err = diag.Errorf(extends.At, diag.Cycle, "the templates extend each other in a circle: %s → %s", strings.Join(children, " → "), extends.Text).Once()
	case len(children) > limit.Chain:
		err = diag.Errorf(extends.At, diag.Limit, "templates extend each other more than %d deep", limit.Chain)
	}
	if !s.list.Check(err, extends.At, diag.UnknownTemplate) {
		return written, false
	}
	parent, ok := l.inherit(parentShelf, extends.Text, children)
	if own := written.Map.Get("draw"); own.Kind == value.List || own.IsEmpty() {
		draw := value.OfList(game.MergeDraw(parent.Map.Get("draw").List, own.List, s.list)...)
		written.Map = written.Map.With("draw", draw.Placed(own.At))
	}
	parent.Map = parent.Map.Without("draw")
	return game.Merge(parent, written, s.list), ok
}
