package press

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/game"
	"kitpress/internal/value"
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
	if advice := adviseValues(culprit, works); advice != "" {
		blamed.Hint = advice
	}
	faults.Truncate(0)
	faults.Add(&blamed)
	return true
}

// adviseValues tries whole numbers from the one that failed to the game's own, and a little beyond.
func adviseValues(o game.Override, works func(int) bool) string {
	const mostSteps, stepsBeyond = 20, 2
	failed, errFailed := o.New.Int()
	own, errOwn := o.Old.Int()
	if errFailed != nil || errOwn != nil || o.Old.IsEmpty() {
		return ""
	}
	distance, step := max(failed-own, own-failed), 1
	for i := 0; distance > mostSteps*step; i++ {
		step *= []int{5, 2}[i%2]
	}
	low, high := own-distance/step*step, own+stepsBeyond*step
	if failed > own {
		low, high = own-stepsBeyond*step, own+distance/step*step
	}
	var sound []int
	for n := low; n <= high; n += step {
		if n == own || n != failed && works(n) {
			sound = append(sound, n)
		}
	}
	tried := fmt.Sprintf("from %d to %d", low, high)
	if step > 1 {
		tried += fmt.Sprintf(" in steps of %d", step)
	}
	return fmt.Sprintf("%s, %s works at %s", tried, o.Name, describeRuns(sound, step))
}

// describeRuns words rising numbers as "3, 5 to 9".
func describeRuns(numbers []int, step int) string {
	var runs []string
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[length-1]+step {
			length++
		}
		run := strconv.Itoa(numbers[0])
		if length > 1 {
			run += " to " + strconv.Itoa(numbers[length-1])
		}
		runs, numbers = append(runs, run), numbers[length:]
	}
	return strings.Join(runs, ", ")
}
