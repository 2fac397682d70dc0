package expression

import (
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// What things count as.
const (
	// Each part of an expression counts, and so does each stretch of text.
	bytesPerEvaluation = 8
	// rowCost is for each row that a function visits.
	rowCost = 8
	// itemCost is for each item of a list that a function makes.
	itemCost = 32
	// cellCost is for each field of a row that is made.
	cellCost = 8
	// sayCost is for each text that is made again in another language.
	sayCost = 16
	// compileCost is for each part of an expression, the first time that it is met.
	compileCost = 16
	// arithmeticCost is for printing a result, and fractionCost is more if it is not whole.
	arithmeticCost, fractionCost = 5, 8
	// Looking for a name counts as one for so many of a map's keys.
	keysPerEvaluation = 16
)

// Spend takes n evaluations from the run's allowance. Once that is gone, it
// always returns the same error, which is therefore reported once.
func (e *Evaluator) Spend(n int, at diag.Span) error {
	if n == 0 || e.spent.Add(int64(n)) <= limit.Evaluations && e.overspent.Load() == nil {
		return nil
	}
	e.overspent.CompareAndSwap(nil, new(at))
	return diag.Errorf(*e.overspent.Load(), diag.Limit, "the game needs more than %d evaluations", limit.Evaluations).
		WithHint("look for a count(), sum() or rows() inside the condition of another, or for a long text or list in every row")
}

// A Pace watches a loop over rows, to end the run early if the loop would need
// the allowance several times over.
type Pace struct {
	evaluator *Evaluator
	rows      int
	// left and done are as they were when the current sample began.
	left, done  int
	wasHopeless bool
}

// Pace starts to watch a loop.
func (e *Evaluator) Pace(rows int) Pace { return Pace{evaluator: e, rows: rows, left: e.Left()} }

// Step notes that some rows are done. It takes two samples in a row to refuse,
// since one row may have paid for resolving a whole table.
func (p *Pace) Step(done int, at diag.Span) error {
	const sample, margin = limit.Evaluations / 25, 2
	left := p.evaluator.Left()
	if p.left-left < sample || done == p.done {
		return nil
	}
	isHopeless := (p.left-left)/(done-p.done)*(p.rows-done) > margin*limit.Evaluations
	if isHopeless && p.wasHopeless {
		return p.evaluator.Spend(limit.Evaluations, at)
	}
	p.left, p.done, p.wasHopeless = left, done, isHopeless
	return nil
}

// Left returns how many evaluations the run may still make.
func (e *Evaluator) Left() int { return limit.Evaluations - int(e.spent.Load()) }

// Refund gives back up to n of the evaluations that have been spent. It does not
// mend an allowance that has run out.
func (e *Evaluator) Refund(n int) {
	for {
		if spent := e.spent.Load(); e.spent.CompareAndSwap(spent, max(0, spent-int64(n))) {
			return
		}
	}
}

// Keep accounts for a result that is to be stored, and refuses one that is too large.
func (e *Evaluator) Keep(v value.Value, at diag.Span) error {
	bulk := v.Bulk()
	if err := e.Spend(bulk.Nodes-1+bulk.Bytes/bytesPerEvaluation, at); err != nil || !bulk.IsOver() {
		return err
	}
	if bulk.Depth > limit.Nesting {
		return diag.Errorf(at, diag.Limit, "the result is nested more than %d deep", limit.Nesting)
	}
	return diag.Errorf(at, diag.Limit, "the result holds more than %d values", limit.Values)
}

// costToRead is that of going through a value's text. A list costs nothing until
// something goes through its items.
func costToRead(v *value.Value) int { return len(v.Text) / bytesPerEvaluation }

// costToSearch is that of going through a value's items.
func costToSearch(v *value.Value) int { return 2 * (len(v.List) + len(v.Map)) }
