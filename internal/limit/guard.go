package limit

import (
	"runtime"
	"runtime/metrics"

	"kitpress/internal/diag"
)

// A Guard stops a stage that keeps more memory than any game within the caps
// would. It is safe for concurrent use.
type Guard struct {
	room, ceiling uint64
}

// NewGuard allows what follows to keep some bytes more than are kept now.
func NewGuard(room uint64) Guard { return Guard{room, heapBytes() + room} }

// Check returns an error once the room is used up. It takes about a microsecond,
// so call it for each row, piece or block of input.
func (g Guard) Check(at diag.Span) error {
	// Garbage gets some slack, or a stage near its ceiling would collect at every call.
	if heapBytes() < g.ceiling+g.room/8 {
		return nil
	}
	runtime.GC()
	if heapBytes() < g.ceiling {
		return nil
	}
	return diag.Errorf(at, diag.Limit, "this needs more than %d MB of memory", g.room>>20)
}

func heapBytes() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
