// Package vacation is the rule model of City Vacation, a race round a subway
// map. It joins a kit to three packages that know nothing of kits: transit makes
// the network, atlas lays out the city round it, and race holds the rules.
package vacation

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/model/vacation/race"
	"kitpress/internal/model/vacation/transit"
	"kitpress/internal/value"
)

// Model generates the map and checks that the kit can be played on it.
type Model struct{}

// Check reads the map back from the kit's tables and cards, so that a map which
// was patched or written by hand is held to the same constraints.
func (Model) Check(k *kit.Kit, list *diag.List) {
	g, ok := readGame(k, list)
	if !ok {
		return
	}
	faults := g.rules.Plan.Check(g.spec)
	if len(faults) == 0 {
		g.checkPrint(list)
	}
	for _, f := range faults {
		g.report(f, g.places, list)
	}
	g.checkBattles(k.Players, list)
	if !slices.Contains(g.rules.Plan.StepsFrom(g.rules.Plan.Start), transit.Far) {
		g.checkStops(list)
	}
}

// places says where each station, line, End and set-up was written.
type places map[transit.Subject][]diag.Span

// report places a fault at the row that it is about, if it has one of its own.
func (t *terms) report(f *transit.Fault, rows places, list *diag.List) {
	if f == nil {
		return
	}
	if f.About == transit.AboutSetting {
		list.Errorf(t.settingAt(f.Setting), model.Code, "%s", f.Message)
		return
	}
	d := list.Errorf(rows[f.About][f.Index], model.Code, "%s", f.Message)
	if f.Setting != "" {
		d.WithNote(t.settingAt(f.Setting), "%s is set", f.Setting)
	}
}

func (g *game) checkPrint(list *diag.List) {
	m := g.print.Check(g.rules.Plan)
	if m == nil {
		return
	}
	table := "stations"
	if m.Field == "path" {
		table = "lines"
	}
	rows, _ := model.Rows[value.Value](g.source, table, list)
	list.Errorf(rows[m.Index].Map.Get(m.Field).At.Or(rows[m.Index].At), model.Code, "%s", m.Message)
}

// checkBattles looks for the deal that wants most of one kind. If the supply
// cannot serve it, a player who comes late has no other way to win.
func (g *game) checkBattles(players int, list *diag.List) {
	if slices.ContainsFunc(g.rules.Deck, func(c *race.Card) bool { return c.Type == race.Battle }) {
		return
	}
	for kind, supply := range g.spec.Supply {
		wants := make(transit.Tally, len(g.rules.Missions))
		for i, mission := range g.rules.Missions {
			wants[i] = mission[kind]
		}
		slices.Sort(wants)
		if wanted := wants[max(0, len(wants)-players):].Total(); wanted > supply {
			list.Errorf(g.deckAt, model.Code, "%d players can be dealt missions that want %d of %q, the kit has %d, and no Battle card lets them change hands",
				players, wanted, g.kinds[kind], supply).WithHint("add a card of type battle, or more souvenirs")
			return
		}
	}
}

func (g *game) checkStops(list *diag.List) {
	if from, to, found := g.rules.Stranded(); found {
		list.Errorf(g.deckAt, model.Code, "from %s, no run of Move cards stops on %s", g.rules.Plan.Name(from), g.rules.Plan.Name(to)).
			WithHint("add a card that moves one step")
	}
}
