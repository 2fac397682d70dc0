package transit

import "strconv"

// The size of the grid on which stations stand.
const (
	Columns    = 9
	Rows       = 7
	GridPoints = Columns * Rows
)

// Row letters start at P so that they are never taken for a line's letter.
const firstRowLetter = 'P'

// A Point is a place on the grid, counted from 0 at the top left.
type Point struct{ Column, Row int }

// Headings are the eight steps to a neighbouring point, clockwise from east.
// The even ones are horizontal or vertical.
var Headings = [8]Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// Plus returns p moved by a step.
func (p Point) Plus(step Point) Point { return Point{p.Column + step.Column, p.Row + step.Row} }

// OnGrid reports whether p is one of the grid's points.
func (p Point) OnGrid() bool {
	return p.Column >= 0 && p.Column < Columns && p.Row >= 0 && p.Row < Rows
}

// Index numbers the grid's points by rows.
func (p Point) Index() int { return p.Row*Columns + p.Column }

// PointAt is the inverse of [Point.Index].
func PointAt(index int) Point { return Point{index % Columns, index / Columns} }

// HeadingTo returns the index in Headings of the step from p to q, or -1 if
// they are not neighbours.
func (p Point) HeadingTo(q Point) int {
	for heading, step := range Headings {
		if p.Plus(step) == q {
			return heading
		}
	}
	return -1
}

// Turn returns the angle between two headings, in eighths of a circle.
func Turn(from, to int) int {
	turn := (to - from) & 7
	return min(turn, 8-turn)
}

// ToEdge counts the steps from p to the grid's nearest edge.
func (p Point) ToEdge() int { return min(p.Column, p.Row, Columns-1-p.Column, Rows-1-p.Row) }

func (p Point) distanceSquared(q Point) int {
	across, down := p.Column-q.Column, p.Row-q.Row
	return across*across + down*down
}

// String returns p's grid reference, such as R8.
func (p Point) String() string {
	return string(rune(firstRowLetter+p.Row)) + strconv.Itoa(p.Column+1)
}

// ParsePoint reads a grid reference.
func ParsePoint(reference string) (Point, bool) {
	if len(reference) != 2 {
		return Point{}, false
	}
	p := Point{Column: int(reference[1]) - '1', Row: int(reference[0]) - firstRowLetter}
	return p, p.OnGrid()
}

// A pointSet holds one bit for each point of the grid.
type pointSet uint64

func (s pointSet) has(p Point) bool { return s>>p.Index()&1 != 0 }
func (s *pointSet) add(p Point)     { *s |= 1 << p.Index() }

// A trackSet holds the ground that tracks cover. The two diagonals of a square
// count as the same ground, because they would cross between stations.
type trackSet [3]pointSet

func trackGround(a, b Point) (kind int, corner Point) {
	corner = Point{min(a.Column, b.Column), min(a.Row, b.Row)}
	switch {
	case a.Row == b.Row:
		return 0, corner
	case a.Column == b.Column:
		return 1, corner
	}
	return 2, corner
}

func (s *trackSet) has(a, b Point) bool {
	kind, corner := trackGround(a, b)
	return s[kind].has(corner)
}

func (s *trackSet) add(a, b Point) {
	kind, corner := trackGround(a, b)
	s[kind].add(corner)
}
