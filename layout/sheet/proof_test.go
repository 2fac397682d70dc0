package sheet

import (
	"slices"
	"testing"

	"kitpress/internal/frame"
)

// A proof is an imposed page, read back from its frame alone.
type proof struct {
	size     frame.Size
	faces    []printedFace
	captions []printedCaption
	// strokes are the boxes round the segments of every line that the press drew.
	strokes []frame.Rect
}

type printedFace struct {
	faceKey
	size      frame.Size
	transform frame.Matrix
	// visible is the box round what the clips let through, and clip the innermost.
	visible frame.Rect
	clip    *frame.Path
}

func (f printedFace) cut() frame.Rect { return f.transform.ApplyRect(f.size.Rect()) }

type printedCaption struct {
	Caption
	box frame.Rect
}

// labelled is artwork whose frames can be recognised on the page.
type labelled struct {
	stacks   []Stack
	faces    map[*frame.Frame]faceKey
	captions map[*frame.Frame]Caption
}

func (a labelled) Face(stack, piece int, back bool) *frame.Frame {
	f := &frame.Frame{Size: a.stacks[stack].Pieces[piece].Size}
	a.faces[f] = faceKey{stack, piece, back}
	return f
}

func (a labelled) Caption(caption Caption, size frame.Length) *frame.Frame {
	f := &frame.Frame{Size: frame.Size{W: 12 * size, H: 1.2 * size}}
	a.captions[f] = caption
	return f
}

func proofs(plan *Plan) []proof {
	art := labelled{plan.stacks, map[*frame.Frame]faceKey{}, map[*frame.Frame]Caption{}}
	var all []proof
	for _, page := range plan.Impose(art) {
		p := proof{size: page.Frame.Size}
		p.read(art, page.Frame.Items, printedFace{transform: frame.Identity, visible: p.size.Rect()})
		all = append(all, p)
	}
	return all
}

func (p *proof) read(art labelled, items []frame.Item, state printedFace) {
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Group:
			inner := state
			inner.transform = item.Transform.Then(state.transform)
			if item.Clip != nil {
				inner.clip = item.Clip.Transformed(inner.transform)
				inner.visible = state.visible.Intersect(inner.clip.Bounds())
			}
			p.read(art, item.Items, inner)
		case *frame.Frame:
			if key, isFace := art.faces[item]; isFace {
				p.faces = append(p.faces, printedFace{key, item.Size, state.transform, state.visible, state.clip})
			} else if caption, isCaption := art.captions[item]; isCaption {
				p.captions = append(p.captions, printedCaption{caption, state.transform.ApplyRect(item.Size.Rect())})
			} else {
				p.read(art, item.Items, state)
			}
		case *frame.Shape:
			var last frame.Point
			for verb, points := range item.Path.Transformed(state.transform).Steps() {
				if verb == frame.Line && state.clip == nil && (last.X == points[0].X || last.Y == points[0].Y) {
					p.strokes = append(p.strokes, line{last, points[0]}.bounds())
				}
				if len(points) > 0 {
					last = points[len(points)-1]
				}
			}
		}
	}
}

func (p proof) says(kind CaptionKind) bool {
	return slices.ContainsFunc(p.captions, func(c printedCaption) bool { return c.Kind == kind })
}

var poker = frame.Size{W: 63.5, H: 88.9}

func point(x, y frame.Length) frame.Point { return frame.Point{X: x, Y: y} }

func near(a, b frame.Point) bool { return (a.X-b.X).Abs()+(a.Y-b.Y).Abs() < 0.01 }

func on(name string) Options {
	paper, err := ParsePaper(name)
	if err != nil {
		panic(err)
	}
	return Options{Paper: paper, Margin: 5, Backs: Duplex, Flip: LongEdge}
}

// stackOf returns one copy each of n different pieces.
func stackOf(method Method, n int, piece Design) Stack {
	stack := Stack{Method: method, Pieces: slices.Repeat([]Design{piece}, n)}
	for i := range n {
		stack.Copies = append(stack.Copies, i)
	}
	return stack
}

func mustPlan(t *testing.T, o Options, stacks ...Stack) *Plan {
	t.Helper()
	plan, faults := NewPlan(stacks, o)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return plan
}
