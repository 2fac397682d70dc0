package vacation

import (
	"math"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/model/vacation/transit"
	"kitpress/internal/value"
)

type settings struct {
	Hand                         int
	Lines, LineLength, Transfers int
	Ends, Setups                 int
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
	wants   transit.Tally
}

// terms are what a kit asks of its map. Generating and checking both start here.
type terms struct {
	source kit.Source
	spec   transit.Spec
	hand   int
	sketch *sketch
	// kinds are the souvenirs' ids.
	kinds    []string
	missions []missionRow
}

func readTerms(source kit.Source, list *diag.List) (*terms, bool) {
	s, ok := model.Settings[settings](source, list)
	if !ok {
		return nil, false
	}
	tenths := func(steps float64) int { return int(math.Round(10 * max(0, min(steps, transit.Far)))) }
	t := &terms{source: source, hand: s.Hand, spec: transit.Spec{
		Lines: s.Lines, LineLength: s.LineLength, Transfers: s.Transfers, Span: s.Span, Setups: s.Setups,
		Ends: s.Ends, EndSteps: transit.Range{Min: s.EndSteps.Min, Max: s.EndSteps.Max}, EndsApart: s.EndSteps.Apart,
		Route: transit.Fairness{Min: s.Route.Min, Spread: s.Route.Spread, MissionTenths: tenths(s.Route.ByMission), EndTenths: tenths(s.Route.ByEnd)},
	}}
	if f := t.spec.Validate(); f != nil {
		list.Errorf(t.settingAt(f.Setting), model.Code, "%s", f.Message)
		return nil, false
	}
	return t, t.readSketch(list) && t.readSouvenirs(list) && t.readMissions(list)
}

func (t *terms) settingAt(name string) diag.Span {
	v, _ := t.source.Setting(name) // A missing setting has been reported.
	return v.At.Or(t.source.ModelAt())
}

// tableAt returns where a table that has been read is declared.
func (t *terms) tableAt(name string) diag.Span {
	if table, err := t.source.Table(value.OfText(name)); err == nil {
		return table.At
	}
	return t.source.ModelAt()
}

func (t *terms) readSouvenirs(list *diag.List) bool {
	rows, ok := model.Rows[pieceRow](t.source, "souvenirs", list)
	for _, row := range rows {
		t.kinds, t.spec.Supply = append(t.kinds, row.ID), append(t.spec.Supply, row.Count)
		if t.spec.Supply.Total() > transit.MaxSouvenirs || len(t.kinds) > transit.MaxSouvenirs {
			list.Errorf(row.At, "limit", "a fair set-up can be found for at most %d souvenirs", transit.MaxSouvenirs)
			return false
		}
	}
	return ok
}

// readMissions takes what each wants from its fields that are named for souvenirs.
func (t *terms) readMissions(list *diag.List) bool {
	missions, ok := model.Rows[missionRow](t.source, "mission-cards", list)
	if !ok {
		return false
	}
	if len(missions) > transit.MaxMissions {
		list.Errorf(missions[transit.MaxMissions].At, "limit", "a fair set-up can be found for at most %d missions", transit.MaxMissions)
		return false
	}
	rows, _ := model.Rows[value.Value](t.source, "mission-cards", list)
	for i, mission := range missions {
		if mission.Count == 0 {
			continue
		}
		for kind, id := range t.kinds {
			field, _ := rows[i].Map.Find(value.Identifier(id))
			wanted, err := field.Int()
			if err == nil && (wanted < 0 || wanted > t.spec.Supply[kind]) {
				err = diag.Errorf(field.At, model.Code, "the mission %q wants %d of %q, and the kit has %d", mission.ID, wanted, id, t.spec.Supply[kind])
			}
			ok = list.Check(err, field.At, model.Code) && ok
			mission.wants = append(mission.wants, wanted)
		}
		t.missions = append(t.missions, mission)
		if !mission.Spoiler {
			t.spec.Missions = append(t.spec.Missions, mission.wants)
		}
	}
	return ok
}

// find returns the index of a name among those known, or reports it and returns -1.
func find[T ~string](known []T, name model.Placed[T], what string, list *diag.List) int {
	i := slices.Index(known, name.Value)
	if i < 0 {
		choices := make([]string, len(known))
		for j, choice := range known {
			choices[j] = string(choice)
		}
		list.Errorf(name.At, model.Code, "%q is not %s", name.Value, what).Suggest(string(name.Value), choices)
	}
	return i
}
