package outline

import (
	"math"
	"math/rand/v2"
	"testing"

	"kitpress/internal/frame"
)

func pt(x, y frame.Length) frame.Point { return frame.Point{X: x, Y: y} }

func pen(width frame.Length) frame.Stroke {
	return frame.Stroke{Paint: frame.Solid(frame.Black), Width: width}
}

// covers reports whether a path winds round a point.
func covers(p *frame.Path, at frame.Point) bool {
	winding := 0
	for line := range Flatten(p, frame.Identity, 1e-3) {
		for i, to := range line {
			from := line[(i+len(line)-1)%len(line)]
			if (from.Y <= at.Y) != (to.Y <= at.Y) && from.Toward(to.Point, float64((at.Y-from.Y)/(to.Y-from.Y))).X > at.X {
				winding += int(math.Copysign(1, float64(to.Y-from.Y)))
			}
		}
	}
	return winding != 0
}

func distanceToPath(p *frame.Path, at frame.Point) float64 {
	nearest := math.Inf(1)
	for line, closed := range Flatten(p, frame.Identity, 1e-3) {
		if closed {
			line = append(line, line[0])
		}
		for i := 1; i < len(line); i++ {
			heading, length := towards(line[i-1], line[i])
			offset := at.Sub(line[i-1].Point)
			along := min(max(float64(offset.X)*heading.x+float64(offset.Y)*heading.y, 0), length)
			nearest = min(nearest, float64(at.Distance(line[i-1].Add(pt(frame.Length(along*heading.x), frame.Length(along*heading.y))))))
		}
	}
	return nearest
}

func randomPath(random *rand.Rand) *frame.Path {
	somewhere := func() frame.Point { return pt(frame.Length(random.IntN(10)), frame.Length(random.IntN(10))) }
	p := frame.Polyline(somewhere())
	for range 1 + random.IntN(4) {
		if random.IntN(2) == 0 {
			p.LineTo(somewhere())
		} else {
			p.CubicTo(somewhere(), somewhere(), somewhere())
		}
	}
	if random.IntN(2) == 0 {
		p.Close()
	}
	return p
}

func TestRoundStrokeCoversWhatIsNearThePath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		path, stroke := randomPath(random), pen(frame.Length(0.2+8*random.Float64()))
		stroke.Cap, stroke.Join = frame.RoundCap, frame.RoundJoin
		outline := Stroke(path, &stroke, 0.005)
		for range 40 {
			at := pt(frame.Length(16*random.Float64()-3), frame.Length(16*random.Float64()-3))
			beyond := distanceToPath(path, at) - float64(stroke.Width)/2
			if math.Abs(beyond) > 0.03 && covers(outline, at) != (beyond < 0) {
				t.Fatalf("%v at width %g: wrong at %v, which is %g past the edge", path, stroke.Width, at, beyond)
			}
		}
	}
}

func TestExtentHoldsEveryKindOfStroke(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		path, stroke := randomPath(random), pen(2)
		stroke.Cap, stroke.Join, stroke.MiterLimit = frame.Cap(random.IntN(3)), frame.Join(random.IntN(3)), float64(random.IntN(12))
		extent := Extent(&frame.Frame{Items: []frame.Item{&frame.Shape{Path: path, Stroke: &stroke}}})
		if ink := Hull(Stroke(path, &stroke, 0.01)); !extent.Contains(ink) {
			t.Fatalf("%v with %+v reaches %v, outside %v", path, stroke, ink, extent)
		}
	}
}

func TestMitreGivesWayAtItsLimit(t *testing.T) {
	corner := frame.Polyline(pt(0, 0), pt(10, 0), pt(10, 10))
	for limit, want := range map[float64]bool{1.41: false, 1.42: true} {
		stroke := pen(2)
		stroke.MiterLimit = limit
		if got := covers(Stroke(corner, &stroke, 0.01), pt(10.9, -0.9)); got != want {
			t.Errorf("limit %g: mitred = %t, want %t", limit, got, want)
		}
	}
}

func TestDashesFollowPatternAndOffset(t *testing.T) {
	for _, c := range []struct {
		dash   []frame.Length
		offset frame.Length
		want   string
	}{
		{[]frame.Length{2, 1}, 0, "##.##.##.#"},
		{[]frame.Length{2, 1}, -1, ".##.##.##."},
		{[]frame.Length{3}, 4, "..###...##"},
		{[]frame.Length{1e-9}, 0, "##########"},
	} {
		stroke := pen(1)
		stroke.Dash, stroke.DashOffset = c.dash, c.offset
		outline := Stroke(frame.Polyline(pt(0, 0), pt(4, 0), pt(10, 0)), &stroke, 0.01)
		got := []byte("..........")
		for i := range got {
			if covers(outline, pt(frame.Length(i)+0.5, 0)) {
				got[i] = '#'
			}
		}
		if string(got) != c.want {
			t.Errorf("dash %v from %g = %s, want %s", c.dash, c.offset, got, c.want)
		}
	}
}

func TestAClosedPointWithRoundCapsIsADot(t *testing.T) {
	stroke := pen(2)
	stroke.Cap = frame.RoundCap
	if dot := Stroke(frame.Polygon(pt(5, 5)), &stroke, 0.01); !covers(dot, pt(5.6, 5.6)) || covers(dot, pt(5.8, 5.8)) {
		t.Errorf("its outline is %v", dot)
	}
}
