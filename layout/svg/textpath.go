package svg

import (
	"cmp"
	"math"
	"slices"

	"kitpress/internal/frame"
)

// A track is a path that text follows, as straight pieces.
type track struct {
	pieces []piece
	length frame.Length
	// start is how far along it the text is anchored.
	start frame.Length
}

// A piece is a straight part of a track, which ends some distance along it.
type piece struct {
	from, to frame.Point
	end      frame.Length
}

// track returns what a textPath follows, or warns and returns nil.
func (b *builder) track(n *node, st *style) *track {
	const chordsPerCurve = 128
	path, author := b.trackPath(n, st)
	if path == nil || !b.count(n, len(path.Points)*chordsPerCurve/frame.PointsPerItem) {
		return nil
	}
	if n.attr("method") == "stretch" {
		b.warn(n, "the letters follow the path, but are not stretched")
	}
	var lines [][]frame.Vertex
	for line, closed := range path.Flatten(frame.Identity, func([4]frame.Point) int { return chordsPerCurve }) {
		line = slices.Clone(line)
		if closed {
			line = append(line, line[0])
		}
		lines = append(lines, line)
	}
	t := newTrack(lines, n.attr("side") == "right")
	offset, _ := parseLength(n.attr("startOffset"))
	t.start = st.within(frame.Size{W: t.length}).resolve(offset, across)
	if stated, _ := parseLength(author.attr("pathLength")); stated.number > 0 && offset.basis != wholeBasis {
		t.start *= t.length / frame.Length(stated.number)
	}
	return t
}

// trackPath also returns the element that the path is written in.
func (b *builder) trackPath(n *node, st *style) (*frame.Path, *node) {
	if path, err := ParsePath(n.attr("path")); err == nil && len(path.Verbs) > 1 {
		return path, n
	}
	source := b.find(n, n.attr("href"))
	if source == nil {
		return nil, n
	}
	path := b.outline(source, st).path
	if path == nil {
		b.warn(n, "the text is skipped: a <%s> has no line for it to follow", source.tag)
		return nil, n
	}
	m, _ := parseTransform(source.own(propTransform))
	return path.Transformed(m), source
}

func newTrack(lines [][]frame.Vertex, backward bool) *track {
	t := &track{}
	if backward {
		slices.Reverse(lines)
	}
	for _, line := range lines {
		if backward {
			slices.Reverse(line)
		}
		for i, to := range line[1:] {
			if length := line[i].Distance(to.Point); length > 0 {
				t.length += length
				t.pieces = append(t.pieces, piece{line[i].Point, to.Point, t.length})
			}
		}
	}
	return t
}

// at returns the matrix that lays the x axis along t, touching it some distance
// along. It reports false beyond t's ends.
func (t *track) at(distance frame.Length) (frame.Matrix, bool) {
	byEnd := func(p piece, d frame.Length) int { return cmp.Compare(p.end, d) }
	i, _ := slices.BinarySearchFunc(t.pieces, distance, byEnd)
	if distance < 0 || i == len(t.pieces) {
		return frame.Matrix{}, false
	}
	p := t.pieces[i]
	on, along := p.to.Toward(p.from, float64((p.end-distance)/p.from.Distance(p.to))), p.to.Sub(p.from)
	turn := frame.Rotate(math.Atan2(float64(along.Y), float64(along.X)) * 180 / math.Pi)
	return frame.Translate(-distance, 0).Then(turn).Then(frame.Translate(on.X, on.Y)), true
}

// bend stands each letter of a straight line of text on t, by its middle. It
// reports whether all of them fit.
func (t *track) bend(items []frame.Item) (bent []frame.Item, fits bool) {
	fits = true
	add := func(letter frame.Item, middle frame.Point, m frame.Matrix) {
		onto, ok := t.at(m.Apply(middle).X)
		if ok {
			bent = append(bent, frame.Place(m.Then(onto), letter))
		}
		fits = fits && ok
	}
	eachLeaf(items, func(l leaf) {
		run, isRun := l.item.(*frame.Run)
		if !isRun {
			add(l.item, l.item.Bounds().Center(), l.matrix)
			return
		}
		for rest := run.Glyphs; len(rest) > 0; {
			letter, middle := firstCluster(run, rest)
			add(letter, middle, l.matrix)
			rest = rest[len(letter.Glyphs):]
		}
	})
	return bent, fits
}

// firstCluster returns the first letter, with its accents, of some glyphs of a
// run, and the middle of its baseline.
func firstCluster(run *frame.Run, glyphs []frame.Glyph) (*frame.Run, frame.Point) {
	letter, first := *run, glyphs[0]
	letter.Glyphs, letter.Text = nil, run.Text[first.Start:][:first.Length]
	var middle, widest float64
	for _, g := range glyphs {
		if g.Start != first.Start {
			break
		}
		if advance := run.Font.Advance(g.ID); advance >= widest {
			middle, widest = float64(g.X)+advance/2, advance
		}
		g.Start = 0
		letter.Glyphs = append(letter.Glyphs, g)
	}
	return &letter, run.Origin.Add(frame.Point{X: frame.Length(middle) * run.Size / frame.UnitsPerEm})
}
