package expression

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/expr-lang/expr/builtin"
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
	// cost is what one run takes from the allowance.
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
	known, wasKnown := e.terms.Load(source)
	if !wasKnown {
		known, wasKnown = e.terms.LoadOrStore(source, parse(source))
	}
	p := known.(*parsed)
	if wasKnown {
		return p, nil
	}
	return p, e.Spend(compileCost*p.cost, at)
}

func parse(source string) *parsed {
	if strings.TrimSpace(source) == "" {
		return &parsed{fault: faultAt(0, "the expression is empty").hint("write $${ to print ${")}
	}
	screened, f := screen(source)
	if f != nil {
		return &parsed{fault: f}
	}
	config := &conf.Config{MaxNodes: limit.ExpressionParts, Functions: conf.FunctionsTable{}}
	// The parser gives these two a syntax of their own unless they are ours.
	config.Functions["count"], config.Functions["sum"] = &builtin.Function{}, &builtin.Function{}
	tree, err := parser.ParseWithConfig(screened, config)
	if err != nil {
		return &parsed{fault: syntaxFault(source, err)}
	}
	c := compiler{source: []rune(source)}
	t := c.compile(tree.Node)
	return &parsed{term: t, fault: c.fault, cost: c.cost}
}

func syntaxFault(source string, err error) *fault {
	located, ok := errors.AsType[*file.Error](err)
	if !ok {
		return faultAt(0, "%s", err)
	}
	if strings.Contains(located.Message, "exceeds maximum") {
		return &fault{0, diag.Errorf(diag.Span{}, diag.Limit, "the expression has more than %d parts", limit.ExpressionParts)}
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

// screen refuses the parts of expr's language that are not in ours, and hides
// its keywords from the parser without moving any character.
func screen(source string) (string, *fault) {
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
		if gap := strings.TrimFunc(string(text[end:start]), unicode.IsSpace); gap != "" {
			return "", faultAt(end, "expressions have no %q", string([]rune(gap)[:min(2, len([]rune(gap)))]))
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
