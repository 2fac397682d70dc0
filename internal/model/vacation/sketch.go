package vacation

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/model"
	"kitpress/internal/model/vacation/transit"
)

// A sketch is a network that a game's author wrote, as lines of grid references.
type sketch struct {
	*transit.Network
	places places
}

// readSketch leaves the sketch nil if the game's table of that name is empty.
func (t *terms) readSketch(list *diag.List) bool {
	rows, ok := model.Rows[struct {
		Stops []name
		At    diag.Span
	}](t.source, "sketch", list)
	if !ok || len(rows) == 0 {
		return ok
	}
	lines, at := make([][]transit.Point, len(rows)), places{}
	var pointAt [transit.Columns * transit.Rows]diag.Span
	for i, row := range rows {
		at[transit.AboutLine] = append(at[transit.AboutLine], row.At)
		if len(row.Stops) < 2 {
			list.Errorf(row.At, model.Code, "a line needs at least two stops")
			ok = false
		}
		for _, stop := range row.Stops {
			point, onGrid := readPoint(stop, list)
			if ok = ok && onGrid; ok {
				lines[i], pointAt[point.Index()] = append(lines[i], point), stop.At
			}
		}
	}
	if !ok {
		return false
	}
	t.sketch, t.spec.Sketched = &sketch{transit.Through(lines), at}, true
	at[transit.AboutStation] = each(t.sketch.Points, func(p transit.Point) diag.Span { return pointAt[p.Index()] })
	return true
}

func readPoint(reference name, list *diag.List) (transit.Point, bool) {
	point, ok := transit.ParsePoint(reference.Value)
	if !ok {
		list.Errorf(reference.At, model.Code, "%q is not a grid reference from %s to %s",
			reference.Value, transit.PointAt(0), transit.PointAt(transit.Columns*transit.Rows-1))
	}
	return point, ok
}

// readPin returns the sketch's station that a name asks for, unless another has it.
func (t *terms) readPin(reference name, taken *[]transit.Point, list *diag.List) *transit.Point {
	if reference.Value == "" {
		return nil
	}
	point, ok := readPoint(reference, list)
	switch {
	case !ok:
	case t.sketch == nil || !slices.Contains(t.sketch.Points, point):
		list.Errorf(reference.At, model.Code, "no line of the sketch stops at %s", point)
	case slices.Contains(*taken, point):
		list.Errorf(reference.At, model.Code, "the station at %s has a name already", point)
	}
	*taken = append(*taken, point)
	return &point
}

// size returns how many lines and stations the map will have.
func (t *terms) size() (lines, stations int) {
	if t.sketch != nil {
		return len(t.sketch.Lines), t.sketch.Size()
	}
	return t.spec.Lines, t.spec.Stations()
}
