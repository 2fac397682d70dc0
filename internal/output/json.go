package output

import (
	"bytes"
	"encoding/json"
)

// JSON returns a value as kitpress writes it for people to read too: indented,
// and with <, > and & as they are.
func JSON(v any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return nil, err
	}
	// Unlike the encoder, Indent makes room once.
	var indented bytes.Buffer
	err := json.Indent(&indented, out.Bytes(), "", "  ")
	return indented.Bytes(), err
}
