package text

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

func classOf(r rune) classes.Class {
	properties, _ := classes.LookupRune(r)
	return properties.Class()
}

// setLevels applies the bidi algorithm, and reports whether the paragraph runs
// right to left.
func (s *Shaper) setLevels(chars []char) bool {
	const firstRightToLeft = 0x590
	rightToLeft := s.text.options.RightToLeft
	if !rightToLeft && !slices.ContainsFunc(chars, func(c char) bool { return c.r >= firstRightToLeft && !c.icon }) {
		return false
	}
	var hasLeft, hasRight, hasOther bool
	s.runes = s.runes[:0]
	for i := range chars {
		s.runes = append(s.runes, chars[i].r)
		switch classOf(chars[i].r) {
		case classes.L:
			hasLeft = true
		case classes.R, classes.AL:
			hasRight = true
		case classes.AN, classes.RLE, classes.RLO, classes.RLI:
			hasOther = true
		}
	}
	if hasLeft != hasRight {
		rightToLeft = hasRight
	}
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	} else if !hasRight && !hasOther {
		return false
	}
	runs := s.bidi.Segment(s.runes, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		within := chars[run.Start:run.End]
		if !rightToLeft && run.IsLeftToRight() {
			raiseNumbers(within, run.Level > 0)
			continue
		}
		for j := range within {
			within[j].level = uint8(run.Level)
		}
	}
	return rightToLeft
}

// raiseNumbers restores the levels within a left-to-right run of a left-to-right
// paragraph, which the library reports as one. A number at either end of the
// run may belong to the right-to-left phrase beside it.
func raiseNumbers(run []char, startsRaised bool) {
	if startsRaised {
		raiseNumber(run, 0, 1, classes.EN)
	}
	raiseNumber(run, len(run)-1, -1, classes.AN)
}

func raiseNumber(run []char, i, step int, digits classes.Class) {
	isDigit := func(i int) bool {
		return i >= 0 && i < len(run) && (classOf(run[i].r) == digits || classOf(run[i].r) == classes.AN)
	}
	for ; i >= 0 && i < len(run); i += step {
		class := classOf(run[i].r)
		switch {
		case isDigit(i), class == classes.ET && digits == classes.EN:
		case (class == classes.CS || class == classes.ES) && isDigit(i-1) && isDigit(i+1):
		default:
			return
		}
		run[i].level = 2
	}
}

// visualOrder appends the indexes of a line's fragments, from left to right.
func visualOrder(order []int, fragments []fragment) []int {
	var highest uint8
	for i := range fragments {
		order = append(order, i)
		highest = max(highest, fragments[i].level)
	}
	for level := highest; level > 0; level-- {
		for from := 0; from < len(order); from++ {
			to := from
			for to < len(order) && fragments[order[to]].level >= level {
				to++
			}
			slices.Reverse(order[from:to])
			from = to
		}
	}
	return order
}
