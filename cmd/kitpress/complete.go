package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"kitpress/internal/diag"
	"kitpress/layout/fonts"
	"kitpress/press"
)

// addCompletions teaches the shells what a command's arguments and flags take.
func addCompletions(command *cobra.Command) {
	if strings.Contains(command.Use, "GAME") {
		command.ValidArgsFunction = completeGame
	}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if complete := completionOf(flag.Name); complete != nil {
			_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // It fails only if called twice.
		}
	})
}

func completionOf(flag string) cobra.CompletionFunc {
	option := press.FindOption(flag)
	switch {
	case flag == "out", flag == "root":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	case flag == "since":
		return cobra.FixedCompletions([]string{"json"}, cobra.ShellCompDirectiveFilterFileExt)
	case flag == "from", flag == "against":
		return completeGame
	case flag == "format":
		return cobra.FixedCompletions([]string{"text", "json"}, cobra.ShellCompDirectiveNoFileComp)
	case option.Words != nil:
		return cobra.FixedCompletions(option.Words, cobra.ShellCompDirectiveNoFileComp)
	case option.Suggest != nil:
		return completeFromGame(option)
	}
	return nil
}

// completeGame offers the bundled games. When none fits, the shell offers files.
func completeGame(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return startingWith(typed, press.Bundled()), cobra.ShellCompDirectiveDefault
}

func startingWith(typed string, names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, typed) })
}

// completeFromGame offers names from the game on the command line, after the last comma.
func completeFromGame(option press.Option) cobra.CompletionFunc {
	directive := cobra.ShellCompDirectiveNoFileComp
	if option.Kind == press.Overrides {
		directive |= cobra.ShellCompDirectiveNoSpace
	}
	return func(_ *cobra.Command, targets []string, typed string) ([]string, cobra.ShellCompDirective) {
		var choices []string
		if job := new(task).open(gameIn(targets), press.Options{Fonts: fonts.Local{}}); job != nil {
			for _, name := range option.Suggest(job) {
				choices = append(choices, typed[:strings.LastIndex(typed, ",")+1]+diag.Printable(name))
			}
		}
		return startingWith(typed, choices), directive
	}
}
