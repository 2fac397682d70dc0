package svg

import (
	"math"

	"kitpress/internal/frame"
)

// parseTransform reads a list of transforms, as SVG or CSS writes them.
func parseTransform(text string) (frame.Matrix, bool) {
	all := frame.Identity
	if text == "none" {
		return all, true
	}
	for s := (scanner{text: text}); !s.done(); {
		name := s.takeWhile(isLetter)
		s.skipSpace()
		if !s.take('(') {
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
	return s.angle()
}

func parseAngle(text string) (degrees float64, ok bool) {
	s := scanner{text: text}
	degrees, ok = s.angle()
	return degrees, ok && s.done()
}

// angle reads an angle in any unit, as degrees.
func (s *scanner) angle() (float64, bool) {
	n, ok := s.number()
	switch s.takeWhile(isLetter) {
	case "deg", "":
		return n, ok
	case "grad":
		return n * 0.9, ok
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
