package locale

import (
	"slices"
	"strconv"
	"strings"
)

// A formula is a C expression in n.
type formula func(n int) int

type formulaParser struct {
	rest     string
	isFaulty bool
}

// binaryOperators go from the loosest to the tightest.
var binaryOperators = [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}}

func (p *formulaParser) take(prefix string) (ok bool) {
	p.rest, ok = strings.CutPrefix(p.rest, prefix)
	return ok
}

func (p *formulaParser) expect(prefix string) { p.isFaulty = !p.take(prefix) || p.isFaulty }

func (p *formulaParser) choice() formula {
	condition := p.binary(0)
	if !p.take("?") {
		return condition
	}
	then := p.choice()
	p.expect(":")
	otherwise := p.choice()
	return func(n int) int {
		if condition(n) != 0 {
			return then(n)
		}
		return otherwise(n)
	}
}

func (p *formulaParser) binary(level int) formula {
	if level == len(binaryOperators) {
		return p.operand()
	}
	whole := p.binary(level + 1)
	for {
		i := slices.IndexFunc(binaryOperators[level], p.take)
		if i < 0 {
			return whole
		}
		apply, left, right := operations[binaryOperators[level][i]], whole, p.binary(level+1)
		whole = func(n int) int { return apply(left(n), right(n)) }
	}
}

func (p *formulaParser) operand() formula {
	switch {
	case p.take("n"):
		return func(n int) int { return n }
	case p.take("!"):
		negated := p.operand()
		return func(n int) int { return oneIf(negated(n) == 0) }
	case p.take("("):
		defer p.expect(")")
		return p.choice()
	}
	rest := strings.TrimLeft(p.rest, "0123456789")
	number, err := strconv.Atoi(strings.TrimSuffix(p.rest, rest))
	p.rest, p.isFaulty = rest, p.isFaulty || err != nil
	return func(int) int { return number }
}

var operations = map[string]func(a, b int) int{
	"||": func(a, b int) int { return oneIf(a != 0 || b != 0) },
	"&&": func(a, b int) int { return oneIf(a != 0 && b != 0) },
	"==": func(a, b int) int { return oneIf(a == b) },
	"!=": func(a, b int) int { return oneIf(a != b) },
	"<":  func(a, b int) int { return oneIf(a < b) },
	"<=": func(a, b int) int { return oneIf(a <= b) },
	">":  func(a, b int) int { return oneIf(a > b) },
	">=": func(a, b int) int { return oneIf(a >= b) },
	"+":  func(a, b int) int { return a + b },
	"-":  func(a, b int) int { return a - b },
	"*":  func(a, b int) int { return a * b },
	"/": func(a, b int) int {
		if b == 0 {
			return noForm
		}
		return a / b
	},
	"%": func(a, b int) int {
		if b == 0 {
			return noForm
		}
		return a % b
	},
}

// noForm is what a division by zero gives.
const noForm = -1

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
