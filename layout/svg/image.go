package svg

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"path"
	"strings"

	"kitpress/internal/frame"
	"kitpress/layout/picture"
)

// An imageSource is what an image element shows: pixels, or another SVG.
type imageSource struct {
	raster *frame.Image
	vector *node
	// elements is what an embedded SVG counts for, whatever of it is drawn.
	elements int
}

func (b *builder) image(n *node, st *style) []frame.Item {
	if (!st.isVisible() || st.isClipping()) && !st.isMeasuring() {
		return nil
	}
	source := b.imageSource(n)
	var natural frame.Rect
	var items []frame.Item
	switch {
	case source.raster != nil:
		if source.raster.HasBadProfile {
			b.warn(n, "the picture %s", picture.BadProfile)
		}
		if isPixelArt(source.raster, st) {
			b.warn(n, "image-rendering is ignored, so the picture's pixels are smoothed: enlarge the file")
		}
		natural = frame.RectOf(0, 0, source.raster.Width, source.raster.Height)
		items = []frame.Item{&frame.Picture{Image: source.raster, Box: natural}}
	case source.vector != nil && b.count(n, source.elements) && b.enter(n, source.vector):
		defer b.leave()
		f := b.part(source.vector, Tint{})
		if b.err != nil {
			return nil
		}
		natural, items = f.Size.Rect(), []frame.Item{f}
	default:
		return nil
	}
	port := b.imagePort(n, st, natural.Size())
	if port.IsEmpty() {
		return nil
	}
	if st.isMeasuring() {
		return silhouette(frame.RectPath(port))
	}
	if n.own(propClip) != "auto" {
		b.warn(n, "the picture's clip is ignored: use clip-path")
	}
	return b.cropped(n, port, placed(fit(natural, port, n.attr("preserveAspectRatio")), items))
}

// isPixelArt reports whether a picture is small, and asks for its pixels to be squares.
func isPixelArt(img *frame.Image, st *style) bool {
	const largest = 128
	isCrisp := oneOf("optimizeSpeed", "pixelated", "crisp-edges")
	return max(img.Width, img.Height) <= largest && isCrisp(st.get(propImageRendering))
}

// imagePort returns an image's box, with a missing side kept in proportion.
func (b *builder) imagePort(n *node, st *style, natural frame.Size) frame.Rect {
	width, hasWidth := b.lookup(n, "width", st, across)
	height, hasHeight := b.lookup(n, "height", st, down)
	switch {
	case !hasWidth && !hasHeight:
		width, height = natural.W, natural.H
	case !hasWidth:
		width = height * natural.W / natural.H
	case !hasHeight:
		height = width * natural.H / natural.W
	}
	return frame.Rect{X: b.length(n, "x", st, across), Y: b.length(n, "y", st, down), W: width, H: height}
}

// imageSource returns nothing if it has reported why.
func (b *builder) imageSource(n *node) imageSource {
	if known := n.source.Load(); known != nil {
		return *known
	}
	href := n.attr("href")
	file, _, _ := strings.Cut(href, "#")
	var source imageSource
	var err error
	switch {
	case strings.HasPrefix(href, "data:"):
		source, err = embedded(n, href)
		if err == nil {
			n.source.CompareAndSwap(nil, &source)
			return *n.source.Load()
		}
		err = fmt.Errorf("the embedded picture cannot be read: %w", err)
	case file == "" || strings.EqualFold(path.Ext(file), ".svg"):
		source.vector = b.find(n, href)
		if source.vector != nil && !source.vector.isDrawable() {
			err = fmt.Errorf("%q is not a picture", href)
		}
	case b.mayFetch(n, href, n.doc.resources.Image != nil):
		source.raster, err = n.doc.resources.Image(unescape(href))
	}
	if err != nil {
		b.fail(n, err)
		return imageSource{}
	}
	return source
}

func embedded(n *node, uri string) (imageSource, error) {
	kind, payload, _ := strings.Cut(uri, ",")
	data := []byte(unescape(payload))
	if strings.HasSuffix(kind, ";base64") {
		digits := strings.TrimRight(strings.Join(strings.Fields(string(data)), ""), "=")
		decoded, err := base64.RawStdEncoding.DecodeString(digits)
		if err != nil {
			return imageSource{}, errors.New("its base64 is damaged")
		}
		data = decoded
	}
	if !strings.Contains(kind, "svg") && !bytes.HasPrefix(data, []byte("<")) {
		raster, err := picture.Decode(data)
		return imageSource{raster: raster}, err
	}
	doc, err := Parse(fmt.Sprintf("%s (picture in line %d)", n.doc.file.Name, n.line), data, n.doc.resources)
	if err != nil {
		return imageSource{}, err
	}
	return imageSource{vector: doc.root, elements: doc.elements + len(data)/bytesReadPerElement}, nil
}
