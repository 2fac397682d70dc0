package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"kitpress/cmd/disk"
	"kitpress/game"
	"kitpress/game/locale"
	"kitpress/internal/diag"
	"kitpress/internal/output"
	"kitpress/press"
	"kitpress/press/scaffold"
)

type starter struct {
	task
	from, lang string
	isCopy     bool
}

func newCommand(c *console) *cobra.Command {
	s := &starter{task: task{console: c}}
	command := s.define(press.TableOptions, &cobra.Command{
		Use:   "new DIR",
		Short: "Start a game of your own, or a change to another",
		Long: `Writes a starter game into DIR; with --from, a small file that extends a game;
and with --copy as well, all of that game. From a table of cards, it writes a
small game and a copy of the table. It never overwrites a file.`,
		Args: cobra.ExactArgs(1),
		RunE: s.run,
	})
	command.Flags().StringVar(&s.from, "from", "", "the `GAME` to extend, or a table of cards to start from")
	command.Flags().BoolVar(&s.isCopy, "copy", false, "copy all of that game instead")
	command.Flags().StringVar(&s.lang, "lang", "", "for a table: the `LANGUAGE` that it is written in")
	return command
}

func (s *starter) run(command *cobra.Command, args []string) error {
	dir := args[0]
	switch {
	case dir == "":
		return usagef(`new needs a folder; the current one is "."`)
	case s.from == "" && command.Flags().Changed("from"):
		return usagef("--from needs a game")
	case s.from == "" && command.Flags().NFlag() > 0:
		return usagef("--copy and the flags for a table need --from GAME")
	}
	if command.Flags().Changed("lang") {
		lang, ok := locale.ParseLanguage(s.lang)
		if !ok {
			return usagef("--lang: %q is not a language code, such as fr or pt-BR", s.lang)
		}
		s.lang = lang.String()
	}
	files, err := s.files(dir)
	if err != nil {
		return err
	}
	if err := writeNew(dir, files); err != nil {
		return err
	}
	s.print("%s: %s", dir, diag.Count(len(files), "file"))
	s.tell("Edit %s, then run `kitpress build %s`.", filepath.Join(dir, scaffold.GameFile), dir)
	return nil
}

func (s *starter) files(dir string) ([]scaffold.File, error) {
	if s.from == "" {
		return scaffold.Starter()
	}
	job := s.open(s.from, s.options)
	if s.list.HasErrors() {
		return nil, s.finish()
	}
	g := job.Kit.Game
	switch {
	case g.IsTable:
		return scaffold.FromTable(g, s.lang, !disk.IsSame(dir, g.Lineage[0].Dir))
	case s.lang != "":
		return nil, usagef("--lang applies only to a table; a game says its language with lang:")
	case s.isCopy:
		return scaffold.Copy(g, func(parent game.Location) string { return disk.Reference(dir, parent) })
	}
	return scaffold.Extension(g, disk.Reference(dir, g.Lineage[0]))
}

// writeNew puts files in a folder, unless any of them is there already.
func writeNew(dir string, files []scaffold.File) error {
	return output.Together(func(batch *output.Batch) error {
		for _, file := range files {
			path := filepath.Join(dir, file.Name)
			if disk.Exists(path) {
				return fmt.Errorf("%s exists, so nothing was written; choose another folder", path)
			}
			if err := batch.WriteBytes(path, file.Data); err != nil {
				return err
			}
		}
		return nil
	})
}
