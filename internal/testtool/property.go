package testtool

import (
	"flag"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

var pinSeed = sync.OnceValue(func() error {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		return seed.Set("1")
	}
	return nil
})

// Property checks a property on the same inputs in every run, unless
// -rapid.seed asks for others.
func Property(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if err := pinSeed(); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, property)
}
