package sign

import "slices"

// The sizes that the art is drawn to.
const (
	// badgeRadius includes the white rim round an arrow's number.
	badgeRadius = 61 * mm / 10
	// arrowReach is the distance from the middle of a badge to its tip.
	arrowReach  = 82 * mm / 10
	plazaRadius = 175 * mm / 10
	halfLane    = 33 * mm / 10
)

// A tile is one square of the city.
type tile struct {
	id string
	// isSquare is set on the Main Square, where the city is numbered from.
	isSquare bool
	// paved is where streets are drawn, and barred where a barrier closes them.
	paved, barred spots
	// lane is the middle line of a diagonal or winding lane, if there is one.
	lane      []point
	landmarks []landmark
	houses    []house
	arrows    []arrow
	// greenery stands on the blocks and traffic on the streets. Neither has a
	// part in the rules.
	greenery, traffic []prop
}

// open returns the streets that a vehicle can use.
func (t *tile) open() spots { return t.paved &^ t.barred }

// cutOff returns the open streets that cannot be reached from the middle exits.
func (t *tile) cutOff() spots { return t.open() &^ t.open().reached(spot{middle.x, 0}) }

// nearestLandmark returns the kind of the landmark closest to p.
func (t *tile) nearestLandmark(p point) string {
	return slices.MinFunc(t.landmarks, func(a, b landmark) int {
		return int(a.gap(disc(p, 0)) - b.gap(disc(p, 0)))
	}).kind
}

// An arrow stands on a segment and points at a house.
type arrow struct {
	at     point
	toward heading
	badge
}

// A badge is what an arrow and its chip have in common.
type badge struct {
	number        int
	color, symbol string
}

func (a arrow) segment() spot { return spotAt(a.at) }
func (a arrow) tip() point    { return a.at.moved(a.toward, arrowReach) }

// A house has one of four styles, each with its own colour and shape of roof.
type house struct {
	footprint
	style string
	// angle turns the door clockwise from south, in degrees.
	angle int
	// roof and yard choose among the drawings of each, from 1.
	roof, yard int
}

var houseStyles = [...]string{"gable", "hip", "flat", "round"}

// A landmark is a building or a piece of land that a director can name.
type landmark struct {
	footprint
	kind string
}

var landmarkKinds = [...]string{"market", "tower", "clinic", "fire-station", "school", "park", "lake", "stadium"}

// isLong reports whether a kind of landmark needs two blocks joined.
func isLong(kind string) bool { return kind == "lake" || kind == "stadium" }

// A prop is a piece of scenery.
type prop struct {
	kind  string
	at    point
	half  length
	angle int
}
