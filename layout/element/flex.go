package layout

import (
	"cmp"
	"slices"

	"kitpress/internal/frame"
)

// A claim is what one child asks of the length along a row or column.
type claim struct {
	// base is its length before any growing, and least the shortest that it can be.
	base, least frame.Length
	grow        float64
}

func sum(lengths []frame.Length) (total frame.Length) {
	for _, length := range lengths {
		total += length
	}
	return total
}

// grow gives each claim its base, and shares the spare room among those that
// grow. One whose share would be under its least gets that instead.
func grow(claims []claim, room frame.Length) []frame.Length {
	lengths := make([]frame.Length, len(claims))
	settled := make([]bool, len(claims))
	for again := true; again; {
		again = false
		spare, weights := room, 0.0
		for i, c := range claims {
			if settled[i] {
				spare -= lengths[i]
			} else {
				spare, weights = spare-c.base, weights+c.grow
			}
		}
		for i, c := range claims {
			if settled[i] {
				continue
			}
			if lengths[i] = c.base; c.grow > 0 {
				lengths[i] += max(0, spare) * frame.Length(c.grow/weights)
			}
			if lengths[i] < c.least {
				lengths[i], settled[i], again = c.least, true, true
			}
		}
	}
	return lengths
}

// narrow fits widths into a room by taking from the widest first, down to the
// least that each can be, so that a short label is not wrapped for a long paragraph.
func narrow(widths, least []frame.Length, room frame.Length) {
	capped := func(limit frame.Length) (total frame.Length) {
		for i, width := range widths {
			total += max(min(width, limit), least[i])
		}
		return total
	}
	low, high := frame.Length(0), slices.Max(widths)
	// A vast width has no digits left to come that close with.
	for i := 0; i < 64 && high-low > frame.Tolerance/frame.Length(len(widths)); i++ {
		if middle := (low + high) / 2; capped(middle) > room {
			high = middle
		} else {
			low = middle
		}
	}
	for i, width := range widths {
		widths[i] = max(min(width, low), least[i])
	}
}

// squeeze fits heights into a room that is too small for them. Text shrinks
// first, all by the same share. Then what is optional gives way, from the last.
// Any shortfall after that goes to the tallest child, which reports it; squeeze
// returns false if that one cannot take it.
func squeeze(heights []frame.Length, room frame.Length, at func(i int, under pressure) frame.Length, isFixed func(i int) bool) bool {
	tightest, barest := make([]frame.Length, len(heights)), make([]frame.Length, len(heights))
	for i, height := range heights {
		tightest[i] = min(height, at(i, tight))
	}
	if spare := room - sum(tightest); spare >= -frame.Tolerance {
		share := max(0, spare) / (sum(heights) - sum(tightest))
		for i := range heights {
			heights[i] = tightest[i] + (heights[i]-tightest[i])*share
		}
		return true
	}
	for i := range heights {
		barest[i] = min(tightest[i], at(i, bare))
	}
	spare := room - sum(barest)
	for i := range heights {
		heights[i] = barest[i] + max(0, min(spare, tightest[i]-barest[i]))
		spare -= heights[i] - barest[i]
	}
	if spare >= -frame.Tolerance {
		return true
	}
	flexible := func(i int) frame.Length {
		if isFixed(i) {
			return 0
		}
		return heights[i]
	}
	order := make([]int, len(heights))
	for i := range order {
		order[i] = i
	}
	tallest := slices.MaxFunc(order, func(i, j int) int { return cmp.Compare(flexible(i), flexible(j)) })
	if flexible(tallest) < -spare {
		return false
	}
	heights[tallest] += spare
	return true
}

// positions returns where each of some lengths starts, along a room.
func positions(lengths []frame.Length, gap, room frame.Length, a alignment) []frame.Length {
	spare := max(0, room-sum(lengths)-gaps(gap, len(lengths)))
	if a == justified && len(lengths) > 1 {
		gap += spare / frame.Length(len(lengths)-1)
	}
	starts := make([]frame.Length, len(lengths))
	at := a.offset(spare)
	for i, length := range lengths {
		starts[i] = at
		at += length + gap
	}
	return starts
}

// gaps returns the room between n things.
func gaps(gap frame.Length, n int) frame.Length { return gap * frame.Length(max(0, n-1)) }
