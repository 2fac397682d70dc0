package load

import (
	"io/fs"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// PressPrefix starts the name of each of the press's own files. A template that
// is named in one is the built-in one, whatever the game calls its own.
const PressPrefix = diag.BuiltInPrefix

// IsPressFile reports whether a place is in one of the press's own files.
func IsPressFile(at diag.Span) bool { return at.IsBuiltIn() }

// BuiltInTemplates parses the templates among the press's own files.
func BuiltInTemplates(press fs.FS, list *diag.List) value.Fields {
	var all value.Fields
	names, _ := fs.Glob(press, "builtin/*.yaml") // Only a bad pattern fails.
	for _, name := range names {
		data, _ := fs.ReadFile(press, name) // It was just listed.
		document, _ := ParseYAML(PressPrefix+name, data, list)
		all = append(all, document.Map.Get("templates").Map...)
	}
	return all
}
