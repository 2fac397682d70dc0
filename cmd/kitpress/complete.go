package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/game/load"
	"kitpress/internal/diag"
	"kitpress/press"
)

// addCompletions teaches the shells what each command's arguments and flags take.
func addCompletions(root *cobra.Command) {
	words := func(choices ...string) cobra.CompletionFunc {
		return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
	}
	folders := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	byFlag := map[string]cobra.CompletionFunc{
		"paper":     words("a4", "letter", "a3", "legal", "tabloid"),
		"backs":     words("duplex", "fold", "separate", "none"),
		"flip":      words("long", "short"),
		"ink":       words("full", "low"),
		"format":    words("text", "json"),
		"seed":      words("random"),
		"delimiter": words("comma", "semicolon", "tab", "none"),
		"encoding":  words("utf-8", "windows-1252", "cp850", "macintosh", "shift_jis"),
		"since":     cobra.FixedCompletions([]string{"json"}, cobra.ShellCompDirectiveFilterFileExt),
		"out":       folders,
		"root":      folders,
		"from":      completeGame,
		"against":   completeGame,
		"lang":      fromGame(cobra.ShellCompDirectiveNoFileComp, languageNames),
		"only":      fromGame(cobra.ShellCompDirectiveNoFileComp, partNames),
		"set":       fromGame(cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveNoSpace, settingNames),
	}
	for command := range commandsOf(root) {
		if strings.Contains(command.Use, "GAME") {
			command.ValidArgsFunction = completeGame
		}
		for flag, complete := range byFlag {
			if command.Flags().Lookup(flag) != nil {
				// It fails only for a flag that is missing or has its completion.
				_ = command.RegisterFlagCompletionFunc(flag, complete)
			}
		}
	}
}

// completeGame offers the bundled games. When none fits, the shell offers files.
func completeGame(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return startingWith(typed, press.Bundled()), cobra.ShellCompDirectiveDefault
}

func startingWith(typed string, names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, typed) })
}

// fromGame offers names from the game on the command line, after the last comma.
func fromGame(directive cobra.ShellCompDirective, names func(*press.Job) []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, targets []string, typed string) ([]string, cobra.ShellCompDirective) {
		var ignored diag.List
		locations, _ := locateAll(targets, &ignored)
		if len(locations) == 0 {
			return nil, directive
		}
		job, _ := press.Open(locations[0], press.Setup{}, &ignored)
		if job == nil {
			return nil, directive
		}
		var choices []string
		for _, name := range names(job) {
			choices = append(choices, typed[:strings.LastIndex(typed, ",")+1]+diag.Printable(name))
		}
		return startingWith(typed, choices), directive
	}
}

func languageNames(job *press.Job) []string { return append(job.Languages(), "all", "pseudo") }

func partNames(job *press.Job) []string {
	var names []string
	for _, component := range job.Kit.Components {
		names = append(names, component.ID)
	}
	if job.Kit.Game.Rulebook != nil {
		names = append(names, "rulebook")
	}
	return names
}

func settingNames(job *press.Job) []string {
	var names []string
	for _, setting := range load.Flatten(job.Kit.Settings) {
		names = append(names, setting.Name+"=")
	}
	return names
}
