package sheet

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"kitpress/internal/frame"
	"kitpress/internal/testtool"
)

func length(t *rapid.T, label string, low, high int) frame.Length {
	return frame.Length(rapid.IntRange(low*4, high*4).Draw(t, label)) / 4
}

func anyOptions(t *rapid.T) Options {
	o := on(rapid.SampledFrom([]string{"a4", "letter", "a3", "250x250"}).Draw(t, "paper"))
	o.Margin, o.Bleed, o.Gap = length(t, "margin", 0, 10), length(t, "bleed", 0, 4), length(t, "gap", 0, 8)
	o.Backs = rapid.SampledFrom([]Backs{Duplex, Fold, Separate, NoBacks}).Draw(t, "backs")
	o.Flip = rapid.SampledFrom([]Flip{LongEdge, ShortEdge}).Draw(t, "flip")
	return o
}

func anyStack(t *rapid.T) Stack {
	stack := Stack{Stock: rapid.SampledFrom([]Stock{OwnSheets, ThickCard}).Draw(t, "stock")}
	for range rapid.IntRange(1, 5).Draw(t, "sizes") {
		piece := Design{
			Size:    frame.Size{W: length(t, "w", 15, 180), H: length(t, "h", 15, 180)},
			Contour: rapid.SampledFrom([]frame.Contour{frame.Rectangle, frame.Circle, frame.Hex}).Draw(t, "contour"),
		}
		switch {
		case piece.Contour == frame.Circle:
			piece.Size.H = piece.Size.W
		case piece.Contour == frame.Hex:
			piece.Size = frame.Size{W: piece.Size.W / 2, H: piece.Size.H / 2}
		case rapid.Bool().Draw(t, "long"):
			piece.Size.W += 38
			piece.Size.H = min(piece.Size.H, 150)
		}
		for range rapid.IntRange(1, 3).Draw(t, "pieces") {
			piece.HasBack = rapid.Bool().Draw(t, "back")
			stack.Copies = append(stack.Copies, slices.Repeat([]int{len(stack.Pieces)}, rapid.IntRange(0, 12).Draw(t, "copies"))...)
			stack.Pieces = append(stack.Pieces, piece)
		}
	}
	return stack
}

// anyKit returns a stack, and then some that may well share a sheet.
func anyKit(t *rapid.T) []Stack {
	stacks := []Stack{anyStack(t)}
	for range rapid.IntRange(0, 4).Draw(t, "small stacks") {
		piece := Design{
			Size:    frame.Size{W: length(t, "w", 15, 60), H: length(t, "h", 15, 60)},
			Contour: rapid.SampledFrom([]frame.Contour{frame.Rectangle, frame.Circle}).Draw(t, "contour"),
		}
		if piece.Contour == frame.Circle {
			piece.Size.H = piece.Size.W
		}
		small := stackOf(Cut, rapid.IntRange(1, 20).Draw(t, "copies"), piece)
		small.Stock = ThickCard
		stacks = append(stacks, small)
	}
	return stacks
}

func anyPlan(t *rapid.T, stacks ...Stack) *Plan {
	plan, faults := NewPlan(stacks, anyOptions(t))
	if plan == nil {
		t.Fatal(faults)
	}
	return plan
}

func TestEachCopyPrintsOnce(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		plan := anyPlan(t, append(anyKit(t), anyStack(t))...)
		got, want := map[faceKey]int{}, map[faceKey]int{}
		for i, stack := range plan.stacks {
			for _, piece := range stack.Copies {
				want[faceKey{i, piece, false}]++
				if stack.Pieces[piece].HasBack && plan.options.Backs != NoBacks {
					want[faceKey{i, piece, true}]++
				}
			}
		}
		for i, page := range proofs(plan) {
			for _, f := range page.faces {
				if got[f.faceKey]++; plan.HasDuplex() && f.back != (i%2 == 1) {
					t.Fatalf("%v is on page %d", f.faceKey, i+1)
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestSectionsAndCaptionsTellWhereStacksAre(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		plan := anyPlan(t, anyKit(t)...)
		pages, sheets := proofs(plan), 0
		for _, s := range plan.Sections {
			if !s.Joins {
				sheets += s.Sheets
			}
			if !slices.ContainsFunc(pages[s.First-1].faces, func(f printedFace) bool { return f.stack == s.Stack }) {
				t.Fatalf("%v starts on a page without it", s)
			}
		}
		if sides := len(pages) / sheets; sides*sheets != len(pages) || (sides == 2) != plan.HasDuplex() {
			t.Fatalf("%d sheets for %d pages", sheets, len(pages))
		}
		for i, page := range pages {
			for _, f := range page.faces {
				if !slices.ContainsFunc(plan.Sections, func(s Section) bool { return s.Stack == f.stack && s.First <= i+1 && i < s.Last }) {
					t.Fatalf("no section of %v has stack %d on page %d", plan.Sections, f.stack, i+1)
				}
				if slices.ContainsFunc(page.captions, func(c printedCaption) bool { return f.stack < c.Stack || f.stack > c.LastStack }) {
					t.Fatalf("%v leaves out stack %d", page.captions, f.stack)
				}
			}
		}
	})
}

// apart reports whether a line can be drawn between two clips.
func apart(a, b printedFace) bool {
	if !a.visible.Overlaps(b.visible) {
		return true
	}
	if slices.Contains(a.clip.Verbs, frame.Cubic) {
		d, reach := a.visible.Center().Sub(b.visible.Center()), (a.visible.W+b.visible.W)/2-0.01
		return d.X*d.X+d.Y*d.Y >= reach*reach
	}
	for i, from := range a.clip.Points {
		side := a.clip.Points[(i+1)%len(a.clip.Points)].Sub(from)
		offside := func(p frame.Point) frame.Length { return (p.X-from.X)*side.Y - (p.Y-from.Y)*side.X }
		inward := offside(a.visible.Center())
		if !slices.ContainsFunc(b.clip.Points, func(p frame.Point) bool { return offside(p)/inward > 1e-6 }) {
			return true
		}
	}
	return false
}

// crosses reports whether a stroke or a caption reaches inside a box.
func crosses(mark, box frame.Rect) bool { return mark.Grown(0.01).Overlaps(box.Grown(-0.02)) }

func TestNothingOverlapsOrLeavesThePage(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		plan := anyPlan(t, anyKit(t)...)
		for _, page := range proofs(plan) {
			page.checkWithin(t, plan.options.printable(page.size))
			for i, f := range page.faces {
				if !f.visible.Contains(f.cut().Grown(plan.options.Bleed)) {
					t.Fatalf("%v is clipped to %v", f.cut(), f.visible)
				}
				if slices.ContainsFunc(page.faces[:i], func(other printedFace) bool { return !apart(f, other) }) {
					t.Fatalf("%v overlaps another", f.cut())
				}
				isHex := plan.stacks[f.stack].Pieces[f.piece].Contour == frame.Hex
				if !isHex && slices.ContainsFunc(page.strokes, func(s frame.Rect) bool { return crosses(s, f.cut()) }) {
					t.Fatalf("a mark crosses %v", f.cut())
				}
			}
		}
	})
}

// checkWithin also checks that captions keep off the art and each other.
func (p proof) checkWithin(t *rapid.T, area frame.Rect) {
	boxes := slices.Clone(p.strokes)
	for _, f := range p.faces {
		boxes = append(boxes, f.visible)
	}
	for _, c := range p.captions {
		if slices.ContainsFunc(boxes, func(box frame.Rect) bool { return crosses(box, c.box) }) {
			t.Fatalf("%v is written over something", c)
		}
		boxes = append(boxes, c.box)
	}
	for _, box := range boxes {
		if !area.Contains(box) {
			t.Fatalf("%v leaves %v", box, area)
		}
	}
}

func TestEveryStraightCutCanBeRuled(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		plan := anyPlan(t, anyKit(t)...)
		for _, page := range proofs(plan) {
			for _, f := range page.faces {
				if plan.stacks[f.stack].Pieces[f.piece].Contour != frame.Rectangle || f.back && plan.options.Backs != Separate {
					continue
				}
				c := f.cut()
				for _, side := range []frame.Rect{{X: c.X, Y: c.Y, W: c.W}, {X: c.X, Y: c.Y + c.H, W: c.W}, {X: c.X, Y: c.Y, H: c.H}, {X: c.X + c.W, Y: c.Y, H: c.H}} {
					if !page.ruledAlong(side).Contains(side) {
						t.Fatalf("%v lacks a mark at one end", side)
					}
				}
			}
		}
	})
}

// ruledAlong returns the box round the strokes that are in line with a side.
func (p proof) ruledAlong(side frame.Rect) frame.Rect {
	var ruled frame.Rect
	for _, s := range p.strokes {
		if both := s.Union(side); min(both.W, both.H) < frame.Tolerance {
			ruled = ruled.Union(s)
		}
	}
	return ruled
}

// behind returns the point of the reverse that lies behind p.
func behind(p frame.Point, page frame.Size, flip Flip) frame.Point {
	portrait := page.W <= page.H
	if portrait && flip == LongEdge || !portrait && flip == ShortEdge {
		return point(page.W-p.X, p.Y)
	}
	return point(p.X, page.H-p.Y)
}

// backs reports whether the top left of the front meets the top right of the
// back, and so on round the piece.
func (f printedFace) backs(front printedFace, meet func(frame.Point) frame.Point) bool {
	for _, corner := range []frame.Point{{}, {X: f.size.W}, {Y: f.size.H}} {
		if !near(meet(front.transform.Apply(corner)), f.transform.Apply(point(f.size.W-corner.X, corner.Y))) {
			return false
		}
	}
	return f.piece == front.piece && f.back && !front.back
}

func TestEachBackIsBehindItsFront(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		plan := anyPlan(t, anyStack(t), anyBoard(t))
		pages := proofs(plan)
		for _, section := range plan.Sections {
			for i := section.First - 1; i < section.Last; i++ {
				page := pages[i]
				front, meet := i, func(p frame.Point) frame.Point { return behind(p, page.size, plan.options.Flip) }
				switch section.Sides {
				case Folded:
					meet = page.acrossFold
				case FrontsThenBacks:
					front -= section.Sheets / 2
				default:
					front--
				}
				for _, back := range page.faces {
					if back.back && !slices.ContainsFunc(pages[front].faces, func(f printedFace) bool { return back.backs(f, meet) }) {
						t.Fatalf("page %d: no front for %v", i+1, back)
					}
				}
				if plan.HasDuplex() && i%2 == 1 {
					page.checkReverse(t, pages[front], meet)
				}
			}
		}
	})
}

func (p proof) acrossFold(at frame.Point) frame.Point {
	if fold := p.strokes[len(p.strokes)-1]; fold.W == 0 {
		return point(2*fold.X-at.X, at.Y)
	}
	return point(at.X, 2*p.strokes[len(p.strokes)-1].Y-at.Y)
}

// checkReverse checks that only backs are printed behind the pieces.
func (p proof) checkReverse(t *rapid.T, front proof, meet func(frame.Point) frame.Point) {
	if len(p.strokes) > 0 || p.size != front.size {
		t.Fatalf("the reverse of a %v page is %v, with marks %v", front.size, p.size, p.strokes)
	}
	for _, f := range front.faces {
		art := line{meet(f.visible.Min()), meet(f.visible.Max())}.bounds()
		if slices.ContainsFunc(p.captions, func(c printedCaption) bool { return crosses(c.box, art) }) {
			t.Fatalf("a caption is behind %v", f.visible)
		}
	}
}

func anyBoard(t *rapid.T) Stack {
	size := frame.Size{W: length(t, "board w", 430, 1200), H: length(t, "board h", 20, 900)}
	if rapid.Bool().Draw(t, "tall") {
		size = size.Turned()
	}
	return stackOf(Spread, 1, Design{Size: size, HasBack: rapid.Bool().Draw(t, "board back")})
}

func TestTilesCoverTheBoard(t *testing.T) {
	testtool.Property(t, func(t *rapid.T) {
		plan := anyPlan(t, anyBoard(t))
		board := plan.stacks[0].Pieces[0].Size.Rect().Grown(plan.options.Bleed)
		var shown []frame.Rect
		uncovered := board.W * board.H
		for _, page := range proofs(plan) {
			page.checkWithin(t, plan.options.printable(page.size))
			if len(page.faces) == 0 || page.faces[0].back {
				continue
			}
			f := page.faces[0]
			inverse, _ := f.transform.Inverse()
			part := inverse.ApplyRect(f.visible)
			if f.transform.A != 1 || !board.Contains(part) || slices.ContainsFunc(shown, part.Overlaps) {
				t.Fatalf("%v does not fit among %v", part, shown)
			}
			shown, uncovered = append(shown, part), uncovered-part.W*part.H
			if slices.ContainsFunc(page.strokes, func(s frame.Rect) bool { return crosses(s, f.visible.Intersect(f.cut())) }) {
				t.Fatalf("a mark crosses %v", part)
			}
		}
		if section := plan.Sections[0]; uncovered.Abs() > 0.01 || len(shown) != section.Columns*section.Rows {
			t.Fatalf("%d tiles for %v leave %g mm² uncovered", len(shown), section, uncovered)
		}
	})
}
