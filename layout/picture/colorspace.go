package picture

import (
	"encoding/binary"
	"math"

	"kitpress/internal/frame"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// An rgbSpace is a colour space that a file names, without holding a profile of it.
type rgbSpace struct {
	primaries primaries
	// toLinear turns a stored value into light, both from 0 to 1.
	toLinear func(float64) float64
}

type chromaticity struct{ x, y float64 }

// primaries are white, red, green and blue.
type primaries [4]chromaticity

var (
	d65      = chromaticity{0.3127, 0.3290}
	rec709   = primaries{d65, {0.64, 0.33}, {0.30, 0.60}, {0.15, 0.06}}
	adobeRGB = rgbSpace{primaries{d65, {0.64, 0.33}, {0.21, 0.71}, {0.15, 0.06}}, power(563.0 / 256)}
)

// The code points of ITU-T H.273, which a PNG's cICP chunk gives.
var (
	codedPrimaries = map[byte]primaries{
		1:  rec709,
		5:  {d65, {0.64, 0.33}, {0.29, 0.60}, {0.15, 0.06}},
		6:  {d65, {0.63, 0.34}, {0.31, 0.595}, {0.155, 0.07}},
		9:  {d65, {0.708, 0.292}, {0.170, 0.797}, {0.131, 0.046}},
		11: {{0.314, 0.351}, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}},
		12: {d65, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}},
	}
	codedCurves = map[byte]func(float64) float64{
		1: videoToLinear, 6: videoToLinear, 14: videoToLinear, 15: videoToLinear,
		4: power(2.2), 5: power(2.8), 8: power(1), 13: frame.LinearLight, 16: pqToLinear, 18: hlgToLinear,
	}
)

func codedSpace(cicp []byte) (space rgbSpace, ok bool) {
	if len(cicp) != 4 {
		return rgbSpace{}, false
	}
	space.primaries, ok = codedPrimaries[cicp[0]]
	curve, isFullRange := codedCurves[cicp[1]], cicp[3] != 0
	space.toLinear = curve
	if !isFullRange {
		space.toLinear = func(v float64) float64 { return curve(clamp((255*v - 16) / 219)) }
	}
	return space, ok && curve != nil
}

func clamp(v float64) float64 { return min(max(v, 0), 1) }

func power(gamma float64) func(float64) float64 {
	return func(v float64) float64 { return math.Pow(v, gamma) }
}

func linearToSRGB(v float64) float64 {
	if v <= 0.0031308 {
		return v * 12.92
	}
	return 1.055*math.Pow(v, 1/2.4) - 0.055
}

func videoToLinear(v float64) float64 {
	if v < 0.081 {
		return v / 4.5
	}
	return math.Pow((v+0.099)/1.099, 1/0.45)
}

// hdrWhite is the white of paper in an HDR picture, in cd/m² (ITU-R BT.2408).
const hdrWhite = 203

func pqToLinear(v float64) float64 {
	root := math.Pow(v, 1/78.84375)
	return math.Pow(max(root-0.8359375, 0)/(18.8515625-18.6875*root), 1/0.1593017578125) * 10_000 / hdrWhite
}

func hlgToLinear(v float64) float64 {
	scene := v * v / 3
	if v > 0.5 {
		scene = (math.Exp((v-0.55991073)/0.17883277) + 0.28466892) / 12
	}
	return math.Pow(scene, 1.2) * 1000 / hdrWhite
}

func (p primaries) isNear(other primaries) bool {
	for i, c := range p {
		if math.Hypot(c.x-other[i].x, c.y-other[i].y) > 0.002 {
			return false
		}
	}
	return true
}

// d50 is the white of every ICC profile, as XYZ.
var d50 = [3]float64{0.9642, 1, 0.8249}

// toXYZ returns the matrix from linear RGB, with white adapted to D50 by
// Bradford's method (ICC.1, annex E).
func (p primaries) toXYZ() (icc.Matrix3, error) {
	var corners icc.Matrix3
	for i, c := range p[1:] {
		corners[0][i], corners[1][i], corners[2][i] = c.x, c.y, 1-c.x-c.y
	}
	fromCorners, err := corners.Inverted()
	if err != nil {
		return icc.Matrix3{}, err
	}
	x, z := p[0].x/p[0].y, (1-p[0].x-p[0].y)/p[0].y
	toCones := icc.Matrix3{{0.8951, 0.2664, -0.1614}, {-0.7502, 1.7135, 0.0367}, {0.0389, -0.0685, 1.0296}}
	fromCones, err := toCones.Inverted()
	long, medium, short := toCones.Transform(x, 1, z)
	toLong, toMedium, toShort := toCones.Transform(d50[0], d50[1], d50[2])

	product := diagonal(fromCorners.Transform(x, 1, z))
	adapt := diagonal(toLong/long, toMedium/medium, toShort/short)
	for _, m := range []icc.Matrix3{corners, toCones, adapt, fromCones} {
		product = m.Multiply(product)
	}
	return product, err
}

func diagonal(a, b, c float64) icc.Matrix3 { return icc.Matrix3{{a, 0, 0}, {0, b, 0}, {0, 0, c}} }

// profile returns s as an ICC profile for grey, or else for RGB. It is nil if
// the primaries enclose no colours.
func (s rgbSpace) profile(channels int) []byte {
	const points = 1021 // Every 8-bit value falls on one.
	curve := binary.BigEndian.AppendUint32([]byte("curv\x00\x00\x00\x00"), points)
	for i := range points {
		light := clamp(s.toLinear(float64(i) / (points - 1)))
		curve = binary.BigEndian.AppendUint16(curve, uint16(math.Round(light*math.MaxUint16)))
	}
	tags := map[string][]byte{"wtpt": xyzTag(d50)}
	if channels == 1 {
		tags["kTRC"] = curve
		return iccProfile{version: 2, class: "mntr", space: "GRAY", connection: "XYZ ", tags: tags}.encode()
	}
	m, err := s.primaries.toXYZ()
	if err != nil || s.primaries[0].y == 0 {
		return nil
	}
	for i, channel := range []string{"r", "g", "b"} {
		tags[channel+"TRC"] = curve
		tags[channel+"XYZ"] = xyzTag([3]float64{m[0][i], m[1][i], m[2][i]})
	}
	return iccProfile{version: 2, class: "mntr", space: "RGB ", connection: "XYZ ", tags: tags}.encode()
}
