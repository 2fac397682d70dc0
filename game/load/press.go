package load

import (
	"bytes"
	"io/fs"
	"iter"
	"sync"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// BuiltInTemplates parses the templates among the press's own files.
func BuiltInTemplates(press fs.FS, list *diag.List) value.Fields {
	var all value.Fields
	for name, data := range builtInFiles(press) {
		all = append(all, templatesIn(name, data, list)...)
	}
	return all
}

// BuiltInIndex holds, for each built-in template, a function that returns those of its
// file. So a build parses only the files that it uses. Their faults go to check.
func BuiltInIndex(press fs.FS, check func(*diag.List)) map[string]func() value.Fields {
	index := map[string]func() value.Fields{}
	for name, data := range builtInFiles(press) {
		parse := sync.OnceValue(func() value.Fields {
			var list diag.List
			defer check(&list)
			return templatesIn(name, data, &list)
		})
		// A template's name is a key that stands two spaces in.
		for line := range bytes.Lines(data) {
			line, isIndented := bytes.CutPrefix(line, []byte("  "))
			key, _, isKey := bytes.Cut(line, []byte(":"))
			if isIndented && isKey && !bytes.ContainsAny(key, " #") {
				index[string(key)] = parse
			}
		}
	}
	return index
}

func builtInFiles(press fs.FS) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		names, _ := fs.Glob(press, "builtin/*.yaml") // Only a bad pattern fails.
		for _, name := range names {
			data, _ := fs.ReadFile(press, name) // It was just listed.
			if !yield(name, data) {
				return
			}
		}
	}
}

func templatesIn(name string, data []byte, list *diag.List) value.Fields {
	document, _ := ParseYAML(diag.BuiltInPrefix+name, data, list)
	return document.Map.Get("templates").Map
}
