package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/game/load"
	"kitpress/internal/diag"
	"kitpress/press"
)

func listCommand(c *console) *cobra.Command {
	t := &task{console: c}
	command := t.define(gameOptions, &cobra.Command{
		Use:   "list [GAME]",
		Short: "List the bundled games, or a game's components, settings and languages",
		Args:  cobra.MaximumNArgs(1),
		RunE:  t.listGames,
	})
	t.format.add(command)
	return command
}

// A listing describes a game. Its fields are the keys of the JSON output.
type listing struct {
	press.Overview
	Components []componentListing `json:"components"`
	Settings   []settingListing   `json:"settings"`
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

func (t *task) listGames(_ *cobra.Command, targets []string) error {
	var jobs []*press.Job
	if len(targets) > 0 {
		jobs = append(jobs, t.open(targets[0], t.options))
	} else {
		for _, name := range slices.Sorted(maps.Keys(t.options.Given)) {
			if name != "strict" {
				return usagef(`--%s needs a GAME; the current folder is "."`, name)
			}
		}
		for _, name := range press.Bundled() {
			job, _ := press.Open(load.Bundled(name), t.options, &t.list)
			jobs = append(jobs, job)
		}
	}
	if !t.isSound(&t.list) {
		return t.finish()
	}
	_ = t.report(&t.list) // Only warnings are left.
	games := make([]listing, len(jobs))
	for i, job := range jobs {
		games[i] = describe(job)
	}
	switch {
	case t.format.isJSON() && len(targets) == 0:
		return t.printJSON(map[string][]listing{"games": games})
	case t.format.isJSON():
		return t.printJSON(games[0])
	case len(targets) == 0:
		t.printGames(games)
	default:
		t.printGame(games[0])
	}
	return nil
}

func describe(job *press.Job) listing {
	k, g := job.Kit, listing{Overview: job.Overview(), Settings: []settingListing{}}
	for _, c := range k.Components {
		component := componentListing{c.ID, c.Title.Text, string(c.Spec.Kind), len(c.Pieces), len(c.Order)}
		g.Components = append(g.Components, component)
	}
	for _, setting := range load.Flatten(k.Settings) {
		g.Settings = append(g.Settings, settingListing{setting.Name, load.AsTyped(setting.Value)})
	}
	return g
}

func countPlayers(p press.PlayerRange) string {
	switch {
	case p.Max == 0:
		return ""
	case p.Min == p.Max:
		return diag.Count(p.Max, "player")
	}
	return fmt.Sprintf("%d-%d players", p.Min, p.Max)
}

func (c *console) printGames(games []listing) {
	var rows [][]string
	for _, g := range games {
		rows = append(rows, []string{g.Name, g.Title, countPlayers(g.Players), g.Summary})
	}
	c.printTable("", rows)
}

func (c *console) printGame(g listing) {
	c.print("%s", g.Title)
	for _, line := range []string{g.Summary, countPlayers(g.Players)} {
		if line != "" {
			c.print("%s", line)
		}
	}
	var components, settings [][]string
	for _, each := range g.Components {
		components = append(components, []string{each.ID, each.Kind, strconv.Itoa(each.Count), each.Title})
	}
	for _, s := range g.Settings {
		settings = append(settings, []string{s.Name, s.Value})
	}
	c.print("\nComponents:")
	c.printTable("  ", components)
	if len(settings) > 0 {
		c.print("\nSettings:")
		c.printTable("  ", settings)
	}
	c.print("\nLanguages: %s", strings.Join(g.Languages, ", "))
}
