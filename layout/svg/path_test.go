package svg

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/frame"
	"kitpress/internal/testtool"
)

func spell(p *frame.Path) string {
	var out []string
	for verb, points := range p.Steps() {
		out = append(out, string("MLCZ"[verb]))
		for _, at := range points {
			out = append(out, fmt.Sprintf("%.4g,%.4g", tidy(at.X), tidy(at.Y)))
		}
	}
	return strings.Join(out, " ")
}

// tidy rounds away float noise and the sign of zero.
func tidy(l frame.Length) float64 { return math.Round(float64(l)*1e3)/1e3 + 0 }

func TestParsePath(t *testing.T) {
	for data, want := range map[string]string{
		"":                           "",
		"M1 2 3 4,5,6":               "M 1,2 L 3,4 L 5,6",
		"m1 1 1 1h2v-1H0V9z":         "M 1,1 L 2,2 L 4,2 L 4,1 L 0,1 L 0,9 Z",
		"M.5.5-1e1+2.":               "M 0.5,0.5 L -10,2",
		"M1 1h1zzl0 2":               "M 1,1 L 2,1 Z M 1,1 L 1,3",
		"M1 1h1zm1 1h1":              "M 1,1 L 2,1 Z M 2,2 L 3,2",
		"M0 0c1 0 2 1 2 2s1 2 2 2":   "M 0,0 C 1,0 2,1 2,2 C 2,3 3,4 4,4",
		"M0 0L1 1S2 2 3 3":           "M 0,0 L 1,1 C 1,1 2,2 3,3",
		"M0 0q3 3 6 0t6 0":           "M 0,0 C 2,2 4,2 6,0 C 8,-2 10,-2 12,0",
		"M1 0a1 1 0 01-1 1":          "M 1,0 C 1,0.552 0.552,1 0,1",
		"M0 0A.1.1 0 0 0 2 0":        "M 0,0 C 0,0.552 0.448,1 1,1 C 1.552,1 2,0.552 2,0",
		"M0 0A0 5 0 0 0 2 0":         "M 0,0 L 2,0",
		"M1 1A5 5 0 1 1 1 1":         "M 1,1",
		"\n M 1\t2 \r\n L 3 , 4 \n ": "M 1,2 L 3,4",
	} {
		path, err := ParsePath(data)
		if err != nil {
			t.Errorf("%q: %v", data, err)
		} else if got := spell(path); got != want {
			t.Errorf("%q gives %s; want %s", data, got, want)
		}
	}
}

func TestParsePathSaysWhatAndWhere(t *testing.T) {
	for data, want := range map[string]string{
		"L1 2":               `"M" to begin with at character 1, but has "L1 2"`,
		"M1 2 L3":            `number 2 of 2 for "L" at character 8, but ends`,
		"M1 2 X3":            `commands M L H V C S Q T A Z at character 6`,
		"M1 2z 3":            `commands M L H V C S Q T A Z at character 7`,
		"M0 0A1 1 0 2 0 1 1": "flag, 0 or 1, at character 12",
		"M1e999 0":           `number 1 of 2 for "M" at character 2`,
	} {
		if _, err := ParsePath(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v; want %s", data, err, want)
		}
	}
}

func TestArcsFollowTheirEllipse(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		rx, ry := rapid.Float64Range(1, 50).Draw(t, "rx"), rapid.Float64Range(1, 50).Draw(t, "ry")
		tilt, from := rapid.Float64Range(-360, 360).Draw(t, "tilt"), rapid.Float64Range(0, 360).Draw(t, "from")
		sweep, clockwise := rapid.Float64Range(1, 359).Draw(t, "sweep"), rapid.IntRange(0, 1).Draw(t, "clockwise")
		ellipse := frame.Scale(rx, ry).Then(frame.Rotate(tilt))
		start := frame.Rotate(from).Then(ellipse).Apply(point(1, 0))
		end := frame.Rotate(from + sweep*float64(2*clockwise-1)).Then(ellipse).Apply(point(1, 0))
		path, err := ParsePath(fmt.Sprint("M", float64(start.X), float64(start.Y), "A", rx, ry, tilt, int(sweep/180), clockwise, float64(end.X), float64(end.Y)))
		if err != nil {
			t.Fatal(err)
		}
		toCircle, _ := ellipse.Inverse()
		for _, points := range path.Transformed(toCircle).Steps() {
			if at := points[len(points)-1]; math.Abs(math.Hypot(float64(at.X), float64(at.Y))-1) > 1e-4 {
				t.Fatalf("%v is off the ellipse", at)
			}
		}
	})
}

func FuzzParsePath(f *testing.F) {
	f.Add("M1 0a1 1 0 01-1 1zq3 3 6 0t6 0s.5.5-1e1+2")
	f.Add("M0 0A1e-11 1e15 9 1 1 1e15 1e-300")
	f.Fuzz(func(t *testing.T, data string) {
		path, _ := ParsePath(data)
		for _, at := range path.Points {
			if sum := float64(at.X + at.Y); math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Fatalf("%q reaches %v", data, at)
			}
		}
	})
}
