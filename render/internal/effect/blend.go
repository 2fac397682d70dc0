package effect

import (
	"math"

	"kitpress/internal/frame"
)

// Blend returns top painted on below (Compositing and Blending Level 1, section 10).
func Blend(mode frame.BlendMode, top, below Pixel) Pixel {
	var out Pixel
	if mode == frame.Normal || top[alpha] == 0 || below[alpha] == 0 {
		for c := range out {
			out[c] = top[c] + below[c]*(1-top[alpha])
		}
		return out
	}
	mixed, shared := mix(mode, top.straight(), below.straight()), top[alpha]*below[alpha]
	mixed[alpha] = 1
	for c := range out {
		out[c] = top[c]*(1-below[alpha]) + below[c]*(1-top[alpha]) + shared*mixed[c]
	}
	return out
}

func mix(mode frame.BlendMode, top, below Pixel) Pixel {
	switch mode {
	case frame.Hue:
		return withLuminosity(withSaturation(top, saturation(below)), luminosity(below))
	case frame.Saturation:
		return withLuminosity(withSaturation(below, saturation(top)), luminosity(below))
	case frame.Colorize:
		return withLuminosity(top, luminosity(below))
	case frame.Luminosity:
		return withLuminosity(below, luminosity(top))
	}
	for c := range alpha {
		top[c] = mixChannel(mode, top[c], below[c])
	}
	return top
}

func mixChannel(mode frame.BlendMode, top, below float32) float32 {
	const tiny = 1e-9
	switch mode {
	case frame.Multiply:
		return top * below
	case frame.Screen:
		return top + below - top*below
	case frame.Overlay:
		return hardLight(below, top)
	case frame.Darken:
		return min(top, below)
	case frame.Lighten:
		return max(top, below)
	case frame.ColorDodge:
		return min(1, below/max(1-top, tiny))
	case frame.ColorBurn:
		return 1 - min(1, (1-below)/max(top, tiny))
	case frame.HardLight:
		return hardLight(top, below)
	case frame.SoftLight:
		return softLight(top, below)
	case frame.Difference:
		return max(top-below, below-top)
	case frame.Exclusion:
		return top + below - 2*top*below
	}
	return top
}

func hardLight(light, lit float32) float32 {
	if light <= 0.5 {
		return 2 * light * lit
	}
	return 1 - 2*(1-light)*(1-lit)
}

func softLight(light, lit float32) float32 {
	switch {
	case light <= 0.5:
		return lit - (1-2*light)*lit*(1-lit)
	case lit <= 0.25:
		return lit + (2*light-1)*(((16*lit-12)*lit+4)*lit-lit)
	}
	return lit + (2*light-1)*(float32(math.Sqrt(float64(lit)))-lit)
}

func luminosity(p Pixel) float32 { return 0.3*p[0] + 0.59*p[1] + 0.11*p[2] }

func saturation(p Pixel) float32 { return max(p[0], p[1], p[2]) - min(p[0], p[1], p[2]) }

func withSaturation(p Pixel, wanted float32) Pixel {
	low, had := min(p[0], p[1], p[2]), saturation(p)
	if had == 0 {
		return Pixel{}
	}
	for c := range alpha {
		p[c] = (p[c] - low) * wanted / had
	}
	return p
}

// withLuminosity gives up as much saturation as keeps the channels in range.
func withLuminosity(p Pixel, wanted float32) Pixel {
	had := luminosity(p)
	under, over := had-min(p[0], p[1], p[2]), max(p[0], p[1], p[2])-had
	kept := float32(1)
	if under > wanted {
		kept = wanted / under
	} else if over > 1-wanted && over > 0 {
		kept = (1 - wanted) / over
	}
	for c := range alpha {
		p[c] = wanted + (p[c]-had)*kept
	}
	return p
}
