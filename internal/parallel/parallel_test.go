package parallel_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"kitpress/internal/parallel"
)

func each(ctx context.Context, n int, do func(job int) error) error {
	return parallel.Each(ctx, n, func() func(int) error { return do })
}

func TestEachJobRunsOnce(t *testing.T) {
	runs := make([]int, 100)
	err := each(t.Context(), len(runs), func(job int) error {
		runs[job]++
		return nil
	})
	if err != nil || slices.Min(runs) != 1 || slices.Max(runs) != 1 {
		t.Errorf("got %v, %v", runs, err)
	}
}

func TestTheEarliestFailureIsReturned(t *testing.T) {
	err := each(t.Context(), 100, func(job int) error {
		if job < 7 {
			return nil
		}
		return fmt.Errorf("job %d", job)
	})
	if err == nil || err.Error() != "job 7" {
		t.Errorf("got %v", err)
	}
}

func TestNothingStartsOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := each(ctx, 100, func(int) error { return errors.New("a job ran") }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestACacheMakesEachValueOnce(t *testing.T) {
	var cache parallel.Cache[int, int]
	var made atomic.Int32
	err := each(t.Context(), 100, func(job int) error {
		_, err := cache.Get(job%3, func() (int, error) { return int(made.Add(1)), nil })
		return err
	})
	if err != nil || made.Load() != 3 {
		t.Errorf("made %d values: %v", made.Load(), err)
	}
}

func TestAFullCacheStartsAgain(t *testing.T) {
	cache := parallel.Cache[rune, int]{Max: 2}
	var got []int
	for i, key := range "abaca" {
		madeAt, _ := cache.Get(key, func() (int, error) { return i, nil })
		got = append(got, madeAt)
	}
	if want := []int{0, 1, 0, 3, 4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
