// Package press is the one way through: load, resolve, check, lay out, impose.
// It only sequences those stages, and neither prints nor exits.
package press

import (
	"cmp"
	"maps"
	"slices"

	"kitpress/content"
	"kitpress/content/models"
	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/game/load"
	"kitpress/game/model"
	"kitpress/game/rules"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/seed"
	"kitpress/layout"
	"kitpress/layout/asset"
	"kitpress/layout/fonts"
	"kitpress/press/manifest"
	"kitpress/templates"
)

// Bundled lists the games that are inside the program.
func Bundled() []string { return load.BundledNames(content.FS) }

// Locate finds what a command's GAME stands for.
func Locate(target string) (game.Location, error) { return load.Locate(target, content.FS) }

// A Setup chooses one of a game's kits.
type Setup struct {
	// Players is 0 and Seed nil for the game's own.
	Players int
	Seed    *seed.Seed
	// Set holds overrides such as salary.blue=600.
	Set []string
	// Root, if set, is a larger folder that the game may read from.
	Root string
	// Table says how to read a GAME that is a table of cards.
	Table game.Data
	// Languages are the names given to --lang, among which a table finds its own.
	Languages []string
	// Since, if set, is the manifest that the rest may have come from. It must be the game's.
	Since *manifest.Manifest
}

// A Job is a kit that has been checked, and can be printed in any edition.
type Job struct {
	Kit *kit.Kit
	// Model is nil if the game has none.
	Model model.Model

	setup   Setup
	library *layout.Library
	// usesSeed is noted before the guide, which reads the seed to print it.
	usesSeed bool
}

// Open loads a game, resolves its kit and checks its rules at every number of
// players. The job is nil if the game cannot be read at all, is past a limit or
// has a setting that makes no sense; after lesser faults it can still be laid out, so that one run reports everything.
// The files are those that were looked for, either way.
func Open(location game.Location, setup Setup, list *diag.List) (*Job, *game.Files) {
	options := load.Options{Bundled: content.FS, Press: templates.FS, Root: setup.Root, Set: setup.Set, Table: setup.Table}
	return open(location, options, setup, list)
}

func open(location game.Location, options load.Options, setup Setup, list *diag.List) (*Job, *game.Files) {
	go layout.Warm(fonts.Local{})
	var own diag.List
	g, files := load.Game(location, options, &own)
	// Another game's manifest brings that game's settings, whose faults would only mislead.
	if g != nil && setup.Since != nil && !list.Check(setup.Since.CheckGame(g), diag.Span{}, diag.Manifest) {
		return nil, files
	}
	defer list.Merge(&own)
	if g == nil || own.Has(diag.Usage) || !checkPlayers(g, setup.Players, &own) {
		return nil, files
	}
	if g.IsTable {
		g.Lang = tableLanguage(g, setup.Languages)
	}
	job := &Job{Model: findModel(g, &own), setup: setup}
	checks := checks{
		model: job.Model, isSound: !own.HasErrors(),
		seed: *cmp.Or(setup.Seed, &g.Seed), players: cmp.Or(setup.Players, g.Players.Default),
	}
	checks.bounds, checks.rules = rules.Decode(g.Rules, &own).Split()
	if job.Kit = checks.check(g, &own); job.Kit == nil || own.Has(diag.Limit) {
		return nil, files
	}
	job.usesSeed = job.Kit.UsesSeed() || setup.Seed != nil && setup.Since == nil
	if job.library = layout.NewLibrary(job.Kit, asset.NewStore(files, fonts.Local{}), &own); own.Has(diag.Limit) {
		return nil, files
	}
	return job, files
}

func checkPlayers(g *game.Game, players int, list *diag.List) bool {
	low, high := max(1, g.Players.Min), cmp.Or(g.Players.Max, limit.Players)
	if players == 0 || low <= players && players <= high {
		return true
	}
	list.Errorf(diag.Span{}, diag.Usage, "%s is for %d to %d players, not %d", g.Name, low, high, players).WithNote(g.Players.At, "that is set")
	return false
}

func findModel(g *game.Game, list *diag.List) model.Model {
	known := models.Models()
	found, ok := known[g.Model.Text]
	if !ok && !g.Model.IsEmpty() {
		list.Errorf(g.Model.At, diag.UnknownModel, "there is no rule model named %s", g.Model.Describe()).
			Suggest(g.Model.Text, slices.Sorted(maps.Keys(known)))
	}
	return found
}
