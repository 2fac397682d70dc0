package main

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/game"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
	"kitpress/layout/sheet"
	"kitpress/press"
)

// gameFlags choose one of a game's kits.
type gameFlags struct {
	setup  press.Setup
	seed   string
	strict bool
}

func (f *gameFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.IntVar(&f.setup.Players, "players", 0, "size the kit for `N` players (default: the game's)")
	flags.StringVar(&f.seed, "seed", "", "shuffle and generate from the seed `N`, or from a random one (default: the game's, else 1)")
	flags.StringArrayVar(&f.setup.Set, "set", nil, "override a setting, as `NAME=VALUE`; repeatable")
	flags.StringVar(&f.setup.Root, "root", "", "let the game read files anywhere under `DIR`")
	flags.BoolVar(&f.strict, "strict", false, "treat warnings as errors")
	addTable(command, &f.setup.Table)
}

// addTable adds the flags that say how to read a GAME that is a table.
func addTable(command *cobra.Command, table *game.Data) {
	flags := command.Flags()
	flags.StringVar(&table.Sheet, "sheet", "", "for a table: the worksheet's `NAME`")
	flags.StringVar(&table.Range, "range", "", "for a table: the `CELLS` to read, such as A3:F40")
	flags.StringVar(&table.Count, "count", "", "for a table: the `COLUMN` that gives the copies, or none")
	flags.StringVar(&table.Encoding, "encoding", "", "for a table: the file's encoding, by `NAME`")
	flags.StringVar(&table.Delimiter, "delimiter", "", "for a table: the `CHARACTER` between cells")
	flags.StringVar(&table.Path, "path", "", "for a table: the `PATH` to the cards in JSON or YAML, such as suits[].cards[]")
	flags.BoolVar(&table.NoHeader, "no-header", false, "for a table: the first row is a card")
}

// resolve finishes the setup, and finds the games that the arguments name.
func (f *gameFlags) resolve(c *console, command *cobra.Command, targets []string, list *diag.List) ([]game.Location, error) {
	if command.Flags().Changed("players") && f.setup.Players < 1 {
		return nil, usagef("--players must be 1 or more")
	}
	if err := press.CheckOverrides(f.setup.Set); err != nil {
		return nil, usagef("--set: %v", err)
	}
	if root := f.setup.Root; root != "" {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			return nil, usagef("--root: %q is not a folder", root)
		}
	}
	switch {
	case f.seed == "random":
		// Six digits are easy to read off a page and type again.
		f.setup.Seed = new(seed.Seed(100_000 + rand.IntN(900_000)))
		c.tell("seed: %d", *f.setup.Seed)
	case command.Flags().Changed("seed"):
		chosen, err := seed.Parse(f.seed)
		if err != nil {
			return nil, usagef("--seed: %v", err)
		}
		f.setup.Seed = &chosen
	}
	return locateAll(targets, list)
}

func locate(target string, list *diag.List) (game.Location, bool) {
	location, err := press.Locate(target)
	return location, list.Check(err, diag.Span{}, diag.UnreadableFile)
}

// locateAll returns those that are found. Without a target, that is the current folder.
func locateAll(targets []string, list *diag.List) ([]game.Location, error) {
	if len(targets) == 0 {
		targets = []string{"."}
	}
	var locations []game.Location
	named := map[string]string{}
	for _, target := range targets {
		location, isFound := locate(target, list)
		if !isFound {
			continue
		}
		// Some systems take Deck.pdf and deck.pdf for one file.
		name := strings.ToLower(location.Name)
		if other, isTaken := named[name]; isTaken {
			return nil, usagef("%s and %s are both named %s, so one kit would replace the other", other, target, location.Name)
		}
		named[name], locations = target, append(locations, location)
	}
	return locations, nil
}

func (f *gameFlags) applyStrict(list *diag.List) {
	if f.strict {
		list.Escalate()
	}
}

// isSound applies --strict, and reports whether a game may be printed.
func (f *gameFlags) isSound(list *diag.List) bool {
	f.applyStrict(list)
	return !list.HasErrors()
}

// sheetFlags describe the printer, and how pieces go on its paper.
type sheetFlags struct {
	paper, margin, bleed, gap, backs, flip, backOffset string
}

// addPaper adds the flags that decide the size of a page.
func (f *sheetFlags) addPaper(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.paper, "paper", "", "`SIZE`: a4, letter, a3, legal, tabloid or 210x280mm (default $KITPRESS_PAPER, else a4)")
	flags.StringVar(&f.margin, "margin", "", "the `LENGTH` of the printer's unprintable edge (default $KITPRESS_MARGIN, else 5mm)")
}

func (f *sheetFlags) addBleed(command *cobra.Command) {
	command.Flags().StringVar(&f.bleed, "bleed", "", "run the art on past the cut by `LENGTH`, such as 3mm")
}

// addDuplex adds the flags that describe how the printer turns a sheet over.
func (f *sheetFlags) addDuplex(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.flip, "flip", "", "the `EDGE` that the printer turns a sheet about: long or short (default $KITPRESS_FLIP, else long)")
	flags.StringVar(&f.backOffset, "back-offset", "", "move the backs right and down by `X,Y[,DEGREES]`, in mm (default $KITPRESS_BACK_OFFSET)")
}

func (f *sheetFlags) addAll(command *cobra.Command) {
	f.addPaper(command)
	f.addBleed(command)
	f.addDuplex(command)
	command.Flags().StringVar(&f.gap, "gap", "", "leave `LENGTH` between pieces")
	command.Flags().StringVar(&f.backs, "backs", "", "`HOW` to print backs: duplex, fold, separate or none (default duplex)")
}

func (f *sheetFlags) resolve() (o sheet.Options, err error) {
	err = cmp.Or(
		parseSetting(&o.Paper, sheet.ParsePaper, "--paper", f.paper, "KITPRESS_PAPER", "a4"),
		parseSetting(&o.Margin, sheet.ParseLength, "--margin", f.margin, "KITPRESS_MARGIN", "5mm"),
		parseSetting(&o.Bleed, sheet.ParseLength, "--bleed", f.bleed, "", "0"),
		parseSetting(&o.Gap, sheet.ParseLength, "--gap", f.gap, "", "0"),
		parseSetting(&o.Backs, sheet.ParseBacks, "--backs", f.backs, "", "duplex"),
		parseSetting(&o.Flip, sheet.ParseFlip, "--flip", f.flip, "KITPRESS_FLIP", "long"),
		parseSetting(&o.BackOffset, sheet.ParseOffset, "--back-offset", f.backOffset, "KITPRESS_BACK_OFFSET", "0,0"),
	)
	// The width is the shorter side.
	const leastPrintable = 20 // mm
	if err == nil && o.Paper.Size.W-2*o.Margin < leastPrintable {
		err = usagef("a margin of %v mm leaves no room on %s", o.Margin, o.Paper.Title())
	}
	return o, err
}

// parseSetting reads a flag, else its environment variable if it has one, else a default.
func parseSetting[T any](into *T, parse func(string) (T, error), flag, given, variable, fallback string) (err error) {
	source := flag
	if given == "" && variable != "" {
		source, given = variable, os.Getenv(variable)
	}
	if *into, err = parse(cmp.Or(given, fallback)); err != nil {
		return usagef("%s: %v", source, err)
	}
	return nil
}

// printFlags are those of the commands that lay a kit out.
type printFlags struct {
	game    gameFlags
	sheet   sheetFlags
	options press.Options
	ink     string
}

func (f *printFlags) add(command *cobra.Command) {
	f.game.add(command)
	command.Flags().StringSliceVar(&f.game.setup.Languages, "lang", nil,
		"an edition in each of these `LANGUAGES`: codes such as fr, all, or pseudo (default: the game's own)")
	command.Flags().StringVar(&f.ink, "ink", "full", "the `AMOUNT` of ink: full, or low for a tinted line drawing")
	command.Flags().StringSliceVar(&f.options.Only, "only", nil, "only these `NAMES`: components, component/id, or rulebook")
}

func (f *printFlags) addGuide(command *cobra.Command) {
	command.Flags().BoolVar(&f.options.NoGuide, "no-guide", false, "leave out the guide page")
}

func (f *printFlags) addDraft(command *cobra.Command) {
	command.Flags().BoolVar(&f.options.Draft, "draft", false, "go on despite layout errors, and mark them on the page")
}

func (f *printFlags) resolve(c *console, command *cobra.Command, targets []string, list *diag.List) (_ []game.Location, err error) {
	if f.options.Sheet, err = f.sheet.resolve(); err != nil {
		return nil, err
	}
	if command.Flags().Changed("lang") && len(f.game.setup.Languages) == 0 {
		return nil, usagef("--lang needs a language's code, all or pseudo")
	}
	if f.ink != "full" && f.ink != "low" {
		return nil, usagef("--ink is full or low, not %q", f.ink)
	}
	if command.Flags().Changed("only") && len(f.options.Only) == 0 {
		return nil, usagef("--only needs the name of a component")
	}
	for i, name := range f.options.Only {
		f.options.Only[i] = strings.TrimSpace(name)
	}
	f.options.LowInk, f.options.Progress = f.ink == "low", c.progress
	return f.game.resolve(c, command, targets, list)
}

// A format is how a result is written.
type format string

func (f *format) add(command *cobra.Command) {
	*f = "text"
	command.Flags().Var(f, "format", "write the result as text or json")
}

func (f *format) isJSON() bool   { return *f == "json" }
func (f *format) String() string { return string(*f) }
func (f *format) Type() string   { return "FORMAT" }

func (f *format) Set(text string) error {
	if text != "text" && text != "json" {
		return errors.New("choose text or json")
	}
	*f = format(text)
	return nil
}

func addOut(command *cobra.Command, out *string) {
	command.Flags().StringVar(out, "out", "out", "write into the folder `DIR`")
}
