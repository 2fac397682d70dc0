package onlocation

import (
	"slices"
	"testing"

	"kitpress/content/models/modeltest"
	"kitpress/game/kit"
	"kitpress/game/model"
)

// rulebookBoard reads the game that the rulebook pictures, under the traps that it
// supposes, and says which cubes the picture marks as counting.
func rulebookBoard(t *testing.T, k *kit.Kit, r *rules) (board []space, keys []key, marked []bool) {
	t.Helper()
	turns := modeltest.Rows[struct {
		Conundrum, Tactic, Who string
		Counts                 bool
	}](t, k, "example")
	field := func(component, id, name string) string {
		v, _ := k.Component(component).Piece(id).Fields.Find(name)
		return v.Text
	}
	strategies := []string{"inform", "consent", "protect", "steer", "involve", "include"}
	for _, turn := range turns {
		board = append(board, space{
			issue:  r.issueNamed(field("conundrums", turn.Conundrum, "issue")),
			tactic: strategy(slices.Index(strategies, field("tactics", turn.Tactic, "strategy"))),
			seat:   slices.Index([]string{"Ana", "Ben", "Cleo"}, turn.Who),
		})
		marked = append(marked, turn.Counts)
	}
	cleo := make(key, len(r.keys[0]))
	cleo[r.issueNamed("privacy").index] = r.strategyNamed("Steer")
	cleo[r.issueNamed("access").index] = r.strategyNamed("Protect")
	// Cleo would win with the key that the others hold.
	other := slices.Clone(cleo)
	other[r.issueNamed("access").index] = r.strategyNamed("Include")
	return board, []key{other, other, cleo}, marked
}

func TestRulebookExample(t *testing.T) {
	k, r := bundled(t, 3)
	board, keys, marked := rulebookBoard(t, k, r)
	lawyer, local, troll := r.roleNamed("Lawyer"), r.roleNamed("Local Representative"), r.roleNamed("Troll")
	seats := []*role{lawyer, local, troll}
	for round, s := range board {
		if s.seat == round%3 {
			t.Errorf("round %d is won by its Leader", round+1)
		}
		if got := seats[s.seat].counts(s.tactic, s.issue, keys[s.seat]); got != marked[round] {
			t.Errorf("round %d counts: %v, but the picture says %v", round+1, got, marked[round])
		}
	}

	trapped := slices.Clone(board)
	trapped[4].tactic = r.strategyNamed("Protect")
	for _, c := range []struct {
		name  string
		seats []*role
		board []space
		cubes []int
		wins  []bool
	}{
		{"the Representative wins through the Lawyer", seats, board, []int{2, 1, 1}, []bool{true, true, false}},
		{"a winning Troll wins alone", seats, trapped, []int{2, 1, 2}, []bool{false, false, true}},
		{"an absent Lawyer helps nobody", []*role{r.roleNamed("Curator"), local, troll}, board, []int{1, 1, 1}, []bool{false, false, false}},
		{"a losing Lawyer helps nobody", seats, board[:5], []int{1, 1, 1}, []bool{false, false, false}},
	} {
		if v := score(c.seats, keys, c.board); !slices.Equal(v.cubes, c.cubes) || !slices.Equal(v.wins, c.wins) {
			t.Errorf("%s: cubes %v and wins %v, want %v and %v", c.name, v.cubes, v.wins, c.cubes, c.wins)
		}
	}
}

func TestWinsPassAlongAChainOfAllies(t *testing.T) {
	one := model.Placed[int]{Value: 1}
	first := &role{strategies: []strategy{0}, need: one}
	second := &role{need: one, also: first}
	third := &role{need: one, also: second}
	if v := score([]*role{third, second, first}, make([]key, 3), []space{{seat: 2}}); slices.Contains(v.wins, false) {
		t.Errorf("wins %v, want all three", v.wins)
	}
	if v := score([]*role{third, first}, make([]key, 3), []space{{seat: 1}}); v.wins[0] {
		t.Error("a win passed through a Role that was not dealt")
	}
}
