package expression_test

import (
	"strconv"
	"testing"

	"golang.org/x/text/language"

	"kitpress/game/expression"
	"kitpress/game/value"
)

// deck is a scope with one table, under any name.
type deck struct {
	bare
	rows *expression.Rows
}

func (d deck) Rows(value.Value) (*expression.Rows, error) { return d.rows, nil }

// deckOf returns cards of four suits in turn, each with a cost of 2.
func deckOf(cards int) deck {
	rows := &expression.Rows{ByID: map[string]int{}, Total: cards}
	for i := range cards {
		rows.List = append(rows.List, value.OfMap(value.Fields{
			{Name: "suit", Value: value.OfInt(i % 4)}, {Name: "cost", Value: value.OfInt(2)},
		}))
	}
	return deck{rows: rows}
}

func TestRememberedAnswersFollowTheCaller(t *testing.T) {
	cards := deckOf(400)
	env := expression.Env{Evaluator: expression.NewEvaluator(language.English)}
	const either = `count("cards", "a ? suit < b : suit < c")`
	for range 2 {
		for _, c := range [][3]string{
			{either, "{a: 1, b: 1}", "100"}, {either, "{a: 1, b: 2}", "200"}, {either, "{a: 0, c: 3}", "300"},
			{`count("cards", "cost")`, "{}", "400"}, {`sum("cards", "cost")`, "{}", "800"},
			{`sum("cards", "cost", "suit < b")`, "{b: 1}", "200"}, {`sum("cards", "suit", "suit < b")`, "{b: 1}", "0"},
			{`count("cards", "suit in b")`, "{b: [1]}", "100"}, {`count("cards", "suit in b")`, "{b: [1, 2]}", "200"},
			{`count("cards", "suit == b.x")`, "{b: {x: 1}}", "100"},
			{`count("cards", "suit == b.x")`, "{b: {x: 9}}", "0"},
		} {
			got, err := env.In(expression.With(cards, parse(t, c[1]).Map)).Eval(value.OfText("${" + c[0] + "}"))
			if err != nil || got.Text != c[2] {
				t.Errorf("%s with %s is %q (%v), want %s", c[0], c[1], got.Text, err, c[2])
			}
		}
	}
}

// countOwnSuits has every card count those of its suit.
func countOwnSuits(tb testing.TB, size int) {
	tb.Helper()
	cards, want := deckOf(size), strconv.Itoa(size/4)
	env := expression.Env{Evaluator: expression.NewEvaluator(language.English)}
	for _, card := range cards.rows.List {
		scope := expression.With(cards, value.Fields{{Name: "own", Value: card.Map.Get("suit")}})
		got, err := env.In(scope).Eval(value.OfText(`${count("cards", "suit == own")}`))
		if err != nil || got.Text != want {
			tb.Fatalf("got %q (%v), want %s", got.Text, err, want)
		}
	}
}

func TestEveryCardOfALargeDeckMayCountIt(t *testing.T) { countOwnSuits(t, 4000) }

func BenchmarkCountOwnSuit(b *testing.B) {
	for b.Loop() {
		countOwnSuits(b, 1000)
	}
}
