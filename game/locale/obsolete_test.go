package locale

import (
	"fmt"
	"testing"
)

// Each of a thousand texts has been edited in its place.
func BenchmarkClosest(b *testing.B) {
	old := newObsoleteEntries()
	for i := range 1000 {
		old.add(&Entry{
			Context: "cards.text", Source: fmt.Sprintf("Pay %d coins to sail on to the next harbour.", i),
			References: []string{fmt.Sprint("cards.csv:", i)}, Forms: []Form{{Text: "Payez."}},
		})
	}
	for b.Loop() {
		old.compared = 0
		for _, o := range old.all {
			k := o.key()
			k.source += " Draw."
			if old.closest(k, o.places) != o.Entry {
				b.Fatalf("%q has lost its translation", k.source)
			}
		}
	}
}
