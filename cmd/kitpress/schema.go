package main

import (
	"github.com/spf13/cobra"

	"kitpress/press/schema"
)

func schemaCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Write the JSON Schema with which editors complete and explain a game's keys",
		Example: "  kitpress schema > " + schema.FileName,
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			text, err := schema.JSON()
			if err == nil {
				_, err = c.out.Write(text)
			}
			return err
		},
	}
}
