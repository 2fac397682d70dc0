package transit

import (
	"cmp"
	"slices"

	"kitpress/internal/seed"
)

func (s *search) addSetups(p *Plan) *Fault {
	places := p.Stations(p.mayHoldSouvenir)
	if len(places) < len(s.router.kinds) {
		return unmet("line_length", "%d stations could hold a souvenir, and there are %d souvenirs",
			len(places), len(s.router.kinds))
	}
	for len(p.Setups) < s.spec.Setups {
		if f := s.addSetup(p, places); f != nil {
			return f
		}
	}
	return nil
}

func (s *search) addSetup(p *Plan, places []Station) *Fault {
	var f *Fault
	climbs := climbsPerSetup
	if len(p.Setups) == 0 {
		climbs = s.effort.climbsForFirst
	}
	for range climbs {
		f = s.climb(p, places).check(s.spec.Route)
		if f != nil {
			continue
		}
		setup := make(Setup, len(s.router.kinds))
		for i, kind := range s.router.kinds {
			setup[i] = Souvenir{kind, places[i]}
		}
		slices.SortFunc(setup, func(a, b Souvenir) int { return cmp.Or(a.Kind-b.Kind, int(a.Station-b.Station)) })
		if !slices.ContainsFunc(p.Setups, func(other Setup) bool { return slices.Equal(other, setup) }) {
			p.Setups = append(p.Setups, setup)
			return nil
		}
		f = unmet("setups", "only %d different set-ups were fair", len(p.Setups))
	}
	return f
}

// climb reorders places so that the first ones hold the souvenirs. It moves or
// swaps one at a time, and keeps each change that is no less fair.
func (s *search) climb(p *Plan, places []Station) summary {
	count, fairness := len(s.router.kinds), s.spec.Route
	judge := func() summary {
		s.budget -= s.router.work + len(s.spec.Missions)*len(p.Ends)*count
		return s.router.routes(p, places[:count]).summary(fairness)
	}
	seed.Shuffle(s.random, places)
	best := judge()
	for step := 0; step < stepsPerClimb && count > 0 && s.budget > 0 && best.unfairness(fairness) > 0; step++ {
		i, j := s.random.IntN(count), s.random.IntN(len(places))
		places[i], places[j] = places[j], places[i]
		if tried := judge(); tried.unfairness(fairness) <= best.unfairness(fairness) {
			best = tried
		} else {
			places[i], places[j] = places[j], places[i]
		}
	}
	return best
}
