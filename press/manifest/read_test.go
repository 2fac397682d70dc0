package manifest

import (
	"strings"
	"testing"

	"kitpress/internal/limit"
)

func TestEntriesAreCountedOutsideTextsOnly(t *testing.T) {
	parse := func(pieces string) error {
		const start = `{"kitpress": 1, "game": "g", "components": [{"id": "c", "pieces": [`
		_, err := Parse("old.json", []byte(start+pieces+`]}]}`))
		return err
	}
	text := `"\"` + strings.Repeat("{},", limit.ManifestEntries) + `"`
	if err := parse(`{"hash": "h", "fields": {"text": ` + text + `}}`); err != nil {
		t.Error(err)
	}
	err := parse(strings.Repeat("0,", limit.ManifestEntries) + "0")
	if err == nil || !strings.HasSuffix(err.Error(), "lists more than a kit can hold") {
		t.Errorf("got %v", err)
	}
}
