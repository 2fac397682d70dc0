package model_test

import (
	"math"
	"testing"

	"kitpress/game/model"
)

// rates makes the figures of independent trials.
func rates(rate model.Rate, trials int, means ...float64) []model.Figure {
	figures := make([]model.Figure, len(means))
	for i, p := range means {
		figures[i] = model.Figure{Measure: rate.Measure, Group: rate.Groups[i], Count: trials, Games: trials, Mean: p,
			Error: math.Sqrt(p * (1 - p) / float64(trials))}
	}
	return figures
}

func TestChecks(t *testing.T) {
	var p model.Playtest
	wins, length := p.Rate("wins", "Wins", "A", "B", "C"), p.Amount("length", "Length", "rounds")
	rounds := model.Figure{Measure: length.Measure, Count: 1000, Games: 1000, Mean: 5.8,
		Bins: []model.Bin{{Value: 3, Count: 200}, {Value: 6, Count: 600}, {Value: 8, Count: 200}}}
	results := model.Results{
		"even":   append(rates(wins, 10_000, 0.33, 0.34, 0.33), rounds),
		"skewed": append(rates(wins, 10_000, 0.45, 0.33, 0.22), rounds),
		"few":    append(rates(wins, 20, 0.45, 0.33, 0.22), rounds),
	}
	for _, c := range []struct {
		check    model.Check
		verdict  model.Verdict
		evidence string
	}{
		{model.Even(wins.In("even"), 0.04), model.Holds, "from A at 33% to B at 34%; the aim is 29.3% to 37.3%"},
		{model.Even(wins.In("skewed"), 0.04), model.Fails, "A at 45%, C at 22%; the aim is 29.3% to 37.3%"},
		{model.Even(wins.In("few"), 0.04), model.Unsure, "from C at 22% to A at 45%; the aim is 29.3% to 37.3%"},
		{model.Even(wins.In("absent"), 0.04), model.Skipped, ""},
		{model.Near(wins.In("skewed"), 0.5), model.Holds, "from C at 22% to A at 45%; the aim is 16.7% to 50%"},
		{model.Between(wins.In("skewed", 2), 0, 0.2), model.Fails, "C at 22%; the aim is at most 20%"},
		{model.Above(wins.In("skewed", 0), wins.In("even"), 0.05), model.Holds,
			"A at 45% with the skewed bots, against B at 34% with the even bots"},
		{model.Above(wins.In("skewed", 0), wins.In("skewed", 1), 0.2), model.Fails, "A at 45%, against B at 33%"},
		{model.Above(wins.In("few", 0), wins.In("few", 2), 0), model.Unsure, "A at 45%, against C at 22%"},
		{model.Median(length.In("even"), 5, 9), model.Holds, "typically 6 rounds, and nine times in ten from 3 to 8"},
		{model.Median(length.In("even"), 7, 9), model.Fails, "typically 6 rounds, and nine times in ten from 3 to 8"},
		{model.Show(wins.In("skewed", 0, 1)), model.Noted, "A at 45%, B at 33%"},
	} {
		if verdict, evidence := c.check(results); verdict != c.verdict || evidence != c.evidence {
			t.Errorf("got %s, %q; want %s, %q", verdict, evidence, c.verdict, c.evidence)
		}
	}
}

// Wilson's interval is 0.4038 to 0.5962 for 50 in 100, and 0 to 0.2775 for none in 10.
func TestIntervalOfARate(t *testing.T) {
	rate := new(model.Playtest).Rate("rate", "Rate")
	for _, c := range []struct {
		trials          int
		mean, low, high float64
	}{{100, 0.5, 0.4038, 0.5962}, {10, 0, 0, 0.2775}} {
		low, high := rates(rate, c.trials, c.mean)[0].Interval()
		if math.Abs(low-c.low) > 1e-4 || math.Abs(high-c.high) > 1e-4 {
			t.Errorf("%+v: got %v to %v", c, low, high)
		}
	}
}

func TestNumber(t *testing.T) {
	for v, want := range map[float64]string{0: "0", -0.01: "0", 100: "100", 1234567.26: "1,234,567.3",
		-4170: "-4,170"} {
		if got := model.Number(v, 1); got != want {
			t.Errorf("%v is written %q", v, got)
		}
	}
}
