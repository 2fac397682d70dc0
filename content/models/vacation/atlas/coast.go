package atlas

import (
	"slices"

	"kitpress/content/models/vacation/transit"
	"kitpress/internal/seed"
)

const (
	beachWidth = 5
	// seaDepth is the depth of open sea along the foot of the field.
	seaDepth = 15
)

// A Coast says how many grid points the bay floods at the foot of each column.
// It is chosen before the network, which then has to go round it.
type Coast [transit.Columns]int

// ChooseCoast makes a deep bay in a corner or a wide one along the sea.
func ChooseCoast(random *seed.Stream) Coast {
	var c Coast
	if random.IntN(2) == 0 {
		c[0], c[1] = 2, 1
	} else {
		first := random.Between(0, 2)
		for i := range random.Between(2, 3) {
			c[first+i] = 1
		}
	}
	if random.IntN(2) == 0 {
		slices.Reverse(c[:])
	}
	return c
}

// FitCoast chooses a bay that a finished network leaves room for, or none.
func FitCoast(n *transit.Network, random *seed.Stream) Coast {
	const tries = 50
	for range tries {
		c := ChooseCoast(random)
		if !slices.ContainsFunc(c.Flooded(), func(p transit.Point) bool { return slices.Contains(n.Points, p) }) {
			return c
		}
	}
	return Coast{}
}

// Flooded lists the grid points in the bay, which become islands.
func (c Coast) Flooded() []transit.Point {
	var flooded []transit.Point
	for column, depth := range c {
		for i := range depth {
			flooded = append(flooded, transit.Point{Column: column, Row: transit.Rows - 1 - i})
		}
	}
	return flooded
}

// level returns the height of the shore in a column. Beside the bay it is half
// a pitch below the last row, which makes the bay's sides exact diagonals.
func (d *draft) level(c Coast, column int) int {
	const cove, strand = 10, 4
	foot := transit.Point{Column: column, Row: transit.Rows - 1}
	level := Locate(foot).Y + Pitch/2 - c[column]*Pitch
	switch {
	case slices.Max(c[max(column-1, 0):min(column+2, len(c))]) > 0:
		return level
	case !slices.Contains(d.plan.Points, foot):
		return level - cove
	}
	return level + strand*(column/2%2)
}

func (d *draft) drawCoast(c Coast) {
	const rounding = 12
	beyond := Field().shape().grown(beachWidth).bounds()
	bottom := beyond.Y + beyond.Height
	line := []Spot{{beyond.X, d.level(c, 0)}}
	for column := 1; column < len(c); column++ {
		from, to := d.level(c, column-1), d.level(c, column)
		middle, half := Locate(transit.Point{Column: column}).X-Pitch/2, abs(to-from)/2
		line = append(line, Spot{middle - half, from}, Spot{middle + half, to})
	}
	line = bends(slices.Compact(append(line, Spot{beyond.X + beyond.Width, d.level(c, len(c)-1)})))
	d.shore = strokes(line, 1)
	for i := 1; i < len(line); i++ {
		d.sea = append(d.sea, hull(line[i-1], line[i], Spot{line[i-1].X, bottom}, Spot{line[i].X, bottom}))
	}
	var p pathWriter
	p.curve(line, rounding)
	p.write('L', Spot{beyond.X + beyond.Width, bottom}, Spot{beyond.X, bottom})
	d.Sea = p.String() + "Z"
}

// water returns the river with its banks and the sea with its beach.
func (d *draft) water() layer { return slices.Concat(d.river, d.sea.grown(beachWidth)) }

func (d *draft) atSea(s shape) bool { return d.sea.touches(s) && !d.shore.touches(s) }

func (d *draft) decorateWater(c Coast) {
	field := Field()
	offshore := Box{Spot{field.X, field.Y + field.Height - seaDepth}, Size{field.Width, seaDepth}}
	_, _, upstream := c.mouth()
	d.captionSea(Sea, offshore, stride(offshore.centre(), upstream, 2*Pitch))
	d.decorateBay(c.Flooded())
	d.captionRiver()
	d.placeRiverBoats()
	d.placeAtSea(d.props(Sea), 4, offshore, 40)
	d.placeAtSea(d.props(Ripple), 9, offshore, 8)
	d.decorateBeach()
}

func (d *draft) decorateBay(flooded []transit.Point) {
	if len(flooded) == 0 {
		return
	}
	islands := d.props(Island)
	spots := make([]Spot, len(flooded))
	for i, p := range flooded {
		spots[i] = Locate(p)
		if len(islands) > 0 {
			prop := islands[i%len(islands)]
			d.put(prop, d.stock.Props[prop].Size.around(spots[i]))
		}
	}
	bay := hull(spots...).grown(Pitch / 2).bounds()
	d.captionSea(Bay, bay, bay.foot().plus(0, -8))
	d.placeAtSea(d.props(Bay), 3, bay, 8)
	d.placeAtSea(d.props(Ripple), 6, bay, 3)
}

func (d *draft) captionSea(place Place, area Box, wanted Spot) {
	taken, field, joins := d.taken().near(area.shape()), Field().shape().grown(-1), pageJoins()
	box, found := cheapest(Size{46, 7}, area, 2, nearTo(wanted), func(b Box) bool {
		s := b.shape()
		return field.holds(s) && d.atSea(s) && !taken.touches(s) && !joins.touches(s)
	})
	if found {
		d.caption(place, box, 0, box.shape())
	}
}

// placeAtSea puts up to count props in an area, a gap apart. Only the hull has to
// be at sea: a sail may rise over the beach behind it.
func (d *draft) placeAtSea(props []int, count int, area Box, gap int) {
	const tries, draught = 40, 5
	taken, field := d.taken(), Field().shape().grown(-2)
	for i := 0; i < count && len(props) > 0; i++ {
		prop := props[i%len(props)]
		size := d.stock.Props[prop].Size
		for range tries {
			box := size.standingOn(d.anywhereIn(area))
			keel := Size{size.Width + 2, draught}.standingOn(box.foot()).shape()
			if field.holds(box.shape()) && d.atSea(keel) && !taken.touches(box.shape().grown(2)) {
				d.put(prop, box)
				taken = append(taken, box.shape().grown(gap))
				break
			}
		}
	}
}

// decorateBeach sets out props in twos and threes along level stretches of sand.
func (d *draft) decorateBeach() {
	const spacing = 60
	props, field := d.props(Shore), Field().shape().grown(-2)
	taken := slices.Concat(d.taken(), d.river)
	next := 0
	for _, stretch := range d.shore {
		sand := stretch.bounds()
		if sand.Height > 2 || len(props) == 0 {
			continue
		}
		for x := sand.X + d.random.Between(10, 30); x < sand.X+sand.Width; x += d.random.Between(spacing/2, spacing) {
			for range d.random.Between(2, 3) {
				prop := props[next%len(props)]
				size := d.stock.Props[prop].Size
				box := size.standingOn(Spot{x, sand.Y - d.random.IntN(2)})
				isOnSand := x+size.Width < sand.X+sand.Width
				if isOnSand && field.holds(box.shape()) && !taken.touches(box.shape().grown(1)) {
					d.put(prop, box)
					next++
				}
				x += size.Width + d.random.Between(1, 3)
			}
		}
	}
}
