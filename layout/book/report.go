package book

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"kitpress/game/playtest/chart"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout"
	"kitpress/layout/element"
)

// A report is a playtest's document, being set.
type report struct{ document }

// Report draws a playtest's findings, and then its charts.
func Report(w *layout.Worker, d chart.Document, paper frame.Size, margin frame.Length, list *diag.List) []frame.Page {
	var faults diag.List
	r := &report{document{typesetter: newTypesetter(w, &faults), format: newFormat(paper, margin, 1, 1)}}
	r.overflows = element.NoOverflows // A label may be cut short.
	relocate := r.relocateFaults(w.Kit.Game.At)
	r.put("report-title", word("label", "PLAYTEST REPORT"), word("facts", capitalized(d.Facts)))
	r.addFindings(d.Findings)
	for _, note := range d.Notes {
		r.addHeading(note.Title)
		for _, item := range note.Items {
			r.space(1.2)
			r.put("report-note", word("term", item.Term), word("words", item.Text))
		}
	}
	r.addCharts(d.Charts)
	pages := r.paginate()
	drawn := r.drawPages(pages, GuideWord, len(pages))
	relocate()
	// No fault of looks is worth losing the figures for.
	for _, fault := range faults.All() {
		fault.Severity = diag.Warning
		list.Add(fault)
	}
	return drawn
}

func (r *report) addHeading(title string) {
	heading := r.across("report-heading", word("words", title))
	heading.bookmark = title
	r.space(7)
	r.add(heading)
	r.space(2)
	r.setBreak(keepWithPrevious)
}

func (r *report) addFindings(findings []chart.Finding) {
	for i, f := range findings {
		if i == 0 {
			r.addHeading("Findings")
		}
		r.space(1.5)
		r.put("report-finding", word("verdict", string(f.Verdict)), word("claim", f.Claim),
			word("detail", capitalized(f.Detail())))
	}
}

func capitalized(sentence string) string {
	_, size := utf8.DecodeRuneInString(sentence)
	return strings.ToUpper(sentence[:size]) + sentence[size:]
}

func (r *report) addCharts(charts []chart.Chart) {
	for i, c := range charts {
		if i == 0 {
			r.addHeading("Charts")
			r.put("report-key", field("keys", keysOf(charts)))
			r.setBreak(keepWithPrevious)
		}
		r.addChart(c)
	}
}

// keysOf explains the marks that some chart has.
func keysOf(charts []chart.Chart) value.Value {
	keys := value.OfList()
	add := func(mark, words string, has func(chart.Row) bool) {
		inRow := func(row chart.Row) bool { return row.Mark != nil && has(row) }
		if slices.ContainsFunc(charts, func(c chart.Chart) bool { return slices.ContainsFunc(c.Rows, inRow) }) {
			keys.List = append(keys.List, record(word("mark", mark), word("words", words)))
		}
	}
	add("interval", "95% interval", func(row chart.Row) bool { return row.Mark.Low < row.Mark.High })
	add("spread", "how often each value came up", func(row chart.Row) bool { return len(row.Mark.Bins) > 0 })
	add("mean", "mean", func(row chart.Row) bool { return len(row.Mark.Bins) > 0 })
	add("was", "the game compared with", func(row chart.Row) bool { return row.Was != nil })
	return keys
}

func (r *report) addChart(c chart.Chart) {
	axis, ticks := c.Axis(), value.OfList()
	for _, tick := range axis.Ticks {
		ticks.List = append(ticks.List, record(number("at", axis.Along(tick.Value)), word("label", tick.Label)))
	}
	shared := []value.Field{field("ticks", ticks), number("labels", labelWidth(c)), number("plot", plotWidth(c))}
	header := r.across("report-header",
		append(slices.Clip(shared), word("title", c.Title), field("cells", cellsOf(c, c.Columns)))...)
	start := len(r.strips)
	r.space(6)
	r.add(header)
	for i, row := range c.Rows {
		if i < 2 || i == len(c.Rows)-1 || c.Rows[i-1].Mark == nil {
			r.setBreak(keepWithPrevious)
		}
		fields := append(slices.Clip(shared), word("label", row.Label))
		var drawn strip
		if row.Mark == nil {
			drawn = r.across("report-group", fields...)
		} else {
			drawn = r.across("report-row", append(fields,
				number("height", rowHeight(c, row)), flag("stands_out", row.StandsOut),
				field("cells", cellsOf(c, row.Cells)),
				field("now", markOf(row.Mark, axis, row.Tallest())), field("was", markOf(row.Was, axis, row.Tallest())),
			)...)
		}
		drawn.header = &header
		r.add(drawn)
	}
	r.keepIfShort(start, r.body.H/3)
}

// columnWidth makes room for a column's longest text, at the widest digits.
func columnWidth(c chart.Chart, column int) float64 {
	const perCharacter, gap = 1.5, 4
	longest := len(c.Columns[column])
	for _, row := range c.Rows {
		if column < len(row.Cells) {
			longest = max(longest, len(row.Cells[column]))
		}
	}
	return float64(longest)*perCharacter + gap
}

// labelWidth is the same for most charts, so that their axes line up.
func labelWidth(c chart.Chart) float64 {
	const usual, wide, mostCharacters = 42, 60, 28
	isLong := func(row chart.Row) bool { return row.Mark != nil && len(row.Label) > mostCharacters }
	if slices.ContainsFunc(c.Rows, isLong) {
		return wide
	}
	return usual
}

// plotWidth is what the labels and the cells leave.
func plotWidth(c chart.Chart) float64 {
	const gap, least, most = 2, 30, 80
	width := float64(textWidth) - labelWidth(c) - gap
	for column := range c.Columns {
		width -= columnWidth(c, column)
	}
	return min(most, max(least, width))
}

func cellsOf(c chart.Chart, texts []string) value.Value {
	cells := value.OfList()
	for column, text := range texts {
		cells.List = append(cells.List, record(word("words", text), number("width", columnWidth(c, column))))
	}
	return cells
}

// rowHeight gives distributions more room than bars, and more when they are few.
func rowHeight(c chart.Chart, row chart.Row) float64 {
	switch {
	case len(row.Mark.Bins) > 0:
		return min(16, max(6.5, 36/float64(len(c.Rows))))
	case row.Was != nil:
		return 6
	}
	return 5
}

// markOf places a mark along an axis, from 0 to 1. Its bins are path data in a
// square of 100.
func markOf(m *chart.Mark, axis chart.Axis, tallest float64) value.Value {
	if m == nil {
		return value.Value{}
	}
	const leastGap, widest = 0.25, 10
	var bars strings.Builder
	for _, bin := range m.Bins {
		from, to, top := 100*axis.Along(bin.From), 100*axis.Along(bin.To), 100*(1-bin.Share/tallest)
		gap := max(leastGap, (to-from-widest)/2)
		if bin.Share > 0 {
			fmt.Fprintf(&bars, "M%.2f 100V%.2fH%.2fV100z", from+gap, top, to-gap)
		}
	}
	return record(
		number("at", axis.Along(m.Value)), number("low", axis.Along(m.Low)), number("high", axis.Along(m.High)),
		word("bars", bars.String()),
	)
}
