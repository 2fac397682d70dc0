package main

import (
	"fmt"
	"math"
	"net"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"kitpress/cmd/disk"
	"kitpress/press"
	"kitpress/web"
)

type previewer struct {
	task
	port int
}

func serveCommand(c *console) *cobra.Command {
	p := &previewer{task: task{console: c}}
	command := p.define(printOptions|press.DraftOptions, &cobra.Command{
		Use:   "serve [GAME]",
		Short: "Preview a game in a browser as you edit it, or browse the bundled games",
		Long: `Serves a page on this computer only, and prints its address. It writes nothing.

With a game, the page shows every piece, and follows the game's files as they are
saved; use "." for the current folder. Without one, it shows the bundled games.
The flags of build say what the page starts with.`,
		Args: cobra.MaximumNArgs(1),
		RunE: p.run,
	})
	command.Flags().Lookup("lang").Usage = "one or two `LANGUAGES` to show side by side, such as en,fr " +
		"(default: the game's own)"
	command.Flags().IntVar(&p.port, "port", 0, "listen on port `N` of 127.0.0.1 (default: a free one)")
	return command
}

func (p *previewer) run(command *cobra.Command, targets []string) error {
	if p.port < 0 || p.port > math.MaxUint16 {
		return usagef("--port must be from 1 to %d", math.MaxUint16)
	}
	config := web.Config{
		Choices: p.options.Given, Getenv: os.Getenv, Fonts: p.options.Fonts, Watcher: disk.NewWatcher(command.Context()),
	}
	if len(targets) > 0 {
		location, isFound := p.locate(targets[0])
		if !isFound {
			return p.finish()
		}
		config.Game, config.Target = &location, targets[0]
	}
	switch languages := p.options.Languages; {
	case len(languages) > 2 || slices.Contains(languages, "all"):
		return usagef("--lang: the preview shows one language, or two side by side")
	case len(languages) == 2:
		config.Choices["lang"], config.Beside = languages[:1], languages[1]
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(p.port))
	if err != nil {
		return fmt.Errorf("%w; choose another --port, or leave it out", err)
	}
	p.print("http://%s/", listener.Addr())
	p.tell("Open that address in a browser. Ctrl-C stops the preview.")
	return web.Serve(command.Context(), listener, config)
}
