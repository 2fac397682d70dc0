package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"kitpress/game"
	"kitpress/game/load"
	"kitpress/internal/diag"
	"kitpress/press"
)

type lister struct {
	*console
	flags  gameFlags
	format format
}

func listCommand(c *console) *cobra.Command {
	l := &lister{console: c}
	command := &cobra.Command{
		Use:   "list [GAME]",
		Short: "List the bundled games, or a game's components, settings and languages",
		Args:  cobra.MaximumNArgs(1),
		RunE:  l.run,
	}
	l.flags.add(command)
	l.format.add(command)
	return command
}

// A listing describes a game. Its fields are the keys of the JSON output.
type listing struct {
	Name       string             `json:"name"`
	Title      string             `json:"title"`
	Summary    string             `json:"summary"`
	Players    playersListing     `json:"players"`
	Languages  []string           `json:"languages"`
	Components []componentListing `json:"components"`
	Settings   []settingListing   `json:"settings"`
}

type playersListing struct {
	Min     int `json:"min"`
	Max     int `json:"max"`
	Default int `json:"default"`
}

type componentListing struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Kind   string `json:"kind"`
	Pieces int    `json:"pieces"`
	Count  int    `json:"count"`
}

type settingListing struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func (l *lister) run(command *cobra.Command, targets []string) error {
	var list diag.List
	locations, err := l.locate(command, targets, &list)
	if err != nil {
		return err
	}
	var games []listing
	for _, location := range locations {
		if job, _ := press.Open(location, l.flags.setup, &list); job != nil {
			games = append(games, describe(job))
		}
	}
	if !l.flags.isSound(&list) {
		return l.reportAs(l.format, &list)
	}
	switch err := l.report(&list); {
	case err != nil:
		return err
	case l.format.isJSON() && len(targets) == 0:
		return l.printJSON(map[string][]listing{"games": games})
	case l.format.isJSON():
		return l.printJSON(games[0])
	case len(targets) == 0:
		l.printGames(games)
	default:
		l.printGame(games[0])
	}
	return nil
}

// locate finds the game that is named, or else all the bundled ones.
func (l *lister) locate(command *cobra.Command, targets []string, list *diag.List) (locations []game.Location, err error) {
	if len(targets) > 0 {
		return l.flags.resolve(l.console, command, targets, list)
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Name != "format" && flag.Name != "strict" {
			err = usagef("--%s needs a GAME; the current folder is \".\"", flag.Name)
		}
	})
	for _, name := range press.Bundled() {
		locations = append(locations, load.Bundled(name))
	}
	return locations, err
}

func describe(job *press.Job) listing {
	k, players := job.Kit, job.Kit.Game.Players
	g := listing{
		Name: k.Game.Name, Title: k.Title().Text, Summary: k.Summary().Text, Languages: job.Languages(),
		Players: playersListing{players.Min, players.Max, players.Default}, Settings: []settingListing{},
	}
	for _, c := range k.Components {
		g.Components = append(g.Components, componentListing{c.ID, c.Title.Text, string(c.Spec.Kind), len(c.Pieces), len(c.Order)})
	}
	for _, setting := range load.Flatten(k.Settings) {
		g.Settings = append(g.Settings, settingListing{setting.Name, load.AsTyped(setting.Value)})
	}
	return g
}

func (p playersListing) String() string {
	switch {
	case p.Max == 0:
		return ""
	case p.Min == p.Max:
		return diag.Count(p.Max, "player")
	}
	return fmt.Sprintf("%d-%d players", p.Min, p.Max)
}

func (l *lister) printGames(games []listing) {
	var rows [][]string
	for _, g := range games {
		rows = append(rows, []string{g.Name, g.Title, g.Players.String(), g.Summary})
	}
	l.printTable("", rows)
}

func (l *lister) printGame(g listing) {
	l.print("%s", g.Title)
	for _, line := range []string{g.Summary, g.Players.String()} {
		if line != "" {
			l.print("%s", line)
		}
	}
	var components, settings [][]string
	for _, c := range g.Components {
		components = append(components, []string{c.ID, c.Kind, strconv.Itoa(c.Count), c.Title})
	}
	for _, s := range g.Settings {
		settings = append(settings, []string{s.Name, s.Value})
	}
	l.print("\nComponents:")
	l.printTable("  ", components)
	if len(settings) > 0 {
		l.print("\nSettings:")
		l.printTable("  ", settings)
	}
	l.print("\nLanguages: %s", strings.Join(g.Languages, ", "))
}
