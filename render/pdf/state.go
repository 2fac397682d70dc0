package pdf

import (
	"math"
	"strconv"

	"kitpress/internal/frame"
	"kitpress/render/internal/outline"
)

const opaque = 255

// A state is what a painter knows of the graphics state, so that it writes only
// changes. A zero field is unknown.
type state struct {
	// The colours are held opaque, and alpha serves both.
	fill, stroke frame.Color
	alpha        uint8
	width        frame.Length
	corners      corners
	font         *subset
	size         frame.Length
}

type corners struct {
	cap        frame.Cap
	join       frame.Join
	miterLimit float64
}

// inherited is all that a page or form may assume at its start.
var inherited = state{alpha: opaque}

func (p *painter) save() state {
	p.op("q")
	return p.state
}

func (p *painter) restore(saved state) {
	p.endText()
	p.op("Q")
	p.state = saved
}

func (p *painter) setAlpha(alpha uint8) {
	if alpha == p.state.alpha {
		return
	}
	p.state.alpha = alpha
	p.use(&resource{category: graphicsStates, name: "A" + strconv.Itoa(int(alpha)), build: func() (object, error) {
		var share syntax
		share.number(float64(alpha)/opaque, 3)
		return object{dict: "/ca " + string(share) + "/CA " + string(share)}, nil
	}}, "gs")
}

func (p *painter) setColor(current *frame.Color, c frame.Color, operator string) {
	p.setAlpha(c.A)
	c.A = opaque
	if c != *current {
		*current = c
		p.color(c)
		p.op(operator)
	}
}

func (p *painter) setFill(c frame.Color) { p.setColor(&p.state.fill, c, "rg") }

// setStroke sets all of a plain stroke but its dashes.
func (p *painter) setStroke(s *frame.Stroke, decimals int) {
	p.setColor(&p.state.stroke, s.Paint.Color, "RG")
	// A width that rounds to 0 would be the thinnest line that a device can draw.
	width := max(rounded(s.Width, decimals), frame.Length(math.Pow10(-decimals)))
	if width != p.state.width {
		p.state.width = width
		p.lengths(decimals, width)
		p.op("w")
	}
	if c := (corners{s.Cap, s.Join, outline.MiterLimit(s)}); c != p.state.corners {
		p.state.corners = c
		p.number(float64(c.cap), 0)
		p.op("J")
		p.number(float64(c.join), 0)
		p.op("j")
		p.number(c.miterLimit, 2)
		p.op("M")
	}
}
