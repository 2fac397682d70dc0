package main

import (
	"github.com/spf13/cobra"

	"kitpress/internal/diag"
)

type checker struct {
	*console
	flags  printFlags
	format format
}

func checkCommand(c *console) *cobra.Command {
	ch := &checker{console: c}
	command := &cobra.Command{
		Use:   "check [GAME...]",
		Short: "Check a game's rules and layout, writing nothing",
		Long:  "Checks everything that build checks, layout included, and writes nothing.\nRules are checked at every number of players.",
		RunE:  ch.run,
	}
	ch.flags.add(command)
	ch.flags.addGuide(command)
	ch.flags.sheet.addAll(command)
	ch.format.add(command)
	return command
}

func (ch *checker) run(command *cobra.Command, targets []string) error {
	var list diag.List
	locations, err := ch.flags.resolve(ch.console, command, targets, &list)
	if err != nil {
		return err
	}
	passed, err := ch.flags.imposeAll(command.Context(), locations, &list)
	if err != nil {
		return err
	}
	verdict := ch.reportAs(ch.format, &list)
	if ch.format.isJSON() {
		return verdict
	}
	for _, e := range passed {
		ch.print("%s (%s): ok, %s on %s", e.Kit.Game.Name, e.Edition.Lang, diag.Count(copiesIn(e.Parts), "piece"), diag.Count(e.printing.Manifest.Pages, "page"))
	}
	return verdict
}
