package atlas

import (
	"slices"

	"kitpress/content/models/vacation/transit"
)

const townReach = 185

// zone says how tall the buildings are at a spot: they fall away from the start.
func (d *draft) zone(at Spot) Place {
	switch distance := at.distanceTo(d.locate(d.plan.Start)); {
	case distance <= centreReach:
		return Centre
	case distance <= townReach:
		return Town
	}
	return Outskirts
}

// placeBuildings scatters buildings on the land that is left.
func (d *draft) placeBuildings() {
	const tries, spacing = 1500, 11
	barred := slices.Concat(d.taken().grown(3), d.water().grown(1), d.parks.grown(2))
	field := Field().shape().grown(-3)
	barred = append(barred, d.placeInCorner(barred, field)...)
	kinds := map[Place][]int{Centre: d.props(Centre), Town: d.props(Town), Outskirts: d.props(Outskirts)}
	built := map[Place]int{}
	for range tries {
		foot := d.anywhereIn(Field())
		zone := d.zone(foot)
		if len(kinds[zone]) == 0 {
			continue
		}
		prop := kinds[zone][built[zone]%len(kinds[zone])]
		if box := d.stock.Props[prop].Size.standingOn(foot); field.holds(box.shape()) && !barred.touches(box.shape()) {
			d.put(prop, box)
			barred = append(barred, box.shape().grown(spacing))
			built[zone]++
		}
	}
}

// placeInCorner puts the compass as near to a top corner as it fits.
func (d *draft) placeInCorner(barred layer, field shape) layer {
	props, area := d.props(Corner), field.bounds()
	if len(props) == 0 {
		return nil
	}
	area.Height /= 2
	fromCorner := func(b Box) int { return b.Y + min(b.X-area.X, area.X+area.Width-b.X-b.Width) }
	fits := func(b Box) bool { return !barred.touches(b.shape()) }
	box, found := cheapest(d.stock.Props[props[0]].Size, area, 3, fromCorner, fits)
	if !found {
		return nil
	}
	d.put(props[0], box)
	return layer{box.shape().grown(4)}
}

// streets cuts land into blocks, with an avenue wherever a track runs.
type streets struct {
	*draft
	barred           layer
	blocks, downtown pathWriter
}

func (d *draft) layStreets() {
	barred := slices.Concat(d.water().grown(3), d.parks.grown(3), d.tracks.grown(3),
		d.bridges.grown(2), d.stations.grown(2), d.points.grown(1))
	s := streets{draft: d}
	for row := -1; row < transit.Rows; row++ {
		for column := -1; column < transit.Columns; column++ {
			square := Box{Locate(transit.Point{Column: column, Row: row}), Size{Pitch, Pitch}}
			s.barred = barred.near(square.shape())
			s.divide(square)
		}
	}
	d.Blocks, d.Downtown = s.blocks.String(), s.downtown.String()
}

// divide splits a plot across its longer side until the blocks are small.
func (s *streets) divide(plot Box) {
	const least, street = 8, 3
	long, zone := max(plot.Width, plot.Height), s.zone(plot.centre())
	if long < 2*least || zone != Centre && long < 3*least && s.random.IntN(2) == 0 {
		s.block(Box{plot.plus(1, 1), Size{plot.Width - street, plot.Height - street}}.shape(), zone)
		return
	}
	cut := s.random.Between(least, long-least)
	first, second := plot, plot
	if plot.Width == long {
		first.Width, second.X, second.Width = cut, plot.X+cut, long-cut
	} else {
		first.Height, second.Y, second.Height = cut, plot.Y+cut, long-cut
	}
	s.divide(first)
	s.divide(second)
}

// block trims a block to whatever it meets, and keeps it unless it is a sliver.
func (s *streets) block(block shape, zone Place) {
	const sliver = 2
	block = visible(block)
	if block.breadth() < sliver {
		return
	}
	for i := range s.barred {
		if !block.overlaps(&s.barred[i]) {
			continue
		}
		block = block.without(s.barred[i])
		if block.breadth() < sliver {
			return
		}
	}
	if zone == Centre {
		s.downtown.outline(block, 0)
	} else {
		s.blocks.outline(block, 0)
	}
}
