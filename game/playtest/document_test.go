package playtest_test

import (
	"math"
	"testing"

	"kitpress/game/model"
	"kitpress/game/playtest"
	"kitpress/internal/seed"
)

// Money comes in fifties. Bins of any other width would make an even spread look jagged.
func TestAnEvenSpreadIsDrawnLevel(t *testing.T) {
	p := &model.Playtest{}
	money := p.Amount("money", "Money", "coins")
	p.Lineups = []model.Lineup{{Name: "all", Play: func(_ *seed.Stream, r *model.Record) error {
		for i := range 60 {
			r.Add(money, 0, 50*i-500)
		}
		return nil
	}}}
	c := run(t, p, playtest.Options{Games: 2}).Document(1).Charts[0]
	mark, axis := c.Rows[0].Mark, c.Axis()
	for _, bin := range mark.Bins {
		if math.Abs(bin.Share-1/float64(len(mark.Bins))) > 1e-9 {
			t.Fatalf("got %v", mark.Bins)
		}
	}
	if axis.Along(mark.Value) != 0.5 || len(axis.Ticks) != 3 || axis.Ticks[2].Label != "2,000" {
		t.Errorf("the mean %v is on the axis %+v", mark.Value, axis)
	}
}

func TestBarsStartFromZeroAndHoldTheirIntervals(t *testing.T) {
	c := run(t, dice(1), playtest.Options{Games: 400}).Document(3).Charts[0]
	axis := c.Axis()
	if axis.From != 0 || axis.To < c.Rows[0].Mark.High || axis.Ticks[len(axis.Ticks)-1].Label != "60%" {
		t.Errorf("the mark %+v is on the axis %+v", c.Rows[0].Mark, axis)
	}
}
