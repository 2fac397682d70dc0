package playtest

import (
	"math"

	"kitpress/game/model"
	"kitpress/game/playtest/chart"
)

// A histogram sorts the values of an amount into ranges of one width.
type histogram struct {
	// least is the first value of the first bin, and step the distance between
	// values that can occur, such as 50 for money.
	least, step int
	width, bins int
}

// histogramOf chooses bins that hold all but the rarest values of a measure. Each
// spans a whole number of steps, or some would be taller only for spanning more.
func (r *Report) histogramOf(m *model.Measure) histogram {
	const maxBins, rare = 28, 0.002
	var figures []model.Figure
	for _, lineup := range r.Lineups {
		for _, f := range r.Results.Of(m.In(lineup.Name)) {
			figures = append(figures, f)
			if d, isPaired := r.Against.find(lineup.Name, f); isPaired {
				figures = append(figures, d.Was)
			}
		}
	}
	if m.IsRate || len(figures) == 0 {
		return histogram{}
	}
	least, most, step := math.MaxInt, math.MinInt, 0
	for _, f := range figures {
		least, most = min(least, f.Quantile(rare)), max(most, f.Quantile(1-rare))
		for _, bin := range f.Bins {
			step = gcd(step, bin.Value-figures[0].Bins[0].Value)
		}
	}
	step = max(1, step)
	width := step * ((most-least)/step/maxBins + 1)
	return histogram{least: least, step: step, width: width, bins: (most-least)/width + 1}
}

func (h histogram) mark(f model.Figure) *chart.Mark {
	mark := &chart.Mark{Value: f.Mean, Bins: make([]chart.Bin, h.bins)}
	mark.Low, mark.High = f.Interval()
	for i := range mark.Bins {
		from := float64(h.least+i*h.width) - float64(h.step)/2
		mark.Bins[i] = chart.Bin{From: from, To: from + float64(h.width)}
	}
	for _, bin := range f.Bins {
		if i := (bin.Value - h.least) / h.width; bin.Value >= h.least && i < h.bins {
			mark.Bins[i].Share += float64(bin.Count) / float64(f.Count)
		}
	}
	return mark
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
