package frame

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// ParseColor reads a CSS colour: a name, #rgb, #rgba, #rrggbb, #rrggbbaa, rgb(),
// rgba(), hsl() or hsla(). Both "none" and "transparent" give the zero Color.
func ParseColor(text string) (Color, bool) {
	text = strings.TrimSpace(text)
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		return hexColor(digits)
	}
	text = strings.ToLower(text)
	if function, rest, ok := strings.Cut(text, "("); ok {
		arguments, closed := strings.CutSuffix(rest, ")")
		if !closed {
			return Color{}, false
		}
		return functionColor(function, arguments)
	}
	switch text {
	case "none", "transparent":
		return Color{}, true
	case "rebeccapurple":
		return Color{0x66, 0x33, 0x99, 255}, true
	}
	named, ok := colornames.Map[text]
	return Color(named), ok
}

// ColorNames returns the names that ParseColor knows, in order.
func ColorNames() []string {
	names := slices.Concat(colornames.Names, []string{"none", "rebeccapurple", "transparent"})
	slices.Sort(names)
	return names
}

func hexColor(digits string) (Color, bool) {
	n, err := strconv.ParseUint(digits, 16, 32)
	if err != nil {
		return Color{}, false
	}
	doubled := func(shift int) uint8 { return uint8(n>>shift&0xf) * 0x11 }
	switch len(digits) {
	case 3:
		return Color{doubled(8), doubled(4), doubled(0), 255}, true
	case 4:
		return Color{doubled(12), doubled(8), doubled(4), doubled(0)}, true
	case 6:
		return Color{uint8(n >> 16), uint8(n >> 8), uint8(n), 255}, true
	case 8:
		return Color{uint8(n >> 24), uint8(n >> 16), uint8(n >> 8), uint8(n)}, true
	}
	return Color{}, false
}

func functionColor(function, arguments string) (Color, bool) {
	parts := strings.FieldsFunc(arguments, func(r rune) bool { return r == ',' || r == '/' || r <= ' ' })
	if len(parts) != 3 && len(parts) != 4 {
		return Color{}, false
	}
	var wholes [4]float64
	switch function {
	case "rgb", "rgba":
		wholes = [4]float64{255, 255, 255, 1}
	case "hsl", "hsla":
		wholes = [4]float64{360, 100, 100, 1}
		parts[0] = strings.TrimSuffix(parts[0], "deg")
	default:
		return Color{}, false
	}
	shares := [4]float64{3: 1}
	for i, part := range parts {
		number, percent := strings.CutSuffix(part, "%")
		n, err := strconv.ParseFloat(number, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return Color{}, false
		}
		shares[i] = n / wholes[i]
		if percent {
			shares[i] = n / 100
		}
	}
	if function[0] == 'h' {
		shares[0], shares[1], shares[2] = hslToRGB(shares[0], clampShare(shares[1]), clampShare(shares[2]))
	}
	channel := func(i int) uint8 { return uint8(math.Round(255 * clampShare(shares[i]))) }
	return Color{channel(0), channel(1), channel(2), channel(3)}, true
}

func clampShare(share float64) float64 { return min(max(share, 0), 1) }

// hslToRGB takes the hue in turns.
func hslToRGB(hue, saturation, lightness float64) (r, g, b float64) {
	reach := saturation * min(lightness, 1-lightness)
	channel := func(offset float64) float64 {
		hour := math.Mod(offset+12*(hue-math.Floor(hue)), 12)
		return lightness - reach*max(-1, min(hour-3, 9-hour, 1))
	}
	return channel(0), channel(8), channel(4)
}
