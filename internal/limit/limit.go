// Package limit holds the caps on a game's size, which are checked where things
// are read or multiplied, and a guard on memory for what no cap foresees.
// docs/limits.md gives them to users. None may be lowered: stored games must build.
package limit

// Files.
const (
	TextFileBytes    = 32 << 20  // a YAML, table, catalogue or icon file
	GameBytes        = 256 << 20 // YAML and tables together, a file counting each time that it is named
	RulebookBytes    = 1 << 20
	LargeFileBytes   = 128 << 20 // a picture, a font or a manifest
	WorkbookBytes    = 256 << 20 // unzipped
	Includes         = 1000      // files that a game includes
	Values           = 1_000_000 // in a game's YAML, or in one field or setting
	Characters       = 100_000   // in one value
	Nesting          = 100       // of lists, maps and elements
	Chain            = 32        // of things that refer to one another, such as extends
	CatalogueEntries = 100_000
)

// Pieces.
const (
	Rows      = 100_000   // in one table or component
	AllRows   = 300_000   // in all of them
	Columns   = 16_384    // of a table, and keys of a map
	Cells     = 2_000_000 // in all tables and components
	Copies    = 100_000   // in a kit
	Players   = 100
	GridCells = 40_000 // of a grid, a track or a generated map
	ModelRows = 1000   // in a table or list that a rule model reads
)

// Work.
const (
	ExpressionParts = 1000
	Evaluations     = 50_000_000 // in a run
	GeneratorSteps  = 10_000_000
	PlaytestGames   = 10_000_000
	PlaytestTurns   = 100_000 // in one game
)

// Layout and output.
const (
	TemplateValues = 100_000 // in a game's templates, counting again what each inherits
	Symbols        = 1000
	Elements       = 100_000 // in a piece or a rulebook, repeats multiplied
	KitElements    = 20_000_000
	SVGElements    = 1_000_000 // as written, or with use expanded
	Pages          = 20_000
	BoardPages     = 400
	Pixels         = 64_000_000 // in a picture, read or written
)
