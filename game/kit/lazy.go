package kit

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// Settings, tables and fields may refer to each other in any order, so each is
// resolved on first use. A state says how far one has come.
type state uint8

const (
	done state = iota
	waiting
	working
	failed
)

// resolveOnce calls do the first time. It reports do's error itself, and from then on
// returns diag.ErrReported. A thing that is already under way is a circle.
func (k *Kit) resolveOnce(s *state, name string, at diag.Span, do func() error) error {
	switch {
	case *s == done:
		return nil
	case *s == failed:
		return diag.ErrReported
	case k.mustStop():
		*s = failed
		return diag.ErrReported
	case *s == working:
		circle := append(slices.Clone(k.stack[max(0, slices.Index(k.stack, name)):]), name)
		d := diag.Errorf(at, diag.Cycle, "these refer to each other in a circle: %s", strings.Join(circle, " → "))
		if len(circle) == 3 && k.Component(name) != nil && strings.HasPrefix(circle[1], name+".") {
			d.WithHint("a field cannot read the rows that it is one of; " +
				"write the expression in the template, or use total")
		}
		return d
	case len(k.stack) > limit.Chain:
		return diag.Errorf(at, diag.Limit, "values refer to each other more than %d deep", limit.Chain)
	}
	*s, k.stack = working, append(k.stack, name)
	err := do()
	*s, k.stack = done, k.stack[:len(k.stack)-1]
	if fault, ok := errors.AsType[*diag.Diagnostic](err); ok && fault.Code == diag.Limit {
		k.hasHitLimit = true
	}
	if !k.list.Check(err, at, diag.Expression) {
		*s = failed
		return diag.ErrReported
	}
	return nil
}

// mustStop reports whether a limit has been passed. What is left then fails unseen.
func (k *Kit) mustStop() bool {
	k.hasHitLimit = k.hasHitLimit || k.list.HasTooManyErrors()
	return k.hasHitLimit
}

// A lazy is a setting or a colour, or a map of them whose entries resolve one by one.
type lazy struct {
	name            string
	written, result value.Value
	entries         []*lazy
	positions       map[string]int
	state           state
}

func newLazy(name string, written value.Value) *lazy {
	l := &lazy{name: name, written: written, state: waiting}
	if len(written.Map) > 0 && !written.Map.Has("plural") {
		l.positions = written.Map.Positions()
		for _, field := range written.Map {
			l.entries = append(l.entries, newLazy(name+"."+field.Name, field.Value))
		}
	}
	return l
}

func (l *lazy) get(k *Kit) (value.Value, error) {
	err := k.resolveOnce(&l.state, l.name, l.written.At, func() (err error) {
		if l.entries == nil {
			v, err := k.Env(&expression.MessageContext{Context: l.name}).Eval(l.written)
			if err == nil {
				err = k.Evaluator.CheckSize(v, l.written.At)
			}
			if err == nil {
				l.result = v.AsTruth()
			}
			return err
		}
		l.result = value.OfMap(slices.Clone(l.written.Map)).Placed(l.written.At)
		for i, entry := range l.entries {
			v, failure := entry.get(k)
			l.result.Map[i].Value, err = v, cmp.Or(err, failure)
		}
		return err
	})
	return l.result, err
}

// lookup follows as much of a path as leads through maps.
func (l *lazy) lookup(k *Kit, path []string) (v value.Value, used int, err error) {
	for ; used < len(path) && l.written.Kind == value.Map && (l.entries != nil || l.written.IsEmpty()); used++ {
		i, ok := l.positions[path[used]]
		if !ok {
			return v, used, expression.NoEntry(path[used], l.written.Map.Names(), diag.Span{})
		}
		l = l.entries[i]
	}
	v, err = l.get(k)
	return v, used, err
}
