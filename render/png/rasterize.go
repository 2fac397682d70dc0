package png

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"kitpress/internal/frame"
	"kitpress/render/internal/outline"
)

const (
	// flatness is how far, in pixels, a polygon may stray from its curve.
	flatness = 0.05
	// tileSide is the size of the largest box that gg is given.
	tileSide = 64
	// maxCoordinate keeps sums and products of coordinates finite.
	maxCoordinate = 1e15
)

// A rasterizer finds the coverage of outlines. gg pays for every pixel that it
// fills and works in fixed point, so the rasterizer halves a large outline until
// each part is either plain or a small tile, and only tiles go to gg.
type rasterizer struct {
	gg   *gg.Context
	tile *image.RGBA

	evenOdd bool
	// points and polygons are stacks, which hold the parts now being halved.
	points   []point
	polygons []polygon
	patches  []patch
}

// A point is indexed by axis.
type point [2]float64

// A polygon is a stretch of a rasterizer's points.
type polygon struct{ start, end int }

// trace returns the coverage within box of a path's stroke, or of its fill if
// stroke is nil. The result is valid until the next call.
func (t *rasterizer) trace(path *frame.Path, stroke *frame.Stroke, m frame.Matrix, box image.Rectangle) []patch {
	if box.Empty() {
		return nil
	}
	if stroke != nil {
		path = outline.Stroke(path, stroke, flatness/outline.Stretch(m))
	}
	t.evenOdd, t.points, t.polygons, t.patches = path.EvenOdd, t.points[:0], t.polygons[:0], t.patches[:0]
	for line := range outline.Flatten(path, m, flatness) {
		start := len(t.points)
		for _, v := range line {
			x, y := float64(v.X), float64(v.Y)
			if math.IsNaN(x + y) {
				return nil
			}
			t.points = append(t.points, point{bounded(x), bounded(y)})
		}
		t.polygons = append(t.polygons, polygon{start, len(t.points)})
	}
	inside := t.polygons
	for axis, limits := range [...][2]int{{box.Min.X, box.Max.X}, {box.Min.Y, box.Max.Y}} {
		inside = t.cut(t.cut(inside, axis, limits[0], +1), axis, limits[1], -1)
	}
	t.cover(inside, box)
	return t.patches
}

func bounded(n float64) float64 { return min(max(n, -maxCoordinate), maxCoordinate) }

// cut returns what lies of the polygons on one side of a line. It keeps the
// winding of every point on that side (Sutherland and Hodgman).
func (t *rasterizer) cut(polygons []polygon, axis, at int, side float64) []polygon {
	first, line := len(t.polygons), float64(at)
	for _, p := range polygons {
		start, from := len(t.points), t.points[p.end-1]
		for _, to := range t.points[p.start:p.end] {
			kept := (to[axis]-line)*side >= 0
			if kept != ((from[axis]-line)*side >= 0) {
				var crossing point
				crossing[axis] = line
				crossing[1-axis] = from[1-axis] + (to[1-axis]-from[1-axis])*((line-from[axis])/(to[axis]-from[axis]))
				t.points = append(t.points, crossing)
			}
			if kept {
				t.points = append(t.points, to)
			}
			from = to
		}
		if len(t.points)-start >= 3 {
			t.polygons = append(t.polygons, polygon{start, len(t.points)})
		}
	}
	return t.polygons[first:]
}

// cover adds the patches of polygons that lie within box.
func (t *rasterizer) cover(polygons []polygon, box image.Rectangle) {
	if winding, plain := t.winding(polygons, box); plain {
		if winding%2 != 0 || winding != 0 && !t.evenOdd {
			t.patches = append(t.patches, patchOver(box, opaque))
		}
		return
	}
	if max(box.Dx(), box.Dy()) <= tileSide {
		t.rasterise(polygons, box)
		return
	}
	low, high := box, box
	axis, middle := 0, box.Min.X+box.Dx()/2
	if box.Dx() >= box.Dy() {
		low.Max.X, high.Min.X = middle, middle
	} else {
		axis, middle = 1, box.Min.Y+box.Dy()/2
		low.Max.Y, high.Min.Y = middle, middle
	}
	points, count := len(t.points), len(t.polygons)
	t.cover(t.cut(polygons, axis, middle, -1), low)
	t.points, t.polygons = t.points[:points], t.polygons[:count]
	t.cover(t.cut(polygons, axis, middle, +1), high)
}

// winding returns how often the polygons go round box, or false if an edge
// passes through it.
func (t *rasterizer) winding(polygons []polygon, box image.Rectangle) (int, bool) {
	left, top, right, bottom := float64(box.Min.X), float64(box.Min.Y), float64(box.Max.X), float64(box.Max.Y)
	var descent float64
	for _, p := range polygons {
		from := t.points[p.end-1]
		for _, to := range t.points[p.start:p.end] {
			switch {
			case from[0] == left && to[0] == left:
				descent += to[1] - from[1]
			case from[0] == right && to[0] == right, from[1] == to[1] && (to[1] == top || to[1] == bottom):
			default:
				return 0, false
			}
			from = to
		}
	}
	return int(math.Round(descent / (bottom - top))), true
}

func (t *rasterizer) rasterise(polygons []polygon, box image.Rectangle) {
	if t.gg == nil {
		t.tile = image.NewRGBA(image.Rect(0, 0, tileSide, tileSide))
		t.gg = gg.NewContextForRGBA(t.tile)
		t.gg.SetColor(color.White)
	}
	if t.evenOdd {
		t.gg.SetFillRuleEvenOdd()
	} else {
		t.gg.SetFillRuleWinding()
	}
	// gg rounds down to a 64th of a pixel; half of that makes it round to the nearest.
	const half = 1.0 / 128
	left, top := float64(box.Min.X)-half, float64(box.Min.Y)-half
	for _, p := range polygons {
		t.gg.MoveTo(t.points[p.start][0]-left, t.points[p.start][1]-top)
		for _, to := range t.points[p.start+1 : p.end] {
			t.gg.LineTo(to[0]-left, to[1]-top)
		}
	}
	t.gg.Fill()
	t.collect(box)
}

// collect turns the tile, which stands for box, into patches and clears it.
func (t *rasterizer) collect(box image.Rectangle) {
	for y := range box.Dy() {
		row := t.tile.Pix[y*t.tile.Stride:][:4*box.Dx()]
		for x := 0; x < len(row); {
			start, alpha := x, row[x]
			for x += 4; x < len(row) && row[x] == alpha; {
				x += 4
			}
			if alpha != 0 {
				run := patch{int32(box.Min.X + start/4), int32(box.Min.Y + y), int32(x-start) / 4, 1, alpha}
				t.patches = append(t.patches, run)
			}
		}
	}
	clear(t.tile.Pix[:box.Dy()*t.tile.Stride])
}
