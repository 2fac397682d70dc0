package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/internal/slug"
	"kitpress/layout/icon"
)

func iconsCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "icons [WORD]",
		Short: "List the built-in icons, or those with a word in their name",
		Long:  "Lists the built-in icons. Use one as `icon: NAME` in a template, or as <NAME> in any text.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, words []string) error {
			word := slug.Of(strings.Join(words, ""))
			var rows [][]string
			for _, name := range icon.Names() {
				if strings.Contains(name, word) {
					found, _ := icon.Find(name)
					rows = append(rows, []string{name, found.Set()})
				}
			}
			if len(rows) > 0 {
				c.printTable("", rows)
				return nil
			}
			if like := diag.Closest(word, icon.Names()); like != "" {
				return fmt.Errorf("no icon has %q in its name; did you mean %q?", word, like)
			}
			return fmt.Errorf("no icon has %q in its name", word)
		},
	}
}
