package svg

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

const (
	svgNamespace   = "http://www.w3.org/2000/svg"
	xlinkNamespace = "http://www.w3.org/1999/xlink"
	xmlNamespace   = "http://www.w3.org/XML/1998/namespace"
)

// Tags of the nodes that are not SVG elements.
const (
	characterData = "#text"
	foreign       = "#foreign"
)

// A node is an element, or a stretch of the text inside one.
type node struct {
	doc        *Document
	parent     *node
	children   []*node
	tag        string
	attributes []xml.Attr
	text       string
	// column counts bytes.
	line, column int32

	// What follows is worked out when first needed.
	cascadeOnce sync.Once
	cascade     *cascade
	outline     atomic.Pointer[outline]
	source      atomic.Pointer[imageSource]
	// readSets are the sets of inherited properties that drawings of this node
	// have depended on. The document's mutex guards them.
	readSets []propertySet
}

// attr returns an attribute's value, or "".
func (n *node) attr(name string) string {
	for i := range n.attributes {
		if a := &n.attributes[i]; a.Name.Local == name {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

func (n *node) span() diag.Span {
	at := n.doc.file.At(int(n.line), 0)
	if line, ok := at.SourceLine(); ok {
		at.Column = int32(utf8.RuneCountInString(line[:min(int(n.column)-1, len(line))]) + 1)
	}
	return at
}

func (n *node) isViewport() bool { return n.tag == "svg" || n.tag == "symbol" }

func (n *node) isShape() bool {
	switch n.tag {
	case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon":
		return true
	}
	return false
}

func (n *node) isDrawable() bool {
	switch n.tag {
	case "g", "a", "switch", "use", "text", "image":
		return true
	}
	return n.isShape() || n.isViewport()
}

func (n *node) holdsText() bool {
	switch n.tag {
	case "text", "tspan", "textPath", "a", "style", "flowPara", "flowSpan", "flowDiv":
		return true
	}
	return false
}

// hasWords reports whether there is any text in n but spaces.
func (n *node) hasWords() bool {
	for _, child := range n.children {
		if child.hasWords() {
			return true
		}
	}
	return strings.TrimSpace(n.text) != ""
}

// A treeReader builds a document's nodes from XML.
type treeReader struct {
	*Document
	decoder      *xml.Decoder
	open         *node
	depth, count int
}

func (d *Document) readTree(text string) *diag.Diagnostic {
	r := treeReader{Document: d, decoder: xml.NewDecoder(strings.NewReader(withoutDeclaration(text)))}
	r.decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for d.root == nil || r.open != nil {
		line, column := r.decoder.InputPos()
		token, err := r.decoder.Token()
		if err != nil {
			return r.syntaxError(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if fault := r.start(token, line, column); fault != nil {
				return fault
			}
		case xml.EndElement:
			r.end()
		case xml.CharData:
			r.characters(token)
		case xml.Directive:
			if r.decoder.Entity != nil {
				continue
			}
			if r.decoder.Entity = readEntities(string(token)); expandedSize(text, r.decoder.Entity) > maxFileSize {
				return diag.Errorf(d.file.At(line, 0), diag.Limit, "the entities expand to more than %d MB", maxFileSize>>20)
			}
		}
	}
	return nil
}

func (r *treeReader) syntaxError(err error) *diag.Diagnostic {
	line, _ := r.decoder.InputPos()
	message := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		message = syntax.Msg
	}
	switch {
	case errors.Is(err, io.EOF):
		return diag.Errorf(r.file.At(1, 0), codeInvalid, "this is not an SVG picture: it has no <svg> element")
	case r.open != nil && strings.HasPrefix(message, "unexpected EOF"):
		return diag.Errorf(r.open.span(), codeInvalid, "the file ends before this element is closed")
	}
	return diag.Errorf(r.file.At(line, 0), codeInvalid, "this is not well-formed SVG: %s", message)
}

func (r *treeReader) start(element xml.StartElement, line, column int) *diag.Diagnostic {
	n := &node{doc: r.Document, parent: r.open, tag: element.Name.Local, line: int32(line), column: int32(column)}
	if space := element.Name.Space; space != "" && space != svgNamespace {
		n.tag = foreign
	}
	r.count++
	r.depth++
	switch {
	case r.count > maxNodes:
		return diag.Errorf(n.span(), diag.Limit, "the picture has more than %d elements", maxNodes)
	case r.depth > maxNesting:
		return diag.Errorf(n.span(), diag.Limit, "elements are nested more than %d deep", maxNesting)
	case r.open == nil && n.tag != "svg":
		return diag.Errorf(n.span(), codeInvalid, "this is not an SVG picture: it begins with <%s>", element.Name.Local)
	case r.open == nil:
		r.root = n
	case n.tag != foreign:
		r.open.children = append(r.open.children, n)
	}
	n.attributes = ownAttributes(element.Attr)
	if id := n.attr("id"); id != "" && r.ids[id] == nil {
		r.ids[id] = n
	}
	r.open = n
	return nil
}

// ownAttributes drops editors' attributes, some of which have the names of SVG's.
func ownAttributes(all []xml.Attr) []xml.Attr {
	own := all[:0]
	for _, a := range all {
		switch a.Name.Space {
		case "":
			own = append(own, a)
		case xlinkNamespace, "xlink", xmlNamespace:
			if a.Name.Local == "href" || a.Name.Local == "space" {
				own = append(own, a)
			}
		}
	}
	return own
}

func (r *treeReader) end() {
	if n := r.open; n.tag == "style" && (n.attr("type") == "" || n.attr("type") == "text/css") {
		var css strings.Builder
		for _, child := range n.children {
			css.WriteString(child.text)
		}
		r.sheet.read(css.String())
	}
	r.open = r.open.parent
	r.depth--
}

func (r *treeReader) characters(text xml.CharData) {
	if n := r.open; n != nil && n.holdsText() {
		r.count++
		n.children = append(n.children, &node{doc: n.doc, parent: n, tag: characterData, text: string(text), line: n.line, column: n.column})
	}
}

// An outline is a shape's path, and what was wrong with its data, if anything.
type outline struct {
	path  *frame.Path
	fault error
}
