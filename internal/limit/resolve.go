package limit

// Rules, for one number of players.
const (
	RuleRows     = 6_250_000 // that all rules look at
	RuleFailures = 100_000   // warnings included
)

// Numbers.
const (
	Number        = 1e15 // a computed one is under it, so that a float holds every whole number
	SampleWeights = 1e12 // of all the copies in a sample's pool
	PluralForms   = 12   // in a catalogue; a language has at most six
	PluralFormula = 1000 // characters; a language needs some 200
)
