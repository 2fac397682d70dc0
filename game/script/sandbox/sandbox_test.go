package sandbox

import (
	"fmt"
	"strings"
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

func runMetered(source string) (starlark.StringDict, error) {
	p, err := Compile("a.star", func(name string) (*diag.File, error) { return diag.NewFile(name, source), nil })
	if err != nil {
		return nil, err
	}
	m, err := p.Start(limit.NewGuard(limit.ScriptBytes))
	return m.Globals, err
}

// The meter must change nothing but what is too large.
func FuzzRewriteKeepsTheMeaning(f *testing.F) {
	for _, source := range []string{
		"a = [1]; b = a; a += [2]; a *= 2; x = (a, b)",
		"n = []\ndef at():\n  n.append(1)\n  return 0\nd = [[5]]\nd[at()][at()] *= 3\nd[at()][at()] %= 4\nx = (d, n)",
		"(a, [b, c]), d = (1, (2, 3)), 4; x = a - b * c // d % 3 | 8 & 9 ^ 2 << 1",
		"def f(a, b = 2 * 3, *c, d = 1, **e): return a, b, c, d, e\nx = f(*[1, 2, 3], d = 'a' + 'b', **{'z': -1})",
		"x = {k: [i for i in range(k) if i not in (1,)] for k in range(4)}[3][::-1]",
		"s = set([1]); t = s; s |= set([2]); d = {1: 2}; e = d; d |= {3: 4}; x = (s, t, d, e, 1 in s, 'a' in 'cat')",
		"x = '%d %s' % (1, 'a'), ','.join(['a', 'b']).split(','), sorted([2, 1], key = {1: 0, 2: -1}.get), str('a'.upper)",
		"x = 1 if not [] and (None or 2) > 1 else (lambda y = 3: y)()",
	} {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		got, err := runMetered(source)
		if err != nil && diag.From(err, diag.Span{}, diag.Script).Code == diag.Limit {
			t.Skip("too large to run unmetered")
		}
		options := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}
		want, errPlain := starlark.ExecFileOptions(options, &starlark.Thread{Print: func(*starlark.Thread, string) {}}, "a.star", source, nil)
		// The sandbox has functions that plain Starlark lacks.
		if errPlain == nil && (err != nil || fmt.Sprint(got["x"]) != fmt.Sprint(want["x"])) {
			t.Errorf("x is %v (%v), want %v", got["x"], err, want["x"])
		}
	})
}

func TestANulDoesNotEndTheScript(t *testing.T) {
	if _, err := runMetered("x = 1\n\x00\nx = 2"); err == nil || !strings.Contains(err.Error(), "NUL") {
		t.Errorf("got %v", err)
	}
}
