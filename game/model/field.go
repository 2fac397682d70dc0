package model

import (
	"reflect"
	"strings"
	"sync"
	"unicode"

	"kitpress/internal/diag"
)

// A structField is a field of a struct that is decoded or encoded, as [Settings] describes.
type structField struct {
	index      int
	key        string
	isOptional bool
	// isPlace is set on a diag.Span, and isEmbedded on a struct whose keys are its parent's.
	isPlace, isEmbedded bool
}

// fieldCache keeps each struct type's fields, since a map's scenery is thousands of structs.
var fieldCache sync.Map

func fieldsOf(t reflect.Type) []structField {
	if known, ok := fieldCache.Load(t); ok {
		return known.([]structField)
	}
	var all []structField
	for field := range t.Fields() {
		key, option, _ := strings.Cut(field.Tag.Get("kit"), ",")
		if key == "-" || !field.IsExported() {
			continue
		}
		if key == "" {
			key = snakeCase(field.Name)
		}
		all = append(all, structField{
			index: field.Index[0], key: key, isOptional: option == "optional",
			isPlace: field.Type == reflect.TypeFor[diag.Span](), isEmbedded: field.Anonymous,
		})
	}
	fieldCache.Store(t, all)
	return all
}

func isPlaced(t reflect.Type) bool { return t.Implements(reflect.TypeFor[interface{ isPlaced() }]()) }

// snakeCase turns HighFrom into high_from, AHigh into a_high and ID into id.
func snakeCase(name string) string {
	var out strings.Builder
	isLower := func(i int) bool { return i < len(name) && unicode.IsLower(rune(name[i])) }
	for i, letter := range name {
		if i > 0 && unicode.IsUpper(letter) && (isLower(i-1) || isLower(i+1)) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(letter))
	}
	return out.String()
}
