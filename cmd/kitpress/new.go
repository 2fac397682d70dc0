package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/internal/press"
	"kitpress/internal/scaffold"
)

type starter struct {
	*console
	from   string
	isCopy bool
}

func newCommand(c *console) *cobra.Command {
	s := &starter{console: c}
	command := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a game of your own, or a change to another",
		Long:  "Writes a starter game into DIR; with --from, a small file that extends a game;\nand with --copy as well, all of that game. It never overwrites a file.",
		Args:  cobra.ExactArgs(1),
		RunE:  s.run,
	}
	command.Flags().StringVar(&s.from, "from", "", "extend the game `GAME`")
	command.Flags().BoolVar(&s.isCopy, "copy", false, "copy all of that game instead")
	return command
}

func (s *starter) run(_ *cobra.Command, args []string) error {
	dir := args[0]
	files, err := s.files(dir)
	if err != nil {
		return err
	}
	if err := scaffold.Write(dir, files); err != nil {
		return err
	}
	s.print("%s: %s", dir, counted(len(files), "file"))
	s.tell("Edit %s, then run `kitpress build %s`.", filepath.Join(dir, scaffold.GameFile), dir)
	return nil
}

func (s *starter) files(dir string) ([]scaffold.File, error) {
	if s.from == "" && s.isCopy {
		return nil, usagef("--copy needs --from GAME")
	}
	if s.from == "" {
		return scaffold.Starter()
	}
	var list diag.List
	location, err := press.Locate(s.from)
	if !list.Check(err, diag.Span{}, "unreadable-file") {
		return nil, s.report(&list)
	}
	job, _ := press.Open(location, press.Setup{}, &list)
	if list.HasErrors() {
		return nil, s.report(&list)
	}
	if s.isCopy {
		return scaffold.Copy(dir, location, job.Kit.Game)
	}
	return scaffold.Extension(dir, location, job.Kit)
}
