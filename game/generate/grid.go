package generate

import (
	"iter"
	"slices"
)

// offMap stands for a neighbour beyond the edge.
const offMap = -1

// A grid numbers a map's cells in reading order. Hexes stand on a point, and
// every second row is shifted right by half a cell, as a template's grid has them.
type grid struct {
	isHex bool
	rows  []span
	cells []point
	// rings lists the cells round each one, clockwise. Round a square they
	// include the corners, at the odd positions, which are not neighbours.
	rings [][]int
}

// A point's x counts half cells, so that the shifted rows have whole numbers too.
type point struct{ x, y int }

// A span is one row: its first cell's number and x, and its length.
type span struct{ first, x, length int }

// newGrid centres rows of these lengths, as nearly as the grid allows.
func newGrid(isHex bool, lengths []int) *grid {
	l := &grid{isHex: isHex}
	width := slices.Max(lengths)
	left := l.shift(slices.Index(lengths, width))
	for y, length := range lengths {
		column := (left + width - length - l.shift(y)) / 2
		row := span{first: len(l.cells), x: 2*column + l.shift(y), length: length}
		l.rows = append(l.rows, row)
		for i := range length {
			l.cells = append(l.cells, point{row.x + 2*i, y})
		}
	}
	round := []point{{2, 0}, {2, 1}, {0, 1}, {-2, 1}, {-2, 0}, {-2, -1}, {0, -1}, {2, -1}}
	if isHex {
		round = []point{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}
	}
	for _, p := range l.cells {
		ring := make([]int, len(round))
		for i, step := range round {
			ring[i] = l.at(point{p.x + step.x, p.y + step.y})
		}
		l.rings = append(l.rings, ring)
	}
	return l
}

func (l *grid) shift(y int) int {
	if l.isHex {
		return y % 2
	}
	return 0
}

func (l *grid) at(p point) int {
	if p.y < 0 || p.y >= len(l.rows) {
		return offMap
	}
	row := l.rows[p.y]
	if p.x < row.x || p.x >= row.x+2*row.length {
		return offMap
	}
	return row.first + (p.x-row.x)/2
}

// sharesSide reports whether a position in a ring is a neighbour's.
func (l *grid) sharesSide(position int) bool { return l.isHex || position%2 == 0 }

func (l *grid) neighbours(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, next := range l.rings[cell] {
			if next != offMap && l.sharesSide(i) && !yield(next) {
				return
			}
		}
	}
}

// reach returns how far in x so many steps go, if they also cross so many rows.
func (l *grid) reach(steps, rows int) int {
	if l.isHex {
		return 2*steps - rows
	}
	return 2 * (steps - rows)
}

func (l *grid) isWithin(steps, a, b int) bool {
	p, q := l.cells[a], l.cells[b]
	rows := abs(p.y - q.y)
	return rows <= steps && abs(p.x-q.x) <= l.reach(steps, rows)
}

// within yields the cells at most so many steps from one, itself included.
func (l *grid) within(steps, cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		p := l.cells[cell]
		for y := max(0, p.y-steps); y <= min(len(l.rows)-1, p.y+steps); y++ {
			row, reach := l.rows[y], l.reach(steps, abs(y-p.y))
			for x := max(row.x, p.x-reach); x <= min(row.x+2*(row.length-1), p.x+reach); x += 2 {
				if !yield(row.first + (x-row.x)/2) {
					return
				}
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }
