// Package press is the one way through: load, resolve, check, lay out, impose.
// It only sequences those stages, and neither prints nor exits.
package press

import (
	"cmp"
	"maps"
	"slices"

	"kitpress/content"
	"kitpress/internal/diag"
	"kitpress/internal/expression"
	"kitpress/internal/game"
	"kitpress/internal/kit"
	"kitpress/internal/load"
	"kitpress/internal/manifest"
	"kitpress/internal/model"
	"kitpress/internal/model/all"
	"kitpress/internal/rules"
	"kitpress/internal/seed"
	"kitpress/layout"
	"kitpress/layout/asset"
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
// players. The job is nil if the game cannot be read at all or is past a limit; after
// lesser faults it can still be laid out, so that one run reports everything.
// The files are those that were looked for, either way.
func Open(location game.Location, setup Setup, list *diag.List) (*Job, *game.Files) {
	options := load.Options{Bundled: content.FS, Press: templates.FS, Root: setup.Root, Set: setup.Set, Table: setup.Table}
	return open(location, options, setup, list)
}

func open(location game.Location, options load.Options, setup Setup, list *diag.List) (*Job, *game.Files) {
	go layout.Warm()
	var own diag.List
	g, files := load.Game(location, options, &own)
	// Another game's manifest brings that game's settings, whose faults would only mislead.
	if g != nil && setup.Since != nil && !list.Check(setup.Since.CheckGame(g), diag.Span{}, "manifest") {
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
	generator, _ := job.Model.(kit.Generator)
	resolver := kit.NewResolver(g, *cmp.Or(setup.Seed, &g.Seed), generator)
	checks := checks{resolver: resolver, model: job.Model, isSound: !own.HasErrors(), rules: rules.Decode(g.Rules, &own)}

	job.Kit = checks.run(cmp.Or(setup.Players, g.Players.Default), &own)
	if job.Model != nil || job.Kit.UsesPlayers() {
		checks.runOthers(job.Kit, &own)
	}
	if own.Has(diag.Limit) {
		return nil, files
	}
	job.usesSeed = job.Kit.UsesSeed() || setup.Seed != nil && setup.Since == nil
	if job.library = layout.NewLibrary(job.Kit, asset.NewStore(files), &own); own.Has(diag.Limit) {
		return nil, files
	}
	return job, files
}

func checkPlayers(g *game.Game, players int, list *diag.List) bool {
	low, high := max(1, g.Players.Min), cmp.Or(g.Players.Max, game.MaxPlayers)
	if players == 0 || low <= players && players <= high {
		return true
	}
	list.Errorf(diag.Span{}, diag.Usage, "%s is for %d to %d players, not %d", g.Name, low, high, players).WithNote(g.Players.At, "that is set")
	return false
}

func findModel(g *game.Game, list *diag.List) model.Model {
	models := all.Models()
	found, ok := models[g.Model.Text]
	if !ok && !g.Model.IsEmpty() {
		list.Errorf(g.Model.At, "unknown-model", "there is no rule model named %s", g.Model.Describe()).
			Suggest(g.Model.Text, slices.Sorted(maps.Keys(models)))
	}
	return found
}

// checks resolves kits and holds them to the game's rules and its model's.
type checks struct {
	resolver *kit.Resolver
	rules    rules.Set
	model    model.Model
	// isSound is false if loading went wrong, which a model need not cope with.
	isSound bool
}

func (c checks) run(players int, list *diag.List) *kit.Kit {
	var own diag.List
	k := c.resolver.Resolve(players, &own)
	c.rules.Check(k, &own)
	if c.model != nil && c.isSound && !own.HasErrors() {
		c.model.Check(k, &own)
	}
	list.Merge(&own)
	return k
}

// runOthers checks the other numbers of players. A fault is reported for the
// first number that has it, and says which.
func (c checks) runOthers(chosen *kit.Kit, list *diag.List) {
	type fault struct {
		code diag.Code
		at   diag.Span
	}
	known := map[fault]bool{}
	for players, r := chosen.Game.Players.Min, chosen.Game.Players; players <= r.Max && r.Max > 0; players++ {
		if players == chosen.Players || list.Has(diag.Limit) {
			continue
		}
		for _, d := range list.Since(0) {
			known[fault{d.Code, d.At}] = true
		}
		var own diag.List
		before := chosen.Evaluator.Left()
		c.run(players, &own)
		// More players seldom make less work, so there is no need to wait for the rest.
		if left := chosen.Evaluator.Left(); left >= 0 && (before-left)*(r.Max-players-1) > left {
			list.Errorf(r.At, diag.Limit, "checking every number of players needs more than %d evaluations", expression.MaxEvaluations).
				WithHint("allow fewer numbers of players, or make the tables smaller")
		}
		for _, d := range own.All() {
			if !known[fault{d.Code, d.At}] || d.Code == diag.Limit {
				list.Add(d.WithNote(r.At, "this is with %d playing, as allowed", players))
			}
		}
	}
}
