// Package playtest has a model's bots play many games, and says what they show.
//
// [Run] and [Compare] play each line-up as a bout, which sums its games into
// figures. The [Report] judges those, and gives them as JSON with
// [Report.Records] or as words and charts with [Report.Document].
package playtest

import (
	"context"
	"slices"
	"strconv"
	"sync"

	"kitpress/game/model"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/parallel"
	"kitpress/internal/seed"
)

// AllBots stands for every line-up, among Options.Bots.
const AllBots = "all"

// Options say what to play.
type Options struct {
	// Games is how many each line-up plays.
	Games int
	Seed  seed.Seed
	// Bots names line-ups. With none, all play that are not on request.
	Bots []string
	// Progress, if set, is told how many games are done, by one goroutine at a time.
	Progress func(done, total int)
}

// Run plays games on every core. The report is the same however many there are.
func Run(ctx context.Context, p *model.Playtest, o Options) (*Report, error) {
	lineups, err := o.choose(p)
	if err != nil {
		return nil, err
	}
	report, meter := newReport(p, o), o.progressCounter(len(lineups))
	for _, lineup := range lineups {
		b, err := inBatches(ctx, o.Games, meter, func() *sample { return newSample(p, lineup, o.Seed) })
		if err != nil {
			return nil, err
		}
		report.add(b)
	}
	report.runTests(p.Tests)
	return report, nil
}

// Check reports options that no game could meet.
func (o Options) Check() error {
	if o.Games < 1 || o.Games > limit.PlaytestGames {
		return diag.Errorf(diag.Span{}, diag.Usage, "the number of games must be from 1 to %s, not %d", count(limit.PlaytestGames), o.Games)
	}
	return nil
}

func (o Options) choose(p *model.Playtest) ([]model.Lineup, error) {
	var chosen []model.Lineup
	names := []string{AllBots}
	for _, lineup := range p.Lineups {
		names = append(names, lineup.Name)
		if len(o.Bots) == 0 && !lineup.OnRequest || slices.Contains(o.Bots, lineup.Name) || slices.Contains(o.Bots, AllBots) {
			chosen = append(chosen, lineup)
		}
	}
	for _, name := range o.Bots {
		if !slices.Contains(names, name) {
			return nil, diag.Errorf(diag.Span{}, diag.Usage, "this game has no bots named %q", name).Suggest(name, names)
		}
	}
	return chosen, o.Check()
}

// progressCounter returns the function that counts finished games, from any goroutine.
func (o Options) progressCounter(lineups int) func(games int) {
	var (
		lock sync.Mutex
		done int
	)
	return func(games int) {
		lock.Lock()
		defer lock.Unlock()
		if done += games; o.Progress != nil {
			o.Progress(done, lineups*o.Games)
		}
	}
}

// A batch plays numbered games and sums them up.
type batch[B any] interface {
	play(game int) error
	merge(later B)
}

// inBatches cuts the games into batches by their number alone and joins them in
// order, so that even the rounding of sums is the same on any number of cores.
func inBatches[B batch[B]](ctx context.Context, games int, meter func(int), newBatch func() B) (B, error) {
	const mostBatches = 128
	batches, total := make([]B, min(games, mostBatches)), newBatch()
	err := parallel.Each(ctx, len(batches), func() func(int) error {
		return func(i int) error {
			batches[i] = newBatch()
			from, to := games*i/len(batches), games*(i+1)/len(batches)
			for game := from; game < to && ctx.Err() == nil; game++ {
				if err := batches[i].play(game); err != nil {
					return err
				}
			}
			meter(to - from)
			return nil
		}
	})
	if err != nil {
		return total, err
	}
	for _, b := range batches {
		total.merge(b)
	}
	return total, nil
}

// streamOf gives a game the same luck under every line-up and every change of rules.
func streamOf(s seed.Seed, game int) *seed.Stream { return s.Stream("playtest/" + strconv.Itoa(game)) }

func count(n int) string { return model.Number(float64(n), 0) }
