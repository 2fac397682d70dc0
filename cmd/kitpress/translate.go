package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"

	"kitpress/game"
	"kitpress/game/locale"
	"kitpress/internal/diag"
	"kitpress/internal/output"
	"kitpress/press"
)

type translator struct {
	*console
	flags gameFlags
}

func translateCommand(c *console) *cobra.Command {
	t := &translator{console: c}
	command := &cobra.Command{
		Use:   "translate [GAME] LANG",
		Short: "Create or update a game's catalogue for a language",
		Long: `Writes all that a player reads to the game's locales/LANG.po, keeps what is
translated there already, and says what is left to do.

For a bundled game it starts a new folder, GAME-LANG, that extends the game.`,
		Example: "  kitpress translate my-game pt-BR",
		Args:    cobra.RangeArgs(1, 2),
		RunE:    t.run,
	}
	t.flags.add(command)
	// The catalogue serves every kit of the game.
	for _, name := range []string{"players", "seed"} {
		command.Flags().Lookup(name).Hidden = true
	}
	return command
}

func (t *translator) run(command *cobra.Command, args []string) error {
	targets, code := args[:len(args)-1], args[len(args)-1]
	lang, ok := locale.ParseLanguage(code)
	if !ok {
		if _, err := press.Locate(code); err == nil && len(targets) == 0 {
			return usagef("add a language after the game, as in `kitpress translate %s fr`", code)
		}
		return usagef("%q is not a language code, such as fr or pt-BR", code)
	}
	var list diag.List
	locations, err := t.flags.resolve(t.console, command, targets, &list)
	if err != nil {
		return err
	}
	if len(locations) == 0 {
		return t.report(&list)
	}
	location := locations[0]
	folder, target := location.Dir, location.Dir
	switch {
	case location.IsBundled():
		folder = location.Name + "-" + lang.String()
		if _, err := os.Lstat(folder); err == nil {
			return fmt.Errorf("%s exists already; update it with `kitpress translate %[1]s %s`", folder, lang)
		}
		target = folder
	case len(targets) > 0:
		target = targets[0]
	}
	update, err := t.update(command.Context(), location, lang, &list)
	if err != nil {
		return err
	}
	if update == nil {
		return t.report(&list)
	}
	path, err := writeCatalogue(folder, location, update)
	if err != nil {
		return err
	}
	t.flags.applyStrict(&list)
	verdict := t.report(&list)
	t.print("%s: %d translated, %d missing, %d fuzzy, %d obsolete", path, update.Translated, update.Missing, update.Fuzzy, update.Obsolete)
	if update.Missing+update.Fuzzy > 0 {
		t.tell("translate the rest in a PO editor or any text editor, then run `kitpress check %s --lang %s`", target, lang)
	}
	return verdict
}

// update returns the game's catalogue as it should be, or nil after a fault.
func (t *translator) update(ctx context.Context, location game.Location, lang language.Tag, list *diag.List) (*locale.Update, error) {
	job, _ := press.Open(location, t.flags.setup, list)
	if list.HasErrors() {
		return nil, nil
	}
	// The texts do not depend on the printer, so the environment's settings are overruled.
	paper, err := (&sheetFlags{paper: "a4", margin: "5mm", flip: "long", backOffset: "0,0"}).resolve()
	if err != nil {
		return nil, err
	}
	update, err := job.Translate(ctx, lang, paper, list)
	if update == nil || err != nil {
		return nil, err
	}
	// A game's own language needs a catalogue only if the press has no words in it.
	if lang == job.Kit.Game.Lang && update.IsNew && update.Translated+update.Missing+update.Fuzzy == 0 {
		return nil, usagef("%s is written in %s already", location.Name, lang)
	}
	catalogue := game.File{Path: update.Path, Folder: job.Kit.Game.Files.Folders[0]}
	if !list.Check(catalogue.CheckInside(), diag.Span{}, diag.OutsideFolder) {
		return nil, nil
	}
	return update, nil
}

// writeCatalogue writes a bundled game's extension as well, and returns the catalogue's path.
func writeCatalogue(folder string, location game.Location, update *locale.Update) (string, error) {
	path := filepath.Join(folder, filepath.FromSlash(update.Path))
	// A link may have kept the game from reading a file that is there.
	if _, err := os.Lstat(path); err == nil && update.IsNew {
		return "", fmt.Errorf("%s exists, but lies outside the game's folder; allow a larger one with --root DIR", path)
	}
	var batch output.Batch
	defer batch.Discard()
	if location.IsBundled() {
		extension := fmt.Sprintf("kitpress: %d\nextends: %s\n", game.Version, location.Name)
		if err := batch.WriteBytes(filepath.Join(folder, location.File), []byte(extension)); err != nil {
			return "", err
		}
	}
	// The game may be anywhere, and a link in it is known to stay inside it.
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	if err := batch.WriteBytes(target, update.Data); err != nil {
		return "", err
	}
	return path, batch.Commit()
}
