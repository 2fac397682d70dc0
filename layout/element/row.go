package layout

import (
	"slices"

	"kitpress/internal/frame"
)

type rowBody struct {
	containerOptions
	gap  option[frame.Length]
	wrap option[bool]
}

func decodeRow(k keys) body {
	return &rowBody{decodeContainer(k, "row"), readLengths(k, "gap", parseLength), read(k, "wrap", parseBool)}
}

func (b *rowBody) bind(outer *context) node {
	c := b.style.apply(outer)
	r := &row{flow: flow{context: c, gap: b.gap.get(c), align: b.align.get(c), valign: b.valign.or(c, unaligned)}}
	if outer.inTable {
		c.inTable, c.inherited.align, c.inherited.valign = false, r.align, b.valign.or(c, atCenter)
		r.valign = unaligned
	} else if r.valign != unaligned {
		c.inherited.valign = r.valign
	}
	r.setChildren(c.bindAll(b.elements), outer.inTable)
	if b.wrap.get(c) && !outer.inTable {
		return b.panel(c, &wrapping{r.flow})
	}
	return b.panel(c, r)
}

// A row sets its children side by side.
type row struct {
	flow
	// shared, if set, is the table whose columns give the widths.
	shared *table
}

// A widthClaim is what one child, or one column of a table, asks of a row.
type widthClaim struct {
	claim
	isFixed bool
}

func claimWidth(child *placed, room frame.Size) widthClaim {
	w, isFixed := child.width.of(room.W)
	if !isFixed && child.grow == 0 {
		if w = child.measure(room, loose).W; w == 0 && child.fillsSpare() {
			return widthClaim{claim: claim{grow: 1}}
		}
	}
	return widthClaim{claim{base: w, grow: child.grow}, isFixed}
}

// shareWidths gives each claim its width. Where the room is short, the widest
// give way, but not under their longest word, which leastOf returns.
func shareWidths(claims []widthClaim, room frame.Length, leastOf func(i int) frame.Length) []frame.Length {
	plain, least := make([]claim, len(claims)), make([]frame.Length, len(claims))
	for i, c := range claims {
		if plain[i] = c.claim; c.grow > 0 {
			plain[i].least = min(leastOf(i), room/frame.Length(len(claims)))
		}
	}
	widths := grow(plain, room)
	if sum(widths) <= room+frame.Tolerance {
		return widths
	}
	var fixed frame.Length
	for i, c := range claims {
		if least[i] = min(widths[i], leastOf(i)); c.isFixed {
			least[i] = c.base
			fixed += c.base
		}
	}
	// If even the longest words do not fit, the texts will say so themselves.
	if words := sum(least) - fixed; fixed+words > room && words > 0 {
		for i, c := range claims {
			if !c.isFixed {
				least[i] *= max(0, room-fixed) / words
			}
		}
	}
	narrow(widths, least, room)
	return widths
}

// narrowest returns the width of a child's longest word, or whatever else cannot be broken.
func narrowest(child *placed, room frame.Size) frame.Length {
	return child.measure(frame.Size{H: room.H}, tight).W
}

func (r *row) widths(room frame.Size) []frame.Length {
	if r.shared != nil {
		return r.shared.widths(room.W)[:len(r.flowing)]
	}
	claims := make([]widthClaim, len(r.flowing))
	for i, child := range r.flowing {
		claims[i] = claimWidth(child, room)
	}
	return shareWidths(claims, max(0, room.W-gaps(r.gap, len(claims))), func(i int) frame.Length { return narrowest(r.flowing[i], room) })
}

func (r *row) measure(room frame.Size, under pressure) frame.Size {
	size := frame.Size{W: gaps(r.gap, len(r.flowing))}
	if room.W == 0 {
		for _, child := range r.flowing {
			size.W += narrowest(child, room)
		}
		return size
	}
	var art frame.Length
	for i, width := range r.widths(room) {
		child := r.flowing[i]
		height := child.measureWithin(frame.Size{W: width, H: room.H}, true, under).H
		if child.isUnsizedArt() {
			art = max(art, height)
		} else {
			size.H = max(size.H, height)
		}
		if child.grow > 0 && !child.width.isSet {
			width = min(width, child.measure(room, loose).W)
		}
		size.W += width
	}
	if size.H == 0 {
		size.H = art
	}
	return size
}

func (r *row) draw(s surface, room frame.Rect) []frame.Item {
	widths := r.widths(room.Size())
	boxes := make([]frame.Rect, len(widths))
	for i, x := range positions(widths, r.gap, room.W, r.align) {
		child, box := r.flowing[i], frame.Rect{X: x, W: widths[i], H: room.H}
		if _, isText := child.node.(*textNode); child.height.isSet || r.valign < justified && !isText {
			if h := child.measureWithin(box.Size(), true, loose).H; child.height.isSet || h > 0 && h < room.H {
				box.Y, box.H = r.context.inherited.valign.offset(room.H-h), h
			}
		}
		boxes[i] = box
	}
	items := r.paint(s, room, boxes)
	if needs := sum(widths) + gaps(r.gap, len(widths)); needs > room.W+touching {
		items = append(items, r.overflow(s, room, "row", needs, room.W)...)
	}
	return items
}

// A wrapping is a row that starts a new line whenever it is full.
type wrapping struct{ flow }

// lines returns the rows that the children make in a room, as a column.
func (w *wrapping) lines(room frame.Size) *column {
	lines := &column{flow{context: w.context, gap: w.gap, align: unaligned}}
	var (
		line []*placed
		used frame.Length
	)
	end := func() {
		r := &row{flow: w.flow}
		r.all, r.flowing = line, line
		isOptional := !slices.ContainsFunc(line, func(child *placed) bool { return !child.isOptional })
		lines.flowing = append(lines.flowing, &placed{context: line[0].context, node: r, at: line[0].at, isOptional: isOptional})
		line, used = nil, 0
	}
	for _, child := range w.flowing {
		width := child.measure(frame.Size{W: room.W, H: unbounded}, loose).W
		if len(line) > 0 && used+width > room.W+frame.Tolerance {
			end()
		}
		line, used = append(line, child), used+width+w.gap
	}
	if len(line) > 0 {
		end()
	}
	lines.all = slices.Concat(slices.DeleteFunc(slices.Clone(w.all), func(child *placed) bool { return !child.hasBox }), lines.flowing)
	return lines
}

func (w *wrapping) measure(room frame.Size, under pressure) frame.Size {
	return w.lines(room).measure(room, under)
}

func (w *wrapping) draw(s surface, room frame.Rect) []frame.Item {
	return w.lines(room.Size()).draw(s, room)
}
