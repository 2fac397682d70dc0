package png

import (
	"fmt"
	"image"

	"kitpress/internal/limit"
)

// keptLayerPixels is the size of the largest layer whose memory is reused.
const keptLayerPixels = 4 << 20

// layers is a stack of transparent canvases, one for each faded or clipped
// group being drawn.
type layers struct {
	stack         []*image.RGBA
	depth, pixels int
}

func (l *layers) push(bounds image.Rectangle) (*image.RGBA, error) {
	pixels := l.pixels + bounds.Dx()*bounds.Dy()
	if pixels > limit.LayerPixels {
		return nil, fmt.Errorf("the clipped and faded groups inside one another need more than %d million pixels",
			limit.LayerPixels/1_000_000)
	}
	if l.depth == len(l.stack) {
		l.stack = append(l.stack, new(image.RGBA))
	}
	layer := l.stack[l.depth]
	l.depth, l.pixels = l.depth+1, pixels
	reuse(layer, bounds)
	clear(layer.Pix)
	return layer, nil
}

func (l *layers) pop() {
	l.depth--
	layer := l.stack[l.depth]
	pixels := len(layer.Pix) / 4
	l.pixels -= pixels
	if pixels > keptLayerPixels {
		layer.Pix = nil
	}
}
