package value

import (
	"slices"

	"kitpress/internal/diag"
)

// A Reader decodes a map with a closed set of keys. It reports each fault to
// its list and carries on with a zero value, so that one run finds them all.
type Reader struct {
	// At is the map's own place.
	At   diag.Span
	List *diag.List

	what   string
	fields Fields
	asked  []string
}

// NewReader starts on v. What names it in messages: "a component".
func NewReader(v Value, what string, list *diag.List) *Reader {
	if !v.IsEmpty() {
		list.Check(v.Expect(Map, what), v.At, diag.WrongType)
	}
	return &Reader{At: v.At, List: list, what: what, fields: v.Map}
}

// Accept takes keys as known, so that [Reader.Finish] does not report them.
func (r *Reader) Accept(keys ...string) {
	for _, key := range keys {
		if !slices.Contains(r.asked, key) {
			r.asked = append(r.asked, key)
		}
	}
}

// Has reports whether the key is there, and accepts it as known.
func (r *Reader) Has(key string) bool {
	r.Accept(key)
	return r.fields.Has(key)
}

// Get returns the key's value, which does not [Value.Exists] if the key is absent.
func (r *Reader) Get(key string) Value {
	r.Accept(key)
	return r.fields.Get(key)
}

// KeyAt returns where the key was written, or the map's place.
func (r *Reader) KeyAt(key string) diag.Span {
	if i := r.fields.Index(key); i >= 0 {
		return r.fields[i].At.Or(r.At)
	}
	return r.At
}

// Of returns the key's value if it is of the given kind, or left empty.
func (r *Reader) Of(kind Kind, key string) Value {
	v := r.Get(key)
	if v.IsEmpty() || !r.List.Check(v.Expect(kind, key), r.At, diag.WrongType) {
		return Value{Kind: kind, At: v.At}
	}
	return v
}

// Shaped is Of for a key whose form is easily mistaken, with a hint that shows it.
func (r *Reader) Shaped(kind Kind, key, hint string) Value {
	before := r.List.Len()
	v := r.Of(kind, key)
	for _, d := range r.List.Since(before) {
		d.WithHint("%s", hint)
	}
	return v
}

// Text returns the key's text.
func (r *Reader) Text(key string) string { return r.Of(Text, key).Text }

// Int returns the key's whole number, which must lie from low to high.
func (r *Reader) Int(key string, fallback, low, high int) int {
	if !r.Has(key) {
		return fallback
	}
	v := r.Get(key)
	n, err := v.Int()
	if err == nil && (n < low || n > high) {
		err = diag.Errorf(v.At, diag.BadValue, "%s must be from %d to %d, not %d", key, low, high, n)
	}
	if !r.List.Check(err, r.At, diag.WrongType) {
		return fallback
	}
	return n
}

// Bool returns the key's switch.
func (r *Reader) Bool(key string, fallback bool) bool {
	if !r.Has(key) {
		return fallback
	}
	on, err := r.Get(key).Bool()
	r.List.Check(err, r.At, diag.WrongType)
	return on
}

// Choice returns the key's text, which must be one of the choices. The first is
// the default.
func (r *Reader) Choice(key string, choices ...string) string {
	if !r.Has(key) {
		return choices[0]
	}
	i, err := r.Get(key).Choose(key, choices...)
	r.List.Check(err, r.At, diag.BadValue)
	return choices[i]
}

// Keys lists the keys that have been asked for.
func (r *Reader) Keys() []string { return r.asked }

// Finish reports the keys that nobody asked for, and whether there were none.
func (r *Reader) Finish() bool {
	before := r.List.Len()
	for _, field := range r.fields {
		if !slices.Contains(r.asked, field.Name) {
			r.List.Errorf(field.At.Or(r.At), diag.UnknownKey, "unknown key %q in %s", field.Name, r.what).
				Suggest(field.Name, r.asked)
		}
	}
	return r.List.Len() == before
}
