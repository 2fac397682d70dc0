package onlocation

import (
	"slices"
	"testing"

	"kitpress/content/models/modeltest"
	"kitpress/game/model"
)

func TestBalance(t *testing.T) {
	for players, used := range map[int]float64{3: 32, 4: 49} {
		_, r := bundled(t, players)
		report := modeltest.Play(t, r.playtest(), 10_000)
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
		"Knowing the last":      func(r *rules) { r.keys = append(slices.Repeat(r.keys[:1], 11), r.keys[1]) },
		"No seat":               func(r *rules) { r.rounds = 5 },
	} {
		_, r := bundled(t, 4)
		rig(r)
		modeltest.MustFail(t, modeltest.Play(t, r.playtest(), 2000), claim)
	}
}

func BenchmarkTenThousandGames(b *testing.B) {
	_, r := bundled(b, 4)
	for b.Loop() {
		modeltest.Play(b, r.playtest(), 10_000)
	}
}
