package charlotte

import (
	"slices"
	"strings"
	"testing"

	"kitpress/internal/diag"
)

// These decks are too small to pass the declarative rules, so no script reaches them.
func TestPolicyNeedsFourCardsOfItsOwn(t *testing.T) {
	const other = 1
	for _, test := range []struct {
		name string
		deck []card
		want string
	}{
		{"enough", []card{{0, 0}, {0, other}, {0, other}, {1, other}}, ""},
		{"one card for two needs", []card{{0, other}, {1, 0}, {1, other}}, "it needs 2 of Park, and the deck has 1"},
		{"behind a card that it needs", []card{{0, other}, {0, other}, {1, 0}},
			"only on the back of cards that it needs"},
		{"on no card", []card{{0, other}, {0, other}, {1, other}}, "no card carries it"},
	} {
		r := &rules{
			sites:    []site{{Title: "Park"}, {Title: "Shop"}},
			policies: []policy{{title: "Play", needs: [needsPerPolicy][]kind{{0}, {0}, {1}}}, other: {title: "Other"}},
			deck:     test.deck,
		}
		var list diag.List
		r.check(&list)
		got := slices.DeleteFunc(list.All(), func(d *diag.Diagnostic) bool {
			return strings.HasPrefix(d.Message, `"Other"`)
		})
		if (len(got) == 0) != (test.want == "") || len(got) > 0 && !strings.Contains(got[0].Message, test.want) {
			t.Errorf("%s: got %v, want %q", test.name, got, test.want)
		}
	}
}
