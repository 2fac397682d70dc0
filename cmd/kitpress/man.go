package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// manCommand serves packagers, and so is left out of the help.
func manCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "man",
		Short:  "Write the manual page, in roff",
		Args:   cobra.NoArgs,
		Hidden: true,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := fmt.Fprint(command.OutOrStdout(), manual(command.Root()))
			return err
		},
	}
}

// A roff is a manual page being written.
type roff struct{ strings.Builder }

func manual(root *cobra.Command) string {
	var page roff
	page.macro(`.TH KITPRESS 1 "" "kitpress %s" "User Commands"`, root.Version)
	page.macro(".nr HY 0\n.nh\n.ad l\n.SH NAME")
	page.text(root.Name() + " - " + root.Short)
	page.macro(".SH SYNOPSIS\n.B %s", root.Name())
	page.text("COMMAND [GAME] [flags]")
	page.macro(".SH DESCRIPTION")
	page.describe(root)
	page.macro(".SH COMMANDS")
	for _, command := range commandsOf(root) {
		switch {
		case command == root:
		case command.Parent().Name() == "completion":
			// Cobra's long account of each shell is better read in its help.
		case command.Name() == "completion":
			page.macro(`.SS "%s bash|zsh|fish|powershell"`, command.CommandPath())
			page.text(command.Short + ".")
		case !command.HasSubCommands():
			page.macro(`.SS "%s"`, command.UseLine())
			page.describe(command)
		}
	}
	page.macro(".SH EXIT STATUS")
	page.item(fmt.Sprintf("%d", exitDone), "Done.")
	page.item(fmt.Sprintf("%d", exitFaulty), "The game or its files have errors.")
	page.item(fmt.Sprintf("%d", exitUsage), "The command line is wrong.")
	page.macro(".SH SEE ALSO")
	page.text("The manual, in /usr/share/doc/kitpress/docs or beside the program; start with tutorial.md.")
	return page.String()
}

func (r *roff) describe(command *cobra.Command) {
	r.text(cmp.Or(command.Long, command.Short+"."))
	if command.Example != "" {
		r.macro(".PP\n.EX")
		r.text(command.Example)
		r.macro(".EE")
	}
	command.InitDefaultVersionFlag()
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden || flag.Name == "help" {
			return
		}
		argument, usage := pflag.UnquoteUsage(flag)
		switch flag.DefValue {
		case "", "0", "false", "[]":
		default:
			usage += " (default " + flag.DefValue + ")"
		}
		r.item(strings.TrimSpace("--"+flag.Name+" "+argument), usage)
	})
}

func (r *roff) macro(format string, args ...any) { fmt.Fprintf(r, format+"\n", args...) }

func (r *roff) item(term, meaning string) {
	r.macro(".TP\n.B")
	r.text(term)
	r.text(meaning)
}

// text writes lines so that none is taken for a request, and commands can be copied from them.
func (r *roff) text(text string) {
	literal := strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "`", `\(ga`)
	for line := range strings.SplitSeq(text, "\n") {
		if line == "" {
			r.macro(".PP")
		} else {
			r.macro(`\&%s`, literal.Replace(line))
		}
	}
}
