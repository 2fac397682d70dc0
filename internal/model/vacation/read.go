package vacation

import (
	"cmp"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
	"kitpress/internal/model/vacation/atlas"
	"kitpress/internal/model/vacation/race"
	"kitpress/internal/model/vacation/transit"
)

type name = model.Placed[string]

// A game is a whole kit, read into the rules' own types.
type game struct {
	*terms
	rules race.Rules
	// cards lists the deck without its copies, and cardIDs names them.
	cards     []*race.Card
	cardIDs   []string
	endTitles []string
	print     atlas.Print
	places    places
	deckAt    diag.Span
}

// A reader notes every fault in a kit's rows before giving up.
type reader struct {
	*game
	list     *diag.List
	stations []string
}

func readGame(source kit.Source, list *diag.List) (*game, bool) {
	t, ok := readTerms(source, list)
	if !ok {
		return nil, false
	}
	var faults diag.List
	defer list.Merge(&faults)
	r := reader{game: &game{terms: t, places: places{}}, list: &faults}
	if !r.readNetwork() {
		return nil, false
	}
	r.rules.Hand, r.rules.Barriers, r.rules.Blocks = t.hand, r.copies("barriers"), r.copies("path-blocks")
	for _, mission := range t.missions {
		r.rules.Missions = append(r.rules.Missions, slices.Repeat([]transit.Tally{mission.wants}, mission.Count)...)
	}
	ok = r.readEnds()
	ok = r.readDeck() && ok
	ok = r.readSetups() && ok
	return r.game, ok && !faults.HasErrors()
}

func (r *reader) station(id name) transit.Station {
	return transit.Station(find(r.stations, id, "a station on this map", r.list))
}

func (r *reader) note(subject transit.Subject, at diag.Span) {
	r.places[subject] = append(r.places[subject], at)
}

func (r *reader) copies(component string) int {
	rows, _ := model.Rows[pieceRow](r.source, component, r.list)
	total := 0
	for _, row := range rows {
		total += row.Count
	}
	return total
}

func (r *reader) readNetwork() bool {
	points, start, ok := r.readStations()
	if !ok {
		return false
	}
	rows, ok := model.Rows[struct {
		Stops []name
		Path  string
		At    diag.Span
	}](r.source, "lines", r.list)
	lines := make([][]transit.Station, len(rows))
	for i, row := range rows {
		r.note(transit.AboutLine, row.At)
		r.print.Lines = append(r.print.Lines, row.Path)
		for _, stop := range row.Stops {
			lines[i] = append(lines[i], r.station(stop))
		}
	}
	if !ok || r.list.HasErrors() {
		return false
	}
	r.rules.Plan = &transit.Plan{Network: transit.NewNetwork(points, lines), Start: start}
	r.rules.Plan.Names = r.stations
	return true
}

func (r *reader) readStations() (points []transit.Point, start transit.Station, ok bool) {
	rows, ok := model.Rows[struct {
		ID    string
		Grid  name
		Start bool
		X, Y  int
		Label []int
		At    diag.Span
	}](r.source, "stations", r.list)
	if !ok {
		return nil, 0, false
	}
	starts := 0
	for i, row := range rows {
		point, onGrid := readPoint(row.Grid, r.list)
		if other := slices.Index(points, point); onGrid && other >= 0 {
			r.list.Errorf(row.Grid.At, model.Code, "%s and %s both stand at %s", rows[other].ID, row.ID, point)
		}
		if row.Start {
			start, starts = transit.Station(i), starts+1
		}
		points, r.stations = append(points, point), append(r.stations, row.ID)
		r.note(transit.AboutStation, row.At)
		var label box
		copy(label[:], row.Label)
		r.print.Stations, r.print.Labels = append(r.print.Stations, atlas.Spot{X: row.X, Y: row.Y}), append(r.print.Labels, label.onBoard())
	}
	if starts != 1 {
		r.list.Errorf(r.tableAt("stations"), model.Code, "%d stations have start: true, and one must", starts)
	}
	return points, start, !r.list.HasErrors()
}

func (r *reader) readEnds() bool {
	rows, ok := model.Rows[struct {
		Title   string `kit:",optional"`
		Station name
		Count   int
	}](r.source, "end-cards", r.list)
	for _, row := range rows {
		if row.Count > 1 {
			r.list.Errorf(row.Station.At, model.Code, "%d End cards name %s, and each player needs a different End", row.Count, row.Station.Value)
		} else if row.Count == 1 {
			r.rules.Plan.Ends = append(r.rules.Plan.Ends, r.station(row.Station))
			r.endTitles = append(r.endTitles, cmp.Or(row.Title, row.Station.Value))
			r.note(transit.AboutEnd, row.Station.At)
		}
	}
	return ok
}

type cardRow struct {
	ID      string
	Count   int
	Type    model.Placed[race.Type]
	Steps   model.Placed[int] `kit:",optional"`
	Blocks  model.Placed[int] `kit:",optional"`
	Station name              `kit:",optional"`
	At      diag.Span
}

func (r *reader) readDeck() bool {
	rows, ok := model.Rows[cardRow](r.source, "play-cards", r.list)
	r.deckAt = r.tableAt("play-cards")
	for _, row := range rows {
		if ok && row.Count > 0 {
			card := r.readCard(row)
			r.cards, r.cardIDs = append(r.cards, card), append(r.cardIDs, row.ID)
			r.rules.Deck = append(r.rules.Deck, slices.Repeat([]*race.Card{card}, row.Count)...)
		}
	}
	return ok
}

func (r *reader) readCard(row cardRow) *race.Card {
	find(race.Types(), row.Type, "a type of card", r.list)
	card := &race.Card{Type: row.Type.Value}
	switch card.Type {
	case race.Move, race.ExpressLine:
		if card.Steps = row.Steps.Value; card.Steps < 1 || card.Steps > race.MaxSteps {
			r.list.Errorf(row.Steps.At.Or(row.At), model.Code, "%q rides %d steps, and a card may ride from 1 to %d", row.ID, card.Steps, race.MaxSteps)
		}
	case race.Path:
		if card.Blocks = row.Blocks.Value; card.Blocks < 1 || card.Blocks > r.rules.Blocks {
			r.list.Errorf(row.Blocks.At.Or(row.At), model.Code, "%q lays %d blocks, and a card may lay from 1 to %d", row.ID, card.Blocks, r.rules.Blocks)
		}
	case race.Detour:
		row.Station.At = row.Station.At.Or(row.At)
		card.Station = r.station(row.Station)
		if card.Station >= 0 && !r.rules.Plan.IsTransfer(card.Station) {
			r.list.Errorf(row.At, model.Code, "%q leads to %s, which a barrier could close", row.ID, row.Station.Value).
				WithHint("send it to a transfer")
		}
		r.rules.Plan.Detours = append(r.rules.Plan.Detours, card.Station)
	}
	return card
}

func (r *reader) readSetups() bool {
	rows, ok := model.Rows[struct {
		Placements []struct{ Station, Kind name }
		At         diag.Span
	}](r.source, "setups", r.list)
	if ok && (len(rows) == 0 || len(rows) > transit.MaxSetups) {
		r.list.Errorf(r.tableAt("setups"), model.Code, "there are %d set-ups, and there must be from 1 to %d", len(rows), transit.MaxSetups)
	}
	for _, row := range rows {
		var setup transit.Setup
		for _, placed := range row.Placements {
			setup = append(setup, transit.Souvenir{Kind: find(r.kinds, placed.Kind, "a souvenir", r.list), Station: r.station(placed.Station)})
		}
		r.rules.Plan.Setups = append(r.rules.Plan.Setups, setup)
		r.note(transit.AboutSetup, row.At)
	}
	return ok
}
