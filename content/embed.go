// Package content holds the bundled games, a folder each, in the public format.
// Those whose rule models are Go code have them in models.
package content

import "embed"

// FS has a folder per game.
//
//go:embed */*.yaml */*.md */*.star */art */locales */templates
var FS embed.FS
