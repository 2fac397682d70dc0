package value

import (
	"slices"
	"strings"
	"unicode"

	"kitpress/internal/diag"
)

// A Field is a named value.
type Field struct {
	// Name is the key or header as it was typed.
	Name string
	// At is where the name was written.
	At    diag.Span
	Value Value
}

// Fields is an ordered map: a YAML mapping, a table's row or a piece.
type Fields []Field

// Index returns the position of the field with exactly this name, or -1.
func (f Fields) Index(name string) int {
	for i := range f {
		if f[i].Name == name {
			return i
		}
	}
	return -1
}

// Lookup returns the field with exactly this name.
func (f Fields) Lookup(name string) (Value, bool) {
	if i := f.Index(name); i >= 0 {
		return f[i].Value, true
	}
	return Value{}, false
}

// Get returns the field with exactly this name, or an empty value.
func (f Fields) Get(name string) Value {
	v, _ := f.Lookup(name)
	return v
}

// Has reports whether a field has exactly this name.
func (f Fields) Has(name string) bool { return f.Index(name) >= 0 }

// Names lists the names in order.
func (f Fields) Names() []string {
	names := make([]string, len(f))
	for i := range f {
		names[i] = f[i].Name
	}
	return names
}

// With returns a copy of f in which name has the value v.
func (f Fields) With(name string, v Value) Fields {
	return f.WithField(Field{Name: name, At: v.At, Value: v})
}

// WithField returns a copy of f with field added, or in place of its namesake.
func (f Fields) WithField(field Field) Fields {
	i := f.Index(field.Name)
	if i < 0 {
		return append(slices.Clip(f), field)
	}
	f = slices.Clone(f)
	f[i] = field
	return f
}

// Without returns a copy of f that lacks name.
func (f Fields) Without(name string) Fields {
	return slices.DeleteFunc(slices.Clone(f), func(field Field) bool { return field.Name == name })
}

// Identifier returns the name by which expressions know a header:
// "Card Name" is card_name.
func Identifier(header string) string { return joinWords(header, "_") }

// Slug returns text as an id: "Tidal Wave!" is tidal-wave.
func Slug(text string) string { return joinWords(text, "-") }

func joinWords(text, separator string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return strings.Join(words, separator)
}
