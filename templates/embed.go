// Package templates holds the press's own files, in the public format.
package templates

import "embed"

// FS has the built-in templates and their art in builtin/, and the game icons in icons/.
//
//go:embed */*
var FS embed.FS
