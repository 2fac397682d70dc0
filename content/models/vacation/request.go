package vacation

import (
	"math"

	"kitpress/content/models/vacation/transit"
	"kitpress/game/kit"
	"kitpress/game/model"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

type settings struct {
	Hand                         int
	Lines, LineLength, Transfers int
	Ends, Setups                 int
	BigStart                     bool `kit:",optional"`
	Span                         transit.Range
	EndSteps                     struct{ Min, Max, Apart int }
	Route                        struct {
		Min, Spread      int
		ByMission, ByEnd float64
	}
}

type pieceRow struct {
	ID    string
	Count int
	At    diag.Span
}

type missionRow struct {
	Title   string `kit:",optional"`
	ID      string
	Count   int
	At      diag.Span
	Spoiler bool `kit:",optional"`
	// Steals lets its holder win one Battle without a duel.
	Steals bool `kit:",optional"`
	wants  transit.Tally
}

// request are what a kit asks of its map. Generating and checking both start here.
type request struct {
	in     *model.Reader
	spec   transit.Spec
	hand   int
	sketch *sketch
	// kinds are the souvenirs' ids.
	kinds    []string
	missions []missionRow
}

func readRequest(source kit.Source, list *diag.List) (*request, bool) {
	t := &request{in: model.NewReader(source, list)}
	return t, t.readSettings() && t.readSketch() && t.readSouvenirs() && t.readMissions()
}

func (t *request) readSettings() bool {
	s := model.Settings[settings](t.in)
	if !t.in.OK() {
		return false
	}
	tenths := func(steps float64) int { return int(math.Round(10 * max(0, min(steps, transit.Far)))) }
	t.hand, t.spec = s.Hand, transit.Spec{
		Lines: s.Lines, LineLength: s.LineLength, Transfers: s.Transfers, Span: s.Span, Setups: s.Setups,
		BigStart: s.BigStart,
		Ends:     s.Ends, EndSteps: transit.Range{Min: s.EndSteps.Min, Max: s.EndSteps.Max}, EndsApart: s.EndSteps.Apart,
		Route: transit.Fairness{Min: s.Route.Min, Spread: s.Route.Spread, MissionTenths: tenths(s.Route.ByMission), EndTenths: tenths(s.Route.ByEnd)},
	}
	return true
}

func (t *request) readSouvenirs() bool {
	for _, row := range model.Rows[pieceRow](t.in, "souvenirs") {
		t.kinds, t.spec.Supply = append(t.kinds, row.ID), append(t.spec.Supply, row.Count)
		if t.spec.Supply.Total() > transit.MaxSouvenirs || len(t.kinds) > transit.MaxSouvenirs {
			t.in.Limitf(row.At, "a fair set-up can be found for at most %d souvenirs", transit.MaxSouvenirs)
			break
		}
	}
	return t.in.OK()
}

// readMissions takes what each wants from its fields that are named for souvenirs.
func (t *request) readMissions() bool {
	t.missions = model.Printed[missionRow](t.in, "mission-cards")
	if len(t.missions) > transit.MaxMissions {
		t.in.Limitf(t.missions[transit.MaxMissions].At, "a fair set-up can be found for at most %d missions", transit.MaxMissions)
	}
	if !t.in.OK() {
		return false
	}
	for i, row := range model.Printed[value.Value](t.in, "mission-cards") {
		mission := &t.missions[i]
		for kind, id := range t.kinds {
			field, _ := row.Map.Find(value.Identifier(id))
			wanted, err := field.Int()
			if t.in.Check(err, field.At) && (wanted < 0 || wanted > t.spec.Supply[kind]) {
				t.in.Errorf(field.At, "the mission %q wants %d of %q, and the kit has %d", mission.ID, wanted, id, t.spec.Supply[kind])
			}
			mission.wants = append(mission.wants, wanted)
		}
		if !mission.Spoiler {
			t.spec.Missions = append(t.spec.Missions, mission.wants)
		}
	}
	return t.in.OK()
}

// places says where each station, line, End and set-up was written.
type places map[transit.Subject][]diag.Span

// report places a fault, if there is one, at the row or the setting that it is about.
func (t *request) report(f *transit.Fault, rows places) {
	switch {
	case f == nil:
	case f.About == transit.AboutSetting:
		t.in.Errorf(t.in.SettingAt(f.Setting), "%s", f.Message)
	case f.Setting == "":
		t.in.Errorf(rows[f.About][f.Index], "%s", f.Message)
	default:
		t.in.Errorf(rows[f.About][f.Index], "%s", f.Message).WithNote(t.in.SettingAt(f.Setting), "%s is set", f.Setting)
	}
}
