// Package modeltest gives the rule models' tests the games that are printed.
package modeltest

import (
	"testing"

	"kitpress/content"
	"kitpress/internal/diag"
	"kitpress/internal/game"
	"kitpress/internal/load"
	"kitpress/templates"
)

// NoFaults stops the test if anything has been reported.
func NoFaults(tb testing.TB, list *diag.List) {
	tb.Helper()
	if list.Len() > 0 {
		tb.Fatal(list.String())
	}
}

// Game loads a bundled game or a file, with settings overridden as by --set.
func Game(tb testing.TB, target string, set ...string) *game.Game {
	tb.Helper()
	location, err := load.Locate(target, content.FS)
	if err != nil {
		tb.Fatal(err)
	}
	var list diag.List
	g, _ := load.Game(location, load.Options{Bundled: content.FS, Press: templates.FS, Set: set}, &list)
	NoFaults(tb, &list)
	return g
}
