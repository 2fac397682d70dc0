package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Severity says whether a diagnostic stops the build.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Diagnostic is a message with a place and a hint. It is also an error,
// so that code with a single fault to report can return it.
type Diagnostic struct {
	Severity Severity
	Code     Code
	At       Span
	Message  string
	Notes    []Note
	Hint     string
	// Choices are what would have been right, where a name is unknown.
	Choices []string
	// Piece is the "component/id" that was being drawn, if any.
	Piece string
	// PerPlace folds diagnostics that differ only in their message, so that one
	// bad template used by 60 cards is one error.
	PerPlace bool
	// Cause folds diagnostics at any places that one remedy cures, such as a font to install.
	Cause string
	// reason is what [errors.Is] finds in the diagnostic.
	reason error
}

// A Note points at a second place that explains a diagnostic.
type Note struct {
	Message string
	At      Span
}

// Errorf returns an error at a place.
func Errorf(at Span, code Code, format string, args ...any) *Diagnostic {
	return &Diagnostic{Severity: Error, Code: code, At: at, Message: fmt.Sprintf(format, args...)}
}

// Warningf returns a warning at a place.
func Warningf(at Span, code Code, format string, args ...any) *Diagnostic {
	return &Diagnostic{Severity: Warning, Code: code, At: at, Message: fmt.Sprintf(format, args...)}
}

// WithHint sets the hint and returns d.
func (d *Diagnostic) WithHint(format string, args ...any) *Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// WithNote adds a note, printed as "MESSAGE at PLACE", and returns d.
func (d *Diagnostic) WithNote(at Span, format string, args ...any) *Diagnostic {
	if at.File != nil && at != d.At {
		d.Notes = append(d.Notes, Note{Message: fmt.Sprintf(format, args...), At: at})
	}
	return d
}

// Once sets PerPlace and returns d.
func (d *Diagnostic) Once() *Diagnostic {
	d.PerPlace = true
	return d
}

func (d *Diagnostic) Error() string {
	if d.At.File == nil {
		return d.Message
	}
	return d.At.String() + ": " + d.Message
}

// Because gives d one of the reasons below, and returns d.
func (d *Diagnostic) Because(reason error) *Diagnostic {
	d.reason = reason
	return d
}

func (d *Diagnostic) Unwrap() error { return d.reason }

// The reasons that callers branch on.
var (
	// ErrOverflow is for what is drawn, but does not fit its box.
	ErrOverflow = errors.New("does not fit")
	// ErrUnprintable is for what is laid out, but lacks a font or is too large for the paper.
	ErrUnprintable = errors.New("cannot be printed")
	// ErrUnavailable is for a file, picture or icon that is missing or cannot be read.
	ErrUnavailable = errors.New("not available")
	// ErrNoField is for a name that stands for no field.
	ErrNoField = errors.New("no such field")
)

// ErrReported stands for a fault that is already in a List. Whatever depends on
// the faulty thing returns it, so that one mistake makes one message.
var ErrReported = errors.New("already reported")

// From returns err as a diagnostic of the caller's own. An error that has no
// place or code gets the ones given.
func From(err error, at Span, code Code) *Diagnostic {
	if known, ok := errors.AsType[*Diagnostic](err); ok {
		d := *known
		d.At = d.At.Or(at)
		d.Notes = slices.Clone(d.Notes)
		return &d
	}
	return Errorf(at, code, "%s", err)
}

// A List collects diagnostics. It is not safe for concurrent use: each job
// fills its own, and Merge joins them in input order.
type List struct {
	items []*Diagnostic
	// The first weighed items have this weight: see IsFlooded.
	weighed, weight int
}

// Add appends diagnostics.
func (l *List) Add(ds ...*Diagnostic) { l.items = append(l.items, ds...) }

// Errorf adds an error and returns it, for a hint or a note.
func (l *List) Errorf(at Span, code Code, format string, args ...any) *Diagnostic {
	d := Errorf(at, code, format, args...)
	l.Add(d)
	return d
}

// Warningf adds a warning and returns it, for a hint or a note.
func (l *List) Warningf(at Span, code Code, format string, args ...any) *Diagnostic {
	d := Warningf(at, code, format, args...)
	l.Add(d)
	return d
}

// Check adds err as [From] does, and reports whether it was nil.
func (l *List) Check(err error, at Span, code Code) bool {
	if err != nil && !errors.Is(err, ErrReported) {
		l.Add(From(err, at, code))
	}
	return err == nil
}

// Merge appends the diagnostics of other.
func (l *List) Merge(other *List) { l.Add(other.items...) }

// Len counts the diagnostics added so far, repeats included.
func (l *List) Len() int { return len(l.items) }

// HasErrors reports whether any diagnostic is an error.
func (l *List) HasErrors() bool {
	return slices.ContainsFunc(l.items, func(d *Diagnostic) bool { return d.Severity == Error })
}

// Since returns the diagnostics added after Len was n, for the caller to amend.
func (l *List) Since(n int) []*Diagnostic { return l.items[n:] }

// Truncate drops the diagnostics added after Len was n.
func (l *List) Truncate(n int) { l.items, l.weighed = l.items[:n], min(l.weighed, n) }

// Has reports whether any diagnostic has this code.
func (l *List) Has(code Code) bool {
	return slices.ContainsFunc(l.items, func(d *Diagnostic) bool { return d.Code == code })
}

// Escalate turns every warning into an error.
func (l *List) Escalate() {
	for _, d := range l.items {
		d.Severity = Error
	}
}

// All returns the diagnostics ordered by place, without repeats.
func (l *List) All() []*Diagnostic {
	type identity struct {
		severity       Severity
		code           Code
		place, message string
	}
	seen := make(map[identity]bool, len(l.items))
	var all []*Diagnostic
	for _, d := range l.items {
		exact := identity{d.Severity, d.Code, d.At.String(), d.Message}
		loose := identity{d.Severity, d.Code, exact.place, ""}
		if !seen[exact] && (!d.PerPlace || !seen[loose]) {
			all = append(all, d)
		}
		seen[exact], seen[loose] = true, true
	}
	slices.SortStableFunc(all, func(a, b *Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.At.FileName(), b.At.FileName()),
			cmp.Compare(a.At.Line, b.At.Line),
			cmp.Compare(a.At.Column, b.At.Column),
		)
	})
	return foldCauses(all)
}

// foldCauses keeps the first diagnostic of each cause, with a count of the others.
func foldCauses(all []*Diagnostic) []*Diagnostic {
	byCause := map[string][]*Diagnostic{}
	for _, d := range all {
		byCause[d.Cause] = append(byCause[d.Cause], d)
	}
	var kept []*Diagnostic
	for _, d := range all {
		same := byCause[d.Cause]
		if d.Cause == "" || len(same) == 1 {
			kept = append(kept, d)
		} else if d == same[0] {
			last := same[len(same)-1].At
			kept = append(kept, From(d, d.At, d.Code).WithNote(last, "this happens in %d places, the last", len(same)))
		}
	}
	return kept
}
