package transit

import "fmt"

// Limits that keep every search short.
const (
	MaxSouvenirs = 12
	MaxSetups    = 12
	MaxMissions  = 100
)

const (
	detourStations   = 2
	transfersPerLine = 2
	stepsToTransfer  = 3
	stepsToSouvenir  = 2
)

// A Range includes both its ends.
type Range struct{ Min, Max int }

// Has reports whether n is in the range.
func (r Range) Has(n int) bool { return n >= r.Min && n <= r.Max }

// A Spec says what a plan must be.
type Spec struct {
	Lines, LineLength, Transfers int
	// Sketched is set for a network that someone drew, which may have any counts.
	Sketched bool
	// BigStart asks for a start that holds four pawns, which must stand inland.
	BigStart bool
	// Span bounds the steps between the farthest pair of stations.
	Span Range
	// Ends stand EndSteps from the start, and at least EndsApart from each other.
	Ends      int
	EndSteps  Range
	EndsApart int
	Setups    int
	Route     Fairness
	Supply    Tally
	// Missions are those that set-ups must treat fairly. The supply covers each.
	Missions []Tally
	// Quick gives up after the first pass of the search. A plan that it finds
	// is the one that the whole search would find.
	Quick bool
}

// Fairness bounds the shortest routes of all pairs of mission and End.
type Fairness struct {
	// No route is under Min steps, and they differ by at most Spread.
	Min, Spread int
	// The averages by mission, and by End, differ by at most so many tenths of a step.
	MissionTenths, EndTenths int
}

// isImpossible reports whether no plan could meet the spec, however long the search.
func (s Spec) isImpossible() bool {
	return s.Span.Min > s.Span.Max || s.EndSteps.Min > s.EndSteps.Max || s.Route.Spread < 0 ||
		!s.Sketched && s.Transfers <= detourStations
}

// Stations counts the stations of a network that meets the spec.
func (s Spec) Stations() int { return s.Lines*s.LineLength - s.Transfers }

// A Fault is a broken constraint. It says what it is about, so that the caller
// can point at that thing's line.
type Fault struct {
	About Subject
	// Index says which station, line, End or set-up.
	Index int
	// Setting is the one that states the constraint, if any does.
	Setting string
	Message string
}

// A Subject is the kind of thing that a fault is about.
type Subject int

// The subjects.
const (
	AboutSetting Subject = iota
	AboutStation
	AboutLine
	AboutEnd
	AboutSetup
)

func fault[I ~int](about Subject, index I, setting, format string, args ...any) *Fault {
	return &Fault{About: about, Index: int(index), Setting: setting, Message: fmt.Sprintf(format, args...)}
}

func unmet(setting, format string, args ...any) *Fault {
	return fault(AboutSetting, 0, setting, format, args...)
}

// Validate refuses numbers that no search could serve.
func (s Spec) Validate() *Fault {
	for _, bound := range []struct {
		setting string
		value   int
		allowed Range
	}{
		{"lines", s.Lines, Range{1, GridPoints}},
		{"line_length", s.LineLength, Range{2, GridPoints}},
		{"transfers", s.Transfers, Range{0, GridPoints}},
		{"ends", s.Ends, Range{1, GridPoints}},
		{"setups", s.Setups, Range{1, MaxSetups}},
	} {
		if !bound.allowed.Has(bound.value) {
			return unmet(bound.setting, "%s is %d, and must be from %d to %d",
				bound.setting, bound.value, bound.allowed.Min, bound.allowed.Max)
		}
	}
	if s.Stations() > GridPoints {
		return unmet("lines", "%d lines of %d stops with %d transfers make %d stations, and the grid has %d points",
			s.Lines, s.LineLength, s.Transfers, s.Stations(), GridPoints)
	}
	return nil
}
