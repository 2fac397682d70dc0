package layout

import (
	"slices"

	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

// kindDefaults are a kind's built-in template, and the size of a template that
// has none; zero is a page.
type kindDefaults struct {
	kind     game.Kind
	template string
	size     frame.Size
}

var kinds = []kindDefaults{
	{game.Cards, "card", frame.Size{W: 63.5, H: 88.9}},
	{game.Tiles, "tile", frame.Size{W: 50.8, H: 50.8}},
	{game.Tokens, "token", frame.Size{W: 25, H: 25}},
	{game.Standees, "standee", frame.Size{W: 28, H: 40}},
	{game.Money, "banknote", frame.Size{W: 76, H: 40}},
	{game.Board, "board", frame.Size{}},
	{game.Sheet, "score-sheet", frame.Size{}},
	{game.Box, "tuck-box", frame.Size{}},
}

func defaultTemplateNames() []string {
	names := []string{"card-back"}
	for _, k := range kinds {
		names = append(names, k.template)
	}
	return names
}

// Faces are the two sides of a piece as it is printed. Back is nil if it has none.
type Faces struct {
	Front, Back *Face

	// plain is what [Worker.Faces] would give, if that was drawn on the way.
	plain *Faces
}

// copy returns faces that can be changed without changing these.
func (f Faces) copy() Faces {
	for _, face := range []**Face{&f.Front, &f.Back} {
		if *face != nil {
			*face = new(**face)
		}
	}
	return f
}

// Piece lays out a piece of a component. Its front is nil if it is too faulty
// to draw; lesser faults are marked on it.
func (w *Worker) Piece(component *kit.Component, p *kit.Piece, list *diag.List) Faces {
	bleed := w.Bleed
	if component.Spec.Kind == game.Sheet || component.Spec.Kind == game.Box {
		bleed = 0
	}
	c := w.pieceContext(p, list)
	faces := c.faces(component, bleed, backSide)
	w.Kit.Evaluator.Refund(EvaluationsPerPiece + evaluationsPerField*len(p.Fields))
	var plain *Faces
	if bleed == 0 && faces.Front != nil && !c.job.hasFailed {
		faces.Front.elements = c.job.elements
		plain = new(faces.copy())
	}
	switch {
	case faces.Front == nil:
	case component.Spec.Kind == game.Standees:
		faces = Faces{Front: c.standee(faces)}
	case component.Spec.Kind == game.Box:
		faces = Faces{Front: c.net(component, faces)}
	case component.Spec.Kind == game.Sheet:
		faces = Faces{Front: w.fitToPage(faces.Front), Back: w.fitToPage(faces.Back)}
	}
	for _, face := range []*Face{faces.Front, faces.Back} {
		if face == nil {
			continue
		}
		full := face.Frame
		if face.Frame = w.Inked(full); w.LowInk && face.Frame == full {
			d := diag.Warningf(component.Spec.At, diag.FullInk, "%s is too intricate to redraw, so it keeps its ink", p.Label())
			c.check(d.WithHint(`simplify its art, or leave that out with if: game.ink == "full"`), p.At)
		}
	}
	faces.plain = plain
	return faces
}

// Reuse spares the worker from laying out again, as a figure, a piece that has been.
func (w *Worker) Reuse(p *kit.Piece, faces Faces) {
	if faces.plain != nil {
		w.drawn[p] = faces.plain
	}
}

// Faces lays out a piece's sides as a player sees them, with no bleed: a
// standee's are not yet joined, nor a sheet's fitted to the page.
func (w *Worker) Faces(component *kit.Component, p *kit.Piece, list *diag.List) Faces {
	return w.pieceContext(p, list).plainFaces(component, p, backSide)
}

func (c *context) plainFaces(component *kit.Component, p *kit.Piece, last side) Faces {
	if drawn := c.drawn[p]; drawn != nil {
		c.spend(drawn.Front.elements, p.At)
		return drawn.copy()
	}
	return c.faces(component, 0, last)
}

func (w *Worker) pieceContext(p *kit.Piece, list *diag.List) *context {
	return w.newContext(p.Scope(w.Options.Edition), &job{label: p.Label(), piece: p.Name()}, list)
}

// faces draws a piece's sides, up to the last one wanted.
func (c *context) faces(component *kit.Component, bleed frame.Length, last side) Faces {
	spec := component.Spec
	defaults := kinds[slices.IndexFunc(kinds, func(k kindDefaults) bool { return k.kind == spec.Kind })]
	o := faceOptions{fallback: defaults.size, bleed: bleed, isCutOut: spec.Kind != game.Sheet && spec.Kind != game.Box}
	if o.fallback == (frame.Size{}) {
		o.fallback = c.Page
	}
	if spec.Kind == game.Box {
		box, ok := c.sizeBox(component)
		if o.size = (frame.Size{W: box.w, H: box.h}); !ok {
			return Faces{}
		}
	}
	front, frontIsSound := c.templateName(spec.Template)
	back, _ := c.templateName(spec.Back)
	if front.Name == "" {
		front = TemplateName{Name: defaults.template, At: spec.At, BuiltIn: true}
	}
	if !frontIsSound || !c.overruleSize(&o, spec.Size) {
		return Faces{}
	}
	var faces Faces
	if t, err := c.find(front); c.check(err, front.At) {
		faces.Front = c.drawFace(t, o)
	}
	if back.Name != "" && faces.Front != nil && last == backSide {
		o.fallback = faces.Front.Size
		faces.Back = c.back(back, faces.Front, o)
	}
	return faces
}

func (c *context) templateName(written value.Value) (TemplateName, bool) {
	v, err := c.env.Eval(written)
	return TemplateName{Name: v.Text, At: v.At}, c.check(err, written.At)
}

// pressFace draws one of the press's own small parts.
func (c *context) pressFace(name string, size frame.Size, bleed frame.Length) *frame.Frame {
	if t, err := c.find(TemplateName{Name: name, BuiltIn: true}); c.check(err, diag.Span{}) {
		if face := c.drawFace(t, faceOptions{size: size, bleed: bleed}); face != nil {
			return face.Frame
		}
	}
	return &frame.Frame{Size: size}
}

// overruleSize applies a component's own size.
func (c *context) overruleSize(o *faceOptions, written value.Value) bool {
	v, err := c.env.Eval(written)
	if err == nil && !v.IsEmpty() {
		o.written.isSet = true
		o.written.constant, err = parseSize(v, c.env.Scope)
	}
	return c.check(err, written.At)
}

// back draws a back, which must be as large as its front. One that is the
// front's size on its side is turned to fit.
func (c *context) back(name TemplateName, front *Face, o faceOptions) *Face {
	t, err := c.find(name)
	if !c.check(err, name.At) {
		return nil
	}
	back := c.drawFace(t, o)
	isSize := func(size frame.Size) bool { return size.Fits(front.Size) && front.Size.Fits(size) }
	switch {
	case back == nil || isSize(back.Size):
	case isSize(back.Size.Turned()):
		back.Frame = &frame.Frame{Size: front.Size, Items: []frame.Item{frame.Place(frame.Rotate(90).Then(frame.Translate(front.Size.W, 0)), back.Frame)}}
	default:
		c.check(diag.Errorf(name.At, diag.BackSize, "the back %q is %v, but the front is %v", name.Name, back.Size, front.Size).
			WithNote(back.SizeAt, "its size is set").WithHint("give both one size, or leave it out of the back"), name.At)
		return nil
	}
	if back != nil {
		back.Contour = front.Contour
	}
	return back
}

// fitToPage scales a sheet to the room on a page, turned if the sheet is wide.
func (w *Worker) fitToPage(f *Face) *Face {
	if f == nil {
		return nil
	}
	page := w.Page
	if f.Size.W > f.Size.H {
		page = page.Turned()
	}
	fitted := *f
	fitted.IsPage = true
	fitted.Frame = &frame.Frame{Size: page, Items: []frame.Item{f.Cut(0).Into(page.Rect())}}
	return &fitted
}
