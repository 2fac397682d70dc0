package svg

import (
	"encoding/xml"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

// The limits of one drawing. maxNodes holds twice: for the file as it is read,
// and for each part as it is drawn, with every use expanded.
const (
	// maxGrowth is how many times its own size a file's entities may make it.
	maxGrowth = 20
)

// Whatever takes the time or memory of an element counts as a node, so that one
// limit bounds both. Points, dashes and stops count by frame.PointsPerItem.
const (
	// bytesKeptPerNode applies to markup as a file is read, and bytesReadPerNode
	// each time that drawing reads it again.
	bytesKeptPerNode = 32
	bytesReadPerNode = 100
	// bytesPerAttribute is added to the length of each value.
	bytesPerAttribute = 8
	// A selector, once parsed, is many times the size of its text.
	selectorBytesPerNode = 8
	// rulesPerNode applies to the style rules that are tried on an element.
	rulesPerNode      = 8
	nodesPerCharacter = 10
	// measuredPerNode applies to what is drawn already, each time that a clip,
	// mask or origin needs its bounds.
	measuredPerNode = 4
)

// markupSize returns the size of n's attributes: all of them, and those that
// drawing reads each time. An embedded picture has limits of its own, and the
// outline of a path is made only once.
func (n *node) markupSize() (kept, reread int) {
	for _, a := range n.attributes {
		switch size := bytesPerAttribute + len(a.Value); {
		case n.tag == "image" && isEmbedded(a):
		case a.Name.Local == "d", a.Name.Local == "points":
			kept += size
		default:
			kept, reread = kept+size, reread+size
		}
	}
	return kept, reread
}

// cost returns how many nodes n counts for each time that it is looked at.
func (n *node) cost() int { return 1 + int(n.reread)/bytesReadPerNode + n.declared().cost }

func isEmbedded(a xml.Attr) bool {
	return a.Name.Local == "href" && strings.HasPrefix(strings.TrimSpace(a.Value), "data:")
}

// textCost is what a stretch of text counts for. Spaces make no glyphs, and most
// are only a file's indentation.
func textCost(text string) int {
	cost := 1
	for _, r := range text {
		if r > ' ' {
			cost += nodesPerCharacter
		} else {
			cost++
		}
	}
	return cost
}

// crowdedTag returns the line of a tag with more attributes than the limit has
// nodes, or 0. The decoder would gather them all before any could be counted.
func crowdedTag(text string) int {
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

// count adds to the nodes of a file that is being read.
func (d *Document) count(n *node, nodes int) *diag.Diagnostic {
	if d.nodes += nodes; d.nodes > limit.SVGElements {
		return tooLarge(n.span(), "")
	}
	return nil
}

// spend counts nodes toward the limit, and reports whether drawing may go on.
func (b *builder) spend(n *node, nodes int) bool {
	if *b.nodes += nodes; *b.nodes > limit.SVGElements && b.err == nil {
		b.fail(n, tooLarge(n.span(), ", counting each use of one"))
	}
	return b.err == nil
}

// mayMeasure counts a pass over items that are drawn already. Clips within each
// other make one at every level.
func (b *builder) mayMeasure(n *node, items []frame.Item) bool {
	return b.spend(n, frame.Weight(items...)/measuredPerNode)
}
