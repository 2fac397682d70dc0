package value

import "kitpress/internal/limit"

// Size is the size of a value, with what it shares counted each time.
type Size struct {
	Nodes, Bytes int
	// Depth counts the lists and maps within each other.
	Depth int
}

// Size measures v. It stops once that is past limit.Values or limit.Nesting, since a
// list that holds another twice over can be vast at little cost.
func (v Value) Size() Size {
	var b Size
	b.add(&v, 0)
	return b
}

// IsOver reports whether the value is past a limit.
func (b *Size) IsOver() bool { return b.Nodes > limit.Values || b.Depth > limit.Nesting }

func (b *Size) add(v *Value, depth int) {
	if v.Kind != Text {
		depth++
	}
	b.Nodes, b.Bytes, b.Depth = b.Nodes+1, b.Bytes+len(v.Text), max(b.Depth, depth)
	for i := 0; i < len(v.List) && !b.IsOver(); i++ {
		b.add(&v.List[i], depth)
	}
	for i := 0; i < len(v.Map) && !b.IsOver(); i++ {
		b.add(&v.Map[i].Value, depth)
	}
}
