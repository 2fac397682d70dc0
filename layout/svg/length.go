package svg

import (
	"cmp"
	"math"
	"strings"

	"kitpress/internal/frame"
)

// A basis is what a length is a multiple of.
type basis uint8

const (
	unitBasis basis = iota
	fontBasis
	rootBasis  // The font size of the whole drawing.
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

const inch = 96.0

// units holds the size of one of each.
var units = map[string]length{
	"px": {1, unitBasis}, "rem": {1, rootBasis}, "q": {inch / 101.6, unitBasis},
	"in": {inch, unitBasis}, "pt": {inch / 72, unitBasis}, "pc": {inch / 6, unitBasis},
	"mm": {inch / 25.4, unitBasis}, "cm": {inch / 2.54, unitBasis},
	"em": {1, fontBasis}, "ex": {0.5, fontBasis}, "ch": {0.5, fontBasis},
}

func (s *scanner) length() (length, bool) {
	n, ok := s.number()
	if s.take('%') {
		return length{n / 100, wholeBasis}, ok
	}
	name := s.takeWhile(isLetter)
	if name == "" {
		return length{number: n}, ok
	}
	unit, isUnit := units[strings.ToLower(name)]
	return length{n * unit.number, unit.basis}, ok && isUnit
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

var namedFontSizes = map[string]string{
	"xx-small": "9", "x-small": "10", "small": "13", "medium": "16", "large": "18", "x-large": "24", "xx-large": "32",
	"smaller": "83%", "larger": "120%",
}

func parseFontSize(text string) (length, bool) {
	l, ok := parseLength(cmp.Or(namedFontSizes[text], text))
	return l, ok && l.number >= 0
}
