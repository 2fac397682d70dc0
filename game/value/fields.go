package value

import (
	"cmp"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/slug"
)

// A Field is a named value.
type Field struct {
	// Name is the key or header as it was typed, unless IsNumbered is set: then it repeats
	// an earlier one of its table, and has an ending such as _2.
	Name       string
	IsNumbered bool
	// At is where the name was written.
	At    diag.Span
	Value Value
}

// Header returns the name as it was typed.
func (f Field) Header() string {
	if f.IsNumbered {
		return f.Name[:strings.LastIndexByte(f.Name, '_')]
	}
	return f.Name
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

// Positions is Index for every name at once.
func (f Fields) Positions() map[string]int {
	positions := make(map[string]int, len(f))
	for i := range slices.Backward(f) {
		positions[f[i].Name] = i
	}
	return positions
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

// Find returns the field that an expression would mean by name: the one with
// exactly that name, else the one whose header has it as its [Identifier].
func (f Fields) Find(name string) (Value, bool) {
	if i := f.Index(name); i >= 0 {
		return f[i].Value, true
	}
	for i := range f {
		if startsAlike(f[i].Name, name) && Identifier(f[i].Name) == name {
			return f[i].Value, true
		}
	}
	return Value{}, false
}

// startsAlike rules most headers out by their first word, without making their identifier.
func startsAlike(header, identifier string) bool {
	for i := range len(header) {
		letter := header[i] | ('a' - 'A')
		if letter < 'a' || letter > 'z' {
			break
		}
		if i == len(identifier) || identifier[i] != letter {
			return false
		}
	}
	return true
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

// HeaderKey returns what tells a header from the others: its [Identifier], or itself
// if it has no letters or digits, as @ and # have none.
func HeaderKey(header string) string { return cmp.Or(Identifier(header), header) }

// Identifier returns the name by which expressions know a header:
// "Card Name" is card_name.
func Identifier(header string) string {
	for _, c := range []byte(header) {
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '_' {
			return slug.Join(header, "_")
		}
	}
	return header
}
