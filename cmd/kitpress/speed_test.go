package main

import (
	"io"
	"testing"

	"kitpress/press"
)

// BenchmarkBundled is for profiles. It keeps fonts parsed between builds, so
// the figures in the manual come from ../../bench, which times whole processes.
func BenchmarkBundled(b *testing.B) {
	for _, name := range press.Bundled() {
		b.Run(name, func(b *testing.B) {
			out := b.TempDir()
			for b.Loop() {
				if status := run(b.Context(), []string{"build", name, "--out", out}, io.Discard, io.Discard); status != exitDone {
					b.Fatal(status)
				}
			}
		})
	}
}
