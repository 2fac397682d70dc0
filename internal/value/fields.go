package value

import (
	"slices"
	"strings"
	"unicode"

	"kitpress/internal/diag"
)

// How many rows and cells all of a game's tables and components may hold.
const (
	MaxRows  = 300_000
	MaxCells = 2_000_000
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
		if Identifier(f[i].Name) == name {
			return f[i].Value, true
		}
	}
	return Value{}, false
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
func Identifier(header string) string {
	for _, c := range []byte(header) {
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '_' {
			return joinWords(header, "_")
		}
	}
	return header
}

// Slug returns text as an id: "Tidal Wave!" is tidal-wave.
func Slug(text string) string { return joinWords(text, "-") }

func joinWords(text, separator string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return strings.Join(words, separator)
}

// Level returns a list in which every map has every key that any of them has,
// so that a field that some rows lack is empty for the others.
func Level(items []Value) []Value {
	var names []string
	seen := map[string]bool{}
	for _, item := range items {
		for _, field := range item.Map {
			if !seen[field.Name] {
				seen[field.Name] = true
				names = append(names, field.Name)
			}
		}
	}
	isShort := func(item Value) bool { return item.Kind == Map && len(item.Map) < len(names) }
	if len(names)*len(items) > MaxCells || !slices.ContainsFunc(items, isShort) {
		return items
	}
	items = slices.Clone(items)
	for i, item := range items {
		if isShort(item) {
			items[i].Map = make(Fields, len(names))
			for j, name := range names {
				items[i].Map[j] = Field{Name: name, Value: item.Map.Get(name).Placed(item.At)}
			}
		}
	}
	return items
}

// A Tally counts the rows and cells of a game's tables.
type Tally struct{ rows, cells int }

// Add counts a table, and refuses it if that passes MaxRows or MaxCells.
func (t *Tally) Add(table string, at diag.Span, rows, cells int) error {
	switch {
	case t.rows+rows > MaxRows:
		return diag.Errorf(at, diag.Limit, "with %s the game has more than %d rows", table, MaxRows)
	case t.cells+cells > MaxCells:
		return diag.Errorf(at, diag.Limit, "with %s the game has more than %d cells", table, MaxCells)
	}
	t.rows, t.cells = t.rows+rows, t.cells+cells
	return nil
}
