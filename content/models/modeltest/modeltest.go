// Package modeltest gives the rule models' tests the games that are printed,
// and plays them.
package modeltest

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"kitpress/content"
	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/game/load"
	"kitpress/game/model"
	"kitpress/game/playtest"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
	"kitpress/templates"
)

// NoFaults stops the test if anything has been reported.
func NoFaults(tb testing.TB, list *diag.List) {
	tb.Helper()
	if list.Len() > 0 {
		tb.Fatal(list.String())
	}
}

// Game loads a bundled game, with settings overridden as by --set.
func Game(tb testing.TB, name string, set ...string) *game.Game {
	tb.Helper()
	return loadFrom(tb, content.FS, name, set)
}

// Parse loads a game from its YAML, which may extend a bundled game.
func Parse(tb testing.TB, yaml string) *game.Game {
	tb.Helper()
	return loadFrom(tb, withBundled{fstest.MapFS{"test/game.yaml": {Data: []byte(yaml)}}}, "test", nil)
}

// withBundled is the bundled games and some more files.
type withBundled struct{ more fs.FS }

func (w withBundled) Open(name string) (fs.File, error) {
	if file, err := content.FS.Open(name); err == nil {
		return file, nil
	}
	return w.more.Open(name)
}

func loadFrom(tb testing.TB, games fs.FS, name string, set []string) *game.Game {
	tb.Helper()
	var list diag.List
	g, _ := load.Game(load.Bundled(name), load.Options{Bundled: games, Press: templates.FS, Set: set}, &list)
	NoFaults(tb, &list)
	return g
}

// Kit resolves a game that has no faults. Its model may be nil, if it generates nothing.
func Kit(tb testing.TB, g *game.Game, m kit.Generator, s seed.Seed, players int) *kit.Kit {
	tb.Helper()
	var list diag.List
	k := kit.NewResolver(g, s, m).Resolve(players, &list)
	NoFaults(tb, &list)
	return k
}

// Rows decodes a table that has no faults.
func Rows[T any](tb testing.TB, k *kit.Kit, table string) []T {
	tb.Helper()
	var list diag.List
	rows := model.Rows[T](model.NewReader(k, &list), table)
	NoFaults(tb, &list)
	return rows
}

// Prepare seats the bots for a kit that has no faults.
func Prepare(tb testing.TB, player model.Player, k *kit.Kit) *model.Playtest {
	tb.Helper()
	var list diag.List
	p := player.Prepare(k, &list)
	NoFaults(tb, &list)
	return p
}

// Play has the line-ups that are named, or else the usual ones, play so many games.
func Play(tb testing.TB, p *model.Playtest, games int, bots ...string) *playtest.Report {
	tb.Helper()
	report, err := playtest.Run(tb.Context(), p, playtest.Options{Games: games, Seed: 1, Bots: bots})
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

// MustFail fails the test unless the report refutes a claim that starts with these words.
func MustFail(tb testing.TB, report *playtest.Report, claim string) {
	tb.Helper()
	failed := report.With(model.Fails)
	if !slices.ContainsFunc(failed, func(f playtest.Finding) bool { return strings.HasPrefix(f.Claim, claim) }) {
		tb.Errorf("%q is not among the failures %v", claim, failed)
	}
}
