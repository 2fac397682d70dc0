package expression

import (
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// Each part of an expression counts as one evaluation, and a name as two. Heavier
// work counts as these. None may be raised: stored games must build.
const (
	arithmeticCost = 6
	// visitCost is for each row that a function goes through, and itemCost for each item that it makes.
	visitCost, itemCost = 8, 32
	// compileCost multiplies an expression's cost the first time that it is met, and is that of a translation.
	compileCost = 16
	// rowCost and cellCost are for a kit's tables, which are made again for every number of players.
	rowCost, cellCost = 16, 4

	bytesPerEvaluation, keysPerEvaluation = 8, 16
)

// costToRead is that of going through a value's text.
func costToRead(v *value.Value) int { return len(v.Text) / bytesPerEvaluation }

// costToSearch is that of going through a value's items.
func costToSearch(v *value.Value) int { return 2 * (len(v.List) + len(v.Map)) }

// spend counts n evaluations. Once the run has made too many, it always returns
// the same error, which is therefore reported once.
func (e *Evaluator) spend(n int, at diag.Span) error {
	if n == 0 || e.spent.Add(int64(n)) <= limit.Evaluations && e.overspent.Load() == nil {
		return nil
	}
	e.overspent.CompareAndSwap(nil, new(at))
	return diag.Errorf(*e.overspent.Load(), diag.Limit, "the game needs more than %d evaluations", limit.Evaluations).
		WithHint("look for a count(), sum() or rows() inside the condition of another, " +
			"or for a long text or list in every row")
}

// spendWork counts the work that a run has noted so far.
func (r *run) spendWork() error {
	work := r.work
	r.work = 0
	return r.spend(work, r.start)
}

// CountRows counts the making of a table's rows and cells as evaluations.
func (e *Evaluator) CountRows(rows, cells int, at diag.Span) error {
	return e.spend(rows*rowCost+cells*cellCost, at)
}

// Refund gives back up to n evaluations. A run that has passed the limit stays refused.
func (e *Evaluator) Refund(n int) {
	for {
		spent := e.spent.Load()
		if e.spent.CompareAndSwap(spent, max(0, spent-int64(n))) {
			return
		}
	}
}

// CheckSize counts a result that is to be stored, and refuses one that is too large.
func (e *Evaluator) CheckSize(v value.Value, at diag.Span) error {
	bulk := v.Size()
	if err := e.spend(bulk.Nodes-1+bulk.Bytes/bytesPerEvaluation, at); err != nil || !bulk.IsOver() {
		return err
	}
	if bulk.Depth > limit.Nesting {
		return diag.Errorf(at, diag.Limit, "the result is nested more than %d deep", limit.Nesting)
	}
	return diag.Errorf(at, diag.Limit, "the result holds more than %d values", limit.Values)
}
