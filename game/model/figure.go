package model

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Results holds the figures of the line-ups that were played, by name. A
// group's figure stands at its measure's First plus its own number.
type Results map[string][]Figure

// A Figure is what many games say of one group of a measure.
type Figure struct {
	Measure *Measure
	Group   string
	// Count is how many observations there were, and Games how many games made any.
	Count, Games int
	// Mean runs from 0 to 1 for a rate. Error is its standard error, and
	// Deviation the standard deviation of single observations.
	Mean, Error, Deviation float64
	// Bins is an amount's distribution, by rising value.
	Bins []Bin
}

// A Bin says how often an amount had one value.
type Bin struct {
	Value int `json:"value"`
	Count int `json:"count"`
}

// A Series is some groups of one measure under one line-up.
type Series struct {
	measure *Measure
	lineup  string
	groups  []int
}

// In selects a measure's groups under a line-up: those listed, or else all.
func (m *Measure) In(lineup string, groups ...int) Series { return Series{m, lineup, groups} }

// Of returns the figures of a series, less the groups that recorded nothing.
func (r Results) Of(s Series) []Figure {
	all, ok := r[s.lineup]
	if !ok {
		return nil
	}
	var figures []Figure
	for group, f := range all[s.measure.First:][:len(s.measure.Groups)] {
		if f.Count > 0 && (len(s.groups) == 0 || slices.Contains(s.groups, group)) {
			figures = append(figures, f)
		}
	}
	return figures
}

// Quantile returns the least value that this share of an amount's observations do not exceed.
func (f Figure) Quantile(share float64) int {
	seen := 0
	for _, bin := range f.Bins {
		seen += bin.Count
		if float64(seen) >= share*float64(f.Count) {
			return bin.Value
		}
	}
	return 0
}

// Interval returns the mean's 95% confidence interval.
func (f Figure) Interval() (low, high float64) { return f.intervalAt(CriticalZ(1)) }

// CriticalZ returns the z-score for 95% confidence in so many figures at once,
// by Bonferroni's correction.
func CriticalZ(figures int) float64 {
	const risk = 0.05
	return math.Sqrt2 * math.Erfcinv(risk/float64(figures))
}

// intervalAt returns the interval of z standard errors. A rate's is Wilson's, which
// is accurate near 0 and 1, for the effective sample size that its error implies.
func (f Figure) intervalAt(z float64) (low, high float64) {
	if !f.Measure.IsRate {
		if f.Games < 2 {
			return math.Inf(-1), math.Inf(1)
		}
		// The first term of the step from the normal distribution to Student's.
		z += z * (z*z + 1) / float64(4*(f.Games-1))
		return f.Mean - z*f.Error, f.Mean + z*f.Error
	}
	p, trials := f.Mean, float64(f.Games)
	if f.Error > 0 {
		trials = p * (1 - p) / (f.Error * f.Error)
	}
	pull := z * z / trials
	centre, half := (p+pull/2)/(1+pull), math.Sqrt(pull*(p*(1-p)+pull/4))/(1+pull)
	return max(0, min(p, centre-half)), min(1, max(p, centre+half))
}

// Format writes a value of the measure without its unit: "36.2%", "7.48", "4,170".
func (m *Measure) Format(v float64) string {
	suffix, decimals := "", 0
	switch size := math.Abs(v); {
	case m.IsRate:
		v, suffix, decimals = v*100, "%", 1
	case size < 10:
		decimals = 2
	case size < 100:
		decimals = 1
	}
	return Number(v, decimals) + suffix
}

// Number writes a number to at most so many decimals, with commas between thousands.
func Number(v float64, decimals int) string {
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(math.Abs(v), 'f', decimals, 64), ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	text := strings.TrimSuffix(whole+"."+strings.TrimRight(fraction, "0"), ".")
	if v < 0 && text != "0" {
		return "-" + text
	}
	return text
}

// String writes the mean with its group and unit: "Seat 1 at 36.2%".
func (f Figure) String() string {
	text := strings.TrimSpace(f.Measure.Format(f.Mean) + " " + f.Measure.Unit)
	if f.Group == "" {
		return text
	}
	return f.Group + " at " + text
}
