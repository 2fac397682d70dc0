package main

import (
	"slices"
	"strings"
	"unicode/utf8"

	"kitpress/internal/playtest/chart"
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
		c.printWrapped("  "+string(f.Verdict)+strings.Repeat(" ", max(1, len("differs  ")-len(f.Verdict))), f.Claim+": "+f.Detail())
	}
}

func (c *console) printChart(each chart.Chart) {
	c.print("\n%s", each.Title)
	rows, axis, indent := [][]string{slices.Concat([]string{""}, each.Columns, []string{""})}, each.Axis(), ""
	for _, row := range each.Rows {
		cells := make([]string, len(rows[0]))
		if cells[0] = indent + row.Label; row.Mark == nil {
			cells[0], indent = row.Label, "  "
		}
		copy(cells[1:], row.Cells)
		cells[len(cells)-1] = row.Sketch(axis)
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
