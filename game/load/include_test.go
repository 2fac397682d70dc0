package load

import (
	"fmt"
	"testing"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

func BenchmarkJoin(b *testing.B) {
	l := loader{list: new(diag.List)}
	parts := make([]value.Value, 1000)
	for i := range parts {
		text := fmt.Sprintf("components: {cards: {items: [{id: a%d}]}, deck%[1]d: {}}", i)
		parts[i], _ = ParseYAML("f", []byte(text), l.list)
	}
	for b.Loop() {
		l.join(parts, "")
	}
}
