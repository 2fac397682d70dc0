package models

import (
	"testing"

	"kitpress/content/models/modeltest"
	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/game/model"
	"kitpress/game/playtest"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/testtool"
)

// A game that extends a bundled one may remove every declarative rule, so a
// model must refuse, or play, whatever it is given.
func TestNoSettingBreaksAModel(t *testing.T) {
	testtool.SkipIfShort(t)
	for name, m := range Models() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			generator, _ := m.(kit.Generator)
			g := modeltest.Game(t, name)
			settings, err := modeltest.Kit(t, g, generator, 1, g.Players.Default).Setting("")
			if err != nil {
				t.Fatal(err)
			}
			for _, setting := range dottedNames("", settings) {
				for _, extreme := range []string{"-2147483647", "0", "1", "2147483647"} {
					t.Run(setting+"="+extreme, func(t *testing.T) {
						t.Parallel()
						playWithoutRules(t, m, g.WithSetting(setting, value.OfText(extreme)))
					})
				}
			}
		})
	}
}

func dottedNames(prefix string, settings value.Value) []string {
	var names []string
	for _, field := range settings.Map {
		if field.Value.Kind == value.Map {
			names = append(names, dottedNames(prefix+field.Name+".", field.Value)...)
		} else {
			names = append(names, prefix+field.Name)
		}
	}
	return names
}

// playWithoutRules goes as far towards a playtest as the model allows.
func playWithoutRules(t *testing.T, m model.Model, g *game.Game) {
	t.Helper()
	var list diag.List
	generator, _ := m.(kit.Generator)
	k := kit.NewResolver(g, 1, generator).Resolve(g.Players.Default, &list)
	if list.HasErrors() {
		return
	}
	if m.Check(k, &list); list.HasErrors() {
		return
	}
	p := m.(model.Player).Prepare(k, &list)
	if (p == nil) != list.HasErrors() {
		t.Fatalf("prepared: %t, with the faults %q", p != nil, list.String())
	}
	if p == nil {
		return
	}
	// A game may end in an error, as when a bank with too little money is overdrawn.
	report, err := playtest.Run(t.Context(), p, playtest.Options{Games: 2, Bots: []string{playtest.AllBots}})
	if err == nil {
		report.Document(k.Players)
	}
}
