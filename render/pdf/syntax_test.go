package pdf

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"kitpress/internal/frame"
)

func written(n float64, decimals int) string {
	var s syntax
	s.number(n, decimals)
	return strings.TrimSuffix(string(s), " ")
}

func TestNumbersAreShortAndPlain(t *testing.T) {
	for _, c := range []struct {
		n        float64
		decimals int
		want     string
	}{
		{0, 2, "0"}, {-0.001, 2, "0"}, {100, 2, "100"}, {0.5, 2, ".5"}, {-0.05, 3, "-.05"}, {12.3049, 2, "12.3"},
		{9.999, 2, "10"}, {1e-9, 12, ".000000001"}, {1e300, 20, "1000000000"}, {math.Inf(-1), 2, "-1000000000"}, {math.NaN(), 2, "0"},
	} {
		if got := written(c.n, c.decimals); got != c.want {
			t.Errorf("%g to %d places = %q, want %q", c.n, c.decimals, got, c.want)
		}
	}
}

func TestCoordinatesStayWithinToleranceAtAnyScale(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		v := view{scale: math.Pow(10, 12*random.Float64()-6)}
		n := (600*random.Float64() - 300) / v.scale
		got, err := strconv.ParseFloat(written(n, v.decimals()), 64)
		if err != nil || math.Abs(got-n)*v.scale > 1.001*tolerance {
			t.Fatalf("%g at scale %g is written as %g (%v)", n, v.scale, got, err)
		}
	}
}

func TestStopsAreSpreadFromZeroToOne(t *testing.T) {
	for _, offsets := range [][]float64{{0, 1}, {0.3}, {0, 0}, {1, 1, 1}, {0.2, 0.5, 0.5, 0.5, 0.7}} {
		var stops []frame.Stop
		for _, offset := range offsets {
			stops = append(stops, frame.Stop{Offset: offset})
		}
		got := spread(stops)
		sound := got[0].Offset == 0 && got[len(got)-1].Offset == 1
		for i := 1; i < len(got); i++ {
			sound = sound && got[i].Offset > got[i-1].Offset+offsetStep
		}
		if !sound {
			t.Errorf("spread(%v) = %v", offsets, got)
		}
	}
}
