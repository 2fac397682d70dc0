package atlas

import (
	"fmt"
	"slices"

	"kitpress/content/models/vacation/transit"
)

// A Print is what a kit's rows will put on the board for a plan.
type Print struct {
	// Stations and Labels have an entry for each station, and Lines for each line.
	Stations []Spot
	Labels   []Box
	Lines    []string
}

// A Mismatch is a field that would misrepresent the plan or hide a name.
type Mismatch struct {
	// Field is "path" for a line, and "x", "y" or "label" for a station.
	Field   string
	Index   int
	Message string
}

// Check returns the first mismatch, or nil.
func (p Print) Check(plan *transit.Plan) *Mismatch {
	d := draft{plan: plan}
	d.traceNetwork()
	for line, path := range p.Lines {
		if path != d.Lines[line] {
			message := fmt.Sprintf("this line's path does not follow its stops, which make %q", d.Lines[line])
			return &Mismatch{"path", line, message}
		}
	}
	barred := slices.Concat(d.tracks, d.stations, d.points)
	for i, point := range plan.Points {
		name, at, label := plan.Name(transit.Station(i)), Locate(point), p.Labels[i].shape()
		switch {
		case p.Stations[i].X != at.X:
			return &Mismatch{"x", i, fmt.Sprintf("%s is at %s, so its x must be %d", name, point, at.X)}
		case p.Stations[i].Y != at.Y:
			return &Mismatch{"y", i, fmt.Sprintf("%s is at %s, so its y must be %d", name, point, at.Y)}
		case !Field().shape().holds(label):
			return &Mismatch{"label", i, name + " has a label that runs off the map"}
		case d.isBigStart(transit.Station(i)) && d.stations[i].holds(label):
			// A big start has its name inside it.
		case barred.touches(label):
			return &Mismatch{"label", i, name + " has a label over a track, a station, a path point or another label"}
		}
		barred = append(barred, label)
	}
	return nil
}
