package layout

import (
	"slices"
	"strings"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// An elementKind is named by the key that holds the element's own value.
type elementKind struct {
	key    string
	decode func(k keys) body
}

// elementKinds lists every element, once.
func elementKinds() []elementKind {
	return []elementKind{
		{"text", decodeText}, {"icon", decodeIcon}, {"image", decodeImage}, {"shape", decodeShape},
		{"row", decodeRow}, {"column", decodeColumn}, {"stack", decodeStack},
		{"grid", decodeGrid}, {"track", decodeTrack}, {"table", decodeTable},
		{"piece", decodeFigure}, {"use", decodeUse},
	}
}

// strayKeys are keys that other tools have, or other elements, with the way to say them here.
var strayKeys = []struct{ keys, hint string }{
	{"padding fill background radius", "a row, column or stack takes padding, fill and radius, and can hold this element"},
	{"x y w h left top position", "place it with box: [x, y, width, height]"},
	{"size", "text has a font-size; any element has a box, or a width and a height"},
}

// finishElement reports unknown keys, each with a way out.
func (k keys) finishElement(written value.Value) {
	before := k.list.Len()
	k.Finish()
	for _, d := range k.list.Since(before) {
		name := written.Map[slices.IndexFunc(written.Map, func(field value.Field) bool { return field.At.Or(k.At) == d.At })].Name
		for _, stray := range strayKeys {
			if slices.Contains(strings.Fields(stray.keys), name) {
				d.WithHint("%s", stray.hint)
			}
		}
		if d.Hint == "" {
			d.WithHint("choose from %s", strings.Join(k.Keys(), ", "))
		}
	}
}

// kindOf finds the one key that says what an element is.
func (d *decoder) kindOf(written value.Value) (elementKind, bool) {
	var (
		names []string
		found []elementKind
	)
	for _, kind := range elementKinds() {
		if names = append(names, kind.key); written.Map.Has(kind.key) {
			found = append(found, kind)
		}
	}
	switch {
	case written.Kind != value.Map:
		d.list.Add(diag.From(written.Expect(value.Map, "an element"), written.At, diag.WrongType).WithHint("say what it is, as in {text: Round 1}"))
	case len(found) == 1:
		return found[0], true
	case len(found) > 1:
		d.list.Errorf(written.At, diag.Conflict, "an element cannot be both %s and %s", found[0].key, found[1].key).
			WithHint("%s", conflictHint(found[0].key, found[1].key))
	case written.Map.Has("grow") && len(written.Map) == 1:
		d.list.Errorf(written.At, diag.UnknownKey, "this element does not say what it is").WithHint(`a spacer is {text: "", grow: 1}`)
	default:
		for _, field := range written.Map {
			if diag.Closest(field.Name, names) != "" && field.Name != "box" {
				d.list.Errorf(field.At, diag.UnknownKey, "unknown element %q", field.Name).Suggest(field.Name, names)
				return elementKind{}, false
			}
		}
		message := "this element does not say what it is"
		if id := written.Map.Get("id"); id.Text != "" {
			message += ", and the template inherits none with the id " + id.Describe()
		}
		d.list.Errorf(written.At, diag.UnknownKey, "%s", message).Suggest("", names)
	}
	return elementKind{}, false
}

// conflictHint guesses why an element has the keys of two kinds.
func conflictHint(first, second string) string {
	switch {
	case first == "shape" && second == "grid":
		return "for a grid of hexes, write hex: true"
	case first == "shape" || second == "shape":
		return "start each element with a hyphen of its own; to cut one to a shape, use clip"
	}
	return "start each element with a hyphen of its own"
}
