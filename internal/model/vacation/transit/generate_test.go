package transit

import (
	"testing"

	"kitpress/internal/seed"
)

func standard() Spec {
	return Spec{
		Lines: 5, LineLength: 9, Transfers: 9, Span: Range{9, 13},
		Ends: 6, EndSteps: Range{4, 6}, EndsApart: 3, Setups: 3,
		Route:    Fairness{Min: 12, Spread: 6, MissionTenths: 15, EndTenths: 20},
		Supply:   Tally{3, 3, 3},
		Missions: []Tally{{2, 1, 0}, {2, 0, 1}, {1, 2, 0}, {0, 2, 1}, {1, 0, 2}, {0, 1, 2}},
	}
}

func generate(spec Spec, s int) (*Plan, *Fault) {
	return Generate(spec, []Point{{6, 6}, {7, 6}}, seed.Seed(s).Stream("map"), func(*Plan) *Fault { return nil })
}

func BenchmarkGenerate(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		if _, f := generate(standard(), i); f != nil {
			b.Fatal(f)
		}
	}
}
