package twocities

import (
	"slices"
	"testing"

	"kitpress/content/models/modeltest"
	"kitpress/game/kit"
	"kitpress/internal/diag"
)

const (
	cityA = iota
	cityB
)

// bundledKit resolves the game that is printed, with some settings changed.
func bundledKit(tb testing.TB, players int, set ...string) *kit.Kit {
	tb.Helper()
	return modeltest.Kit(tb, modeltest.Game(tb, "two-cities", set...), nil, 1, players)
}

func bundledRules(tb testing.TB, players int, set ...string) *rules {
	tb.Helper()
	var list diag.List
	r, ok := decode(bundledKit(tb, players, set...), &list)
	if !ok {
		tb.Fatal(list.All())
	}
	return r
}

func cardTitled(t *testing.T, r *rules, title string) *card {
	t.Helper()
	cards := r.cities[cityA].cards
	i := slices.IndexFunc(cards, func(c card) bool { return c.title == title })
	if i < 0 {
		t.Fatalf("no card is titled %q", title)
	}
	return &cards[i]
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestContents(t *testing.T) {
	k, r := bundledKit(t, 11), bundledRules(t, 11)
	for id, want := range map[string]int{
		"board": 2, "replacements": 34, "money": 344, "counters": 8,
		"tax-record": 2, "lap-tally": 1, "task-sheets": 3, "policy-sheet": 2,
	} {
		expect(t, id, len(k.Component(id).Order), want)
	}
	expect(t, "squares", len(r.squares), 24)
	expect(t, "denominations", len(r.notes), 7)
	expect(t, "money", r.printed, 8*6300)
	for _, city := range r.cities {
		priced, total := 0, ems(0)
		for _, c := range city.cards {
			if total += c.cost; c.cost > 0 {
				priced++
			}
		}
		expect(t, "cards", len(city.cards), 17)
		expect(t, "priced cards", priced, 16)
		expect(t, "their cost", total, 4300)
	}
	scenes := map[string]bool{}
	for _, piece := range k.Component("replacements").Pieces {
		scenes[piece.Fields.Get("scene").Text] = true
	}
	expect(t, "different scenes", len(scenes), 17)
}

func TestTheLargestNoteFollowsTheSalaries(t *testing.T) {
	notes := bundledKit(t, 11, "salary.blue=600").Component("money").Piece("em-500")
	expect(t, "500s for eight movers", notes.Count, 8*13)
}

func TestSeating(t *testing.T) {
	blueA, redA, blueB, redB := seat{blue, cityA}, seat{red, cityA}, seat{blue, cityB}, seat{red, cityB}
	four := []seat{blueA, redA, blueB, redB}
	leftOver := [][]seat{nil, {redA}, {blueA, redB}, {blueA, redB, redA}}
	for players := 7; players <= 13; players++ {
		movers := players - 3
		want := append(slices.Repeat(four, movers/4), leftOver[movers%4]...)
		if got := bundledRules(t, players).seats; !slices.Equal(got, want) {
			t.Errorf("%d players: got %v, want %v", players, got, want)
		}
	}
}

func TestRates(t *testing.T) {
	r := bundledRules(t, 11)
	expect(t, "blue's tax in A", r.salaryTax(blue, cityA), 200)
	expect(t, "blue's tax in B", r.salaryTax(blue, cityB), 50)
	expect(t, "red's tax in A", r.salaryTax(red, cityA), 10)
	expect(t, "red's tax in B", r.salaryTax(red, cityB), 10)
	expect(t, "blue's benefit", r.benefitOf(blue), 150)
	expect(t, "red's benefit", r.benefitOf(red), 30)
	expect(t, "the cycle path's resale", r.resale(cardTitled(t, r, "Cycle path")), 75)
	expect(t, "a share rounded down", percent(10).of(39), 3)

	r = bundledRules(t, 7)
	expect(t, "A's revenue from seven players", r.revenue(cityA), 4200)
	expect(t, "B's revenue from seven players", r.revenue(cityB), 1200)
}

// The pieces print figures that the YAML computes, and the bots use the model's.
func TestPrintedFiguresAreThoseThatArePlayed(t *testing.T) {
	set := []string{"salary.blue=777", "salary.red=99", "benefit=33", "buyback=37", "tax.b=13"}
	k, r := bundledKit(t, 11, set...), bundledRules(t, 11, set...)
	for i, row := range modeltest.Rows[struct {
		Benefit, BenefitTax ems
		Tax                 struct{ A, B ems }
	}](t, k, "classes") {
		c := class(i)
		expect(t, "benefit", row.Benefit, r.benefitOf(c))
		expect(t, "tax on benefit", row.BenefitTax, r.benefitTax.of(r.benefitOf(c)))
		expect(t, "tax in A", row.Tax.A, r.salaryTax(c, cityA))
		expect(t, "tax in B", row.Tax.B, r.salaryTax(c, cityB))
	}
	for _, row := range modeltest.Rows[struct {
		Title  string
		Resale ems
		Number int
	}](t, k, "replacements") {
		c := cardTitled(t, r, row.Title)
		expect(t, "resale of "+row.Title, row.Resale, r.resale(c))
		expect(t, "square of "+row.Title, row.Number, c.covers+1)
	}
}
