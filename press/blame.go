package press

import (
	"cmp"
	"fmt"
	"slices"

	"kitpress/game"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

// blameSetting turns the faults that one --set has caused into one error at that
// setting, with the values that work. It reports whether a setting was to blame.
func blameSetting(g *game.Game, isSound func(*game.Game) bool, faults *diag.List) bool {
	i := slices.IndexFunc(g.Overrides, func(o game.Override) bool { return isSound(g.WithSetting(o.Name, o.Old)) })
	if i < 0 {
		return false
	}
	culprit, all := g.Overrides[i], faults.All()
	isError := func(d *diag.Diagnostic) bool { return d.Severity == diag.Error }
	first := all[slices.IndexFunc(all, isError)]

	blamed := *first
	if first.At.File != culprit.New.At.File {
		blamed.At = culprit.New.At
		blamed.Notes = slices.DeleteFunc(slices.Clone(first.Notes), func(n diag.Note) bool { return n.At == blamed.At })
		if !slices.ContainsFunc(blamed.Notes, func(n diag.Note) bool { return n.At == first.At }) {
			blamed.WithNote(first.At, "the fault shows")
		}
	}
	works := func(n int) bool { return isSound(g.WithSetting(culprit.Name, value.OfInt(n).Placed(blamed.At))) }
	// A model that has placed its fault at the setting may have the better advice.
	if first.At != blamed.At || first.Hint == "" {
		blamed.Hint = cmp.Or(adviseValues(culprit, works), first.Hint)
	}
	faults.Truncate(0)
	faults.Add(&blamed)
	return true
}

// adviseValues tries whole numbers outward from the game's own, until they fail.
func adviseValues(o game.Override, works func(int) bool) string {
	const mostSteps, stepsBeyond = 20, 2
	failed, errFailed := o.New.Int()
	own, errOwn := o.Old.Int()
	if errFailed != nil || errOwn != nil || o.Old.IsEmpty() {
		return ""
	}
	step := cmp.Compare(failed, own)
	for i := 0; step != 0 && (failed-own)/step > mostSteps; i++ {
		step *= []int{5, 2}[i%2]
	}
	near, far := own, own
	for step != 0 && (failed-near-step)*step > 0 && works(near+step) {
		near += step
	}
	for far != own-stepsBeyond*step && works(far-step) {
		far -= step
	}
	if near == far {
		return fmt.Sprintf("%s works at %d, the game's own value", o.Name, own)
	}
	advice := fmt.Sprintf("%s works from %d to %d", o.Name, min(near, far), max(near, far))
	if size := max(step, -step); size > 1 {
		advice += fmt.Sprintf(" (tried in steps of %d)", size)
	}
	switch {
	case far != own-stepsBeyond*step:
		return advice
	case step > 0:
		return advice + ", and perhaps lower"
	}
	return advice + ", and perhaps higher"
}
