package svg

import (
	"cmp"
	"slices"
	"strings"
)

// A sheet holds the rules of a document's style elements, filed under the id,
// class or tag that each demands of its subject.
type sheet struct {
	rules map[string][]*rule
	count int
}

// A rule is one selector and what it declares.
type rule struct {
	selector string
	// steps run from the subject out to its ancestors.
	steps              []step
	specificity, order int
	// size is the length of its text, which trying it may mean reading.
	size int
	// partial is set if the selector also demands something that is not
	// understood, so that a match is only a possible one.
	partial      bool
	declarations []declaration
}

// A step is what a selector demands of one element.
type step struct {
	tag string
	// names are each an "#id" or a ".class".
	names []string
	root  bool
	// child is set if the next step must match the parent, not any ancestor.
	child bool
}

// read adds the rules of a style element, and returns how many elements they count
// for. It stops once that is more than room.
func (s *sheet) read(css string, room int) (elements int) {
	for css = withoutComments(css); ; {
		prelude, rest, ok := strings.Cut(css, "{")
		if !ok {
			return elements
		}
		var block string
		block, css = cutBlock(rest)
		prelude = strings.TrimSpace(prelude[strings.LastIndexByte(prelude, ';')+1:])
		if strings.HasPrefix(prelude, "@") {
			continue // Fonts, animations, and rules for some screens.
		}
		selectors := 1 + strings.Count(prelude, ",")
		elements += selectors + len(prelude)/selectorBytesPerElement + len(block)/bytesKeptPerElement
		if elements > room {
			return elements
		}
		declarations := parseDeclarations(block)
		for selector := range strings.SplitSeq(prelude, ",") {
			if r, ok := parseSelector(strings.TrimSpace(selector)); ok && len(declarations) > 0 {
				r.declarations, r.size = declarations, len(selector)+len(block)
				s.add(r)
			}
		}
	}
}

func withoutComments(css string) string {
	if !strings.Contains(css, "/*") {
		return css
	}
	var kept strings.Builder
	for css != "" {
		before, comment, _ := strings.Cut(css, "/*")
		kept.WriteString(before)
		_, css, _ = strings.Cut(comment, "*/")
	}
	return kept.String()
}

// cutBlock splits css at the brace that closes an open block.
func cutBlock(css string) (block, rest string) {
	depth := 1
	for i := range len(css) {
		switch css[i] {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return css[:i], css[i+1:]
			}
		}
	}
	return css, ""
}

func (s *sheet) add(r *rule) {
	subject := r.steps[0]
	key := subject.tag
	if len(subject.names) > 0 {
		key = slices.Min(subject.names) // An id, which is rarer, sorts first.
	}
	if s.rules == nil {
		s.rules = map[string][]*rule{}
	}
	s.count++
	r.order = s.count
	s.rules[key] = append(s.rules[key], r)
}

func isNameByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '-' || c == '_' || c >= 0x80 }

// parseSelector reports false for a selector that can match nothing on paper.
func parseSelector(text string) (*rule, bool) {
	r := &rule{selector: text}
	child := false
	for s := (scanner{text: text}); !s.done(); {
		switch {
		case s.take('>'):
			child = true
		case s.take('+') || s.take('~'):
			r.steps, r.partial = r.steps[:max(0, len(r.steps)-1)], true
		default:
			next, ok := r.parseStep(&s)
			if !ok {
				return nil, false
			}
			next.child, child = child, false
			r.steps = append(r.steps, next)
		}
	}
	slices.Reverse(r.steps)
	return r, len(r.steps) > 0
}

func (r *rule) parseStep(s *scanner) (step, bool) {
	const tagWeight, classWeight, idWeight = 1, 1 << 10, 1 << 20
	var st step
	for s.at < len(s.text) && !strings.ContainsRune(" \t\r\n\f>+~", rune(s.peek())) {
		switch {
		case s.take('*'):
		case s.take('#'):
			st.names = append(st.names, "#"+s.takeWhile(isNameByte))
			r.specificity += idWeight
		case s.take('.'):
			st.names = append(st.names, "."+s.takeWhile(isNameByte))
			r.specificity += classWeight
		case s.take('['):
			s.takeWhile(func(c byte) bool { return c != ']' })
			s.take(']')
			r.partial = true
		case s.take(':'):
			switch s.takeWhile(isNameByte) {
			case "root":
				st.root = true
				r.specificity += classWeight
			case "", "hover", "focus", "active", "visited", "target":
				return st, false
			default:
				r.partial = true
			}
		case s.take('('):
			s.takeWhile(func(c byte) bool { return c != ')' })
			s.take(')')
		case isNameByte(s.peek()):
			st.tag = s.takeWhile(isNameByte)
			r.specificity += tagWeight
		default:
			return st, false
		}
	}
	return st, true
}

// namesOf returns what selectors may call n, besides its tag.
func namesOf(n *node) []string {
	var names []string
	if id := n.attr("id"); id != "" {
		names = append(names, "#"+id)
	}
	for class := range strings.FieldsSeq(n.attr("class")) {
		names = append(names, "."+class)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// candidates returns the rules that may match n, weakest first.
func (s *sheet) candidates(n *node) []*rule {
	if s.count == 0 {
		return nil
	}
	rules := slices.Concat(s.rules[""], s.rules[n.tag])
	for _, name := range n.names {
		rules = append(rules, s.rules[name]...)
	}
	slices.SortFunc(rules, func(a, b *rule) int {
		return cmp.Or(cmp.Compare(a.specificity, b.specificity), cmp.Compare(a.order, b.order))
	})
	return rules
}

// matchSteps reports whether n and its ancestors match. Once the ancestors have
// run out, starting further out is hopeless; stopping then keeps the search short.
func matchSteps(steps []step, n *node) (matched, hopeless bool) {
	switch {
	case n == nil:
		return false, true
	case !steps[0].matches(n):
		return false, false
	case len(steps) == 1:
		return true, false
	}
	for ancestor := n.parent; ; ancestor = ancestor.parent {
		matched, hopeless = matchSteps(steps[1:], ancestor)
		if matched || hopeless || steps[0].child {
			return matched, hopeless
		}
	}
}

func (st step) matches(n *node) bool {
	if st.tag != "" && st.tag != n.tag || st.root && n.parent != nil {
		return false
	}
	for _, name := range st.names {
		if _, found := slices.BinarySearch(n.names, name); !found {
			return false
		}
	}
	return true
}
