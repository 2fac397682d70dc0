package charlotte

import (
	"slices"
	"testing"

	"kitpress/internal/seed"
)

// A referee watches a bot, and judges its moves without the table's help.
type referee struct {
	bot
	t *testing.T
}

func (r referee) pick(t *table, seat int, legal []pick) pick {
	p, chosen := t.seats[seat], r.bot.pick(t, seat, legal)
	if chosen.square == 0 {
		if shown := t.market.policyOn(chosen.from); shown == none || slices.Contains(p.policies, shown) {
			r.t.Fatalf("took policy %d, holding %v", shown, p.policies)
		}
		return chosen
	}
	built := lotsOf(p.city.built)
	if t.market.siteIn(chosen.from) == none || len(built) > 0 && !mayBuild(built, lotsOf(chosen.square)[0], t.side) {
		r.t.Fatalf("built on %v, beside %v", lotsOf(chosen.square), built)
	}
	return chosen
}

func (r referee) discard(t *table, seat int, spaces []int) int {
	chosen := r.bot.discard(t, seat, spaces)
	if t.market.siteIn(chosen) == none {
		r.t.Fatal("discarded from an empty space")
	}
	return chosen
}

// cardsInPlay counts the cards in the market and in front of the players.
func (t *table) cardsInPlay() int {
	n := len(t.market.discards) + len(t.filledSpaces()) + len(slices.Concat(t.market.piles...))
	for _, p := range t.seats {
		n += len(p.policies) + p.city.built.count()
	}
	return n
}

func TestWholeGamesKeepTheRules(t *testing.T) {
	for players := 2; players <= 4; players++ {
		r, random := bundled(t, players), seed.Seed(1).Stream("games")
		for range 60 {
			var bots []bot
			for range players {
				bots = append(bots, referee{seed.Pick(random, []bot{randomBot{}, &greedyBot{}, &blockerBot{}}), t})
			}
			game, turns := newTable(r, random), 0
			game.play(bots, func() bool {
				turns++
				return game.cardsInPlay() == 90
			})
			if cards := game.cardsInPlay(); turns != r.turns*players || cards != 90 || len(game.faces) != 3 {
				t.Fatalf("%d players: %d turns, %d cards and %d bonuses", players, turns, cards, len(game.faces))
			}
			for seat, p := range game.seats {
				if picks := len(p.policies) + p.city.built.count() + game.lostPicks[seat]; picks != 2*r.turns {
					t.Fatalf("seat %d had %d picks", seat, picks)
				}
			}
		}
	}
}

func TestDiscardsDependOnThePlayers(t *testing.T) {
	for players, want := range map[int]int{2: 2, 3: 1, 4: 1} {
		game := newTable(bundled(t, players), seed.Seed(1).Stream("game"))
		game.turn(0, randomBot{})
		if got := len(game.market.discards); got != want || len(game.filledSpaces()) != 6 {
			t.Errorf("%d players discard %d and leave %d sites, want %d and 6", players, got, len(game.filledSpaces()),
				want)
		}
	}
}

// firstBot takes a policy whenever it may.
type firstBot struct{ randomBot }

func (firstBot) pick(_ *table, _ int, legal []pick) pick { return legal[0] }

func TestSecondPickMayTakeAnUncoveredPolicy(t *testing.T) {
	game := newTable(bundled(t, 2), seed.Seed(1).Stream("game"))
	game.market.piles[0] = append(game.market.piles[0], card{policy: 7}, card{policy: 4})
	game.turn(0, firstBot{})
	if got := game.seats[0].policies; !slices.Equal(got, []int{4, 7}) {
		t.Errorf("took %v", got)
	}
}

func TestGreedyJoinsItsPolicyAndTheBlockerPreventsIt(t *testing.T) {
	r := bundled(t, 2)
	game := newTable(r, seed.Seed(1).Stream("game"))
	healthy := indexOf(t, r.policies, "healthy", policyID)
	game.seats[1] = player{city: drawn(t, r, "OS CAC UTIL UTIL"), policies: []int{healthy}}
	for i := range game.market.spaces {
		game.market.spaces[i].card.site = kind(indexOf(t, r.sites, "utilities", siteID))
	}
	game.market.spaces[4].card.site = kind(indexOf(t, r.sites, "healthy-food", siteID))

	if got := new(blockerBot).discard(game, 0, game.filledSpaces()); got != 4 {
		t.Errorf("the blocker discards space %d, want 4", got)
	}
	game.apply(1, new(greedyBot).pick(game, 1, game.legalPicks(1)))
	if got := game.seats[1].city.standing(&r.policies[healthy]); got != joined {
		t.Errorf("greedy leaves its policy at %d", got)
	}
}
