package expression_test

import (
	"strings"
	"testing"

	"golang.org/x/text/language"

	"kitpress/internal/diag"
	"kitpress/internal/expression"
	"kitpress/internal/value"
)

// nearlySpent returns an environment with some evaluations left.
func nearlySpent(t *testing.T, left int) expression.Env {
	t.Helper()
	env := environment(t, language.English)
	env.Evaluator = expression.NewEvaluator(language.English)
	if err := env.Spend(expression.MaxEvaluations-left, diag.Span{}); err != nil {
		t.Fatal(err)
	}
	return env
}

func TestEvaluationLimit(t *testing.T) {
	env := nearlySpent(t, 1)
	env.Refund(2)
	if _, err := env.Eval(parse(t, "${1 + cost}")); err != nil {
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
			if v, err = env.In(expression.With(bare{}, value.Fields{{Name: "a", Value: v}})).Eval(value.OfText(doubling)); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := v.Say(dictionary{}); err == nil || !strings.Contains(err.Error(), "evaluations") {
			t.Errorf("%s: got %v", doubling, err)
		}
	}
}
