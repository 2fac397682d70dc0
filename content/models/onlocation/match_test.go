package onlocation

import (
	"maps"
	"slices"
	"testing"

	"kitpress/internal/seed"
)

func (m *match) everyTactic() []strategy {
	cards := slices.Concat(m.deck, m.faceUp, m.discards, slices.Concat(m.hands...))
	for _, s := range m.board {
		cards = append(cards, s.tactic)
	}
	return cards
}

// playChecked plays a round, and holds it to the rules.
func playChecked(t *testing.T, m *match, p player, l leader) {
	t.Helper()
	round := len(m.board)
	var before [][]strategy
	for _, hand := range m.hands {
		before = append(before, slices.Clone(hand))
	}
	pitches, chosen := m.playRound(p, l)

	lead := round % m.players
	if len(pitches) != m.players-1 || !slices.Equal(m.hands[lead], before[lead]) {
		t.Fatalf("round %d: %d pitches, and the Leader's hand went from %v to %v", round, len(pitches), before[lead], m.hands[lead])
	}
	for i, tactic := range pitches {
		seat := (lead + 1 + i) % m.players
		if !slices.Contains(before[seat], tactic) || len(m.hands[seat]) != m.hand {
			t.Fatalf("round %d: seat %d played %d from %v, and holds %v", round, seat, tactic, before[seat], m.hands[seat])
		}
		if want := (space{m.conundrums[round], tactic, seat}); i == chosen && m.board[round] != want {
			t.Fatalf("round %d: the board shows %v, want %v", round, m.board[round], want)
		}
	}
	if len(m.faceUp) != m.pool || !maps.Equal(tally(m.everyTactic()), tally(m.tactics)) {
		t.Fatalf("round %d: Tactics were lost or made", round)
	}
}

func TestWholeGames(t *testing.T) {
	for players, want := range map[int]struct{ rounds, left int }{3: {6, 27}, 4: {8, 10}} {
		_, r := bundled(t, players)
		random := seed.Seed(players).Stream("games")
		for range 400 {
			p := seed.Pick(random, []player{rolePlayer{}, randomPlayer{}})
			l := seed.Pick(random, []leader{onMerit, byLot, fromMemory})
			m := deal(r, random)
			if len(tally(m.seats)) != players || slices.ContainsFunc(m.seats, func(role *role) bool { return role.minPlayers > players }) {
				t.Fatalf("%d players were dealt a Role twice, or one for more players", players)
			}
			for range want.rounds {
				playChecked(t, m, p, l)
			}
			if !m.isOver() || len(m.deck) != want.left || len(m.deck) != len(r.tactics)-r.tacticsNeeded() {
				t.Fatalf("%d players: over is %v with %d Tactics left, want %d", players, m.isOver(), len(m.deck), want.left)
			}
		}
	}
}

func TestTheSmallestDeckThatPassesLastsTheGame(t *testing.T) {
	_, r := bundled(t, 4)
	r.tactics = r.tactics[:49]
	m := deal(r, seed.Seed(1).Stream("games"))
	for !m.isOver() {
		playChecked(t, m, rolePlayer{}, onMerit)
	}
	if len(m.deck) != 0 {
		t.Errorf("%d Tactics are left of 49", len(m.deck))
	}
}

func TestRolePlayer(t *testing.T) {
	on := &issue{suits: []strategy{1, 2}}
	honest, troll := &role{strategies: []strategy{2, 3}}, &role{isTroll: true}
	for _, c := range []struct {
		name        string
		view        view
		pitch, draw int
	}{
		{"counts and suits", view{role: honest, hand: []strategy{1, 3, 2}, pool: []strategy{0, 3}}, 2, 1},
		{"counts", view{role: honest, hand: []strategy{0, 1, 3}, pool: []strategy{0, 1}}, 2, fromDeck},
		{"suits", view{role: honest, hand: []strategy{0, 1, 4}, pool: []strategy{2}}, 1, 0},
		{"trap", view{role: troll, key: key{4}, hand: []strategy{1, 4}, pool: []strategy{4, 1, 5}}, 1, 2},
	} {
		if pitch, draw := (rolePlayer{}).pitch(c.view, on), (rolePlayer{}).draw(c.view); pitch != c.pitch || draw != c.draw {
			t.Errorf("%s: pitches %d and draws %d, want %d and %d", c.name, pitch, draw, c.pitch, c.draw)
		}
	}
}
