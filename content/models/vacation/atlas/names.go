package atlas

import (
	"slices"

	"kitpress/content/models/vacation/transit"
)

const (
	// A sight stands within sightReach of its station, and sightSpacing from the next.
	sightReach, sightSpacing = 13, 6
	// neighbourhood is how near water or a park must be to lend a station its name.
	neighbourhood = 20
	centreReach   = 120
)

// isAt reports whether a name that asks for a place suits a station.
func (d *draft) isAt(s transit.Station, place Place) bool {
	around := hull(d.locate(s)).grown(neighbourhood)
	switch place {
	case Start:
		return s == d.plan.Start
	case Centre:
		return d.locate(s).distanceTo(d.locate(d.plan.Start)) <= centreReach
	case Outskirts:
		return d.plan.Points[s].ToEdge() == 0
	case River:
		return d.river.touches(around)
	case Shore:
		return d.sea.touches(around.grown(neighbourhood / 2))
	case Park:
		return d.parks.touches(around.grown(neighbourhood / 2))
	}
	return true
}

// nameStations deals names in rounds: the choosiest first, so that a mill gets
// its river and a lighthouse its shore, and last whatever is left.
func (d *draft) nameStations() {
	d.Names = slices.Repeat([]int{-1}, d.plan.Size())
	stations := d.random.Perm(d.plan.Size())
	deal := func(due func(Name) bool, accept func(transit.Station, Name) bool) {
		for _, i := range shuffledWhere(d.random, d.stock.Names, due) {
			for _, s := range stations {
				if d.Names[s] < 0 && !slices.Contains(d.Names, i) && accept(transit.Station(s), d.stock.Names[i]) {
					d.Names[s] = i
				}
			}
		}
	}
	suits := func(s transit.Station, n Name) bool {
		return d.isAt(s, n.Place) && (n.Sight < 0 || d.placeSight(n, s))
	}
	deal(func(n Name) bool { return n.Pin != nil }, func(s transit.Station, n Name) bool {
		pinned := *n.Pin == d.plan.Points[s]
		if pinned && n.Sight >= 0 {
			d.placeSight(n, s)
		}
		return pinned
	})
	for _, place := range NamePlaces() {
		deal(func(n Name) bool { return n.Place == place && (n.Sight >= 0 || place == Start) }, suits)
	}
	deal(func(n Name) bool { return n.Place != Anywhere && n.Sight < 0 }, suits)
	deal(func(n Name) bool { return n.Place == Anywhere && n.Sight < 0 }, suits)
	deal(func(Name) bool { return true }, func(s transit.Station, n Name) bool { return d.isAt(s, n.Place) })
	deal(func(Name) bool { return true }, func(transit.Station, Name) bool { return true })
}

// placeSight stands a sight where it plainly belongs to a station: nearer to it than
// to any other, if possible by its label, and in a park only if it belongs there.
func (d *draft) placeSight(name Name, s transit.Station) bool {
	at, size := d.locate(s), d.stock.Props[name.Sight].Size
	around := d.stations[s].grown(sightReach)
	plot := Size{2*size.Width + around.bounds().Width, 2*size.Height + around.bounds().Height}.around(at)
	barred := slices.Concat(d.tracks.grown(2), d.bridges, d.stations.grown(2), d.points.grown(1),
		d.lettering, d.pictures.grown(sightSpacing), d.river, d.sea).near(plot.shape())
	if name.Place != Shore {
		barred = append(barred, d.sea.grown(beachWidth).near(plot.shape())...)
	}
	if name.Place != Park && name.Place != Outskirts {
		barred = append(barred, d.parks.grown(-4).near(plot.shape())...)
	}
	isNeighbour := func(other transit.Station) bool { return other != s && d.locate(other).distanceTo(at) < 2*Pitch }
	others := d.plan.Stations(isNeighbour)
	field, label := Field().shape().grown(-2), d.Labels[s].Box.centre()
	cost := func(b Box) int {
		cost := 2*b.centre().distanceTo(at) + b.centre().distanceTo(label)
		if name.Place == Park && !d.parks.touches(reach(b.foot().plus(0, 2))) {
			cost += Pitch / 2
		}
		return cost
	}
	box, found := cheapest(size, plot, 2, cost, func(b Box) bool {
		ground, distance := b.shape(), b.centre().distanceTo(at)
		isNearer := func(other transit.Station) bool { return b.centre().distanceTo(d.locate(other)) < distance }
		return ground.overlaps(&around) && !barred.touches(ground) && field.holds(ground) &&
			!slices.ContainsFunc(others, isNearer)
	})
	if found {
		d.put(name.Sight, box)
	}
	return found
}
