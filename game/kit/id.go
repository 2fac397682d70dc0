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

// An idAssigner gives each piece of a table an id of its own.
type idAssigner struct {
	table *Table
	given map[string]*Piece
	// reserved ids were typed by the author, so no derived id may take them.
	reserved map[string]bool
	repeats  map[string]int
}

func newIDAssigner(t *Table, rows []sourceRow) *idAssigner {
	n := &idAssigner{table: t, reserved: map[string]bool{}, repeats: map[string]int{}}
	n.given = make(map[string]*Piece, len(rows))
	for _, row := range rows {
		if id, _ := row.fields.Find("id"); id.Text != "" {
			n.reserved[id.Text+row.suffix] = true
		}
	}
	return n
}

func (n *idAssigner) name(p *Piece, row sourceRow) {
	t := n.table
	cell := &p.row[t.columns["id"]].Value
	wanted, isTyped := n.wanted(p, row)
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
	case row.isSampled:
		cell.Text = cmp.Or(row.origin.number, row.origin.ID)
	case isTyped:
		cell.Text = wanted
	default:
		cell.Text = cmp.Or(p.number, p.ID)
	}
	cell.Phrase = value.Verbatim
}

// wanted returns a piece's id before any clash, and whether the author gave it.
func (n *idAssigner) wanted(p *Piece, row sourceRow) (string, bool) {
	if id, suffix := n.read(p, row, "id"); id != "" {
		return id + suffix, true
	}
	if row.id != "" {
		if row.origin != nil && row.origin.number != "" {
			p.number = row.origin.number + strings.TrimPrefix(row.id, row.origin.ID) + row.suffix
		}
		return row.id + row.suffix, false
	}
	title, suffix := n.read(p, row, "title")
	if slug := slug.Of(title); slug != "" {
		return slug + suffix, false
	}
	number := cmp.Or(row.fallbackID, strconv.Itoa(row.source+1)) + row.suffix
	// Numbers shift when a row is added, so a name is the better id.
	for _, key := range game.TitleKeys {
		if name, suffix := n.read(p, row, key); row.fallbackID == "" && game.IDOfName(name) != "" {
			p.number = number
			return game.IDOfName(name) + suffix, false
		}
	}
	return number, false
}

// read returns a field and the suffix that an id made of it takes. What an
// expression computes already differs by "for", and takes none.
func (n *idAssigner) read(p *Piece, row sourceRow, name string) (text, suffix string) {
	column, ok := n.table.columns[name]
	if !ok || name != "id" && n.table.isHidden(column) {
		return "", ""
	}
	if _, isComputed := p.expression(column); !isComputed {
		suffix = row.suffix
	}
	v, _ := p.field(column) // A fault is reported, and leaves the field empty.
	return v.Text, suffix
}

// addNumbers lets the pieces that go by their names be found by their numbers too.
func (n *idAssigner) addNumbers() {
	for i, p := range n.table.Pieces {
		if p.number != "" && n.given[p.number] == nil {
			n.table.rows.ByID[p.number] = i
		}
	}
}
