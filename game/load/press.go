package load

import (
	"io/fs"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// BuiltInTemplates parses the templates among the press's own files.
func BuiltInTemplates(press fs.FS, list *diag.List) value.Fields {
	var all value.Fields
	names, _ := fs.Glob(press, "builtin/*.yaml") // Only a bad pattern fails.
	for _, name := range names {
		data, _ := fs.ReadFile(press, name) // It was just listed.
		document, _ := ParseYAML(diag.BuiltInPrefix+name, data, list)
		all = append(all, document.Map.Get("templates").Map...)
	}
	return all
}
