package atlas

import (
	"fmt"
	"slices"

	"kitpress/internal/model/vacation/transit"
)

// A Print is what a kit's rows will put on the board for a plan.
type Print struct {
	// Stations and Labels have an entry for each station, and Lines for each line.
	Stations []Spot
	Labels   []Box
	Lines    []string
}

// Check returns the first way in which the board would misrepresent a plan or
// hide one of its names, or nil.
func (p Print) Check(plan *transit.Plan) *transit.Fault {
	d := draft{plan: plan}
	d.traceNetwork()
	for line, path := range p.Lines {
		if path != d.Lines[line] {
			return &transit.Fault{About: transit.AboutLine, Index: line, Message: fmt.Sprintf("this line's path does not follow its stops, which make %q", d.Lines[line])}
		}
	}
	barred := slices.Concat(d.tracks, d.stations, d.points)
	for s := range transit.Station(plan.Size()) {
		label, wrong := p.Labels[s].shape(), ""
		switch at := d.locate(s); {
		case p.Stations[s] != at:
			wrong = fmt.Sprintf("is at %s, so its x must be %d and its y %d", plan.Points[s], at.X, at.Y)
		case !Field().shape().holds(label):
			wrong = "has a label that runs off the map"
		case barred.touches(label):
			wrong = "has a label over a track, a station, a path point or another label"
		default:
			barred = append(barred, label)
			continue
		}
		return &transit.Fault{About: transit.AboutStation, Index: int(s), Message: plan.Name(s) + " " + wrong}
	}
	return nil
}
