// Package testtool holds what tests share: outside programs, and seeded properties.
package testtool

import (
	"os"
	"os/exec"
	"testing"
)

// Need returns the path of a program. Without it the test is skipped, or fails
// when CI=true, where a skip would go unseen.
func Need(tb testing.TB, program string) string {
	tb.Helper()
	path, err := exec.LookPath(program)
	switch {
	case err == nil:
	case os.Getenv("CI") == "true":
		tb.Fatalf("%s is not installed", program)
	default:
		tb.Skipf("%s is not installed", program)
	}
	return path
}

// SkipIfShort spares the race detector a long test whose parallel work others repeat.
func SkipIfShort(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it is long")
	}
}
