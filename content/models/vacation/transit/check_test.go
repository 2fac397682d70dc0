package transit

import (
	"slices"
	"strings"
	"testing"
)

// draw makes a network from lines written as grid references.
func draw(lines ...string) *Network {
	var points []Point
	stops := make([][]Station, len(lines))
	for i, line := range lines {
		for reference := range strings.FieldsSeq(line) {
			p, _ := ParsePoint(reference)
			if !slices.Contains(points, p) {
				points = append(points, p)
			}
			stops[i] = append(stops[i], Station(slices.Index(points, p)))
		}
	}
	return NewNetwork(points, stops)
}

func TestShortestRouteByThreeSouvenirs(t *testing.T) {
	const a, b, g, i, k = 0, 1, 6, 8, 10
	plan := Plan{Network: draw("R1 R2 R3 R4 R5 R6 R7", "P3 Q3 R3 S3 T3"), Start: a, Ends: []Station{g}}
	got := plan.Routes(Setup{{1, k}, {0, b}, {0, i}}, Tally{2, 1}, []Tally{{2, 1}, {1, 0}, {0, 1}, {0, 0}})
	if want := []int{1 + 2 + 3 + 6, 6, 4 + 6, 6}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGridReferences(t *testing.T) {
	for index := range Columns * Rows {
		if p, ok := ParsePoint(PointAt(index).String()); !ok || p.Index() != index {
			t.Errorf("%s reads as %v", PointAt(index), p)
		}
	}
	for _, bad := range []string{"", "P", "P0", "O1", "W1", "P10", "p1"} {
		if _, ok := ParsePoint(bad); ok {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestUnreadableNetworks(t *testing.T) {
	for want, f := range map[string]*Fault{
		"not neighbours":        draw("P1 P3").checkTracks(),
		"more than 45 degrees":  draw("P1 P2 Q2").checkTracks(),
		"stops twice at P2":     draw("P2 P3 Q4 R4 S3 S2 R1 Q1 P2").checkTracks(),
		"Q1 to P2 meets":        draw("P1 Q2", "Q1 P2").checkTracks(),
		"P2 to P1 meets":        draw("P1 P2", "P2 P1").checkTracks(),
		"3 lines stop at P1":    draw("P1 P2", "P1 Q1", "P1 Q2").checkTracks(),
		"from P1 to R1":         draw("P1 P2", "R1 R2").checkConnected(0),
		"fewer than 2 transfer": draw("P1 P2", "P1 Q1").checkTransfers(),
		"P7 is more than 3":     draw("P1 P2 P3 P4 P5 P6 P7", "P1 Q2 P3").checkTransfers(),
	} {
		if f == nil || !strings.Contains(f.Message, want) {
			t.Errorf("want %q, got %v", want, f)
		}
	}
}

func TestEachEditBreaksAGoodPlan(t *testing.T) {
	good, f := generate(standard(), 1)
	if f != nil {
		t.Fatal(f)
	}
	if faults := good.Check(standard()); len(faults) > 0 {
		t.Fatal(faults)
	}
	for want, edit := range map[string]func(*Plan, *Spec){
		"5 lines, not 4":        func(_ *Plan, s *Spec) { s.Lines = 4 },
		"9 stops, not 8":        func(_ *Plan, s *Spec) { s.LineLength = 8 },
		"9 transfers, not 8":    func(_ *Plan, s *Spec) { s.Transfers = 8 },
		"apart, not 1 to 8":     func(_ *Plan, s *Spec) { s.Span = Range{1, 8} },
		"is the start":          func(p *Plan, _ *Spec) { p.Ends[0] = p.Start },
		"is a transfer":         func(p *Plan, _ *Spec) { p.Ends[0] = p.Detours[0] },
		"start, not 7 to 9":     func(_ *Plan, s *Spec) { s.EndSteps = Range{7, 9} },
		"fewer than 3 steps":    func(p *Plan, _ *Spec) { p.Ends[0] = p.Ends[1] },
		"they stay off Ends":    func(p *Plan, _ *Spec) { p.Setups[0][0].Station = p.Ends[0] },
		"off Ends and Detours":  func(p *Plan, _ *Spec) { p.Setups[0][0].Station = p.Detours[0] },
		"at least 2 steps":      func(p *Plan, _ *Spec) { p.Setups[0][0].Station = p.Links(p.Start)[0] },
		"two souvenirs on":      func(p *Plan, _ *Spec) { p.Setups[0][0].Station = p.Setups[0][1].Station },
		"places [2 3 3]":        func(p *Plan, _ *Spec) { p.Setups[0] = p.Setups[0][1:] },
		"route.min is 60":       func(_ *Plan, s *Spec) { s.Route.Min = 60 },
		"route.spread is 1":     func(_ *Plan, s *Spec) { s.Route.Spread = 1 },
		"route.by_mission is 0": func(_ *Plan, s *Spec) { s.Route.MissionTenths = 0 },
		"route.by_end is 0":     func(_ *Plan, s *Spec) { s.Route.EndTenths = 0 },
	} {
		plan, spec := *good, standard()
		plan.Ends, plan.Setups = slices.Clone(good.Ends), []Setup{slices.Clone(good.Setups[0])}
		edit(&plan, &spec)
		faults := plan.Check(spec)
		if !slices.ContainsFunc(faults, func(f *Fault) bool { return strings.Contains(f.Message, want) }) {
			t.Errorf("want %q, got %v", want, faults)
		}
	}
}
