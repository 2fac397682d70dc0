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
	"kitpress/layout/element"
	"kitpress/layout/text"
	"kitpress/templates"
)

// A Library is a kit's templates, symbols and assets, decoded once for all of
// its editions. It is safe for concurrent use.
type Library struct {
	Kit *kit.Kit

	assets       *asset.Store
	resources    *element.Resources
	own, builtIn *templateSet
}

// A templateSet is the game's templates, or the built-in ones.
type templateSet struct {
	// written returns some of the templates, among which is the one named if there is one.
	written func(name string) value.Fields
	// list takes the faults of templates as they are decoded.
	list *diag.List

	mutex   sync.Mutex
	decoded map[string]*element.Template
	// bulk is that of the templates decoded so far, with all that they inherit.
	bulk value.Size
}

func newTemplateSet(written func(string) value.Fields, list *diag.List) *templateSet {
	return &templateSet{written: written, list: list, decoded: map[string]*element.Template{}}
}

// A templateName refers to a template.
type templateName struct {
	value.Value
	// isBuiltIn passes over the game's templates, which otherwise come first.
	isBuiltIn bool
}

func builtIn(name string) templateName { return templateName{value.Value{Text: name}, true} }

var builtInIndex = sync.OnceValue(func() map[string]func() value.Fields {
	return load.BuiltInIndex(templates.FS, mustBeSound)
})

// builtInTemplates parses the file of one of the press's own templates, on first use.
func builtInTemplates(name string) value.Fields {
	if parse := builtInIndex()[name]; parse != nil {
		return parse()
	}
	return nil
}

// mustBeSound stops on a fault in the press's own templates, which no input can cause.
func mustBeSound(list *diag.List) {
	if list.Len() > 0 {
		panic("a built-in template is faulty:\n" + list.String())
	}
}

// Warm reads the font of the press's captions, which every printing needs, so
// that a spare core can do it while a game is being loaded.
func Warm(fonts text.Source) {
	text.NewLibrary(fonts, nil).NewShaper().Shape([]text.Span{{Text: "a"}}, text.Options{})
}

// NewLibrary decodes all of a game's templates and symbols, used or not. It is
// unfinished if they pass a limit.
func NewLibrary(k *kit.Kit, assets *asset.Store, list *diag.List) *Library {
	l := &Library{
		Kit: k, assets: assets,
		own:     newTemplateSet(func(string) value.Fields { return k.Game.Templates }, list),
		builtIn: newTemplateSet(builtInTemplates, new(diag.List)),
	}
	l.resources = element.NewResources(k, assets, l, list)
	for _, field := range k.Game.Templates {
		l.decode(l.own, field.Name)
		if l.own.isOver() || list.HasTooManyErrors() {
			break
		}
	}
	return l
}

// Find returns a template. A name in a built-in template never means one of the game's.
func (l *Library) Find(name value.Value) (*element.Template, error) {
	return l.find(templateName{name, name.At.IsBuiltIn()})
}

// Check returns an error if Find would not know the name.
func (l *Library) Check(name value.Value) error {
	_, err := l.setOf(templateName{name, name.At.IsBuiltIn()})
	return err
}

// setOf returns the set that holds a name.
func (l *Library) setOf(name templateName) (*templateSet, error) {
	switch {
	case !name.isBuiltIn && l.own.written(name.Text).Has(name.Text):
		return l.own, nil
	case l.builtIn.written(name.Text).Has(name.Text):
		return l.builtIn, nil
	case asset.IsPicture(name.Text):
		return nil, diag.Errorf(name.At, diag.UnknownTemplate, "%q is a picture, not a template", name.Text).
			WithHint("name a template that draws it: draw: [{image: %s, fit: cover}]", name.Text)
	}
	return nil, diag.Errorf(name.At, diag.UnknownTemplate, "there is no template named %q", name.Text).
		Suggest(name.Text, slices.Concat(l.own.written(name.Text).Names(), defaultTemplateNames()))
}

func (l *Library) find(name templateName) (*element.Template, error) {
	s, err := l.setOf(name)
	if err != nil {
		return nil, err
	}
	if t := l.decode(s, name.Text); t != nil {
		return t, nil
	}
	return nil, diag.ErrReported
}

func (l *Library) decode(s *templateSet, name string) *element.Template {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	t, ok := s.decoded[name]
	if ok {
		return t
	}
	wording := name
	if s == l.builtIn {
		wording = "kitpress." + name
	}
	if written, ok := l.inherit(s, name, nil); ok && s.admit(name, written) {
		t = l.resources.Decode(wording, written, s.list)
	}
	if s == l.builtIn {
		mustBeSound(s.list)
	}
	s.decoded[name] = t
	return t
}

// admit counts a template toward the limit on them all, and reports whether it is within that.
func (s *templateSet) admit(name string, written value.Value) bool {
	bulk := written.Size()
	s.bulk.Nodes, s.bulk.Bytes = s.bulk.Nodes+bulk.Nodes, s.bulk.Bytes+bulk.Bytes
	if s.isOver() {
		s.list.Errorf(s.field(name).At, diag.Limit,
			"with %q the templates have more than %d values or %d MB of text, counting what each inherits",
			name, limit.TemplateValues, limit.TextFileBytes>>20).WithHint("use repeat for elements that are alike")
	}
	return !s.isOver()
}

func (s *templateSet) field(name string) value.Field {
	written := s.written(name)
	return written[written.Index(name)]
}

func (s *templateSet) isOver() bool {
	return s.bulk.Nodes > limit.TemplateValues || s.bulk.Bytes > limit.TextFileBytes
}

// inherit returns a template laid over those that it extends. Children are the
// names that led here.
func (l *Library) inherit(s *templateSet, name string, children []string) (value.Value, bool) {
	field := s.field(name)
	written, extends := field.Value, field.Value.Map.Get("extends")
	if written.IsEmpty() {
		s.list.Errorf(field.At, diag.MissingValue, "the template %q has nothing under it", name).
			WithHint("indent its size and draw under the name")
		return written, false
	}
	if extends.IsEmpty() {
		return written, true
	}
	// A template may take the name of the built-in one that it extends.
	parentName := templateName{extends, s == l.builtIn || extends.Text == name}
	parentSet, err := l.setOf(parentName)
	children = append(children, name)
	switch {
	case parentSet != s && err == nil:
		children = nil
	case slices.Contains(children, extends.Text):
		err = diag.Errorf(extends.At, diag.Cycle, "the templates extend each other in a circle: %s → %s",
			strings.Join(children, " → "), extends.Text).Once()
	case len(children) > limit.Chain:
		err = diag.Errorf(extends.At, diag.Limit, "templates extend each other more than %d deep", limit.Chain)
	}
	if !s.list.Check(err, extends.At, diag.UnknownTemplate) {
		return written, false
	}
	parent, ok := l.inherit(parentSet, extends.Text, children)
	own := written.Map.Get("draw")
	if own.Kind == value.List || own.IsEmpty() {
		draw := value.OfList(game.MergeDraw(parent.Map.Get("draw").List, own.List, s.list)...)
		written.Map = written.Map.With("draw", draw.Placed(own.At))
	}
	parent.Map = parent.Map.Without("draw")
	return game.Merge(parent, written, s.list), ok
}
