package layout

// What laying out a piece may evaluate for nothing, so that no deck runs out of
// evaluations by its size alone. A template may sift the piece's fields many times.
const (
	EvaluationsPerPiece = 30_000
	evaluationsPerField = 2000
)
