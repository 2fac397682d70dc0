package value

import "kitpress/internal/limit"

// Bulk is the size of a value, with what it shares counted each time.
type Bulk struct {
	Nodes, Bytes int
	// Depth counts the lists and maps within each other.
	Depth int
}

// Bulk measures v. It stops once that is past limit.Values or limit.Nesting, since a
// list that holds another twice over can be vast at little cost.
func (v Value) Bulk() Bulk {
	var b Bulk
	b.add(&v, 0)
	return b
}

// IsOver reports whether the value is past a limit.
func (b *Bulk) IsOver() bool { return b.Nodes > limit.Values || b.Depth > limit.Nesting }

func (b *Bulk) add(v *Value, depth int) {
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
