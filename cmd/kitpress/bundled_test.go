package main

import (
	"bytes"
	"path/filepath"
	"testing"

	"kitpress/internal/press"
)

// mustRun runs a command in this process.
func mustRun(t *testing.T, args ...string) {
	t.Helper()
	var output bytes.Buffer
	if status := run(t.Context(), args, &output, &output); status != exitDone {
		t.Fatalf("kitpress %v: %v\n%s", args, status, &output)
	}
}

// Bundled games have no privileges: under another name, on disk, each gives the same pages.
func TestCopyOfBundledGameIsTheSame(t *testing.T) {
	for _, name := range press.Bundled() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			mustRun(t, "new", filepath.Join(dir, "copy"), "--from", name, "--copy")
			mustRun(t, "new", filepath.Join(dir, "child"), "--from", name)
			mustRun(t, "build", name, filepath.Join(dir, "copy"), filepath.Join(dir, "child"), "--out", dir, "--paper", "a4", "--strict")
			bundled := readFile(t, filepath.Join(dir, name+"-en-a4.pdf"))
			for _, other := range []string{"copy", "child"} {
				if readFile(t, filepath.Join(dir, other+"-en-a4.pdf")) != bundled {
					t.Errorf("the %s has other pages", other)
				}
			}
		})
	}
}
