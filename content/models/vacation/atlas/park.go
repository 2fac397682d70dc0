package atlas

import "slices"

const (
	maxParks = 5
	// A park is at least parkBreadth wide, and reaches at most parkReach from
	// the grid point that it grew from.
	parkBreadth, parkReach = 27, 48
	parkBevel              = 10
	parkSpacing            = 22
)

// growParks sets a park round each of the roomiest empty points.
func (d *draft) growParks() {
	barred := slices.Concat(d.tracks.grown(6), d.stations.grown(6), d.lettering.grown(1), d.water().grown(3))
	var p pathWriter
	for range maxParks {
		var best shape
		for _, point := range d.plan.EmptyPoints() {
			if park, ok := growPark(Locate(point), barred); ok && visibleArea(park) > visibleArea(best) {
				best = park
			}
		}
		if best == (shape{}) {
			break
		}
		d.parks = append(d.parks, best)
		barred = append(barred, best.grown(parkSpacing))
		p.outline(best, parkBevel/2)
	}
	d.Parks = p.String()
}

func visible(s shape) shape {
	for side, limit := range Field().shape() {
		s[side] = min(s[side], limit)
	}
	return s.tight()
}

func visibleArea(s shape) int {
	s = visible(s)
	if s.breadth() < parkBreadth {
		return 0
	}
	return s.area()
}

// growPark pushes out each side of an octagon in turn until it meets something,
// then blunts the corners.
func growPark(from Spot, barred layer) (shape, bool) {
	const step = 2
	park := hull(from).grown(parkBevel)
	if barred.touches(park) {
		return shape{}, false
	}
	barred = barred.near(hull(from).grown(parkReach))
	var stopped [len(park)]bool
	for range (parkReach - parkBevel) / step {
		for side := range park {
			if stopped[side] {
				continue
			}
			wider := park
			wider[side] += along(side, step) + side%2
			stopped[side] = barred.touches(wider.tight())
			if !stopped[side] {
				park = wider
			}
		}
	}
	core := park.tight().grown(-parkBevel).tight()
	return core.grown(parkBevel), core.breadth() > 0
}

func (d *draft) decorateParks() {
	ponds := d.props(Pond)
	for i, park := range d.parks {
		lawn := visible(park).grown(-2).tight()
		area := lawn.bounds()
		if box, ok := d.freeBox(Size{28, 8}, lawn, area.foot().plus(0, -area.Height/5), pageJoins()); ok {
			d.caption(Park, box, 0, box.shape())
		}
		if i < len(ponds) {
			if box, ok := d.freeBox(d.stock.Props[ponds[i]].Size, lawn.grown(-2), area.centre(), nil); ok {
				d.put(ponds[i], box)
			}
		}
		d.plant(park, lawn)
	}
}

// freeBox finds the free box on a lawn that is nearest to a spot.
func (d *draft) freeBox(size Size, lawn shape, wanted Spot, barred layer) (Box, bool) {
	barred = slices.Concat(d.taken().near(lawn).grown(1), barred)
	return cheapest(size, lawn.bounds(), 2, nearTo(wanted), func(b Box) bool {
		return lawn.holds(b.shape()) && !barred.touches(b.shape())
	})
}

// plant sets trees in clumps, with open grass between them.
func (d *draft) plant(park, lawn shape) {
	const areaPerClump, treesTried, clumpReach, trunkRoom = 330, 14, 9, 4
	trees := d.props(Park)
	if len(trees) == 0 {
		return
	}
	taken, field := d.taken().near(park.grown(clumpReach)), Field().shape()
	var trunks layer
	for range 2 + lawn.area()/areaPerClump {
		clump := hull(d.anywhereIn(lawn.bounds())).grown(clumpReach).bounds()
		for range treesTried {
			foot, prop := d.anywhereIn(clump), trees[d.random.IntN(len(trees))]
			box := d.stock.Props[prop].Size.standingOn(foot)
			ground := box.shape()
			isOnLawn := lawn.holds(hull(foot, box.centre())) && field.holds(ground)
			if isOnLawn && !taken.touches(ground) && !trunks.touches(reach(foot)) {
				d.put(prop, box)
				trunks = append(trunks, hull(foot).grown(trunkRoom+1))
			}
		}
	}
}
