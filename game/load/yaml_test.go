package load

import (
	"runtime"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

func TestNodeLimit(t *testing.T) {
	// The outer list, and 999 times a list of 1,000.
	edge := "- &a [" + strings.Repeat("x,", 1000) + "]\n" + strings.Repeat("- *a\n", 998)
	const refusal = "f:1000:3: error: with this file the game has more than 1000000 values"
	for text, want := range map[string]string{edge: "", edge + "- x\n": refusal} {
		var list diag.List
		v, ok := ParseYAML("f", []byte(text), &list)
		if ok != (want == "") || !strings.HasPrefix(list.String(), want) || ok && v.Size().Nodes != limit.Values {
			t.Errorf("%d nodes: got %s; want %s", v.Size().Nodes, &list, want)
		}
	}
}

func TestParserIsCutOffWhenMemoryRunsOut(t *testing.T) {
	const lines = 200_000
	for _, style := range []struct {
		start, each string
		isCutOff    bool
	}{
		{"[", "a,\n", true}, {"{", "a: b,\n", true}, {"{", "a,\n", true}, {"", "a: Why?\n", true},
		{"", "- a\n", true}, {"", "- a: b\n", true}, {"", "- [a, b]\n", true}, {"", "a: b, c, d, e, f\n", true},
		{"", "-\n", true}, {"", "?\n", true}, {"", "- a # b\n", true}, {"|\n", " a, b\n", false},
	} {
		text := strings.NewReader(style.start + strings.Repeat(style.each, lines))
		runtime.GC()
		input := guardedReader{text: text, guard: limit.NewGuard(8 << 20)}
		err := yaml.NewDecoder(&input).Decode(new(yaml.Node))
		if (input.err != nil) != style.isCutOff || (input.at.Line < lines) != style.isCutOff {
			t.Errorf("%q is read to line %d: %v", style.each, input.at.Line, err)
		}
	}
}

func FuzzParseYAML(f *testing.F) {
	for _, seed := range []string{
		"a: &x [1, {b: c}]\nd: *x\n<<: {e: f}\n", "a: b #c\nd: !e f\ng: {h, i}\n", "- |\n  a\r\n- 'b' c\n",
		"\xff\xfea\x00:\x00", "? [a]\n: b\n---\nc", "a: \"é\u2028${b}\"\n\tc",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var list diag.List
		v, ok := ParseYAML("f", data, &list)
		if bulk := v.Size(); !ok && !list.HasErrors() || bulk.IsOver() {
			t.Errorf("read: %v, %+v: %s", ok, bulk, &list)
		}
		if strings.ContainsAny(list.String(), "\x1b\r\a\u009b") {
			t.Errorf("a control character in %q", &list)
		}
	})
}
