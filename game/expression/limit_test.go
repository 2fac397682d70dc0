package expression_test

import (
	"strings"
	"testing"

	"golang.org/x/text/language"

	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// nearlySpent returns an environment with some evaluations left.
func nearlySpent(t *testing.T, left int) expression.Env {
	t.Helper()
	env := environment(t, language.English)
	env.Evaluator = expression.NewEvaluator(language.English)
	const cellCost = 4
	if err := env.CountRows(0, limit.Evaluations/cellCost, diag.Span{}); err != nil {
		t.Fatal(err)
	}
	env.Refund(left)
	return env
}

func TestEvaluationLimit(t *testing.T) {
	// A number, a name and a sum count as 9, and 16 times that to compile.
	env := nearlySpent(t, 9+16*9)
	sum, err := env.Compile(parse(t, "${1 + cost}"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := sum.Eval(env); err != nil {
		t.Errorf("refused at the limit: %v", err)
	}
	// Whoever asks later gets the error too, in case the first has dropped it.
	for _, source := range []string{"${1}", "a ${2}"} {
		_, err := env.Eval(parse(t, source))
		if env.Refund(10); err == nil || err.Error() != "f:1:3: the game needs more than 50000000 evaluations" {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestTranslatingSpendsToo(t *testing.T) {
	for _, doubling := range []string{"${a}${a}", "${replace(a, a, a)}"} {
		env, v := nearlySpent(t, 100_000), value.Value{Phrase: value.Verbatim}
		for range 60 {
			var err error
			scope := expression.With(bare{}, value.Fields{{Name: "a", Value: v}})
			if v, err = env.In(scope).Eval(value.OfText(doubling)); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := v.Say(dictionary{}); err == nil || !strings.Contains(err.Error(), "evaluations") {
			t.Errorf("%s: got %v", doubling, err)
		}
	}
}
