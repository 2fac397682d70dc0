package charlotte

import (
	"fmt"
	"strings"
	"testing"
)

// lettered makes a card of each letter.
func lettered(letters string) []card {
	var cards []card
	for _, letter := range letters {
		cards = append(cards, card{site: kind(letter)})
	}
	return cards
}

func letters(cards []card) string {
	var b strings.Builder
	for _, c := range cards {
		b.WriteRune(rune(c.site))
	}
	return b.String()
}

func TestRefill(t *testing.T) {
	// Each market has one row, and its first space is empty. Piles read upward.
	for _, test := range []struct {
		name     string
		piles    [3]string
		discards string
		want     string
	}{
		{"from the pile above", [3]string{"ab", "cd", "ef"}, "x", "b [a cd ef] x"},
		{"spare discards go to the empty pile", [3]string{"", "c", "e"}, "vwxyz", "v [xw zc ye] "},
		{"a lone discard fills the space", [3]string{"", "c", "e"}, "x", "x [ c e] "},
		{"halving rounds down", [3]string{"", "cdefg", "hi"}, "", "d [c efg hi] "},
		{"a pile emptied by refilling is restocked", [3]string{"a", "cd", "e"}, "", "a [c d e] "},
		{"an unfillable space stays empty", [3]string{"", "c", "e"}, "", "- [ c e] "},
	} {
		m := &market{spaces: []space{{}, {filled: true}, {filled: true}}, discards: lettered(test.discards)}
		for _, pile := range test.piles {
			m.piles = append(m.piles, lettered(pile))
		}
		m.refill()
		flipped := '-'
		if k := m.siteIn(0); k != none {
			flipped = rune(k)
		}
		piles := []string{letters(m.piles[0]), letters(m.piles[1]), letters(m.piles[2])}
		if got := fmt.Sprintf("%c %s %s", flipped, piles, letters(m.discards)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
