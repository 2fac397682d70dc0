package kit

import (
	"cmp"
	"strconv"
	"strings"

	"kitpress/game"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/slug"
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
	n := &namer{table: t, reserved: map[string]bool{}, repeats: map[string]int{}}
	n.given = make(map[string]*Piece, len(drafts))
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
		t.kit.list.Warningf(cell.At, diag.DuplicateID, "the id %q is used twice; both rows are kept", wanted).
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
		cell.Text = cmp.Or(d.origin.number, d.origin.ID)
	case isTyped:
		cell.Text = wanted
	default:
		cell.Text = cmp.Or(p.number, p.ID)
	}
	cell.Phrase = value.Verbatim
}

// wanted returns a piece's id before any clash, and whether the author gave it.
func (n *namer) wanted(p *Piece, d draft) (string, bool) {
	if id, suffix := n.read(p, d, "id"); id != "" {
		return id + suffix, true
	}
	if d.id != "" {
		if d.origin != nil && d.origin.number != "" {
			p.number = d.origin.number + strings.TrimPrefix(d.id, d.origin.ID) + d.suffix
		}
		return d.id + d.suffix, false
	}
	title, suffix := n.read(p, d, "title")
	if slug := slug.Of(title); slug != "" {
		return slug + suffix, false
	}
	number := cmp.Or(d.fallbackID, strconv.Itoa(d.source+1)) + d.suffix
	// Numbers shift when a row is added, so a name is the better id.
	for _, key := range game.TitleKeys {
		if name, suffix := n.read(p, d, key); d.fallbackID == "" && game.IDOfName(name) != "" {
			p.number = number
			return game.IDOfName(name) + suffix, false
		}
	}
	return number, false
}

// read returns a field and the suffix that an id made of it takes. What an
// expression computes already differs by "for", and takes none.
func (n *namer) read(p *Piece, d draft, name string) (text, suffix string) {
	column, ok := n.table.columns[name]
	if !ok || name != "id" && n.table.isHidden(column) {
		return "", ""
	}
	if _, isComputed := p.expression(column); !isComputed {
		suffix = d.suffix
	}
	v, _ := p.field(column) // A fault is reported, and leaves the field empty.
	return v.Text, suffix
}

// addNumbers lets the pieces that go by their names be found by their numbers too.
func (n *namer) addNumbers() {
	for i, p := range n.table.Pieces {
		if p.number != "" && n.given[p.number] == nil {
			n.table.rows.ByID[p.number] = i
		}
	}
}
