// Package content holds the bundled games, a folder each, in the public format.
package content

import "embed"

// FS has a folder per game.
//
//go:embed */*
var FS embed.FS
