package press

import "testing"

func TestCommandLineIsQuoted(t *testing.T) {
	flags := Choices{"set": {"name=Ann's $5", "n=1"}}
	for system, want := range map[string]string{
		"linux":   `kitpress build './-my game' --set 'name=Ann'\''s $5' --set n=1`,
		"windows": `kitpress build './-my game' --set 'name=Ann''s $5' --set n=1`,
	} {
		if got := CommandLine(system, "build", "-my game", flags); got != want {
			t.Errorf("on %s: %s", system, got)
		}
	}
}
