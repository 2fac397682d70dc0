package limit

// Layout.
const (
	Measurements  = 5_200_000 // of one piece's rows and columns
	EmphasisMarks = 1000      // runs of * or _ in a rulebook's paragraph
)

// A long text or path takes the time and memory of several elements, and counts as them.
const (
	TextBytesPerElement     = 16
	PathPointsPerElement    = 32
	RulebookBytesPerElement = 32
)
