package expression

import (
	"regexp"
	"slices"
	"strings"

	"kitpress/internal/diag"
)

// Before a brace, $$ is one dollar sign: $${ prints ${, and $$${cost} prints a price.

var dollarsBeforeBrace = regexp.MustCompile(`\$+\{`)

func unescape(literal string) string {
	if !strings.Contains(literal, "$${") {
		return literal
	}
	return dollarsBeforeBrace.ReplaceAllStringFunc(literal, func(run string) string { return run[(len(run)-1)/2:] })
}

// findEscapes returns the offset of each $${ that has no more dollars before it.
func findEscapes(text string) []int {
	if !strings.Contains(text, "$${") {
		return nil
	}
	var offsets []int
	for _, run := range dollarsBeforeBrace.FindAllStringIndex(text, -1) {
		if run[1]-run[0] == len("$${") {
			offsets = append(offsets, run[0])
		}
	}
	return offsets
}

var leadingName = regexp.MustCompile(`^\$\$(\{\s*([\pL_][\pL\pN_]*)[^{}]*\})`)

// warnOfPrices notices a $${cost} that was surely meant as a price.
func (p *Program) warnOfPrices(env Env) {
	for _, offset := range p.escapes {
		found := leadingName.FindStringSubmatch(p.source.Text[offset:])
		if found == nil || !slices.Contains(env.Scope.Names(), found[2]) {
			continue
		}
		at := p.source.Within(offset)
		d := diag.Warningf(at, diag.Expression, "%s prints $%s as it stands, not its value", found[0], found[1])
		d.WithHint(`for a price, write $$$%s; for those very characters, ${"$"}%[1]s`, found[1])
		env.warnings.LoadOrStore(at, d)
	}
}

// ReportWarnings adds those of the evaluations so far. A list shows a repeated one once.
func (e *Evaluator) ReportWarnings(list *diag.List) {
	for _, warning := range e.warnings.Range {
		list.Add(new(*warning.(*diag.Diagnostic)))
	}
}
