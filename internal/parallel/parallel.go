// Package parallel spreads numbered jobs over the processor's cores, and
// keeps what they share in a [Cache].
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each runs jobs 0 to n-1. Every goroutine calls newWorker once, and then the
// function that it returns for each job that it takes, so a worker can keep
// caches without locks. Jobs write to their own slot of a result, which keeps
// input order. Each returns the error of the earliest job that failed, or ctx's.
func Each(ctx context.Context, n int, newWorker func() func(job int) error) error {
	var (
		next    atomic.Int64
		failed  atomic.Bool
		workers sync.WaitGroup
		errs    = make([]error, n)
	)
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			do := newWorker()
			for !failed.Load() && ctx.Err() == nil {
				job := int(next.Add(1)) - 1
				if job >= n {
					return
				}
				errs[job] = do(job)
				if errs[job] != nil {
					failed.Store(true)
				}
			}
		})
	}
	workers.Wait()
	return cmp.Or(cmp.Or(errs...), ctx.Err())
}
