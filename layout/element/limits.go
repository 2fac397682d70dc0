package element

import (
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// A total is what a piece shares with the pieces that it shows.
type total struct {
	elements int
	// isOver is set once a limit has been passed.
	isOver bool
}

// Elements returns how many have been counted so far.
func (c *Context) Elements() int { return c.job.elements }

// IsOver reports whether a limit has been passed.
func (c *Context) IsOver() bool { return c.job.isOver }

// Count counts elements against the limits, and reports whether to go on.
func (c *Context) Count(elements int, at diag.Span) bool {
	if c.job.isOver || elements == 0 {
		return !c.job.isOver
	}
	c.job.elements += elements
	if c.job.elements > limit.Elements {
		c.report(diag.Errorf(at, diag.Limit, "%s has more than %d elements", c.job.Label, limit.Elements).
			WithHint("each repeat counts, and a long text or path counts as several"))
	} else if c.KitElements.Add(int64(elements)) > limit.KitElements {
		c.report(diag.Errorf(at, diag.Limit, "the kit has more than %d elements", limit.KitElements))
	}
	return !c.job.isOver
}

// mayMeasure counts a measurement. Rows and columns within each other can
// multiply their measurements with every level, however few elements they are.
func (c *Context) mayMeasure(at diag.Span) bool {
	c.job.measurements++
	if c.job.measurements > limit.Measurements && !c.job.isOver {
		c.report(diag.Errorf(at, diag.Limit, "%s has rows and columns nested too deeply to measure", c.job.Label).
			WithHint("give some of them a width and a height"))
	}
	return !c.job.isOver
}
