package svg

import (
	"math"
	"strings"

	"kitpress/internal/frame"
)

// The colour arithmetic of filters, from Filter Effects Level 1.

// lumaWeights are the shares of red, green and blue in a grey.
var lumaWeights = [3]float64{0.2126, 0.7152, 0.0722}

// mixing returns the matrix that leaves alpha alone, and has the given weights for the rest.
func mixing(weight func(row, column int) float64) *frame.ColorMatrix {
	m := &frame.ColorMatrix{3: {3: 1}}
	for row := range 3 {
		for column := range 3 {
			m[row][column] = weight(row, column)
		}
	}
	return m
}

// scaling multiplies each colour channel and adds a constant.
func scaling(slope, intercept float64) *frame.ColorMatrix {
	return &frame.ColorMatrix{{0: slope, 4: intercept}, {1: slope, 4: intercept}, {2: slope, 4: intercept}, {3: 1}}
}

func saturate(amount float64) *frame.ColorMatrix {
	kept := scaling(amount, 0)
	return mixing(func(row, column int) float64 { return (1-amount)*lumaWeights[column] + kept[row][column] })
}

func sepia(amount float64) *frame.ColorMatrix {
	brown := [3][3]float64{{0.393, 0.769, 0.189}, {0.349, 0.686, 0.168}, {0.272, 0.534, 0.131}}
	kept := scaling(1-amount, 0)
	return mixing(func(row, column int) float64 { return amount*brown[row][column] + kept[row][column] })
}

func rotateHue(degrees float64) *frame.ColorMatrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	turn := [3][3]float64{{-0.213, -0.715, 0.928}, {0.143, 0.140, -0.283}, {-0.787, 0.715, 0.072}}
	kept := saturate(cos)
	return mixing(func(row, column int) float64 { return sin*turn[row][column] + kept[row][column] })
}

func (r *primitiveReader) colorMatrix(n *node) *frame.ColorMatrix {
	switch n.attr("type") {
	case "saturate":
		return saturate(max(0, r.number(n, "values", 1)))
	case "hueRotate":
		return rotateHue(r.number(n, "values", 0))
	case "luminanceToAlpha":
		return &frame.ColorMatrix{3: {lumaWeights[0], lumaWeights[1], lumaWeights[2]}}
	}
	m, values := scaling(1, 0), r.numbers(n, "values")
	switch len(values) {
	case 0:
	case len(m) * len(m[0]):
		for row := range m {
			copy(m[row][:], values[row*len(m[0]):])
		}
	default:
		r.warn(n, "%s", unreadable("values", n.attr("values")))
	}
	return m
}

func (r *primitiveReader) transfer(n *node) *frame.Transfer {
	functions := [4]*node{}
	for _, child := range n.children {
		letter, isFunction := strings.CutPrefix(child.tag, "feFunc")
		channel := strings.Index("RGBA", letter)
		if r.count(child, child.cost()) && isFunction && channel >= 0 {
			functions[channel] = child
		}
	}
	tables := &frame.Transfer{}
	r.count(n, len(tables)*len(tables[0])/bytesKeptPerElement)
	for channel, function := range functions {
		curve := func(share float64) float64 { return share }
		if function != nil {
			curve = r.transferCurve(function)
		}
		for i := range tables[channel] {
			if share := curve(float64(i) / 255); share > 0 {
				tables[channel][i] = uint8(math.Round(255 * min(share, 1)))
			}
		}
	}
	return tables
}

func (r *primitiveReader) transferCurve(n *node) func(float64) float64 {
	kind, table := n.attr("type"), r.numbers(n, "tableValues")
	last := len(table) - 1
	switch {
	case kind == "table" && last >= 0:
		return func(share float64) float64 {
			whole, part := math.Modf(share * float64(last))
			return table[int(whole)]*(1-part) + table[min(int(whole)+1, last)]*part
		}
	case kind == "discrete" && last >= 0:
		return func(share float64) float64 { return table[min(int(share*float64(len(table))), last)] }
	case kind == "linear":
		slope, intercept := r.number(n, "slope", 1), r.number(n, "intercept", 0)
		return func(share float64) float64 { return slope*share + intercept }
	case kind == "gamma":
		amplitude, exponent, offset := r.number(n, "amplitude", 1), r.number(n, "exponent", 1), r.number(n, "offset", 0)
		return func(share float64) float64 { return amplitude*math.Pow(share, exponent) + offset }
	}
	return func(share float64) float64 { return share }
}
