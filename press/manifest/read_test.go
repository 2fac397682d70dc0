package manifest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kitpress/internal/limit"
)

func TestLargeManifests(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.json")
	read := func(pieces string, size int64) string {
		err := os.WriteFile(path, []byte(`{"kitpress": 1, "game": "g", "components": [{"id": "c", "pieces": [`+pieces+`]}]}`), 0o600)
		if size > 0 && err == nil {
			err = os.Truncate(path, size)
		}
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Read(path); err != nil {
			return err.Error()
		}
		return ""
	}
	for _, test := range []struct{ got, want string }{
		{read(`{"hash": "h", "fields": {"text": "\"`+strings.Repeat("{},", maxEntries)+`"}}`, 0), ""},
		{read(strings.Repeat("0,", maxEntries)+"0", 0), "lists more than a kit can hold"},
		{read("", limit.LargeFileBytes+1), "is larger than 128 MB"},
	} {
		if !strings.HasSuffix(test.got, test.want) || (test.got == "") != (test.want == "") {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
