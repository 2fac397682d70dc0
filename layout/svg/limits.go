package svg

import (
	"encoding/xml"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// One cap, limit.SVGElements, holds twice: for a file as it is read, and for a
// part as it is drawn, with every use expanded. Whatever takes the time or memory
// of an element counts as one. Points count by frame.PointsPerItem.
const (
	// bytesKeptPerElement applies to markup as a file is read, and
	// bytesReadPerElement each time that drawing reads it again.
	bytesKeptPerElement = 32
	bytesReadPerElement = 100
	// bytesPerAttribute is added to the length of each value.
	bytesPerAttribute = 8
	// A selector, once parsed, is many times the size of its text.
	selectorBytesPerElement = 8
	elementsPerLetter       = 10
	// measuredPerElement applies to what is drawn already, each time that a clip,
	// mask or origin needs its bounds.
	measuredPerElement = 4
)

// markupSize returns the size of n's attributes: all of them, and those that
// drawing reads each time. An embedded picture has limits of its own, and the
// outline of a path is made only once.
func (n *node) markupSize() (kept, reread int) {
	for _, a := range n.attributes {
		size := bytesPerAttribute + len(a.Value)
		switch {
		case n.tag == "image" && isEmbedded(a):
		case a.Name.Local == "d", a.Name.Local == "points":
			kept += size
		default:
			kept, reread = kept+size, reread+size
		}
	}
	return kept, reread
}

// cost returns how many elements n counts for each time that it is looked at.
func (n *node) cost() int { return 1 + int(n.reread)/bytesReadPerElement + n.declared().cost }

func isEmbedded(a xml.Attr) bool {
	return a.Name.Local == "href" && strings.HasPrefix(strings.TrimSpace(a.Value), "data:")
}

// textCost is what a stretch of text counts for. Spaces make no glyphs, and most
// are only a file's indentation.
func textCost(text string) int {
	cost := 1
	for _, r := range text {
		if r > ' ' {
			cost += elementsPerLetter
		} else {
			cost++
		}
	}
	return cost
}

// tagWithTooManyAttributes returns the line of a tag with more attributes than the cap
// allows, or 0. The decoder would gather them all before any could be counted.
func tagWithTooManyAttributes(text string) int {
	if strings.Count(text, "=") <= limit.SVGElements {
		return 0
	}
	line := 1
	for tag := range strings.SplitSeq(text, "<") {
		if strings.Count(tag, "=") > limit.SVGElements {
			return line
		}
		line += strings.Count(tag, "\n")
	}
	return 0
}

func tooLarge(at diag.Span, counting string) *diag.Diagnostic {
	return diag.Errorf(at, diag.Limit, "the picture has more than %d elements%s", limit.SVGElements, counting).
		WithHint("long paths, styles and texts count as several; simplify it, or export it as a PNG")
}

// count adds to the elements of a file that is being read.
func (d *Document) count(n *node, elements int) *diag.Diagnostic {
	d.elements += elements
	if d.elements > limit.SVGElements {
		return tooLarge(n.span(), "")
	}
	return nil
}

// count adds to the elements of a part that is being drawn, and reports
// whether drawing may go on.
func (b *builder) count(n *node, elements int) bool {
	*b.elements += elements
	if *b.elements > limit.SVGElements && b.err == nil {
		b.fail(n, tooLarge(n.span(), ", counting each use of one"))
	}
	return b.err == nil
}

// mayMeasure counts a pass over items that are drawn already. Clips within each
// other make one at every level.
func (b *builder) mayMeasure(n *node, items []frame.Item) bool {
	return b.count(n, frame.Weight(items...)/measuredPerElement)
}
