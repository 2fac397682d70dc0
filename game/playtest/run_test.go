package playtest_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"kitpress/game/model"
	"kitpress/game/playtest"
	"kitpress/internal/limit"
	"kitpress/internal/seed"
)

// dice is a game in which three players roll a die, and the first adds a head start.
func dice(headStart int) *model.Playtest {
	p := &model.Playtest{Caveats: []string{"Dice have no nerves."}}
	wins := p.Rate("wins", "Wins by seat", model.Seats(3)...)
	roll := p.Amount("roll", "Rolls", "pips")
	play := func(sides int) func(*seed.Stream, *model.Record) error {
		return func(random *seed.Stream, r *model.Record) error {
			scores := []int{headStart, 0, 0}
			for seat := range scores {
				scores[seat] += random.Between(1, sides)
				r.Add(roll, 0, scores[seat])
			}
			r.Wins(wins, scores)
			return nil
		}
	}
	p.Lineups = []model.Lineup{
		{Name: "six", About: "Everyone rolls a six-sided die.", Play: play(6)},
		{Name: "twenty", About: "Everyone rolls a twenty-sided die.", OnRequest: true, Play: play(20)},
	}
	p.Tests = []model.Test{
		{Claim: "No seat is favoured", Check: model.Even(wins.In("six"), 0.05), Cause: "Seat 1 starts ahead."},
		{Claim: "Big dice roll higher", Check: model.Above(roll.In("twenty"), roll.In("six"), 0)},
	}
	return p
}

// solo is a playtest with one rate and one line-up.
func solo(play func(*seed.Stream, *model.Record, model.Rate) error) *model.Playtest {
	p := &model.Playtest{}
	rate := p.Rate("rate", "Rate")
	p.Lineups = []model.Lineup{{Name: "solo", Play: func(s *seed.Stream, r *model.Record) error {
		return play(s, r, rate)
	}}}
	return p
}

func run(t *testing.T, p *model.Playtest, o playtest.Options) *playtest.Report {
	t.Helper()
	report, err := playtest.Run(t.Context(), p, o)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestFiguresMatchTheory(t *testing.T) {
	report := run(t, dice(0), playtest.Options{Games: 20_000})
	roll := report.Figure("six", "roll", "")
	deviation := math.Sqrt(35.0 / 12)
	if math.Abs(roll.Mean-3.5) > 0.03 || math.Abs(roll.Deviation-deviation) > 0.02 ||
		math.Abs(roll.Error*math.Sqrt(60_000)-deviation) > 0.03 {
		t.Errorf("a die has mean %v, deviation %v and error %v", roll.Mean, roll.Deviation, roll.Error)
	}
	if roll.Count != 60_000 || roll.Games != 20_000 || len(roll.Bins) != 6 || roll.Quantile(0.25) != 2 {
		t.Errorf("got %+v", roll)
	}
	total := 0.0
	for _, seat := range model.Seats(3) {
		total += report.Figure("six", "wins", seat).Mean
	}
	if math.Abs(total-1) > 1e-9 {
		t.Errorf("with ties split, wins add up to %v", total)
	}
}

// Ten copies of one coin toss must count for no more than the toss.
func TestIntervalsCoverTheTruth19TimesIn20(t *testing.T) {
	const runs, chance = 400, 0.3
	p := solo(func(s *seed.Stream, r *model.Record, rate model.Rate) error {
		heads := s.Chance(chance)
		for range 10 {
			r.Count(rate, 0, heads)
		}
		return nil
	})
	covered := 0
	for s := range seed.Seed(runs) {
		low, high := run(t, p, playtest.Options{Games: 200, Seed: s}).Figure("solo", "rate", "").Interval()
		if low <= chance && chance <= high {
			covered++
		}
	}
	if covered < runs*92/100 || covered > runs*98/100 {
		t.Errorf("%d of %d intervals hold the true rate", covered, runs)
	}
}

func TestCoresChangeNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	p, o := dice(0), playtest.Options{Games: 3000, Seed: 7}
	one := run(t, p, o)
	runtime.GOMAXPROCS(8)
	if many := run(t, p, o); !reflect.DeepEqual(one.Results, many.Results) {
		t.Error("eight cores give other figures than one")
	}
	if o.Seed++; reflect.DeepEqual(one.Results, run(t, p, o).Results) {
		t.Error("another seed gives the same figures")
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		headStart, games int
		want             model.Verdict
	}{{0, 5000, model.Holds}, {0, 20, model.Unsure}, {1, 5000, model.Fails}} {
		findings := run(t, dice(c.headStart), playtest.Options{Games: c.games}).Findings
		if len(findings) != 1 || findings[0].Verdict != c.want || (findings[0].Cause != "") != (c.want == model.Fails) {
			t.Errorf("%+v: got %#v", c, findings)
		}
	}
}

func TestChoosingBots(t *testing.T) {
	report := run(t, dice(0), playtest.Options{Games: 2000, Bots: []string{playtest.AllBots}})
	if len(report.With(model.Holds)) != 2 {
		t.Errorf("all bots find %v", report.Findings)
	}
	report = run(t, dice(0), playtest.Options{Games: 10, Bots: []string{"twenty"}})
	if len(report.Lineups) != 1 || len(report.Findings) != 0 {
		t.Errorf("one line-up finds %v", report.Findings)
	}
	if _, err := playtest.Run(t.Context(), dice(0), playtest.Options{Games: 10, Bots: []string{"sux"}}); err == nil {
		t.Error("unknown bots were accepted")
	}
}

func TestLimitOnGames(t *testing.T) {
	for games, ok := range map[int]bool{-1: false, 1: true, limit.PlaytestGames: true, limit.PlaytestGames + 1: false} {
		if err := (playtest.Options{Games: games}).Check(); (err == nil) != ok {
			t.Errorf("%d games: %v", games, err)
		}
	}
}

func TestLimitOnTurns(t *testing.T) {
	for turns, counted := range map[int]int{limit.PlaytestTurns: 3, limit.PlaytestTurns + 1: 0} {
		report := run(t, solo(func(_ *seed.Stream, r *model.Record, rate model.Rate) error {
			for turn := 0; turn < turns && r.Turn(); turn++ {
				if turn == 0 {
					r.Count(rate, 0, true)
				}
			}
			return nil
		}), playtest.Options{Games: 3})
		got := report.Figure("solo", "rate", "").Games
		if got != counted || (len(report.With(model.Fails)) == 1) != (counted == 0) {
			t.Errorf("games of %d turns: %d counted, and %v", turns, got, report.Findings)
		}
	}
}

func TestABrokenGameEndsTheRun(t *testing.T) {
	lost := errors.New("a coin went missing")
	_, err := playtest.Run(t.Context(), solo(func(*seed.Stream, *model.Record, model.Rate) error {
		return lost
	}), playtest.Options{Games: 500})
	if !errors.Is(err, lost) || !strings.HasPrefix(err.Error(), "game 1 ") {
		t.Errorf("got %v", err)
	}
	stray := solo(func(_ *seed.Stream, r *model.Record, rate model.Rate) error {
		r.Count(rate, 1, true)
		return nil
	})
	if _, err := playtest.Run(t.Context(), stray, playtest.Options{Games: 1}); err == nil {
		t.Error("a group that does not exist was recorded")
	}
}

func TestProgressAndCancellation(t *testing.T) {
	last := 0
	run(t, dice(0), playtest.Options{Games: 1000, Bots: []string{"six", "twenty"}, Progress: func(done, total int) {
		if done <= last || total != 2000 {
			t.Errorf("%d of %d after %d", done, total, last)
		}
		last = done
	}})
	if last != 2000 {
		t.Errorf("progress ended at %d", last)
	}
	ctx, cancel := context.WithCancel(t.Context())
	endless := solo(func(*seed.Stream, *model.Record, model.Rate) error {
		cancel()
		return nil
	})
	_, err := playtest.Run(ctx, endless, playtest.Options{Games: limit.PlaytestGames})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
