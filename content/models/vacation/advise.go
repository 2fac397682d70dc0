package vacation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kitpress/content/models/vacation/transit"
)

// A knob is a setting that shapes the map. Whether a value works depends on the
// other settings and on the seed, so the only way to know is to try it.
type knob struct {
	name string
	// usual gives a map on every seed when all knobs have it.
	usual int
	// tried bounds the values that are worth suggesting.
	tried transit.Range
	// tenths is set if the spec holds ten times the setting.
	tenths bool
	in     func(*transit.Spec) *int
}

func knobs() []knob {
	type spec = transit.Spec
	from := func(least, most int) transit.Range { return transit.Range{Min: least, Max: most} }
	return []knob{
		{"lines", 5, from(2, 8), false, func(s *spec) *int { return &s.Lines }},
		{"line_length", 9, from(5, 14), false, func(s *spec) *int { return &s.LineLength }},
		{"transfers", 9, from(3, 18), false, func(s *spec) *int { return &s.Transfers }},
		{"span.min", 9, from(1, 16), false, func(s *spec) *int { return &s.Span.Min }},
		{"span.max", 13, from(6, 20), false, func(s *spec) *int { return &s.Span.Max }},
		{"ends", 6, from(1, 12), false, func(s *spec) *int { return &s.Ends }},
		{"end_steps.min", 4, from(1, 8), false, func(s *spec) *int { return &s.EndSteps.Min }},
		{"end_steps.max", 6, from(2, 12), false, func(s *spec) *int { return &s.EndSteps.Max }},
		{"end_steps.apart", 3, from(1, 8), false, func(s *spec) *int { return &s.EndsApart }},
		{"setups", 3, from(1, transit.MaxSetups), false, func(s *spec) *int { return &s.Setups }},
		{"route.min", 12, from(0, 20), false, func(s *spec) *int { return &s.Route.Min }},
		{"route.spread", 6, from(0, 12), false, func(s *spec) *int { return &s.Route.Spread }},
		{"route.by_mission", 15, from(0, 40), true, func(s *spec) *int { return &s.Route.MissionTenths }},
		{"route.by_end", 20, from(0, 40), true, func(s *spec) *int { return &s.Route.EndTenths }},
	}
}

func (k knob) set(spec transit.Spec, value int) transit.Spec {
	*k.in(&spec) = value
	return spec
}

func (k knob) show(value int) string {
	if k.tenths {
		return fmt.Sprint(float64(value) / 10)
	}
	return strconv.Itoa(value)
}

// An adviser explains why a spec gave no map. The constraint on which the search
// gave up is often not the one that the author changed.
type adviser struct {
	spec  transit.Spec
	works func(transit.Spec) bool
}

// advice is a message to place at a setting, with a hint if there is one.
type advice struct{ setting, message, hint string }

// advise reports false if the usual settings would give no map either. It starts
// with the suspect, which is the setting that the search gave up on.
func (a adviser) advise(suspect string) (advice, bool) {
	changed := slices.DeleteFunc(knobs(), func(k knob) bool { return *k.in(&a.spec) == k.usual })
	if i := slices.IndexFunc(changed, func(k knob) bool { return k.name == suspect }); i > 0 {
		changed[0], changed[i] = changed[i], changed[0]
	}
	for _, k := range changed {
		if a.works(k.set(a.spec, k.usual)) {
			return a.blameOne(k), true
		}
	}
	return a.blameAll(changed)
}

func (a adviser) blameOne(k knob) advice {
	least, most := a.farthest(k, -1), a.farthest(k, 1)
	values := k.show(least) + " works"
	if least < most {
		values = fmt.Sprintf("%s to %s work", k.show(least), k.show(most))
	}
	const format = "%s is %s, which gives no map; with this seed and the other settings, %s"
	return advice{k.name, fmt.Sprintf(format, k.name, k.show(*k.in(&a.spec)), values), a.transfersFor(k)}
}

// farthest walks from the usual value in one direction for as long as there is a map.
func (a adviser) farthest(k knob, step int) int {
	if k.tenths {
		step *= 5
	}
	value := k.usual
	for k.tried.Has(value+step) && a.works(k.set(a.spec, value+step)) {
		value += step
	}
	return value
}

// transfersFor looks for a way to keep a smaller or larger network, which needs
// fewer or more transfers.
func (a adviser) transfersFor(k knob) string {
	const tries = 6
	if k.name != "lines" && k.name != "line_length" {
		return ""
	}
	spec, given, step := a.spec, *k.in(&a.spec), 1
	if given < k.usual {
		step = -1
	}
	for range tries {
		spec.Transfers += step
		if a.works(spec) {
			return fmt.Sprintf("to keep %s at %d, set transfers to %d", k.name, given, spec.Transfers)
		}
	}
	return ""
}

func (a adviser) blameAll(changed []knob) (advice, bool) {
	var given, usual []string
	spec := a.spec
	for _, k := range changed {
		given = append(given, k.name+"="+k.show(*k.in(&spec)))
		usual = append(usual, k.name+"="+k.show(k.usual))
		spec = k.set(spec, k.usual)
	}
	if len(changed) < 2 || !a.works(spec) {
		return advice{}, false
	}
	message := fmt.Sprintf("%s give no map together; %s work", strings.Join(given, ", "), strings.Join(usual, ", "))
	return advice{setting: changed[0].name, message: message}, true
}
