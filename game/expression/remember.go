package expression

import (
	"slices"

	"kitpress/game/value"
)

// Every piece of a deck may count the deck, as in count("cards", "suit == fields.suit").
// The answer depends only on the caller's names that the condition reads, so it is
// worked out once for each set of their values: here, once for each suit.

// No answer is kept for a table of few rows, or for a condition that reads more names than the most.
const (
	fewRows   = 100
	mostReads = 8
)

// A question is a call, as far as its arguments tell.
type question struct {
	function      string
	second, third value.Content
	// isBuiltIn decides whether hidden cells are seen.
	isBuiltIn bool
}

// A step is a name that a question reads next, or its answer if there is no path.
type step struct {
	path   []string
	answer value.Value
}

// A reading is what a step's name stood for. It leads to the next step.
type reading struct {
	step    *step
	content value.Content
	used    int
}

// remembered makes a function that gives a number keep its answers with the table.
func remembered(function string, f rowsCall) rowsCall {
	return func(r *run, rows *Rows, args []value.Value) (value.Value, error) {
		second, third := optional(args, 1), optional(args, 2)
		isLongTable := rows.ByID != nil && len(rows.List) > fewRows
		if !isLongTable || r.depth > 0 || second.Kind != value.Text || third.Kind != value.Text {
			return f(r, rows, args)
		}
		q := question{function, second.Content(), third.Content(), r.start.IsBuiltIn()}
		if answer, ok := rows.recall(q, r.Scope); ok {
			return answer, nil
		}
		caller := &recorder{Scope: r.Scope}
		r.Scope = caller
		answer, err := f(r, rows, args)
		r.Scope = caller.Scope
		if err == nil && !caller.isIncomplete {
			rows.remember(q, caller.reads, answer)
		}
		return answer, err
	}
}

// recall reads just the names that working the answer out would, in the same order.
func (rows *Rows) recall(q question, caller Scope) (value.Value, bool) {
	next, ok := rows.answers.Load(q)
	for ok {
		s := next.(*step)
		if s.path == nil {
			return s.answer, true
		}
		v, used, err := caller.Lookup(s.path)
		if err != nil || v.Kind != value.Text {
			break
		}
		next, ok = rows.answers.Load(reading{s, v.Content(), used})
	}
	return value.Value{}, false
}

func (rows *Rows) remember(q question, reads []read, answer value.Value) {
	var key any = q
	for _, each := range reads {
		s, _ := rows.answers.LoadOrStore(key, &step{path: each.path})
		key = reading{s.(*step), each.content, each.used}
	}
	rows.answers.Store(key, &step{answer: answer})
}

// A recorder is a scope that notes each name the first time that it is read.
type recorder struct {
	Scope
	reads []read
	// isIncomplete is set if some name could not be noted.
	isIncomplete bool
}

type read struct {
	path    []string
	content value.Content
	used    int
}

func (c *recorder) Lookup(path []string) (value.Value, int, error) {
	v, used, err := c.Scope.Lookup(path)
	switch {
	case c.isIncomplete || slices.ContainsFunc(c.reads, func(each read) bool { return slices.Equal(each.path, path) }):
	case err != nil || v.Kind != value.Text || len(c.reads) == mostReads:
		c.isIncomplete = true
	default:
		c.reads = append(c.reads, read{path, v.Content(), used})
	}
	return v, used, err
}
