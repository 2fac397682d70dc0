package diag

// MaxErrors is how many errors, repeats included, are collected before checking stops.
const MaxErrors = 20_000

// Weight is what the diagnostic counts toward MaxErrors. One that has searched
// many names for a suggestion stands for several: 16,000 misspelt names, each
// compared with 16,000 others, would take minutes.
func (d *Diagnostic) Weight() int {
	const namesPerError = 100
	if d.Severity != Error {
		return 0
	}
	return 1 + len(d.Choices)/namesPerError
}

// HasTooManyErrors reports whether there are so many errors that the caller should stop
// looking for more. The first time that there are, it adds one that says so.
func (l *List) HasTooManyErrors() bool {
	if l.weight > MaxErrors {
		return true
	}
	for ; l.weighed < len(l.items); l.weighed++ {
		l.weight += l.items[l.weighed].Weight()
	}
	if l.weight > MaxErrors {
		l.Errorf(Span{}, Limit, "there are too many errors to look for more").
			WithHint("mend those below, and check again")
	}
	return l.weight > MaxErrors
}
