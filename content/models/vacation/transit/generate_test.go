package transit

import (
	"slices"
	"strings"
	"testing"

	"kitpress/internal/seed"
	"kitpress/internal/testtool"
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

func TestLinesShareEvenly(t *testing.T) {
	if got := shares(standard()); !slices.Equal(got, []int{0, 1, 2, 3, 3}) {
		t.Errorf("got %v", got)
	}
	if got := shares(Spec{Lines: 3, Transfers: 6}); !slices.Equal(got, []int{0, 2, 4}) {
		t.Errorf("got %v", got)
	}
}

func TestOtherSizesOfCity(t *testing.T) {
	spec := standard()
	spec.Lines, spec.Transfers, spec.Ends, spec.Route.Min = 4, 6, 4, 10
	plan, f := generate(spec, 1)
	if f != nil {
		t.Fatal(f)
	}
	if faults := plan.Check(spec); len(faults) > 0 || plan.Size() != 30 {
		t.Errorf("%d stations, faults %v", plan.Size(), faults)
	}
}

func TestUnmetConstraintsAreNamed(t *testing.T) {
	testtool.SkipIfShort(t)
	for setting, edit := range map[string]func(*Spec){
		"route.min": func(s *Spec) { s.Route.Min = 60 },
		"ends":      func(s *Spec) { s.Ends = 20 },
		"span":      func(s *Spec) { s.Span = Range{2, 3} },
		"transfers": func(s *Spec) { s.Lines, s.Transfers = 2, 1 },
	} {
		t.Run(setting, func(t *testing.T) {
			t.Parallel()
			spec := standard()
			spec.Quick = true
			edit(&spec)
			if _, f := generate(spec, 1); f == nil || f.Setting != setting {
				t.Errorf("got %+v", f)
			}
		})
	}
}

func TestAnImpossibleSpecGetsOnlyTheQuickPass(t *testing.T) {
	spec := standard()
	spec.Span = Range{9, 8}
	if _, f := generate(spec, 1); f == nil || !strings.Contains(f.Message, "in 2000 tries") {
		t.Errorf("got %+v", f)
	}
}

func TestABigStartStandsInland(t *testing.T) {
	n := draw("P1 P2 P3 P4 P5 P6 P7", "P4 Q5 R6", "Q6 R6 S6")
	small, big := n.Points[n.centralTransfer(false)], n.Points[n.centralTransfer(true)]
	if small.String() != "P4" || big.String() != "R6" {
		t.Errorf("a small start is at %s, and a big one at %s", small, big)
	}
	onEdge := Plan{Network: n, Start: n.centralTransfer(false), BigStart: true}
	if f := onEdge.checkStart(); f == nil || f.Setting != "big_start" {
		t.Errorf("on the edge: got %+v", f)
	}
}

func TestValidate(t *testing.T) {
	spec := standard()
	spec.Setups, spec.Lines, spec.LineLength, spec.Transfers = MaxSetups, 8, 9, 9
	if f := spec.Validate(); f != nil {
		t.Errorf("at the limits: %v", f)
	}
	for setting, edit := range map[string]func(*Spec){
		"setups":      func(s *Spec) { s.Setups++ },
		"lines":       func(s *Spec) { s.Transfers-- },
		"line_length": func(s *Spec) { s.LineLength = 1 },
		"ends":        func(s *Spec) { s.Ends = 0 },
		"transfers":   func(s *Spec) { s.Transfers = -1 },
	} {
		beyond := spec
		edit(&beyond)
		if f := beyond.Validate(); f == nil || f.Setting != setting {
			t.Errorf("%s: got %+v", setting, f)
		}
	}
}
