package svg

import (
	"math"
	"strings"

	"kitpress/internal/frame"
)

// A basis is what a length is a multiple of.
type basis uint8

const (
	unitBasis basis = iota
	fontBasis
	wholeBasis // A percentage.
)

// A length is a number with its unit worked in as far as possible.
type length struct {
	number float64
	basis  basis
}

// An axis picks the side of the viewport that a percentage refers to.
type axis uint8

const (
	across axis = iota
	down
	diagonal
)

func (a axis) of(size frame.Size) frame.Length {
	switch a {
	case across:
		return size.W
	case down:
		return size.H
	}
	return frame.Length(math.Hypot(float64(size.W), float64(size.H)) / math.Sqrt2)
}

func (s *scanner) length() (length, bool) {
	const inch, defaultFontSize = 96.0, 16
	n, ok := s.number()
	if s.take('%') {
		return length{n / 100, wholeBasis}, ok
	}
	switch strings.ToLower(s.takeWhile(isLetter)) {
	case "", "px":
	case "pt":
		n *= inch / 72
	case "pc":
		n *= inch / 6
	case "mm":
		n *= inch / 25.4
	case "cm":
		n *= inch / 2.54
	case "in":
		n *= inch
	case "rem":
		n *= defaultFontSize
	case "em":
		return length{n, fontBasis}, ok
	case "ex", "ch":
		return length{n / 2, fontBasis}, ok
	default:
		return length{}, false
	}
	return length{number: n}, ok
}

func parseLength(text string) (length, bool) {
	s := scanner{text: text}
	l, ok := s.length()
	return l, ok && s.done()
}

func parseLengths(text string) ([]length, bool) {
	var lengths []length
	for s := (scanner{text: text}); !s.done(); {
		l, ok := s.length()
		if !ok {
			return nil, false
		}
		lengths = append(lengths, l)
	}
	return lengths, true
}

// parseShare reads an opacity or an offset, from 0 to 1.
func parseShare(text string) float64 {
	l, _ := parseLength(text)
	return min(max(l.number, 0), 1)
}

func parseFontSize(text string) (length, bool) {
	switch text {
	case "xx-small":
		text = "9"
	case "x-small":
		text = "10"
	case "small":
		text = "13"
	case "medium":
		text = "16"
	case "large":
		text = "18"
	case "x-large":
		text = "24"
	case "xx-large":
		text = "32"
	case "smaller":
		text = "83%"
	case "larger":
		text = "120%"
	}
	l, ok := parseLength(text)
	return l, ok && l.number >= 0
}

// parseTransform reads a list of transforms, as SVG or CSS writes them.
func parseTransform(text string) (frame.Matrix, bool) {
	all := frame.Identity
	if text == "none" {
		return all, true
	}
	for s := (scanner{text: text}); !s.done(); {
		name := s.takeWhile(isLetter)
		if s.skipSpace(); !s.take('(') {
			return frame.Identity, false
		}
		arguments := make([]float64, 0, 6)
		for s.skipSpace(); !s.take(')'); s.skipSpace() {
			n, ok := s.transformArgument()
			if !ok {
				return frame.Identity, false
			}
			arguments = append(arguments, n)
		}
		m, ok := transformMatrix(name, arguments)
		if !ok {
			return frame.Identity, false
		}
		all = m.Then(all)
	}
	return all, true
}

// transformArgument reads a length in user units or an angle in degrees.
func (s *scanner) transformArgument() (float64, bool) {
	start := s.at
	if l, ok := s.length(); ok {
		return l.number, l.basis == unitBasis
	}
	s.at = start
	n, ok := s.number()
	switch s.takeWhile(isLetter) {
	case "deg":
		return n, ok
	case "rad":
		return n * 180 / math.Pi, ok
	case "turn":
		return n * 360, ok
	}
	return 0, false
}

func transformMatrix(name string, arguments []float64) (frame.Matrix, bool) {
	var v [6]float64
	copy(v[:], arguments)
	count := len(arguments)
	switch name {
	case "matrix":
		return frame.Matrix{A: v[0], B: v[1], C: v[2], D: v[3], E: v[4], F: v[5]}, count == 6
	case "translate", "translateX":
		return frame.Matrix{A: 1, D: 1, E: v[0], F: v[1]}, count == 1 || count == 2
	case "translateY":
		return frame.Matrix{A: 1, D: 1, F: v[0]}, count == 1
	case "scale":
		if count == 1 {
			return frame.Scale(v[0], v[0]), true
		}
		return frame.Scale(v[0], v[1]), count == 2
	case "scaleX":
		return frame.Scale(v[0], 1), count == 1
	case "scaleY":
		return frame.Scale(1, v[0]), count == 1
	case "rotate":
		return frame.Rotate(v[0]).About(point(v[1], v[2])), count == 1 || count == 3
	case "skewX":
		return frame.Matrix{A: 1, C: math.Tan(v[0] * math.Pi / 180), D: 1}, count == 1
	case "skewY":
		return frame.Matrix{A: 1, B: math.Tan(v[0] * math.Pi / 180), D: 1}, count == 1
	}
	return frame.Identity, false
}
