package limit

// ManifestEntries allows each copy in a kit a piece, its fields and a component.
const ManifestEntries = 4 * Copies

// The preview.
const (
	RequestBytes    = 16 << 10
	RequestsAtOnce  = 64
	PreviewPixels   = 4096 // along a picture's longer side
	PreviewEditions = 8    // that are kept: two languages, with and without bleed, in two windows
)
