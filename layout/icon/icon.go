// Package icon finds icons by name: our own for games, the Material set, and
// those of Iconify packs.
package icon

import (
	"maps"
	"slices"

	"kitpress/internal/frame"
	"kitpress/internal/parallel"
)

const (
	// side is the width and height of a built-in icon.
	side = 24
	// maxColors bounds an icon's cache, which starts afresh when full.
	maxColors = 256
)

// An Icon is a drawing that takes a colour. It is safe for concurrent use.
type Icon struct {
	set    string
	draw   func(frame.Color) (*frame.Frame, error)
	frames parallel.Cache[frame.Color, *frame.Frame]
}

func newIcon(set string, draw func(frame.Color) (*frame.Frame, error)) *Icon {
	return &Icon{set: set, draw: draw, frames: parallel.Cache[frame.Color, *frame.Frame]{Max: maxColors}}
}

// Find returns a built-in icon. A game icon wins over a Material one.
func Find(name string) (*Icon, bool) {
	if icon, ok := gameIcons()[name]; ok {
		return icon, true
	}
	icon, ok := materialIcons()[name]
	return icon, ok
}

// Names returns the names of the built-in icons, sorted.
func Names() []string { return sortedKeys(gameIcons(), materialIcons()) }

func sortedKeys[V any](a, b map[string]V) []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(names)
	return slices.Compact(names)
}

// Set returns "game", "material" or the prefix of the icon's pack.
func (i *Icon) Set() string { return i.set }

// Frame returns the icon in a colour, the same frame for the same colour. For an
// icon from a pack, check Err first.
func (i *Icon) Frame(color frame.Color) *frame.Frame {
	f, _ := i.drawn(color)
	return f
}

// Err returns nil, or a *diag.Diagnostic without a place: an error if the icon
// is broken and its Frame blank, or a warning if some of it is left out.
func (i *Icon) Err() error {
	_, err := i.drawn(frame.Black)
	return err
}

func (i *Icon) drawn(color frame.Color) (*frame.Frame, error) {
	return i.frames.Get(color, func() (*frame.Frame, error) {
		f, err := i.draw(frame.Color{R: color.R, G: color.G, B: color.B, A: 255})
		switch {
		case f == nil:
			f = &frame.Frame{Size: frame.Size{W: packSide, H: packSide}}
		case color.A < 255:
			// Fading the whole keeps overlapping parts from showing through each other.
			faded := &frame.Group{Transform: frame.Identity, Transparency: 1 - float64(color.A)/255, Items: f.Items}
			f = &frame.Frame{Size: f.Size, Items: []frame.Item{faded}}
		}
		return f, err
	})
}
