package model

import (
	"reflect"
	"strings"
	"unicode"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/value"
)

// Placed is a decoded value with the place where it was written.
type Placed[T any] struct {
	Value T
	At    diag.Span
}

func (Placed[T]) isPlaced() {}

// Settings decodes the game's settings into a struct, and reports whether it could.
// It evaluates only those that the struct names.
//
// A field takes the key of its name in snake case (HighFrom takes high_from), or
// that of its tag: `kit:"key"`, `kit:",optional"` for one that may be absent, or
// `kit:"-"` for none. It may be a string, a number, a bool, a slice, a map by
// string, a struct, a [Placed] one of these, a value.Value, or a diag.Span, which
// takes the place of the struct itself. Blank is zero, or an empty slice.
func Settings[T any](source kit.Source, list *diag.List) (T, bool) {
	var settings T
	d := decoder{list: list, ok: true}
	for field, into := range reflect.ValueOf(&settings).Elem().Fields() {
		key, isOptional := keyOf(field)
		if field.Type == reflect.TypeFor[diag.Span]() {
			into.Set(reflect.ValueOf(source.ModelAt()))
			continue
		}
		if key == "" {
			continue
		}
		v, err := source.Setting(key)
		switch {
		case err == nil:
			d.decode(v, into, "the setting "+key)
		case diag.From(err, diag.Span{}, "").Code != "unknown-entry":
			d.check(err, source.ModelAt())
		case !isOptional:
			d.check(diag.Errorf(source.ModelAt(), Code, "the model needs a setting named %s", key), source.ModelAt())
		}
	}
	return settings, d.ok
}

// Rows decodes each piece of a table or component once, whatever its copies, as
// [Settings] does. Every row has an id and a count.
func Rows[T any](source kit.Source, name string, list *diag.List) ([]T, bool) {
	d := decoder{list: list, ok: true}
	table, err := source.Table(value.Value{Text: name, At: source.ModelAt()})
	if !d.check(err, source.ModelAt()) {
		return nil, false
	}
	rows := make([]T, len(table.Pieces))
	for i, piece := range table.Pieces {
		d.decode(piece.Row(), reflect.ValueOf(&rows[i]).Elem(), "a row of "+name)
	}
	return rows, d.ok
}

type decoder struct {
	list *diag.List
	ok   bool
}

func (d *decoder) check(err error, at diag.Span) bool {
	d.ok = d.list.Check(err, at, Code) && d.ok
	return err == nil
}

func (d *decoder) decode(v value.Value, into reflect.Value, what string) {
	var err error
	switch into.Kind() {
	case reflect.String:
		into.SetString(v.Text)
		err = v.Expect(value.Text, what)
	case reflect.Bool:
		into.SetBool(v.IsTrue())
	case reflect.Float64:
		var n float64
		n, err = v.Number()
		into.SetFloat(n)
	case reflect.Slice:
		items := v.Items()
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
		for i, item := range items {
			d.decode(item, into.Index(i), what)
		}
	case reflect.Map:
		err = expectMap(v, what)
		into.Set(reflect.MakeMap(into.Type()))
		for _, field := range v.Map {
			entry := reflect.New(into.Type().Elem()).Elem()
			d.decode(field.Value, entry, field.Name)
			into.SetMapIndex(reflect.ValueOf(field.Name).Convert(into.Type().Key()), entry)
		}
	case reflect.Struct:
		d.decodeStruct(v, into, what)
	default:
		var n int
		n, err = v.Int()
		into.Set(reflect.ValueOf(n).Convert(into.Type()))
	}
	d.check(err, v.At)
}

func expectMap(v value.Value, what string) error {
	if v.IsEmpty() {
		return nil
	}
	return v.Expect(value.Map, what)
}

func (d *decoder) decodeStruct(v value.Value, into reflect.Value, what string) {
	switch {
	case into.Type() == reflect.TypeFor[value.Value]():
		into.Set(reflect.ValueOf(v))
		return
	case into.Type().Implements(reflect.TypeFor[interface{ isPlaced() }]()):
		d.decode(v, into.Field(0), what)
		into.Field(1).Set(reflect.ValueOf(v.At))
		return
	case !d.check(expectMap(v, what), v.At):
		return
	}
	for field, target := range into.Fields() {
		key, isOptional := keyOf(field)
		entry, found := v.Map.Find(key)
		switch {
		case key == "":
		case field.Type == reflect.TypeFor[diag.Span]():
			target.Set(reflect.ValueOf(v.At))
		case field.Anonymous:
			d.decode(v, target, what)
		case found:
			d.decode(entry, target, key)
		case !isOptional && !v.IsEmpty():
			d.check(diag.Errorf(v.At, Code, "the model needs %s to have %q", what, key), v.At)
		}
	}
}

// keyOf returns a struct field's key, or "" if it has none.
func keyOf(field reflect.StructField) (key string, isOptional bool) {
	key, option, _ := strings.Cut(field.Tag.Get("kit"), ",")
	if key == "-" || !field.IsExported() {
		return "", false
	}
	if key == "" {
		key = snakeCase(field.Name)
	}
	return key, option == "optional"
}

// snakeCase turns HighFrom into high_from, AHigh into a_high and ID into id.
func snakeCase(name string) string {
	var out strings.Builder
	letters := []rune(name)
	for i, letter := range letters {
		if i > 0 && unicode.IsUpper(letter) && (unicode.IsLower(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1])) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(letter))
	}
	return out.String()
}
