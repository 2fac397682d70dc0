package limit

// Fonts, pictures and drawing.
const (
	FontTables   = 128 // a real font has a few dozen
	JPEGScans    = 100 // each is a pass over all the pixels; encoders write about ten
	EntityGrowth = 20  // how many times its own size an SVG's entities may make it
	PatternTiles = 10_000
	LayerPixels  = 2 * Pixels // in the translucent or clipped layers that are open at once in a PNG
	LowInkShapes = 1_000_000  // in a face that is redrawn, shared art counting wherever it shows
)
