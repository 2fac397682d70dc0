package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"kitpress/game/playtest/chart"
)

// printDocument writes a playtest's report, with the findings last, where the eye lands.
func (c *console) printDocument(title string, d chart.Document) {
	c.print("%s: %s", title, d.Facts)
	for _, each := range d.Charts {
		c.printChart(each)
	}
	for _, note := range d.Notes {
		c.print("\n%s", note.Title)
		for _, item := range note.Items {
			c.printWrapped("  - ", strings.TrimPrefix(item.Term+": "+item.Text, ": "))
		}
	}
	if len(d.Findings) > 0 {
		c.print("\nFindings")
	}
	for _, f := range d.Findings {
		c.printWrapped(fmt.Sprintf("  %-8s ", f.Verdict), f.Claim+": "+f.Detail())
	}
}

// printChart writes a chart as a table, with a sketch of each row's mark at its end.
func (c *console) printChart(each chart.Chart) {
	c.print("\n%s", each.Title)
	header := slices.Concat([]string{""}, each.Columns, []string{""})
	rows, axis, indent := [][]string{header}, each.Axis(), ""
	for _, row := range each.Rows {
		cells := make([]string, len(header))
		cells[0] = indent + row.Label
		// A row with no mark is a heading for those below it.
		if row.Mark == nil {
			cells[0], indent = row.Label, "  "
		}
		copy(cells[1:], row.Cells)
		cells[len(cells)-1] = row.Sparkline(axis)
		rows = append(rows, cells)
	}
	c.printTable("  ", rows)
}

// printWrapped writes a paragraph that hangs from a prefix.
func (c *console) printWrapped(prefix, text string) {
	const width = 100
	line := prefix
	for i, word := range strings.Fields(text) {
		switch {
		case i == 0:
			line += word
		case utf8.RuneCountInString(line+word) >= width:
			c.print("%s", line)
			line = strings.Repeat(" ", len(prefix)) + word
		default:
			line += " " + word
		}
	}
	c.print("%s", line)
}
