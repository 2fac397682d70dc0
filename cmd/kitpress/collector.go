package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector lets the heap grow freely while it is small, so that most kits
// are built with no collection at all, and keeps a large one close to what it
// holds. A GOGC in the environment is left to rule.
func paceCollector() {
	const (
		freeHeap = 64 << 20
		// leastHeap is what the runtime takes the heap to hold before it has looked.
		leastHeap   = 4 << 20
		leastGrowth = 30
	)
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(leastGrowth, int(100*freeHeap/max(live[0].Value.Uint64(), leastHeap))-100))
	// Nothing refers to this, so the next collection calls back.
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{})
}
