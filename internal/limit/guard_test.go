package limit

import (
	"runtime"
	"testing"

	"kitpress/internal/diag"
)

func TestGuardCountsWhatIsKept(t *testing.T) {
	const room = 16 << 20
	at := diag.NewFile("game.yaml", "").At(3, 0)
	before := make([]byte, 2*room)
	runtime.GC()
	guard := NewGuard(room)
	blocks := make([][]byte, 2)
	for range 20 {
		blocks[0] = make([]byte, room/2)
		if err := guard.Check(at); err != nil {
			t.Fatalf("garbage, or what was kept before, counts: %v", err)
		}
	}
	blocks[1] = make([]byte, room)
	if err := guard.Check(at); err == nil || err.Error() != "game.yaml:3: this needs more than 16 MB of memory" {
		t.Errorf("got %v", err)
	}
	runtime.KeepAlive(before)
	runtime.KeepAlive(blocks)
}
