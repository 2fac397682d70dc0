// Package icons holds the drawings of the game icons.
package icons

import "embed"

// FS holds game.svg.
//
//go:embed game.svg
var FS embed.FS
