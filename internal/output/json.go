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
	encoder.SetIndent("", "  ")
	err := encoder.Encode(v)
	return out.Bytes(), err
}
