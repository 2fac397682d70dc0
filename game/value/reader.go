package value

import (
	"slices"

	"kitpress/game/form"
	"kitpress/internal/diag"
)

// A Reader decodes a map with a closed set of keys. It reports each fault to
// its list and carries on with a zero value, so that one run finds them all.
// A map that is in the schema reads its keys through [Reader.Key].
type Reader struct {
	// At is the map's own place.
	At   diag.Span
	List *diag.List

	what   string
	fields Fields
	asked  []string
	// declared is nil, but for [Describe].
	declared form.Set
}

// usualKeys is room for those of most elements, which are read the most.
const usualKeys = 32

// NewReader starts on v. What names it in messages: "a component".
func NewReader(v Value, what string, list *diag.List) *Reader {
	if !v.IsEmpty() {
		list.Check(v.Expect(Map, what), v.At, diag.WrongType)
	}
	return &Reader{At: v.At, List: list, what: what, fields: v.Map, asked: make([]string, 0, usualKeys)}
}

func (r *Reader) accept(key string) {
	if !slices.Contains(r.asked, key) {
		r.asked = append(r.asked, key)
	}
}

// Has reports whether the key is there, and accepts it as known.
func (r *Reader) Has(key string) bool {
	r.accept(key)
	return r.fields.Has(key)
}

// Get returns the key's value, which does not [Value.Exists] if the key is absent.
func (r *Reader) Get(key string) Value {
	r.accept(key)
	return r.fields.Get(key)
}

// KeyAt returns where the key was written, or the map's place.
func (r *Reader) KeyAt(key string) diag.Span {
	if i := r.fields.Index(key); i >= 0 {
		return r.fields[i].At.Or(r.At)
	}
	return r.At
}

// Text returns the key's text.
func (r *Reader) Text(key string) string {
	r.accept(key)
	return Key{r, key}.Text()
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
