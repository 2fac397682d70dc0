package charlotte

import (
	"slices"
	"strings"
	"testing"

	"kitpress/content/models/modeltest"
)

// The rulebook's sums are made in YAML. Here the bots' scorer checks them.
func TestExampleIsALegalGameRightlyScored(t *testing.T) {
	for _, set := range []string{
		"", "turns=1 take=1", "turns=7", "city=2 turns=5", "city=3 turns=9 bonuses=0",
		"city=5 turns=15 bonuses=5", "city=6 turns=22 points.within=3 points.each=4",
	} {
		t.Run(set, func(t *testing.T) {
			k, r := resolve(t, modeltest.Game(t, "charlotte-future", strings.Fields(set)...), 1, 2)
			c := newCity(r.side, len(r.sites))
			for _, s := range modeltest.Rows[exampleSquare](t, k, "example-cards") {
				if c.open()&s.cell() == 0 {
					t.Fatalf("%v may not be built", s)
				}
				c.build(kind(indexOf(t, r.sites, s.Site, siteID)), s.cell())
			}
			held := modeltest.Rows[struct {
				Goal   struct{ ID string }
				Points int
			}](t, k, "example-policies")
			for _, line := range held {
				p := &r.policies[indexOf(t, r.policies, line.Goal.ID, policyID)]
				if want := r.pointsFor(c.standing(p)); line.Points != want {
					t.Errorf("%s scores %d, want %d", p.id, line.Points, want)
				}
			}
			bonuses := modeltest.Rows[struct {
				Bonus    string
				Points   int
				IsBeaten bool
			}](t, k, "example-bonuses")
			for _, line := range bonuses {
				b := &r.bonuses[indexOf(t, r.bonuses, line.Bonus, bonusID)]
				rival := c.tally(b)
				if line.IsBeaten {
					rival++
				}
				if want := b.pays(c.tally(b), rival); line.Points != want {
					t.Errorf("%s scores %d, want %d", b.id, line.Points, want)
				}
			}
			if picks := c.built.count() + len(held); picks != r.turns*r.take || len(bonuses) != r.inPlay {
				t.Errorf("it shows %d picks and %d bonuses", picks, len(bonuses))
			}
		})
	}
}

func TestExampleTakesOnlyWhatTheDeckHas(t *testing.T) {
	written := []street{{Sites: []string{"park", "park"}}, {Sites: []string{"gone", "shop"}}}
	var got []string
	for _, s := range layExample(written, supply{1, 1, 3}, []string{"park", "shop", "school"}) {
		got = append(got, s.Site)
	}
	if want := []string{"park", "school", "school", "shop", "school"}; !slices.Equal(got, want) {
		t.Errorf("laid %q, want %q", got, want)
	}
}

func TestBestThreeGivesEachNeedItsOwnCard(t *testing.T) {
	a, b := cellAt(1, 1), cellAt(2, 1)
	if got, want := (match{a | b, a, 0}).bestThree(), (match{b, a, 0}); got != want {
		t.Errorf("chose %v, want %v", got, want)
	}
}
