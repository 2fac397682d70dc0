package load

import (
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

func TestNodeLimit(t *testing.T) {
	// The outer list, and 999 times a list of 1,000.
	edge := "- &a [" + strings.Repeat("x,", 1000) + "]\n" + strings.Repeat("- *a\n", 998)
	for text, want := range map[string]string{edge: "", edge + "- x\n": "f:1000:3: error: the file has more than 1000000 values"} {
		var list diag.List
		v, ok := ParseYAML("f", []byte(text), &list)
		if ok != (want == "") || !strings.HasPrefix(list.String(), want) || ok && v.Bulk().Nodes != limit.Values {
			t.Errorf("%d nodes: got %s; want %s", v.Bulk().Nodes, &list, want)
		}
	}
}

// The meter reads a private field of the parser, which a new release could drop.
func TestMeterCountsTokensAndNotProse(t *testing.T) {
	for text, want := range map[string]int64{"[a, b, c]": 7, `"[a, b, c]"`: 1, "|\n a: b, - c\n": 1} {
		m := newMeter(text, 100)
		if err := m.decoder.Decode(new(yaml.Node)); err != nil {
			t.Fatal(err)
		}
		// One more starts the stream.
		if got := m.tokens.Int() - 1; got != want {
			t.Errorf("%q has %d tokens, want %d", text, got, want)
		}
	}
}

func TestMeterCutsTheParserOff(t *testing.T) {
	const room = 20_000
	for _, style := range []struct {
		start, each, end string
		// values are those of each, and most is how many times the room may be parsed.
		values int
		most   float64
	}{
		{"[", "a,", "]", 1, 1.1}, {"{", "a: b, ", "}", 2, 1.1}, {"{", "a,", "}", 2, 2.1},
		{"", "a: Why?\n", "", 2, 1.3}, {"", "- a\n", "", 1, 1.1}, {"", "- a: b\n", "", 3, 1.1}, {"", "- [a, b]\n", "", 3, 1.2},
		{"", "a: b, c, d, e, f\n", "", 2, 1.1}, {"", "-\n", "", 1, 1.8}, {"", "?\n", "", 2, 1.8}, {"", "- a # b\n", "", 2, 1.1},
	} {
		feed := func(values int) *meter {
			m := newMeter(style.start+strings.Repeat(style.each, values/style.values)+style.end, room)
			_ = m.decoder.Decode(new(yaml.Node)) // A text that is cut off may not parse.
			return m
		}
		if feed(room).isOver {
			t.Errorf("%q is cut off at the limit", style.each)
		}
		if m := feed(10 * room); !m.isOver || float64(m.fed/len(style.each)*style.values) > style.most*room {
			t.Errorf("%q is fed %d times", style.each, m.fed/len(style.each))
		}
	}
	prose := newMeter("|\n"+strings.Repeat(" a - b, c ? d # e\n", room), 10)
	if err := prose.decoder.Decode(new(yaml.Node)); err != nil || prose.isOver {
		t.Errorf("prose is cut off: %v", err)
	}
}

func FuzzParseYAML(f *testing.F) {
	for _, seed := range []string{
		"a: &x [1, {b: c}]\nd: *x\n<<: {e: f}\n", "a: b #c\nd: !e f\ng: {h, i}\n", "- |\n  a\r\n- 'b' c\n", "\xff\xfea\x00:\x00", "? [a]\n: b\n---\nc", "a: \"é\u2028${b}\"\n\tc",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var list diag.List
		v, ok := ParseYAML("f", data, &list)
		if bulk := v.Bulk(); !ok && !list.HasErrors() || bulk.IsOver() {
			t.Errorf("read: %v, %+v: %s", ok, bulk, &list)
		}
		if strings.ContainsAny(list.String(), "\x1b\r\a\u009b") {
			t.Errorf("a control character in %q", &list)
		}
	})
}
