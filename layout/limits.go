package layout

import (
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// What laying out a piece may evaluate for nothing, so that no deck runs out of
// evaluations by its size alone. A template may sift the piece's fields many times.
const (
	EvaluationsPerPiece = 30_000
	evaluationsPerField = 2000
)

// A long text or path takes the time and memory of several elements, and counts as them.
const (
	bytesPerElement  = 16
	pointsPerElement = 32
)

// spend counts elements against the limits, and reports whether to go on.
func (c *context) spend(elements int, at diag.Span) bool {
	if c.job.isOver || elements == 0 {
		return !c.job.isOver
	}
	c.job.elements += elements
	switch inKit := c.elements.Add(int64(elements)); {
	case c.job.elements > limit.Elements:
		return c.check(diag.Errorf(at, diag.Limit, "%s has more than %d elements", c.job.label, limit.Elements).
			WithHint("each repeat counts, and a long text or path counts as several"), at)
	case inKit > limit.KitElements:
		return c.check(tooManyInKit(at), at)
	}
	return true
}

func tooManyInKit(at diag.Span) *diag.Diagnostic {
	return diag.Errorf(at, diag.Limit, "the kit has more than %d elements", limit.KitElements)
}

// mayMeasure counts a measurement. Rows and columns within each other can
// multiply their measurements with every level, however few elements they are.
func (c *context) mayMeasure(at diag.Span) bool {
	const spare, perElement = 200_000, 50
	if c.job.measurements++; c.job.measurements > spare+perElement*c.job.elements && !c.job.isOver {
		c.check(diag.Errorf(at, diag.Limit, "%s has rows and columns nested too deeply to measure", c.job.label).
			WithHint("give some of them a width and a height"), at)
	}
	return !c.job.isOver
}
