package kit

import (
	"cmp"
	"strconv"

	"kitpress/internal/value"
)

// A namer gives each piece of a table an id of its own.
type namer struct {
	table *Table
	given map[string]*Piece
	// reserved ids were typed by the author, so no derived id may take them.
	reserved map[string]bool
	repeats  map[string]int
}

func newNamer(t *Table, drafts []draft) *namer {
	n := &namer{table: t, given: make(map[string]*Piece, len(drafts)), reserved: map[string]bool{}, repeats: map[string]int{}}
	for _, d := range drafts {
		if id, _ := d.fields.Find("id"); id.Text != "" {
			n.reserved[id.Text+d.suffix] = true
		}
	}
	return n
}

func (n *namer) name(p *Piece, d draft) {
	t := n.table
	cell := &p.row[t.columns["id"]].Value
	wanted, isTyped := n.wanted(p, d)
	if first := n.given[wanted]; first != nil && isTyped {
		t.kit.list.Warningf(cell.At, "duplicate-id", "the id %q is used twice; both rows are kept", wanted).
			WithNote(first.row[t.columns["id"]].Value.At, "it is first used").WithHint("give each row an id of its own")
	}
	p.ID = wanted
	for n.given[p.ID] != nil || n.reserved[p.ID] && (p.ID != wanted || !isTyped) {
		n.repeats[wanted]++
		p.ID = wanted + "-" + strconv.Itoa(n.repeats[wanted]+1)
	}
	n.given[p.ID] = p
	// A repeated id still prints as it was typed.
	switch {
	case d.isSampled:
		cell.Text = d.origin.ID
	case isTyped:
		cell.Text = wanted
	default:
		cell.Text = p.ID
	}
	cell.Phrase = value.Verbatim
}

// wanted returns a piece's id before any clash, and whether the author gave it.
// What an expression computes already differs by "for", and takes no suffix.
func (n *namer) wanted(p *Piece, d draft) (string, bool) {
	read := func(name string) (text, suffix string) {
		column, ok := n.table.columns[name]
		if !ok {
			return "", ""
		}
		if _, isComputed := p.expression(column); !isComputed {
			suffix = d.suffix
		}
		v, _ := p.field(column) // A fault is reported, and leaves the field empty.
		return v.Text, suffix
	}
	if id, suffix := read("id"); id != "" {
		return id + suffix, true
	}
	if d.id != "" {
		return d.id + d.suffix, false
	}
	title, suffix := read("title")
	if slug := value.Slug(title); slug != "" {
		return slug + suffix, false
	}
	return cmp.Or(d.fallbackID, strconv.Itoa(d.source+1)) + d.suffix, false
}
