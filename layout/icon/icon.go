// Package icon finds icons by name: our own for games, the Material set, and
// those of Iconify packs.
package icon

import (
	"slices"
	"sync"

	"kitpress/internal/frame"
)

const (
	// side is the width and height of a built-in icon.
	side = 24
	// maxColors bounds an icon's cache, which starts afresh when full.
	maxColors = 256
)

// An Icon is a drawing that takes a colour. It is safe for concurrent use.
type Icon struct {
	set  string
	size frame.Size
	draw func(frame.Color) (*frame.Frame, error)

	mu     sync.Mutex
	frames map[frame.Color]drawing
}

type drawing struct {
	frame *frame.Frame
	err   error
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
func Names() []string {
	var names []string
	for _, set := range []map[string]*Icon{gameIcons(), materialIcons()} {
		for name := range set {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Set returns "game", "material" or the prefix of the icon's pack.
func (i *Icon) Set() string { return i.set }

// Frame returns the icon in a colour, the same frame for the same colour. For an
// icon from a pack, check Err first.
func (i *Icon) Frame(color frame.Color) *frame.Frame { return i.drawn(color).frame }

// Err returns nil, or a *diag.Diagnostic without a place: an error if the icon
// is broken and its Frame blank, or a warning if some of it is left out.
func (i *Icon) Err() error { return i.drawn(frame.Black).err }

func (i *Icon) drawn(color frame.Color) drawing {
	i.mu.Lock()
	defer i.mu.Unlock()
	d, known := i.frames[color]
	if known {
		return d
	}
	// Fading the whole keeps overlapping parts from showing through each other.
	opaque := color
	opaque.A = 255
	switch d.frame, d.err = i.draw(opaque); {
	case d.frame == nil:
		d.frame = &frame.Frame{Size: i.size}
	case color != opaque:
		faded := &frame.Group{Transform: frame.Identity, Transparency: 1 - float64(color.A)/255, Items: d.frame.Items}
		d.frame = &frame.Frame{Size: d.frame.Size, Items: []frame.Item{faded}}
	}
	if i.frames == nil || len(i.frames) >= maxColors {
		i.frames = map[frame.Color]drawing{}
	}
	i.frames[color] = d
	return d
}
