package vacation

import (
	"slices"

	"kitpress/content/models/vacation/transit"
	"kitpress/game/model"
	"kitpress/internal/diag"
)

// A sketch is a network that a game's author wrote, as lines of grid references.
type sketch struct {
	*transit.Network
	places places
}

// readSketch leaves the sketch nil if the game's table of that name is empty.
func (t *request) readSketch() bool {
	rows := model.Rows[struct {
		Stops []model.Name
		At    diag.Span
	}](t.in, "sketch")
	if len(rows) == 0 {
		return t.in.OK()
	}
	lines, at := make([][]transit.Point, len(rows)), places{}
	var pointAt [transit.GridPoints]diag.Span
	for i, row := range rows {
		at[transit.AboutLine] = append(at[transit.AboutLine], row.At)
		if len(row.Stops) < 2 {
			t.in.Errorf(row.At, "a line needs at least two stops")
		}
		for _, stop := range row.Stops {
			if point, onGrid := t.readPoint(stop); onGrid {
				lines[i], pointAt[point.Index()] = append(lines[i], point), stop.At
			}
		}
	}
	if !t.in.OK() {
		return false
	}
	t.sketch, t.spec.Sketched = &sketch{transit.Through(lines), at}, true
	at[transit.AboutStation] = model.Each(t.sketch.Points, func(p transit.Point) diag.Span { return pointAt[p.Index()] })
	return true
}

func (t *request) readPoint(reference model.Name) (transit.Point, bool) {
	point, ok := transit.ParsePoint(reference.Value)
	if !ok {
		t.in.Errorf(reference.At, "%q is not a grid reference from %s to %s",
			reference.Value, transit.PointAt(0), transit.PointAt(transit.GridPoints-1))
	}
	return point, ok
}

// readPin returns the sketch's station that a name asks for, unless another has it.
func (t *request) readPin(reference model.Name, taken *[]transit.Point) *transit.Point {
	if reference.Value == "" {
		return nil
	}
	point, ok := t.readPoint(reference)
	switch {
	case !ok:
	case t.sketch == nil || !slices.Contains(t.sketch.Points, point):
		t.in.Errorf(reference.At, "no line of the sketch stops at %s", point)
	case slices.Contains(*taken, point):
		t.in.Errorf(reference.At, "the station at %s has a name already", point)
	}
	*taken = append(*taken, point)
	return &point
}
