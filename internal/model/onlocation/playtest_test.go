package onlocation

import (
	"slices"
	"strings"
	"testing"

	"kitpress/internal/model"
	"kitpress/internal/playtest"
)

func run(tb testing.TB, r *rules, games int) *playtest.Report {
	tb.Helper()
	report, err := playtest.Run(tb.Context(), r.playtest(), playtest.Options{Games: games, Seed: 1})
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func TestBalance(t *testing.T) {
	for players, used := range map[int]float64{3: 32, 4: 49} {
		_, r := bundled(t, players)
		report := run(t, r, 10_000)
		if doubts := report.With(model.Fails, model.Unsure); len(doubts) > 0 {
			t.Errorf("%d players: %v", players, doubts)
		}
		if got := report.Figure(merit, "tactics-used", "").Mean; got != used {
			t.Errorf("%d players draw %v Tactics, want %v", players, got, used)
		}
		if got := report.Figure(lottery, "no-winner", "").Mean; got < 0.55 {
			t.Errorf("%d players: only %v of random games have no winner, so Roles hardly matter", players, got)
		}
	}
}

func TestRiggedGamesAreCaught(t *testing.T) {
	for claim, rig := range map[string]func(*rules){
		"The Troll is a threat": func(r *rules) { r.roleNamed("Troll").need.Value = 1 },
		"Every honest Role":     func(r *rules) { r.roleNamed("Curator").need.Value = 3 },
		"No seat":               func(r *rules) { r.rounds = 5 },
	} {
		_, r := bundled(t, 4)
		rig(r)
		failed := run(t, r, 2000).With(model.Fails)
		if !slices.ContainsFunc(failed, func(f playtest.Finding) bool { return strings.HasPrefix(f.Claim, claim) }) {
			t.Errorf("%q should fail; the failures are %v", claim, failed)
		}
	}
}

// BenchmarkPlaytest plays 10,000 games with each line-up.
func BenchmarkPlaytest(b *testing.B) {
	_, r := bundled(b, 4)
	for b.Loop() {
		run(b, r, 10_000)
	}
}
