package pdf

import (
	"math"
	"strconv"

	"kitpress/internal/frame"
)

const (
	maxDecimals = 15
	// maxNumber keeps numbers within the integers that every reader accepts.
	maxNumber = 1e9
)

// A syntax is PDF being written. Every token brings its own separator.
type syntax []byte

func (s *syntax) op(operator string) { *s = append(append(*s, operator...), '\n') }

func (s *syntax) name(name string) { *s = append(append(append(*s, '/'), name...), ' ') }

// number writes n as briefly as so many decimal places allow.
func (s *syntax) number(n float64, decimals int) {
	if math.IsNaN(n) {
		n = 0
	}
	n = min(max(n, -maxNumber), maxNumber)
	for decimals = min(decimals, maxDecimals); math.Abs(n)*math.Pow10(decimals) > 1e17; {
		decimals--
	}
	digits := int64(math.Round(n * math.Pow10(decimals)))
	for decimals > 0 && digits%10 == 0 {
		digits, decimals = digits/10, decimals-1
	}
	if digits < 0 {
		*s, digits = append(*s, '-'), -digits
	}
	unit := int64(math.Pow10(decimals))
	if digits >= unit || decimals == 0 {
		*s = strconv.AppendInt(*s, digits/unit, 10)
	}
	if decimals > 0 {
		// The leading 1 holds the fraction's zeros in place, and becomes the point.
		point := len(*s)
		*s = strconv.AppendInt(*s, unit+digits%unit, 10)
		(*s)[point] = '.'
	}
	*s = append(*s, ' ')
}

// rounded returns the value that number writes.
func rounded(l frame.Length, decimals int) frame.Length {
	unit := math.Pow10(decimals)
	return frame.Length(math.Round(float64(l)*unit) / unit)
}

func (s *syntax) lengths(decimals int, lengths ...frame.Length) {
	for _, l := range lengths {
		s.number(float64(l), decimals)
	}
}

// array writes lengths in brackets.
func (s *syntax) array(decimals int, lengths ...frame.Length) {
	*s = append(*s, '[')
	s.lengths(decimals, lengths...)
	*s = append(*s, ']')
}

// boxAround returns a PDF rectangle that holds r whatever the rounding.
func boxAround(r frame.Rect, decimals int) string {
	var s syntax
	r = r.Grown(frame.Length(math.Pow10(-decimals)))
	s.array(decimals, r.X, r.Y, r.X+r.W, r.Y+r.H)
	return string(s)
}

func (s *syntax) color(c frame.Color) {
	for _, channel := range [...]uint8{c.R, c.G, c.B} {
		s.number(float64(channel)/255, 3)
	}
}

// transform applies m; decimals suits the coordinates that it maps to.
func (s *syntax) transform(m frame.Matrix, decimals int) {
	if m == frame.Identity {
		return
	}
	// The error in these is multiplied by every coordinate under them.
	places := 7
	size := min(math.Abs(m.A)+math.Abs(m.B), math.Abs(m.C)+math.Abs(m.D))
	for ; size < 0.1 && places < maxDecimals; size *= 10 {
		places++
	}
	for _, n := range [...]float64{m.A, m.B, m.C, m.D} {
		s.number(n, places)
	}
	s.number(m.E, decimals)
	s.number(m.F, decimals)
	s.op("cm")
}

func (s *syntax) path(p *frame.Path, decimals int) {
	// re starts along a level side; where a path starts matters to dashes.
	if p.IsRect() && p.Points[0].Y == p.Points[1].Y {
		limit := func(l frame.Length) frame.Length { return rounded(min(max(l, -maxNumber/2), maxNumber/2), decimals) }
		x, y := limit(p.Points[0].X), limit(p.Points[0].Y)
		s.lengths(decimals, x, y, limit(p.Points[2].X)-x, limit(p.Points[2].Y)-y)
		s.op("re")
		return
	}
	for verb, points := range p.Steps() {
		for _, point := range points {
			s.lengths(decimals, point.X, point.Y)
		}
		s.op([...]string{frame.Move: "m", frame.Line: "l", frame.Cubic: "c", frame.Close: "h"}[verb])
	}
}

// byRule returns the form of a filling or clipping operator that suits p.
func byRule(operator string, p *frame.Path) string {
	if p.EvenOdd {
		return operator + "*"
	}
	return operator
}

func (s *syntax) clip(p *frame.Path, decimals int) {
	s.path(p, decimals)
	s.op(byRule("W", p) + " n")
}

// stringByte writes one byte of a literal string.
func (s *syntax) stringByte(b byte) {
	switch b {
	case '(', ')', '\\':
		*s = append(*s, '\\', b)
	case '\r':
		*s = append(*s, '\\', 'r')
	default:
		*s = append(*s, b)
	}
}
