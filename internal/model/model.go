// Package model is the meeting point of the press and the Go code that knows one
// game's rules. A model checks, generates data, scores and plays; it never draws.
package model

import (
	"kitpress/internal/diag"
	"kitpress/internal/kit"
)

// A Model understands one game. It may also be a [kit.Generator].
type Model interface {
	// Check reports what no declarative rule can. It is called for each number
	// of players, once the kit has resolved and its declarative rules hold.
	Check(k *kit.Kit, list *diag.List)
}

// Code marks the diagnostics of a model's checks.
const Code diag.Code = "model"
