package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/game/model"
	"kitpress/game/playtest"
	"kitpress/game/playtest/chart"
	"kitpress/game/playtest/odds"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/seed"
	"kitpress/layout/sheet"
	"kitpress/press"
)

type playtester struct {
	*console
	game     gameFlags
	sheet    sheetFlags
	format   format
	options  playtest.Options
	question odds.Question

	where               []string
	against, reportPath string
	paper               sheet.Options
}

// An outcome is what a playtest found. Its fields are the keys of the JSON output.
type outcome struct {
	Game     string                  `json:"game"`
	Players  int                     `json:"players"`
	Seed     seed.Seed               `json:"seed"`
	Games    int                     `json:"games"`
	Against  string                  `json:"against,omitempty"`
	Findings []chart.Finding         `json:"findings"`
	Caveats  []string                `json:"caveats,omitempty"`
	Bots     []playtest.LineupRecord `json:"bots,omitempty"`
	Decks    []odds.Deck             `json:"decks,omitempty"`
	Original []odds.Deck             `json:"original_decks,omitempty"`

	document chart.Document
}

func playtestCommand(c *console) *cobra.Command {
	p := &playtester{console: c}
	command := &cobra.Command{
		Use:   "playtest [GAME]",
		Short: "Play a game many times and report on its balance",
		Long: `Has bots play a game many times, and reports on its balance.
For a game with no rule model, or with --hand, --where or --only, gives the
exact odds of drawing from its decks instead.`,
		Example: "  kitpress playtest GAME --players 4 --report balance.pdf\n  kitpress playtest GAME --set NAME=VALUE --against GAME\n" +
			"  kitpress playtest cards.csv --hand 5 --where 'suit == \"storm\"'",
		Args: cobra.MaximumNArgs(1),
		RunE: p.run,
	}
	flags := command.Flags()
	flags.IntVar(&p.options.Games, "games", 10_000, "play `N` games with each line-up of bots")
	flags.StringSliceVar(&p.options.Bots, "bots", nil, "the `NAMES` of the line-ups that play, or all (default: those that test the balance)")
	flags.StringVar(&p.against, "against", "", "compare with the game `OTHER`, on the same seed and without --set")
	flags.StringVar(&p.reportPath, "report", "", "also draw the charts in `FILE.pdf`")
	flags.IntVar(&p.question.Hand, "hand", 0, "give the odds for a hand of `N` (default 5)")
	flags.StringArrayVar(&p.where, "where", nil, "give the odds of drawing pieces that meet a `CONDITION`; repeatable")
	flags.StringSliceVar(&p.question.Only, "only", nil, "give the odds for the components of these `NAMES` (default: all cards)")
	p.game.add(command)
	p.sheet.addPaper(command)
	p.format.add(command)
	return command
}

func (p *playtester) run(command *cobra.Command, targets []string) error {
	var list diag.List
	if err := p.resolve(command); err != nil {
		return err
	}
	job, original, err := p.open(command, targets, &list)
	if err != nil {
		return err
	}
	if !p.game.isSound(&list) {
		return p.reportAs(p.format, &list)
	}
	o := &outcome{Game: job.Kit.Game.Name, Players: job.Kit.Players, Seed: job.Kit.Seed, Against: p.against}
	changed := command.Flags().Changed
	if _, isPlayer := job.Model.(model.Player); isPlayer && !changed("hand") && !changed("where") && !changed("only") {
		err = p.play(command.Context(), job, original, o, &list)
	} else {
		if changed("games") || changed("bots") {
			p.tell("no games are played: these are exact odds, so --games and --bots do nothing")
		}
		p.count(job, original, o, &list)
	}
	if err != nil {
		return err
	}
	return p.show(command.Context(), job, o, &list)
}

func (p *playtester) resolve(command *cobra.Command) (err error) {
	changed := command.Flags().Changed
	switch err := p.options.Check(); {
	case err != nil:
		return usagef("--games: %v", err)
	case changed("hand") && p.question.Hand < 1:
		return usagef("--hand must be 1 or more")
	case slices.ContainsFunc(p.where, func(condition string) bool { return strings.TrimSpace(condition) == "" }):
		return usagef("--where needs a condition, such as 'cost < 3'")
	case changed("against") && p.against == "":
		return usagef("--against needs a game")
	case changed("report") && !strings.EqualFold(filepath.Ext(p.reportPath), ".pdf"):
		return usagef("--report needs the name of a PDF file, such as report.pdf, not %q", p.reportPath)
	}
	for _, condition := range p.where {
		at := diag.NewFile("--where", condition).At(1, 1)
		p.question.Where = append(p.question.Where, value.Value{Text: condition, At: at, Inset: 1})
	}
	p.paper, err = p.sheet.resolve()
	return err
}

// open checks the game, and the one that it is compared with, if any. That one
// has the same players and seed, but its own settings.
func (p *playtester) open(command *cobra.Command, targets []string, list *diag.List) (job, original *press.Job, _ error) {
	locations, err := p.game.resolve(p.console, command, targets, list)
	if err != nil || len(locations) == 0 {
		return nil, nil, err
	}
	if job, _ = press.Open(locations[0], p.game.setup, list); job == nil || p.against == "" {
		return job, nil, nil
	}
	if location, isFound := locate(p.against, list); isFound {
		setup := p.game.setup
		setup.Players, setup.Seed, setup.Set = job.Kit.Players, &job.Kit.Seed, nil
		original, _ = press.Open(location, setup, list)
	}
	return job, original, nil
}

func (p *playtester) play(ctx context.Context, job, original *press.Job, o *outcome, list *diag.List) (err error) {
	if original != nil && original.Kit.Game.Model.Text != job.Kit.Game.Model.Text {
		return usagef("--against: %s is not played by the same rules as %s", p.against, o.Game)
	}
	player := job.Model.(model.Player)
	now := player.Prepare(job.Kit, list)
	was := now
	if original != nil {
		was = player.Prepare(original.Kit, list)
	}
	if list.HasErrors() {
		return nil
	}
	p.options.Seed, p.options.Progress = o.Seed, p.meter()
	var report *playtest.Report
	if original == nil {
		report, err = playtest.Run(ctx, now, p.options)
	} else {
		report, err = playtest.Compare(ctx, now, was, p.against, p.options)
	}
	if ctx.Err() != nil || !list.Check(err, diag.Span{}, diag.Model) {
		return ctx.Err()
	}
	o.Games, o.Caveats, o.Bots, o.document = report.Games, report.Caveats, report.Records(), report.Document(o.Players)
	return nil
}

// meter turns a count of games into steps of the console's progress.
func (p *playtester) meter() func(done, total int) {
	const steps = 100
	step, shown := p.progress("Playing", steps), 0
	return func(done, total int) {
		for ; shown < steps*done/total; shown++ {
			step()
		}
	}
}

func (p *playtester) count(job, original *press.Job, o *outcome, list *diag.List) {
	var err error
	if o.Decks, err = odds.Count(job.Kit, p.question); err == nil && original != nil {
		o.Original, err = odds.Count(original.Kit, p.question)
	}
	if !list.Check(err, diag.Span{}, diag.Expression) {
		return
	}
	// Two files of cards are one deck each, whatever they are called.
	if len(o.Decks) == 1 && len(o.Original) == 1 {
		o.Original[0].ID, o.Original[0].Title = o.Decks[0].ID, o.Decks[0].Title
	}
	o.document = odds.Document(o.Decks, o.Original, p.against)
}

// show prints the outcome, and then writes the report, so that a folder that
// cannot be written to does not waste the games.
func (p *playtester) show(ctx context.Context, job *press.Job, o *outcome, list *diag.List) error {
	if !p.game.isSound(list) {
		return p.reportAs(p.format, list)
	}
	_ = p.report(list) // Only warnings are left.
	o.Findings = o.document.Findings
	if !p.format.isJSON() {
		p.printDocument(job.Kit.Title().Text, o.document)
	} else if err := p.printJSON(o); err != nil {
		return err
	}
	if p.reportPath == "" {
		return nil
	}
	return p.writeReport(ctx, job, o.document)
}

func (p *playtester) writeReport(ctx context.Context, job *press.Job, charts chart.Document) error {
	var list diag.List
	document := job.Report(charts, p.paper, &list)
	if err := p.report(&list); err != nil {
		return err
	}
	if err := writePDF(ctx, p.reportPath, document); err != nil {
		return err
	}
	p.tell("%s: %s", p.reportPath, diag.Count(len(document.Pages), "page"))
	return nil
}
