package transit

import (
	"slices"

	"kitpress/internal/seed"
)

const walksPerLine = 600

// A lineLayer lays lines one after another, by random walks.
type lineLayer struct {
	random *seed.Stream
	// closed holds the points that no more lines may use.
	closed, stations pointSet
	tracks           trackSet
	lines            [][]Point
}

// layNetwork returns nil if some line finds no way.
func layNetwork(spec Spec, reserved []Point, random *seed.Stream) *Network {
	l := lineLayer{random: random}
	for _, p := range reserved {
		l.closed.add(p)
	}
	for _, shared := range shares(spec) {
		if !l.layLine(spec.LineLength, shared) {
			return nil
		}
	}
	return Through(l.lines)
}

// shares says how many stations each line has in common with earlier ones: as
// evenly as can be, while a line shares no more than there are lines before it.
func shares(spec Spec) []int {
	shared := make([]int, spec.Lines)
	left := spec.Transfers
	for _, capped := range []bool{true, false} {
		for round := range spec.Transfers {
			for line := spec.Lines - 1; line > 0 && left > 0; line-- {
				if !capped || line > round {
					shared[line]++
					left--
				}
			}
		}
	}
	return shared
}

func (l *lineLayer) layLine(length, shared int) bool {
	stops := make([]Point, length)
	for range walksPerLine {
		if !l.walk(stops, shared) {
			continue
		}
		for i, p := range stops {
			if l.stations.has(p) || p.ToEdge() == 0 { // lines meet inland, and only in twos
				l.closed.add(p)
			}
			l.stations.add(p)
			if i > 0 {
				l.tracks.add(stops[i-1], p)
			}
		}
		l.closed.add(stops[0])
		l.closed.add(stops[length-1])
		l.lines = append(l.lines, stops)
		return true
	}
	return false
}

// walk fills stops with one try at a line. Like a real one it comes in from the
// edge of town and does not follow it for long, goes straight more often than
// not, and ends at a stop of its own.
func (l *lineLayer) walk(stops []Point, shared int) bool {
	at := PointAt(l.random.IntN(GridPoints))
	if at.ToEdge() > 1 || (l.closed | l.stations).has(at) {
		return false
	}
	closed, tracks := l.closed, l.tracks
	heading, onEdge := l.random.IntN(len(Headings)), 0
	stops[0] = at
	for i := 1; i < len(stops); i++ {
		closed.add(at)
		if shared == 0 || i == len(stops)-1 {
			closed |= l.stations
		}
		heading = l.steer(at, heading, closed, &tracks)
		if heading < 0 {
			return false
		}
		next := at.Plus(Headings[heading])
		if at.ToEdge()+next.ToEdge() == 0 {
			onEdge++
		}
		if onEdge > len(stops)/3 {
			return false
		}
		tracks.add(at, next)
		if l.stations.has(next) {
			shared--
		}
		stops[i], at = next, next
	}
	return shared == 0
}

// steer picks an open heading within 45 degrees, or returns -1.
func (l *lineLayer) steer(at Point, heading int, closed pointSet, tracks *trackSet) int {
	const straightOdds = 6
	var open [straightOdds + 2]int
	count := 0
	for turn, odds := range [...]int{1, straightOdds, 1} {
		turned := (heading + turn - 1) & 7
		if next := at.Plus(Headings[turned]); next.OnGrid() && !closed.has(next) && !tracks.has(at, next) {
			for range odds {
				open[count] = turned
				count++
			}
		}
	}
	if count == 0 {
		return -1
	}
	return open[l.random.IntN(count)]
}

// layoutCost is low for a network that looks planned: it serves the whole
// grid from a start near the middle, its lines meet away from the bay, and they
// run far and seldom turn.
func (p *Plan) layoutCost(reserved []Point) int {
	total := 6 * p.Points[p.Start].distanceSquared(Point{Columns / 2, Rows / 2})
	for _, empty := range p.EmptyPoints() {
		if slices.Contains(reserved, empty) {
			continue
		}
		nearest := Far
		for _, station := range p.Points {
			nearest = min(nearest, empty.distanceSquared(station))
		}
		total += 4 * (nearest - 1)
	}
	for _, s := range p.Transfers() {
		at := p.Points[s]
		for _, q := range reserved {
			if at.distanceSquared(q) <= 2 {
				total += 5
			}
		}
	}
	for _, stops := range p.Lines {
		first, last := p.Points[stops[0]], p.Points[stops[len(stops)-1]]
		total += 2*(first.ToEdge()+last.ToEdge()) + max(0, 36-first.distanceSquared(last))/4
		for i := 2; i < len(stops); i++ {
			a, b, c := p.Points[stops[i-2]], p.Points[stops[i-1]], p.Points[stops[i]]
			total += 2 * Turn(a.HeadingTo(b), b.HeadingTo(c))
		}
	}
	return total
}
