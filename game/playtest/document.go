package playtest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"kitpress/game/model"
	"kitpress/game/playtest/chart"
)

// Document puts the report into words and charts.
func (r *Report) Document(players int) chart.Document {
	d := chart.Document{Facts: counted(r.Games, "game"), Findings: r.Findings, Notes: r.notes()}
	if len(r.Lineups) > 1 {
		d.Facts += fmt.Sprintf(" for each of %d line-ups", len(r.Lineups))
	}
	d.Facts += fmt.Sprintf(", %s, seed %d", counted(players, "player"), r.Seed)
	if r.Against != nil {
		d.Facts += ", against " + r.Against.Name
	}
	for _, m := range r.Measures {
		if c := r.chart(m); len(c.Rows) > 0 {
			d.Charts = append(d.Charts, c)
		}
	}
	return d
}

func (r *Report) notes() []chart.Note {
	bots, limits := chart.Note{Title: "The bots"}, chart.Note{Title: "What this cannot tell"}
	for _, lineup := range r.Lineups {
		bots.Items = append(bots.Items, chart.Item{Term: lineup.Name, Text: lineup.About})
	}
	for _, caveat := range r.Caveats {
		limits.Items = append(limits.Items, chart.Item{Text: caveat})
	}
	limits.Items = append(limits.Items, chart.Item{Text: "An interval allows for luck only: it says how these bots play, not how people will."})
	if len(r.With(model.Unsure)) > 0 {
		limits.Items = append(limits.Items, chart.Item{Text: "A claim is unsure when its interval lies across the aim. More games may settle it."})
	}
	return []chart.Note{bots, limits}
}

// chart draws a measure under every line-up, on one axis.
func (r *Report) chart(m *model.Measure) chart.Chart {
	c := chart.Chart{Title: m.Title, IsShare: m.IsRate, Columns: []string{"rate", "95% interval"}}
	if !m.IsRate {
		c.Columns = []string{"mean", "95% interval", "9 in 10 are"}
		if !strings.Contains(strings.ToLower(m.Title), strings.ToLower(m.Unit)) {
			c.Title += " (" + m.Unit + ")"
		}
	}
	if r.Against != nil {
		c.Columns = []string{c.Columns[0], c.Columns[1], "was", "change"}
	}
	scale := r.histogramOf(m)
	for _, lineup := range r.Lineups {
		figures := r.Results.Of(m.In(lineup.Name))
		if len(figures) > 0 && figures[0].Group != "" && len(r.Lineups) > 1 {
			c.Rows = append(c.Rows, chart.Row{Label: lineup.Name + " bots"})
		}
		for _, f := range figures {
			c.Rows = append(c.Rows, r.row(lineup.Name, f, scale))
		}
	}
	return c
}

func (r *Report) row(lineup string, f model.Figure, scale histogram) chart.Row {
	m, mark := f.Measure, scale.mark(f)
	row := chart.Row{Label: f.Group, Mark: mark, Cells: []string{m.Format(f.Mean), "unknown"}}
	if f.Group == "" {
		row.Label = lineup + " bots"
	}
	if low, high := f.Interval(); !math.IsInf(high, 0) {
		row.Cells[1] = m.Format(low) + " to " + m.Format(high)
	}
	switch d, isPaired := r.Against.find(lineup, f); {
	case isPaired && d.IsSignificant:
		change := strings.Replace(m.Format(d.Change()), "%", " pts", 1)
		if d.Change() > 0 {
			change = "+" + change
		}
		row.Was, row.StandsOut, row.Cells = scale.mark(d.Was), true, append(row.Cells, m.Format(d.Was.Mean), change)
	case isPaired && d.Change() == 0:
		row.Was, row.Cells = scale.mark(d.Was), append(row.Cells, m.Format(d.Was.Mean), "none")
	case isPaired:
		row.Was, row.Cells = scale.mark(d.Was), append(row.Cells, m.Format(d.Was.Mean), "noise")
	case r.Against != nil:
		row.Cells = append(row.Cells, "", "new")
	case !m.IsRate:
		row.Cells = append(row.Cells, count(f.Quantile(0.05))+" to "+count(f.Quantile(0.95)))
	}
	return row
}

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
	const mostBins, rare = 28, 0.002
	var figures []model.Figure
	for _, lineup := range r.Lineups {
		for _, f := range r.Results.Of(m.In(lineup.Name)) {
			figures = append(figures, f)
			if d, isPaired := r.Against.find(lineup.Name, f); isPaired {
				figures = append(figures, d.Was)
			}
		}
	}
	if figures = slices.DeleteFunc(figures, func(f model.Figure) bool { return len(f.Bins) == 0 }); len(figures) == 0 {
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
	width := step * ((most-least)/step/mostBins + 1)
	return histogram{least: least, step: step, width: width, bins: (most-least)/width + 1}
}

func (b histogram) mark(f model.Figure) *chart.Mark {
	mark := &chart.Mark{Value: f.Mean, Bins: make([]chart.Bin, b.bins)}
	mark.Low, mark.High = f.Interval()
	for i := range mark.Bins {
		from := float64(b.least+i*b.width) - float64(b.step)/2
		mark.Bins[i] = chart.Bin{From: from, To: from + float64(b.width)}
	}
	for _, bin := range f.Bins {
		if i := (bin.Value - b.least) / b.width; bin.Value >= b.least && i < b.bins {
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

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return count(n) + " " + noun + "s"
}
