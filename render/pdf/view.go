package pdf

import (
	"math"
	"strconv"

	"kitpress/internal/frame"
	"kitpress/render/internal/outline"
)

// A view is what shows of a coordinate system, and how large.
type view struct {
	// window is a box round all that the page and the clips let through.
	window frame.Rect
	// scale is the most millimetres of paper that a unit may cover.
	scale float64
	// size is how many millimetres a unit does cover. Only filters need it, so a
	// drawing without one has none, and is shared whatever its size.
	size float64
}

// tolerance is how far on paper, in millimetres, rounding may move a point.
const tolerance = 0.01

func pageView(page *frame.Frame) view { return view{window: page.Size.Rect(), scale: 1, size: 1} }

func (v view) shows(box frame.Rect) bool {
	shared := v.window.Intersect(box)
	return shared.W > 0 && shared.H > 0
}

// decimals returns how many decimal places a coordinate needs.
func (v view) decimals() int {
	places := 0
	for step := v.scale; step > 2.001*tolerance && places < maxDecimals; step /= 10 {
		places++
	}
	return places
}

// inside returns the view of a group's items. It is empty if none can show.
func (v view) inside(g *frame.Group) view {
	inverse, ok := g.Transform.Inverse()
	if !ok || v.window.IsEmpty() || g.Alpha() == 0 {
		return view{}
	}
	stretch := outline.Stretch(g.Transform)
	inner := view{window: inverse.ApplyRect(v.window), scale: v.scale * stretch, size: v.size * stretch}
	if g.Clip != nil {
		inner.window = inner.window.Intersect(outline.Hull(g.Clip))
	}
	if !inner.shows(inner.window) {
		return view{}
	}
	return inner
}

// A drawing identifies a frame as it is written. Placements with the same
// drawing can share one form.
type drawing struct {
	hash frame.Hash
	view view
}

// drawingOf returns how f is to be written under v, or false if it does not
// show. It is written whole unless that would leave text that readers can
// search for but not see, as on the pages of a board.
func (v view) drawingOf(f *frame.Frame) (drawing, bool) {
	extent := outline.Extent(f)
	if !v.shows(extent) {
		return drawing{}, false
	}
	// Scales go in steps, of which the lowest suits any ordinary size, so that
	// art used both small and large is still one drawing.
	const ordinarySize = 100
	own := view{window: extent, scale: 2}
	needed := min(max(v.scale, float64(ordinarySize/max(extent.W, extent.H))), 1e9)
	for own.scale*1.001 < needed {
		own.scale *= 10
	}
	if !v.window.Contains(extent) {
		cropped := view{window: snapped(v.window.Intersect(extent), own.scale), scale: own.scale}
		if cropped.hidesText(f.Items) {
			own = cropped
		}
	}
	if frame.HasFilter(f) {
		const digits = 4
		own.size, _ = strconv.ParseFloat(strconv.FormatFloat(v.size, 'g', digits, 64), 64)
	}
	return drawing{hash: f.Hash(), view: own}, true
}

// snapped rounds away the noise by which windows on copies of a piece differ.
func snapped(r frame.Rect, scale float64) frame.Rect {
	grain := tolerance / scale
	snap := func(l frame.Length) frame.Length { return frame.Length(math.Round(float64(l)/grain) * grain) }
	return frame.Rect{X: snap(r.X), Y: snap(r.Y), W: snap(r.W), H: snap(r.H)}
}

func (v view) hidesText(items []frame.Item) bool {
	for _, item := range items {
		var hidden bool
		switch item := item.(type) {
		case *frame.Run:
			hidden = len(item.Glyphs) > 0 && !v.shows(outline.Extent(item))
		case *frame.Group:
			hidden = v.inside(item).hidesText(item.Items)
		case *frame.Frame:
			hidden = !v.window.Contains(outline.Extent(item)) && v.hidesText(item.Items)
		}
		if hidden {
			return true
		}
	}
	return false
}
