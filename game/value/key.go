package value

import (
	"strings"

	"kitpress/game/form"
	"kitpress/internal/diag"
)

// A Key is one that a decoder has declared, and can now read.
type Key struct {
	r    *Reader
	Name string
}

// Describe returns the form of the map that a decoder reads. It runs the decoder
// on an empty map, and notes each key that it declares.
func Describe(help string, decode func(r *Reader)) *form.Form {
	r := &Reader{List: new(diag.List), declared: form.Set{}}
	decode(r)
	return form.Object(help, r.declared)
}

// Key declares a key for the schema. It takes one value, unless [Key.As] says otherwise.
func (r *Reader) Key(name, help string) Key {
	r.accept(name)
	if r.declared != nil {
		r.declared[name] = form.Scalar.WithHelp(help)
	}
	return Key{r, name}
}

// As says what the key takes. The form's own help follows the key's.
func (k Key) As(f *form.Form) Key {
	if k.r.declared != nil {
		k.r.declared[k.Name] = f.WithHelp(strings.TrimSpace(k.r.declared[k.Name].Help + " " + f.Help))
	}
	return k
}

// AsChoice is As([form.Choice]), but builds no form while a game is read.
func (k Key) AsChoice(words ...string) Key {
	if k.r.declared == nil {
		return k
	}
	return k.As(form.Choice(words...))
}

// IsSet reports whether the key is there.
func (k Key) IsSet() bool { return k.r.fields.Has(k.Name) }

// Get returns the key's value, which does not [Value.Exists] if the key is absent.
func (k Key) Get() Value { return k.r.fields.Get(k.Name) }

// Of returns the key's value if it is of the given kind, or left empty.
func (k Key) Of(kind Kind) Value {
	v := k.Get()
	if v.IsEmpty() || !k.r.List.Check(v.Expect(kind, k.Name), k.r.At, diag.WrongType) {
		return Value{Kind: kind, At: v.At}
	}
	return v
}

// Shaped is Of for a key whose form is easily mistaken, with a hint that shows it.
func (k Key) Shaped(kind Kind, hint string) Value {
	before := k.r.List.Len()
	v := k.Of(kind)
	for _, d := range k.r.List.Since(before) {
		d.WithHint("%s", hint)
	}
	return v
}

// Text returns the key's text.
func (k Key) Text() string { return k.Of(Text).Text }

// Int returns the key's whole number, which must lie from low to high.
func (k Key) Int(fallback, low, high int) int {
	if !k.IsSet() {
		return fallback
	}
	v := k.Get()
	n, err := v.Int()
	if err == nil && (n < low || n > high) {
		err = diag.Errorf(v.At, diag.BadValue, "%s must be from %d to %d, not %d", k.Name, low, high, n)
	}
	if !k.r.List.Check(err, k.r.At, diag.WrongType) {
		return fallback
	}
	return n
}

// Bool declares the key a switch, and returns it.
func (k Key) Bool(fallback bool) bool {
	if !k.As(form.Flag).IsSet() {
		return fallback
	}
	on, err := k.Get().Bool()
	k.r.List.Check(err, k.r.At, diag.WrongType)
	return on
}

// Choice declares the key one of some words, and reads it as [Reader.Choice] does.
func (k Key) Choice(words ...string) string {
	k.As(&form.Form{Enum: words})
	return k.r.Choice(k.Name, words...)
}
