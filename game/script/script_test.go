package script_test

import (
	"encoding/json"
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"kitpress/content/models/modeltest"
	"kitpress/game/kit"
	"kitpress/game/model"
	"kitpress/game/playtest"
	"kitpress/game/script"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
	"kitpress/internal/testtool"
)

// load returns a script's model, and a kit of the game for its usual number of players.
func load(tb testing.TB, yaml, source string, list *diag.List) (model.Model, *kit.Kit) {
	tb.Helper()
	g := modeltest.Parse(tb, yaml)
	open := func(name string) (*diag.File, error) { return diag.NewFile(name, source), nil }
	options := script.Options{WatchCommand: func(int, string, int) string { return "watch" }}
	return script.Load("rules.star", g.Model.At, open, options, list), modeltest.Kit(tb, g, nil, 1, g.Players.Default)
}

func prepare(tb testing.TB, yaml, source string) *model.Playtest {
	tb.Helper()
	var list diag.List
	m, k := load(tb, yaml, source, &list)
	modeltest.NoFaults(tb, &list)
	return modeltest.Prepare(tb, m.(model.Player), k)
}

func play(tb testing.TB, p *model.Playtest, o playtest.Options) *playtest.Report {
	tb.Helper()
	report, err := playtest.Run(tb.Context(), p, o)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

const twoPlayers = "players: 2\ncomponents: {cards: {for: {rank: 4}, fields: {title: 'Rank ${rank}'}}}"

const noughts = `
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def setup(g):
    g.cells = [None] * 9

def turn(g):
    me, cells = g.player, g.cells
    free = [at for at in range(9) if cells[at] == None]
    cells[g.choose(me, free, "cell")] = me
    for a, b, c in LINES:
        if cells[a] == me and cells[b] == me and cells[c] == me:
            g.end([1 if seat == me else 0 for seat in range(2)])
    if len(free) == 1:
        g.end([0, 0])
`

func mustInclude(t *testing.T, what string, f model.Figure, want float64) {
	t.Helper()
	if low, high := f.Interval(); want < low || want > high {
		t.Errorf("%s is from %.4f to %.4f, which leaves out %.4f", what, low, high, want)
	}
}

func TestNoughtsAndCrossesHasItsExactOdds(t *testing.T) {
	testtool.SkipIfShort(t)
	t.Parallel()
	p := prepare(t, twoPlayers, noughts)
	report := play(t, p, playtest.Options{Seed: 1})
	mustInclude(t, "the first seat", report.Figure("random", "wins-by-seat", "Seat 1"), 737.0/1260+4.0/63)
	mustInclude(t, "draws", report.Figure("random", "ties", ""), 8.0/63)
	mustInclude(t, "the length", report.Figure("random", "turns", ""), 7.626)
	modeltest.MustFail(t, report, "No seat is favoured")

	report = play(t, p, playtest.Options{Bots: []string{"skill"}, Games: 60, Effort: 20})
	if got := report.Figure("skill", "skill", "").Mean; got < 0.85 {
		t.Errorf("the searcher takes only %v", got)
	}
}

func BenchmarkNoughts(b *testing.B) {
	const games = 100_000
	p := prepare(b, twoPlayers, noughts)
	for b.Loop() {
		play(b, p, playtest.Options{Games: games})
	}
	b.ReportMetric(float64(b.N*games)/b.Elapsed().Seconds(), "games/s")
}

// A card's points are scored when it is played, and each seat leaves one card unplayed.
const points = `
def setup(g):
    g.stock, g.table, g.points = g.deck("cards"), g.pile(), [0] * g.players
    for seat in range(g.players):
        g.stock.deal(g.hand(seat), 4)

def turn(g):
    card = g.choose(g.player, [card for card in g.hand(g.player) if card.points >= 0] or [None])
    if card:
        g.hand(g.player).move(card, g.table)
        g.points[g.player] += card.points + g.roll(2)
    if g.turns + 1 == 3 * g.players:
        g.end(g.points)
`

func pointsGame(extra string) string {
	return "players: 3\ncomponents:\n  cards:\n    items:\n" + extra + `
      - {title: Mouse, points: 1, count: 4}
      - {title: Hare, points: 2, count: 4}
      - {title: Stoat, points: 2, count: 4}
      - {title: Fox, points: 3, count: 4}
      - {title: Owl, points: 3, count: 4}
      - {title: Wolf, points: 4, count: 2}`
}

func failures(report *playtest.Report) string {
	var all []string
	for _, f := range report.With(model.Fails) {
		all = append(all, f.Claim+": "+f.Evidence)
	}
	return strings.Join(all, "\n")
}

func TestFindingsNameTheCard(t *testing.T) {
	t.Parallel()
	for extra, want := range map[string]string{
		"      - {title: Dragon, points: 7}": "No card decides the game: Dragon at",
		"      - {title: Stone, points: -1}": "Every card gets played: held, but never an option: Stone",
	} {
		got := failures(play(t, prepare(t, pointsGame(extra), points), playtest.Options{Games: 2000}))
		if !strings.HasPrefix(got, want) || strings.Contains(got, "Wolf") {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}

func TestAFairDeckIsNotAccused(t *testing.T) {
	testtool.SkipIfShort(t)
	t.Parallel()
	p := prepare(t, pointsGame(""), points)
	// Few games would excuse any card, so one long run must clear them all.
	if doubts := play(t, p, playtest.Options{}).With(model.Fails, model.Unsure); len(doubts) > 0 {
		t.Error(doubts)
	}
	for s := range seed.Seed(20) {
		if got := failures(play(t, p, playtest.Options{Games: 500, Seed: s})); got != "" {
			t.Errorf("seed %d: %s", s, got)
		}
	}
}

func TestTheSearcherSeesWhatItsSeatSees(t *testing.T) {
	t.Parallel()
	const game = `
def setup(g):
    g.stock = g.deck("cards")
    g.spot = %s
    g.stock.deal(g.spot)

def turn(g):
    %s
    g.measure("right", guess == rank)
    g.end(winners = [0] if guess == rank else [1])
`
	const (
		guess     = "guess = g.choose(0, [1, 2, 3, 4])"
		look      = "rank = g.spot[-1].rank"
		thenLook  = guess + "; " + look
		lookFirst = look + "; " + guess
	)
	for _, c := range []struct {
		name, spot, turn string
		want             float64
	}{
		{"face up", "g.pile()", thenLook, 1},
		{"its own hand", "g.hand(0)", lookFirst, 1},
		{"face down", "g.pile(hidden = True)", thenLook, 0.25},
		{"read before the choice", "g.pile(hidden = True)", lookFirst, 0.25},
		{"a rival's hand", "g.hand(1)", lookFirst, 0.25},
		{"a rival's secret", "g.pile(owner = 1)", thenLook, 0.25},
		{"a later roll", "g.pile()", guess + "; rank = g.roll(4)", 0.25},
		{"an earlier roll", "g.pile()", "rank = g.roll(4); " + guess, 1},
		{"a later shuffle", "g.pile()", guess + `; rank = g.deck("cards")[-1].rank`, 0.25},
		{"a deck made in the turn", "g.pile()", `rank = g.deck("cards")[-1].rank; ` + guess, 0.25},
		{"a blind draw", "g.pile()", `guess, rank = g.choose(0, g.deck("cards")).rank, 4`, 0.25},
		{"chosen together", "g.pile()", "both = g.choose_all({1: range(4), 0: range(4)}); guess, rank = both[0], both[1]", 0.25},
	} {
		p := prepare(t, twoPlayers, fmt.Sprintf(game, c.spot, c.turn))
		report := play(t, p, playtest.Options{Bots: []string{"search"}, Games: 600, Effort: 8})
		if got := report.Figure("search", "right", "").Mean; math.Abs(got-c.want) > 0.06 || c.want == 1 && got < 1 {
			t.Errorf("%s: right in %.3f of games, want %v", c.name, got, c.want)
		}
	}
}

func TestTheReportIsTheSameOnAnyNumberOfCores(t *testing.T) {
	source := points + `    g.measure("rare", g.roll(6), g.roll(40) if g.roll(300) == 1 else "usual")`
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var reports []string
	for _, cores := range []int{1, 7} {
		runtime.GOMAXPROCS(cores)
		report := play(t, prepare(t, pointsGame(""), source), playtest.Options{Bots: []string{"all"}, Games: 400, Effort: 1})
		text, err := json.Marshal(report.Records())
		if err != nil {
			t.Fatal(err)
		}
		reports = append(reports, string(text))
	}
	if reports[0] != reports[1] {
		t.Errorf("one core gives %s, and seven give %s", reports[0], reports[1])
	}
}

func TestHogsAreRefused(t *testing.T) {
	testtool.SkipIfShort(t)
	const tooLarge, tooLong, tooMuch = "more than 1000000 parts", "still running", "MB of memory"
	const doubled = "x = [1]\nfor i in range(60):\n  x = [x, x]\n"
	for source, want := range map[string]string{
		"while True: pass":                                    tooLong,
		"while True: print('a' * 100000)":                     tooLong,
		"pass":                                                "has not ended after 100000 turns",
		"turn(g)":                                             "more than 1000 deep",
		"sorted([g], key = turn)":                             "more than 1000 deep",
		"x = [0] * 500000000":                                 tooLarge,
		"x = [0]; x *= 500000000":                             tooLarge,
		"x = []; x += range(1000000000)":                      tooLarge,
		"list(range(1000000000))":                             tooLarge,
		"set(range(900000))":                                  tooLarge,
		"turn(*range(1000000000))":                            tooLarge,
		"s = 'x'\nwhile True: s += s":                         tooLarge,
		"n = 3\nwhile True: n = n * n":                        tooLarge,
		"s = 'x' * 100000; s.replace('x', s)":                 tooLarge,
		"s = 'x' * 100000; getattr(s, 'join')([''] * 100000)": tooLarge,
		"s = '{0}' * 100000; s.format(s)":                     tooLarge,
		"s = '%(a)s' * 100000; s % {'a': s}":                  tooLarge,
		doubled + "str(x)":                                    tooLarge,
		"x = (1,)\nfor i in range(60): x = (x, x)":            tooLarge,
		"x = [{i: i} for i in range(1000000000)]":             tooMuch,
		"g.choose(0, range(1000000000))":                      "at most 100000 options",
		"x = 1" + strings.Repeat(" + 1", 5000):                "chained more than 1000 deep",
		"return\n\bx = []\n\bfor i in range(1000): x = [x]":   "nested more than 100 deep",
	} {
		var list diag.List
		body := strings.NewReplacer("\n\b", "\n", "\n", "\n ").Replace("\n" + source)
		if m, k := load(t, twoPlayers, "def turn(g):"+body, &list); m != nil {
			m.Check(k, &list)
		}
		if all := list.Since(0); len(all) != 1 || all[0].Code != diag.Limit || !strings.Contains(all[0].Message, want) {
			t.Errorf("%.60q: got %v, want %q", source, all, want)
		}
	}
}

// Whatever a script does, it ends in a message or in none.
func FuzzScript(f *testing.F) {
	f.Add(noughts)
	f.Add(points)
	f.Add("def check(kit):\n  kit.fail('%d' % kit.players, at = kit.rows('cards')[0], field = 'rank')")
	f.Fuzz(func(t *testing.T, source string) {
		var list diag.List
		m, k := load(t, twoPlayers, source, &list)
		if m == nil && !list.HasErrors() {
			t.Fatal("no model and no error")
		}
		if m != nil {
			m.Check(k, &list)
		}
	})
}
