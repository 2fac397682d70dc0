package svg

import (
	"fmt"
	"slices"
	"strings"

	"kitpress/internal/limit"
)

// A declaration gives a property a value.
type declaration struct {
	property  property
	important bool
	text      string
	// by is the element that it applies to.
	by *node
}

// A cascade is what an element's attributes, the style sheets and its own style
// finally declare, with at most one value for each property.
type cascade struct {
	declarations []declaration
	// faults describe what could not be applied.
	faults []string
	// cost is how many elements the rules that were tried count for.
	cost int
}

// declared returns n's cascade.
func (n *node) declared() *cascade {
	n.cascadeOnce.Do(func() { n.cascade = newCascade(n) })
	return n.cascade
}

// own returns the value of a property that is not inherited.
func (n *node) own(p property) string {
	d := n.declared().find(p)
	switch {
	case d != nil && d.text != "inherit":
		return d.text
	case d != nil && n.parent != nil:
		return n.parent.own(p)
	}
	return definitions[p].initial
}

func (c *cascade) find(p property) *declaration {
	for i := range c.declarations {
		if c.declarations[i].property == p {
			return &c.declarations[i]
		}
	}
	return nil
}

func newCascade(n *node) *cascade {
	c := &cascade{}
	offers := attributeDeclarations(n)
	rules := n.doc.sheet.candidates(n)
	var size int
	for _, r := range rules {
		size += r.size
	}
	c.cost = size / bytesReadPerElement
	if c.cost > limit.SVGElements {
		return c
	}
	for _, r := range rules {
		matched, _ := matchSteps(r.steps, n)
		if matched && r.partial {
			const message = "the style rule for %.60q is not applied: only tags, classes and ids can select"
			c.faults = append(c.faults, fmt.Sprintf(message, r.selector))
		} else if matched {
			offers = append(offers, r.declarations...)
		}
	}
	offers = append(offers, parseDeclarations(n.attr("style"))...)
	var unread []declaration
	for _, d := range offers {
		d.by = n
		if !c.offer(d) {
			unread = append(unread, d)
		}
	}
	for _, d := range unread {
		// Editors write a plain value before one that only browsers can read.
		if c.find(d.property) == nil {
			c.faults = append(c.faults, unreadable(definitions[d.property].name, d.text))
		}
	}
	if box := n.attr("viewBox"); box != "" {
		if _, ok := parseViewBox(box); !ok {
			c.faults = append(c.faults, unreadable("viewBox", box))
		}
	}
	return c
}

func unreadable(name, text string) string {
	return fmt.Sprintf("%s %.60q cannot be read and is ignored", name, text)
}

// offer lets d replace a weaker declaration, and reports whether it can be read.
func (c *cascade) offer(d declaration) bool {
	accepts := definitions[d.property].accepts
	switch {
	case d.text == "initial", d.text == "unset" && d.property >= inheritedCount:
		d.text = definitions[d.property].initial
	case d.text == "inherit", d.text == "unset", d.property == propColor && isCurrentColor(d.text):
		d.text = "inherit"
	case accepts != nil && !accepts(d.text):
		return false
	}
	if old := c.find(d.property); old == nil {
		c.declarations = append(c.declarations, d)
	} else if d.important || !old.important {
		*old = d
	}
	return true
}

func attributeDeclarations(n *node) []declaration {
	names := propertyNames()
	declarations := make([]declaration, 0, len(n.attributes))
	for _, a := range n.attributes {
		text := strings.TrimSpace(a.Value)
		switch p, known := names[a.Name.Local]; {
		case p == propBlendMode, p == propIsolation: // Only a style can set these.
		case known && text != "":
			declarations = append(declarations, declaration{property: p, text: text})
		case a.Name.Local == "space" && text == "preserve":
			declarations = append(declarations, declaration{property: propWhiteSpace, text: "pre"})
		case a.Name.Local == "space":
			declarations = append(declarations, declaration{property: propWhiteSpace, text: "normal"})
		}
	}
	return declarations
}

// parseDeclarations reads "name: value; ...", keeping the properties that matter.
func parseDeclarations(css string) []declaration {
	var declarations []declaration
	for statement := range strings.SplitSeq(withoutComments(css), ";") {
		name, text, _ := strings.Cut(statement, ":")
		text, important := strings.CutSuffix(strings.TrimSpace(text), "!important")
		name, text = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(text)
		add := func(p property, text string) {
			if text != "" {
				declarations = append(declarations, declaration{property: p, text: text, important: important})
			}
		}
		switch p, known := propertyNames()[name]; {
		case known:
			add(p, text)
		case name == "marker":
			add(propMarkerStart, text)
			add(propMarkerMid, text)
			add(propMarkerEnd, text)
		case name == "font":
			expandFont(text, add)
		}
	}
	return declarations
}

// expandFont spells out a shorthand such as "italic bold 12px/1.2 Arial, serif".
func expandFont(text string, add func(property, string)) {
	words := strings.Fields(text)
	sizeAt := slices.IndexFunc(words, func(word string) bool {
		size, _, _ := strings.Cut(word, "/")
		return isFontSize(size) && !isDigit(size[len(size)-1])
	})
	if sizeAt < 0 {
		return
	}
	add(propFontStyle, "normal")
	add(propFontWeight, "normal")
	for _, word := range words[:sizeAt] {
		if word == "italic" || word == "oblique" {
			add(propFontStyle, word)
		} else if word != "normal" && isFontWeight(word) {
			add(propFontWeight, word)
		}
	}
	size, _, _ := strings.Cut(words[sizeAt], "/")
	add(propFontSize, size)
	add(propFontFamily, strings.Join(words[sizeAt+1:], " "))
}
