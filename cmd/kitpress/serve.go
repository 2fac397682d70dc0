package main

import (
	"fmt"
	"math"
	"net"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"kitpress/internal/diag"
	"kitpress/web"
)

type previewer struct {
	*console
	flags printFlags
	port  int
}

func serveCommand(c *console) *cobra.Command {
	p := &previewer{console: c}
	command := &cobra.Command{
		Use:   "serve [GAME]",
		Short: "Preview a game in a browser as you edit it, or browse the bundled games",
		Long: `Serves a page on this computer only, and prints its address. It writes nothing.

With a game, the page shows every piece, and follows the game's files as they are
saved; use "." for the current folder. Without one, it shows the bundled games.
The flags of build say what the page starts with.`,
		Args: cobra.MaximumNArgs(1),
		RunE: p.run,
	}
	p.flags.add(command)
	p.flags.addGuide(command)
	p.flags.addDraft(command)
	p.flags.sheet.addAll(command)
	command.Flags().Lookup("lang").Usage = "one or two `LANGUAGES` to show side by side, such as en,fr (default: the game's own)"
	command.Flags().IntVar(&p.port, "port", 0, "listen on port `N` of 127.0.0.1 (default: a free one)")
	return command
}

func (p *previewer) run(command *cobra.Command, targets []string) error {
	if p.port < 0 || p.port > math.MaxUint16 {
		return usagef("--port must be from 1 to %d", math.MaxUint16)
	}
	config, err := p.configure(command, targets)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(p.port))
	if err != nil {
		return fmt.Errorf("%w; choose another --port, or leave it out", err)
	}
	p.print("http://%s/", listener.Addr())
	p.tell("Open that address in a browser. Ctrl-C stops the preview.")
	return web.Serve(command.Context(), listener, config)
}

func (p *previewer) configure(command *cobra.Command, targets []string) (web.Config, error) {
	var list diag.List
	locations, err := p.flags.resolve(p.console, command, targets, &list)
	languages := p.flags.game.setup.Languages
	switch {
	case err != nil:
		return web.Config{}, err
	case len(targets) > 0 && len(locations) == 0:
		return web.Config{}, p.report(&list)
	case len(languages) > 2 || slices.Contains(languages, "all"):
		return web.Config{}, usagef("--lang: the preview shows one language, or two side by side")
	}
	config := web.Config{
		Setup: p.flags.game.setup, Options: p.flags.options, Strict: p.flags.game.strict, Flags: p.buildFlags(command), Stem: stem,
	}
	config.Options.Progress = nil // The page shows its own.
	if len(targets) > 0 {
		config.Game, config.Target = &locations[0], targets[0]
	}
	if len(languages) > 0 {
		config.Options.Lang = languages[0]
	}
	if len(languages) > 1 {
		config.Beside = languages[1]
	}
	return config, nil
}

// buildFlags returns the flags that would make build print what the page starts with.
func (p *previewer) buildFlags(command *cobra.Command) []web.Flag {
	var flags []web.Flag
	command.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if several, ok := flag.Value.(pflag.SliceValue); ok {
			values = several.GetSlice()
		}
		for i, value := range values {
			switch {
			case flag.Name == "port", flag.Name == "lang" && i > 0, value == "":
			case flag.Name == "seed":
				flags = append(flags, web.Flag{Name: flag.Name, Value: fmt.Sprint(*p.flags.game.setup.Seed)})
			case flag.Value.Type() != "bool":
				flags = append(flags, web.Flag{Name: flag.Name, Value: value})
			case value == "true":
				flags = append(flags, web.Flag{Name: flag.Name})
			}
		}
	})
	return flags
}
