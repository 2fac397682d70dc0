package atlas

import (
	"testing"

	"kitpress/content/models/vacation/transit"
	"kitpress/internal/seed"
)

// A station on the shore, or at the river's mouth, may have nowhere else for its name.
func TestFewNamesLieOnWater(t *testing.T) {
	const maps, mostWet = 30, 20
	spec := transit.Spec{
		Lines: 5, LineLength: 9, Transfers: 9, Span: transit.Range{Min: 9, Max: 13},
		Ends: 6, EndSteps: transit.Range{Min: 4, Max: 6}, EndsApart: 3, Setups: 1,
	}
	wet := 0
	for s := range seed.Seed(maps) {
		random := s.Stream("map")
		coast := ChooseCoast(random)
		plan, fault := transit.Generate(spec, coast.Flooded(), random, CheckLabels)
		if fault != nil {
			t.Fatal(fault.Message)
		}
		d := &draft{plan: plan, random: random}
		d.traceNetwork()
		d.drawCoast(coast)
		d.drawRiverAndLabels(d.courses(coast))
		wet += d.wetLabels()
	}
	if wet > mostWet {
		t.Errorf("%d names lie on water in %d maps", wet, maps)
	}
}
