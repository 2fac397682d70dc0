package expression

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/parser/lexer"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// parsed is an expression compiled once, wherever it was written.
type parsed struct {
	term  term
	fault *fault
	// cost is that of one run, in evaluations.
	cost int
}

// A fault is a mistake in an expression's text, some characters into it.
type fault struct {
	offset int
	*diag.Diagnostic
}

func faultAt(offset int, format string, args ...any) *fault {
	return &fault{offset, diag.Errorf(diag.Span{}, diag.Expression, format, args...)}
}

func (f *fault) hint(text string) *fault {
	f.Hint = text
	return f
}

// parse compiles an expression that was written at a place, unless it has been met before.
func (e *Evaluator) parse(source string, at diag.Span) (*parsed, error) {
	if known, ok := e.terms.Load(source); ok {
		return known.(*parsed), nil
	}
	p := parse(source)
	if _, wasRaced := e.terms.LoadOrStore(source, p); wasRaced {
		return p, nil
	}
	return p, e.spend(compileCost*p.cost, at)
}

func parse(source string) *parsed {
	tree, f := parseTree(source)
	if f != nil {
		return &parsed{fault: f}
	}
	c := compiler{source: []rune(source)}
	t := c.compile(tree)
	return &parsed{term: t, fault: c.fault, cost: c.cost}
}

func parseTree(source string) (ast.Node, *fault) {
	if strings.TrimSpace(source) == "" {
		return nil, faultAt(0, "the expression is empty").hint("write $${ to print ${")
	}
	restricted, f := restrict(source)
	if f != nil {
		return nil, f
	}
	// The parser gives count and sum a syntax of their own unless they are ours.
	config := &conf.Config{MaxNodes: limit.ExpressionParts, Functions: conf.FunctionsTable{"count": {}, "sum": {}}}
	tree, err := parser.ParseWithConfig(restricted, config)
	if err != nil {
		return nil, syntaxFault(source, err)
	}
	return tree.Node, nil
}

// QuotedChoices returns the quoted branches of ${a ? "this" : "that"}. It passes
// over those in a function's arguments or in square brackets, which are names.
func QuotedChoices(placeholder string) []string {
	tree, _ := parseTree(placeholder[len("${") : len(placeholder)-len("}")]) // A faulty one has none.
	return quotedChoices(tree, false)
}

func quotedChoices(node ast.Node, isBranch bool) []string {
	switch n := node.(type) {
	case *ast.StringNode:
		if isBranch {
			return []string{n.Value}
		}
	case *ast.ConditionalNode:
		return append(quotedChoices(n.Exp1, true), quotedChoices(n.Exp2, true)...)
	case *ast.BinaryNode:
		if n.Operator == "or" {
			return append(quotedChoices(n.Left, false), quotedChoices(n.Right, false)...)
		}
	case *ast.BuiltinNode:
		if (n.Name == "upper" || n.Name == "lower") && len(n.Arguments) == 1 {
			return quotedChoices(n.Arguments[0], false)
		}
	}
	return nil
}

func syntaxFault(source string, err error) *fault {
	located, ok := errors.AsType[*file.Error](err)
	if !ok {
		return faultAt(0, "%s", err)
	}
	if strings.Contains(located.Message, "exceeds maximum") {
		f := faultAt(0, "the expression has more than %d parts", limit.ExpressionParts)
		f.Code = diag.Limit
		return f
	}
	text := []rune(source)
	from := min(max(located.From, 0), len(text))
	problem := fmt.Sprintf("unexpected %q", string(text[from:min(max(located.To, from), len(text))]))
	if strings.Contains(located.Message, "EOF") || strings.Contains(located.Message, "unexpected end") {
		problem = "it ends too soon"
	} else if !strings.HasPrefix(located.Message, "unexpected token") {
		problem = located.Message
	}
	f := faultAt(from, "cannot read the expression %q: %s", strings.TrimSpace(source), problem)
	if severalWords := regexp.MustCompile(`^ *\p{Lu}\pL*( \pL+)+ *$`); severalWords.MatchString(source) {
		return f.hint("a header with spaces in it is written " + value.Identifier(source))
	}
	return f
}

var (
	operators = strings.Fields("+ - * / % == != < <= > >= and or not in ? : . ,")
	// keywords belong to expr's language but are plain names in ours.
	keywords   = strings.Fields("contains matches startsWith endsWith let if else")
	alternates = map[string]string{"&&": "and", "||": "or", "!": "not", "=": "=="}
)

// restrict refuses the parts of expr's language that are not in ours, and hides
// its keywords from the parser without moving any character.
func restrict(source string) (string, *fault) {
	tokens, err := lexer.Lex(file.NewSource(source))
	if err != nil {
		return "", syntaxFault(source, err)
	}
	text, end := []rune(source), 0
	for _, token := range tokens {
		start := min(max(token.From, end), len(text))
		if token.Is(lexer.EOF) {
			start = len(text)
		}
		// The lexer drops comments, which would make 7 // 2 a seven.
		if gap := strings.TrimSpace(string(text[end:start])); gap != "" {
			return "", faultAt(end, "expressions have no %.2q", gap)
		}
		end = min(max(token.To, start), len(text))
		switch {
		case !token.Is(lexer.Operator) || slices.Contains(operators, token.Value):
		case slices.Contains(keywords, token.Value):
			text[start] = '_'
		case alternates[token.Value] != "":
			return "", faultAt(start, "expressions have no %q", token.Value).hint("write " + alternates[token.Value])
		default:
			return "", faultAt(start, "expressions have no %q", token.Value).
				hint("the operators are + - * / %, comparisons, and, or, not, in, and a ? b : c")
		}
	}
	return string(text), nil
}
