package book

import "kitpress/internal/frame"

// A fit is one attempt to set the guide on a single page.
type fit struct {
	// ease runs from 0, with small pictures and little space, to 1.
	ease frame.Length
	zoom frame.Length
}

// between returns a length that is at its least when there is no ease.
func (f fit) between(least, most frame.Length) frame.Length { return least + (most-least)*f.ease }

// excess returns how much longer than a page the guide is.
func (g *guide) excess() frame.Length { return heightOf(g.strips) - g.body.H }

// hopelessPages is an excess that the smallest type is far from making up.
const hopelessPages = 3

// bestFit returns the easiest guide that takes one page, with smaller type only
// as a last resort, or else one that is at ease on several.
func bestFit(try func(fit) *guide) *guide {
	long := try(fit{ease: 1, zoom: 1})
	if long.excess() <= 0 {
		return long
	}
	short := try(fit{ease: 0.2, zoom: 1})
	if short.excess() <= 0 {
		// Length is nearly linear in ease, but for lines that wrap.
		for range 2 {
			share := short.excess() / (short.excess() - long.excess())
			long = try(fit{ease: short.ease + (long.ease-short.ease)*share*0.95, zoom: 1})
			if long.excess() <= 0 {
				return long
			}
		}
		return short
	}
	for _, f := range []fit{{0.2, 0.95}, {0.1, 0.95}, {0.05, 0.89}, {0, 0.82}} {
		if short.excess() > hopelessPages*short.body.H {
			break
		}
		small := try(f)
		if small.excess() <= 0 {
			return small
		}
	}
	return try(fit{ease: 0.5, zoom: 1})
}
