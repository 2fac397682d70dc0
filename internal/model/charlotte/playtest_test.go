package charlotte

import (
	"slices"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/model"
	"kitpress/internal/playtest"
)

func run(tb testing.TB, p *model.Playtest, games int) *playtest.Report {
	tb.Helper()
	report, err := playtest.Run(tb.Context(), p, playtest.Options{Games: games, Seed: 1})
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func claims(report *playtest.Report, verdict model.Verdict) []string {
	return names(report.With(verdict), func(f playtest.Finding) string { return f.Claim })
}

func TestBalance(t *testing.T) {
	g := bundledGame(t)
	for players, wantFailing := range map[int][]string{2: nil, 3: nil, 4: {evenSeats}} {
		var list diag.List
		k, r := resolve(t, g, 1, players)
		report := run(t, Model{}.Prepare(k, &list), 600)
		if holding := claims(report, model.Holds); !slices.Contains(holding, evenPolicies) || !slices.Contains(holding, skillWins) {
			t.Errorf("%d players: only %q hold", players, holding)
		}
		if failing := claims(report, model.Fails); !slices.Equal(failing, wantFailing) {
			t.Errorf("%d players: %q fail, want %q", players, failing, wantFailing)
		}
		if explained := r.dryDeck() != ""; explained != (players == 4) {
			t.Errorf("%d players: the deck is said to run dry: %t", players, explained)
		}
		if mean := report.Figure("greedy", "score", "").Mean; mean < 60 || mean > 72 {
			t.Errorf("%d players: greedy scores %.1f", players, mean)
		}
	}
}

func TestRiggedPolicyIsCaught(t *testing.T) {
	r := bundled(t, 3)
	// A policy that needs three of the five Transit cards is rarely met.
	transit := []kind{kind(indexOf(t, r.sites, "transit", siteID))}
	r.policies[0].needs = [needsPerPolicy][]kind{transit, transit, transit}
	if failing := claims(run(t, r.playtest(), 300), model.Fails); !slices.Contains(failing, evenPolicies) {
		t.Errorf("only %q fail", failing)
	}
}

func BenchmarkTenThousandGames(b *testing.B) {
	p := bundled(b, 4).playtest()
	for b.Loop() {
		run(b, p, 10_000)
	}
}
