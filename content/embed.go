// Package content holds the bundled games, a folder each, in the public format.
// Their rule models are in models.
package content

import "embed"

// FS has a folder per game.
//
//go:embed */*.yaml */*.md */art */locales */templates
var FS embed.FS
