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

// priceLike matches dollars and then braces that start with a name.
var priceLike = regexp.MustCompile(`\$+(\{\s*([\pL_][\pL\pN_]*)[^{}]*\})`)

// warnOfPrices notices a $${cost} that was surely meant as a price.
func (p *Program) warnOfPrices(env Env) {
	for _, match := range p.prices {
		dollars := match[2] - match[0]
		braces, name := p.source.Text[match[2]:match[3]], p.source.Text[match[4]:match[5]]
		if dollars != 2 || !slices.Contains(env.Scope.Names(), name) {
			continue
		}
		at := p.source.Within(match[0])
		d := diag.Warningf(at, diag.Expression, "$$%s prints $%[1]s as it stands, not its value", braces)
		d.WithHint(`for a price, write $$$%s; for those very characters, ${"$"}%[1]s`, braces)
		env.warnings.LoadOrStore(at, d)
	}
}

// ReportWarnings adds those of the evaluations so far. A list shows a repeated one once.
func (e *Evaluator) ReportWarnings(list *diag.List) {
	for _, warning := range e.warnings.Range {
		list.Add(new(*warning.(*diag.Diagnostic)))
	}
}
