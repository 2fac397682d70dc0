// Package layout turns a piece and its template into a frame.
//
// A template's elements are decoded once. For each piece they are bound, which
// evaluates their options and shapes their text; the bound nodes are then
// measured and drawn. Layout is given sizes, a bleed, a language and an ink,
// and never knows about paper.
package layout

import (
	"sync/atomic"

	"kitpress/game/expression"
	"kitpress/game/kit"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout/ink"
	"kitpress/layout/text"
)

// Options describe one printing of a kit.
type Options struct {
	kit.Edition
	// Translator is nil for the game's own language.
	Translator value.Translator
	Bleed      frame.Length
	// Page is the room on a full page, upright.
	Page frame.Size
}

// An Edition lays out one printing of a kit. It is safe for concurrent use.
type Edition struct {
	*Library
	Options
	elements atomic.Int64
	han      *text.HanFont
}

// Edition starts a printing.
func (l *Library) Edition(o Options) *Edition {
	e := &Edition{Library: l, Options: o}
	e.han = l.assets.Fonts.HanFont(o.Lang, e.texts)
	return e
}

// A Worker lays out one thing after another. Each goroutine needs its own.
type Worker struct {
	*Edition
	shaper *text.Shaper
	saver  ink.Saver
	// figures holds the faces that "piece" elements show; nil while one is under way.
	figures map[figureKey]*Face
	// drawn holds the pieces that have been laid out elsewhere.
	drawn map[*kit.Piece]*Faces
	// slips holds the icon or symbol that each unknown name was meant for, if any.
	slips map[string]string
}

// NewWorker returns a worker with empty caches.
func (e *Edition) NewWorker() *Worker {
	return &Worker{
		Edition: e, shaper: e.assets.Fonts.NewShaper(),
		figures: map[figureKey]*Face{}, drawn: map[*kit.Piece]*Faces{}, slips: map[string]string{},
	}
}

// Inked returns a finished page or face as the edition prints it.
func (w *Worker) Inked(f *frame.Frame) *frame.Frame {
	if !w.LowInk || f == nil {
		return f
	}
	return w.saver.Save(f)
}

// A Face is one side of a piece. Its frame has the origin at the top left of the
// cut, and is not yet clipped to it.
type Face struct {
	*frame.Frame
	Contour frame.Contour
	// SizeAt is where the size was set.
	SizeAt diag.Span
	// IsPage is set if the size is that of the room on a page.
	IsPage bool
	// Ground is the background's colour, if it has one.
	Ground frame.Color

	// elements is set for a face that another piece shows.
	elements int
}

// Drawing returns the face's frame, or nil if there is no face.
func (f *Face) Drawing() *frame.Frame {
	if f == nil {
		return nil
	}
	return f.Frame
}

// Cut returns the face clipped to its contour, moved out by a bleed.
func (f *Face) Cut(bleed frame.Length) *frame.Frame {
	return &frame.Frame{Size: f.Size, Items: []frame.Item{frame.Clip(f.Contour.Path(f.Size.Rect(), bleed), f.Frame)}}
}

// A Subject is what the press itself asks to have drawn: a page, a caption, a
// part of a rulebook.
type Subject struct {
	// Fields are the names that the elements see, beside the game's.
	Fields value.Fields
	// Label is what messages call it.
	Label string
}

func (w *Worker) subjectContext(s Subject, list *diag.List) *context {
	return w.newContext(expression.With(w.Kit.Scope(w.Options.Edition), s.Fields), &job{label: s.Label}, list)
}

// Template draws a template at a size, or at its own if that is zero. It returns
// nil if there is no such template, or if it is too faulty to draw.
func (w *Worker) Template(name TemplateName, s Subject, size frame.Size, list *diag.List) *Face {
	t, err := w.find(name)
	if !list.Check(err, name.At, diag.UnknownTemplate) {
		return nil
	}
	return w.subjectContext(s, list).drawFace(t, faceOptions{size: size, fallback: w.Page})
}

// A Block is elements whose height follows from the width that they are given.
type Block struct {
	context *context
	node    *placed
}

// Block binds one element, such as {column: [...]}, for the press's own pages.
// Its text is filed for translation under wording.
func (w *Worker) Block(element value.Value, wording *expression.Wording, s Subject, list *diag.List) *Block {
	c := w.subjectContext(s, list)
	c.env.Wording = wording
	d := &decoder{library: w.Library, list: list}
	nodes := c.bindAll(d.elements(value.OfList(element)))
	return &Block{context: c, node: &placed{node: &stack{children: nodes}, context: c}}
}

// Measure returns the size that the block would like, given a width.
func (b *Block) Measure(width frame.Length) frame.Size {
	return b.node.measure(frame.Size{W: width, H: unbounded}, loose)
}

// Draw draws the block in a box.
func (b *Block) Draw(box frame.Rect) []frame.Item {
	s := surface{toPiece: frame.Identity, layers: &layers{}}
	items := b.node.draw(s, box)
	b.context.warnOfCovered(s.layers)
	return items
}
