package sign

import "math"

// A route is the shortest way between two places and, among those, the one
// with the fewest turns. A block that is only begun counts whole.
type route struct{ blocks, legs int }

// A visit is the best way found to one spot.
type visit struct {
	// steps counts half blocks, plus one; it is 0 until the spot is reached.
	steps int32
	// legs is the fewest straight legs on arriving along each axis.
	legs [2]int32
}

// search goes breadth first from a spot until it comes to the cell goal,
// or everywhere if that is negative.
func (c *city) search(from spot, goal int) {
	const never = math.MaxInt16
	clear(c.visits)
	c.visits[c.cell(from)] = visit{steps: 1, legs: [2]int32{1, 1}}
	c.queue = append(c.queue[:0], c.cell(from))
	strides := [...]int{south: c.width, west: -1, north: -c.width, east: 1}
	for i := 0; i < len(c.queue) && c.queue[i] != goal; i++ {
		here := c.visits[c.queue[i]]
		for h, stride := range strides {
			cell, along := c.queue[i]+stride, heading(h).axis()
			if !c.open[cell] {
				continue
			}
			there := &c.visits[cell]
			if there.steps == 0 {
				*there = visit{steps: here.steps + 1, legs: [2]int32{never, never}}
				c.queue = append(c.queue, cell)
			}
			if there.steps == here.steps+1 {
				there.legs[along] = min(there.legs[along], here.legs[along], here.legs[1-along]+1)
			}
		}
	}
}

// routeTo returns the route that the last search found to a spot, if any.
func (c *city) routeTo(to spot) (route, bool) {
	t := c.visits[c.cell(to)]
	if t.steps <= 1 {
		return route{}, t.steps == 1
	}
	return route{blocks: int(t.steps / 2), legs: int(min(t.legs[0], t.legs[1]))}, true
}

// route returns the way from one spot to another, if there is one.
func (c *city) route(from, to spot) (route, bool) {
	c.search(from, c.cell(to))
	return c.routeTo(to)
}

// totalRoutes counts the routes between two arrows, and their blocks.
func (c *city) totalRoutes() (blocks, routes int) {
	for i, from := range c.destinations {
		c.search(from.at, -1)
		for _, to := range c.destinations[:i] {
			if r, ok := c.routeTo(to.at); ok {
				blocks += r.blocks
				routes++
			}
		}
	}
	return blocks, routes
}
