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

// BenchmarkPlaytest plays 10,000 games with each of a game's usual line-ups.
func BenchmarkPlaytest(b *testing.B) {
	for _, name := range press.Bundled() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if status := run(b.Context(), []string{"playtest", name}, io.Discard, io.Discard); status != exitDone {
					b.Fatal(status)
				}
			}
		})
	}
}
