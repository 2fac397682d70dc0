package main

import (
	"runtime"
	"syscall"
)

// Most systems give huge pages only to those who ask. Without them, a sixth of a
// build goes on being handed memory 4 KB at a time. The heap reuses what is freed here.
func init() {
	_ = syscall.Madvise(make([]byte, heapRoom), syscall.MADV_HUGEPAGE) // It is only advice.
	runtime.GC()
}
