package vacation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kitpress/content/models/vacation/transit"
	"kitpress/internal/seed"
)

// A mapSetting is a setting that shapes the map.
type mapSetting struct {
	name string
	// usual gives a map on every seed when all the settings have it.
	usual int
	// value points into a spec, which holds scale times the setting.
	value *int
	scale float64
}

func mapSettings(s *transit.Spec) []mapSetting {
	return []mapSetting{
		{"lines", 5, &s.Lines, 1},
		{"line_length", 9, &s.LineLength, 1},
		{"transfers", 9, &s.Transfers, 1},
		{"span.min", 9, &s.Span.Min, 1},
		{"span.max", 13, &s.Span.Max, 1},
		{"ends", 6, &s.Ends, 1},
		{"end_steps.min", 4, &s.EndSteps.Min, 1},
		{"end_steps.max", 6, &s.EndSteps.Max, 1},
		{"end_steps.apart", 3, &s.EndsApart, 1},
		{"setups", 3, &s.Setups, 1},
		{"route.min", 12, &s.Route.Min, 1},
		{"route.spread", 6, &s.Route.Spread, 1},
		{"route.by_mission", 15, &s.Route.MissionTenths, 10},
		{"route.by_end", 20, &s.Route.EndTenths, 10},
	}
}

func (s mapSetting) show(n int) string { return strconv.FormatFloat(float64(n)/s.scale, 'f', -1, 64) }

// blameSettings reports the changed settings that keep the city from having a map,
// or returns false if the usual ones would give none either. It tries the suspect
// first: the search gave up on that one, though often because of another.
//
// The press adds the range of values that work, for a setting given with --set.
func (c *city) blameSettings(random seed.Stream, suspect, hint string) bool {
	spec := c.spec
	changed := slices.DeleteFunc(mapSettings(&spec), func(s mapSetting) bool { return *s.value == s.usual })
	if i := slices.IndexFunc(changed, func(s mapSetting) bool { return s.name == suspect }); i > 0 {
		changed[0], changed[i] = changed[i], changed[0]
	}
	for _, s := range changed {
		given := *s.value
		*s.value = s.usual
		if c.hasMap(spec, random) {
			const format = "%s is %s, which gives no map; with this seed and the other settings, %s works"
			d := c.in.Errorf(c.in.SettingAt(s.name), format, s.name, s.show(given), s.show(s.usual))
			d.Hint = cmp.Or(c.adviseTransfers(s, given, random), hint)
			return true
		}
		*s.value = given
	}
	var given, usual []string
	for _, s := range changed {
		given = append(given, s.name+"="+s.show(*s.value))
		usual = append(usual, s.name+"="+s.show(s.usual))
		*s.value = s.usual
	}
	if len(changed) < 2 || !c.hasMap(spec, random) {
		return false
	}
	c.in.Errorf(c.in.SettingAt(changed[0].name), "%s give no map together; %s work",
		strings.Join(given, ", "), strings.Join(usual, ", ")).Hint = hint
	return true
}

// adviseTransfers looks for a way to keep a smaller or larger network, which needs
// fewer or more transfers.
func (c *city) adviseTransfers(s mapSetting, given int, random seed.Stream) string {
	const tries = 6
	if s.name != "lines" && s.name != "line_length" {
		return ""
	}
	spec := c.spec
	for range tries {
		spec.Transfers += cmp.Compare(given, s.usual)
		if c.hasMap(spec, random) {
			return fmt.Sprintf("to keep %s at %d, set transfers to %d", s.name, given, spec.Transfers)
		}
	}
	return ""
}

// hasMap searches with a copy of the build's own stream, so that what it finds is sure to work.
func (c *city) hasMap(spec transit.Spec, random seed.Stream) bool {
	if table, _ := c.shortage(spec); table != "" {
		return false
	}
	spec.Quick = true
	_, _, f := c.search(spec, &random)
	return f == nil
}
