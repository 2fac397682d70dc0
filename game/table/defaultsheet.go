package table

import "kitpress/internal/diag"

// DefaultSheet returns the name of the sheet that is read if the options name
// none, or "" if the file has no such sheet.
func DefaultSheet(name string, data []byte) string {
	// The sheet's own faults do not matter here, and nor do its rows.
	r := &reader{Options: Options{Range: "A1:A1"}, file: &diag.File{Name: name}}
	r.read(data)
	return r.file.Sheet
}
