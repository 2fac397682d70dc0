package svg

import (
	"cmp"

	"kitpress/internal/frame"
)

// colorFunctions are the filter functions that take an amount, which is 1 by default.
var colorFunctions = map[string]func(amount float64) *frame.ColorMatrix{
	"brightness": func(a float64) *frame.ColorMatrix { return scaling(a, 0) },
	"contrast":   func(a float64) *frame.ColorMatrix { return scaling(a, (1-a)/2) },
	"grayscale":  func(a float64) *frame.ColorMatrix { return saturate(1 - min(a, 1)) },
	"invert":     func(a float64) *frame.ColorMatrix { return scaling(1-2*min(a, 1), min(a, 1)) },
	"opacity":    func(a float64) *frame.ColorMatrix { return &frame.ColorMatrix{{1}, {1: 1}, {2: 1}, {3: min(a, 1)}} },
	"saturate":   saturate,
	"sepia":      func(a float64) *frame.ColorMatrix { return sepia(min(a, 1)) },
}

// filterFunction reads one of CSS's filters, such as blur(2px), or warns and reports false.
func (b *builder) filterFunction(s subject, c call) (*frame.Filter, bool) {
	// Functions have no region of their own, and none is too large: only what they paint is worked out.
	const far = 1e7
	f := &frame.Filter{Region: frame.Rect{}.Grown(far)}
	step := frame.FilterStep{Inputs: []int{frame.Source}, Region: f.Region}
	var ok bool
	switch recolor := colorFunctions[c.name]; {
	case c.name == "drop-shadow":
		ok = readShadow(f, step, c.arguments, s.style)
	case c.name == "blur":
		deviation, isLength := parseLength(cmp.Or(c.arguments, "0"))
		ok = isLength && deviation.number >= 0 && deviation.basis != wholeBasis
		step.Operation = frame.Blur{X: s.style.resolve(deviation, across), Y: s.style.resolve(deviation, down)}
	case c.name == "hue-rotate":
		degrees, isAngle := parseAngle(cmp.Or(c.arguments, "0"))
		ok = isAngle && (degrees == 0 || !isLength(c.arguments))
		step.Operation = rotateHue(degrees)
	case recolor != nil:
		amount, _ := parseLength(cmp.Or(c.arguments, "1"))
		ok = isShare(cmp.Or(c.arguments, "1")) && amount.number >= 0
		step.Operation = recolor(amount.number)
	}
	if step.Operation != nil {
		f.Steps = append(f.Steps, step)
	}
	if !ok {
		b.warn(s.node, "%s", unreadable("filter", c.name+"("+c.arguments+")"))
	}
	return f, ok
}

// readShadow adds the steps for arguments such as "1px 2px 3px grey".
func readShadow(f *frame.Filter, model frame.FilterStep, arguments string, st *style) bool {
	var lengths []frame.Length
	var color string
	for _, word := range splitWords(arguments) {
		l, isLength := parseLength(word)
		switch {
		case isLength && l.basis != wholeBasis:
			lengths = append(lengths, st.resolve(l, diagonal))
		case color == "" && isColor(word):
			color = word
		default:
			return false
		}
	}
	if len(lengths) == 2 {
		lengths = append(lengths, 0)
	}
	if len(lengths) != 3 || lengths[2] < 0 {
		return false
	}
	blur, offset := frame.Blur{X: lengths[2], Y: lengths[2]}, frame.Offset{X: lengths[0], Y: lengths[1]}
	addShadow(f, model, blur, offset, st.color(cmp.Or(color, "currentColor")))
	return true
}
