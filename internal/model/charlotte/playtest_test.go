package charlotte

import (
	"slices"
	"testing"

	"kitpress/internal/model"
	"kitpress/internal/model/modeltest"
	"kitpress/internal/playtest"
)

func claims(report *playtest.Report, verdict model.Verdict) []string {
	return model.Each(report.With(verdict), func(f playtest.Finding) string { return f.Claim })
}

func TestBalance(t *testing.T) {
	g := bundledGame(t)
	for players, wantFailing := range map[int][]string{2: nil, 3: nil, 4: {evenSeats}} {
		k, r := resolve(t, g, 1, players)
		report := modeltest.Play(t, modeltest.Prepare(t, Model{}, k), 600)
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
	modeltest.MustFail(t, modeltest.Play(t, r.playtest(), 300), evenPolicies)
}

func BenchmarkTenThousandGames(b *testing.B) {
	p := bundled(b, 4).playtest()
	for b.Loop() {
		modeltest.Play(b, p, 10_000)
	}
}
