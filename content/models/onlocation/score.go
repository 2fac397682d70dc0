package onlocation

import "slices"

// A space is a finished round: the Tactic chosen for an issue, under one seat's cube.
type space struct {
	issue  *issue
	tactic strategy
	seat   int
}

// A verdict says, for each seat, how many of its cubes count and whether it has won.
type verdict struct {
	cubes []int
	wins  []bool
}

// score judges a board, given the Role and the key of each seat. It takes the Troll's
// account of how each trap could backfire as given.
func score(seats []*role, keys []key, board []space) verdict {
	v := verdict{cubes: make([]int, len(seats)), wins: make([]bool, len(seats))}
	for _, s := range board {
		if seats[s.seat].counts(s.tactic, s.issue, keys[s.seat]) {
			v.cubes[s.seat]++
		}
	}
	for seat, role := range seats {
		v.wins[seat] = v.cubes[seat] >= role.need.Value
		if role.isTroll && v.wins[seat] {
			clear(v.wins)
			v.wins[seat] = true
			return v
		}
	}
	// Each pass carries wins one step further along a chain of allies.
	for range seats {
		for seat, role := range seats {
			for other, ally := range seats {
				v.wins[seat] = v.wins[seat] || role.also == ally && v.wins[other]
			}
		}
	}
	return v
}

func (v verdict) hasWinner() bool { return slices.Contains(v.wins, true) }
