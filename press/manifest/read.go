package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// maxEntries allows each copy in a kit a piece, its fields and a component.
const maxEntries = 4 * limit.Copies

// Read opens a manifest that a build has written.
func Read(path string) (*Manifest, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	file := &diag.File{Name: path}
	m := &Manifest{at: file.At(0, 0)}
	// The version comes first, since a newer format may not fit this one's types.
	switch err := json.Unmarshal(data, m); {
	case m.Kitpress > Version:
		return nil, diag.Errorf(m.at, diag.Version, "this manifest is in format %d, and this kitpress reads up to format %d", m.Kitpress, Version).
			WithHint("install a newer kitpress")
	case err != nil || m.Kitpress < 1 || m.Game == "" || m.Components == nil:
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			m.at = diag.NewFile(path, string(data)).At(1+bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n")), 0)
		}
		return nil, diag.Errorf(m.at, diag.Manifest, "this is not a kit's manifest").WithHint("give the .json file that was written beside the PDF that you printed")
	}
	for _, c := range m.Components {
		if i := slices.IndexFunc(c.Pieces, func(p Piece) bool { return p.Count < 0 || p.Hash == "" }); i >= 0 {
			return nil, diag.Errorf(m.at, diag.Manifest, "%s/%s has no hash, or a negative count", c.ID, c.Pieces[i].ID)
		}
	}
	return m, nil
}

func readFile(path string) (data []byte, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		return nil, diag.Errorf(diag.Span{}, diag.UnreadableFile, "%s is not a plain file", path)
	case info.Size() > limit.LargeFileBytes:
		return nil, diag.Errorf(diag.Span{}, diag.Limit, "%s is larger than %d MB", path, limit.LargeFileBytes>>20)
	default:
		data, err = os.ReadFile(path)
	}
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return nil, diag.Errorf(diag.Span{}, diag.UnreadableFile, "cannot read %s: %v", path, failure.Err)
	}
	if countEntries(data) > maxEntries {
		return nil, diag.Errorf(diag.Span{}, diag.Limit, "%s lists more than a kit can hold", path)
	}
	return data, err
}

// countEntries counts the items of a JSON text's lists, about, without decoding
// it: the decoder makes a piece of every "0," before it complains.
func countEntries(data []byte) (entries int) {
	inString, isValue := false, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == ':':
			isValue = true
		case c == '[' || c == '{' || c == ',':
			if c == ',' && !isValue || c == '{' {
				entries++
			}
			isValue = false
		}
	}
	return entries
}
