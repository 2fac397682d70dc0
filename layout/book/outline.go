// Package book sets the press's own pages: the guide and the rulebook.
package book

import (
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/kit"
	"kitpress/internal/value"
	"kitpress/layout"
	"kitpress/layout/sheet"
)

type Word int

const (
	GuideWord Word = iota
	RulebookWord
)

type Guide struct {
	Options sheet.Options
	Pages   int
	Parts   []Part
}
type Part struct {
	Component *kit.Component
	Copies    int
	Size      frame.Size
	Contour   frame.Contour
	Pieces    []*kit.Piece
	Sections  []sheet.Section
}

func Rulebook(*layout.Worker, frame.Size, frame.Length, *diag.List) []frame.Page { return nil }
func (Guide) Set(*layout.Worker, *diag.List) []frame.Page                        { return nil }
func Title(*layout.Worker, Word) string                                          { return "" }
func Caption(*layout.Worker, sheet.Caption, value.Value, frame.Length, *diag.List) *frame.Frame {
	return nil
}
