package playtest_test

import (
	"strings"
	"testing"

	"kitpress/game/playtest"
	"kitpress/internal/limit"
)

func TestParseSweep(t *testing.T) {
	for text, want := range map[string]string{
		"hand=3..5": "3 4 5", "hand = 3, 5 ,8": "3 5 8", "hand=-1..0,many": "-1 0 many", "hand=0.5,1.5": "0.5 1.5",
		"hand": "", "=3": "", "hand=5..3": "", "hand=3,,4": "", "hand=1..2147483647": "", "hand=0.5..2": "",
	} {
		got := ""
		if s, err := playtest.ParseSweep(text); err == nil {
			got = strings.Join(s.Values, " ")
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}

func FuzzParseSweep(f *testing.F) {
	f.Add("hand=3..7,9")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := playtest.ParseSweep(text); err == nil && (len(s.Values) == 0 || len(s.Values) > limit.SweepValues) {
			t.Errorf("%d values", len(s.Values))
		}
	})
}
