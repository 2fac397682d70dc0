package charset

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ data, declared, want string }{
		{"Café\r\nthe\u0301\rend", "", "Café\nthé\nend"},
		{"\uFEFFCafé", "cp850", "Café"},
		{"\xFF\xFEa\x00\xE9\x00", "", "aé"},
		{"\xFE\xFF\x00a\x00\xE9", "windows-1251", "aé"},
		{"a\x00\xE9\x00", "utf-16", "aé"},
		{"\xCC\xE5\xF7", "windows-1251", "Меч"},
		{"Fran\x87ois", "CP850", "François"},
		{"\x95\x5c", "CP932", "表"},
		{"typed \uFFFD", "", "typed \uFFFD"},
		{"title\n\xCC\xE5\xF7", "", "f:2:1: this character is not valid UTF-8"},
		{"\uFEFFété \uFFFD\r\nCaf\xE9", "", "f:2:4: this character is not valid UTF-8"},
		{"a\x00b\x00", "", "f:1:2: this character is not valid UTF-8"},
		{"ab\x81", "shift_jis", "f:1:3: this character is not valid shift_jis"},
		{"a", "runes", `f:1: unknown encoding "runes"`},
	} {
		var got string
		if file, err := Decode("f", []byte(c.data), c.declared); err != nil {
			got = err.Error()
		} else {
			got = file.Text()
		}
		if got != c.want {
			t.Errorf("%q as %q: got %q, want %q", c.data, c.declared, got, c.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xFF\xFEa\x00\r\x00"), "cp850")
	f.Fuzz(func(t *testing.T, data []byte, declared string) {
		file, err := Decode("f", data, declared)
		if err == nil && (!utf8.ValidString(file.Text()) || strings.Contains(file.Text(), "\r")) {
			t.Errorf("%q is not plain text", file.Text())
		}
	})
}
