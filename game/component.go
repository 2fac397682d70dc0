package game

import (
	"slices"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// A Table says how rows are made: from a source, then Items, For and Fields.
type Table struct {
	ID string
	At diag.Span

	// At most one of Data, From and Generate is the source; Where filters it.
	Data                  *Data
	From, Generate, Where value.Value

	Items       value.Value
	For, Fields value.Fields
	// Count is the default number of copies.
	Count value.Value
	// Broken is set if the rows cannot be made, for a reason already reported.
	Broken bool
}

// HasSource reports whether the table has rows before its Items.
func (t *Table) HasSource() bool { return t.Data != nil || t.From.Exists() || t.Generate.Exists() }

// Data is a file of rows, and how to read it.
type Data struct {
	File                                           value.Value
	Sheet, Range, Encoding, Delimiter, Count, Path string
	NoHeader                                       bool

	// Rows, each a map, and the header that counts their copies are set by load.
	Rows        []value.Value
	CountColumn string
	// OtherSheet is the sheet that load read, unless it would have done so without Sheet.
	OtherSheet string
}

// Kind says how a component is printed and cut.
type Kind string

// The kinds.
const (
	Cards    Kind = "cards"
	Tiles    Kind = "tiles"
	Tokens   Kind = "tokens"
	Standees Kind = "standees"
	Money    Kind = "money"
	Board    Kind = "board"
	Sheet    Kind = "sheet"
	Box      Kind = "box"
)

// A Component is a table whose rows are printed, as pieces.
type Component struct {
	*Table
	Title value.Value
	Kind  Kind
	// Template and Back name templates, and Size replaces their size. Each is
	// evaluated for every piece.
	Template, Back, Size value.Value
	Shuffle              bool
	// IsTwoSided is set if players need what is on the backs, which then always print.
	IsTwoSided bool
	// Holds names the decks of a box, and is nil for all of them. Thickness is
	// that of one card, and Side names the template of the box's narrow panels.
	Holds           []value.Value
	Thickness, Side value.Value
}

const (
	itemHint     = "write each item as its fields: - {title: Ferry, cost: 2}"
	templateHint = "define it under templates, and give its name here"
)

func decodeTable(field value.Field, r *value.Reader) *Table {
	t := &Table{ID: field.Name, At: field.At}
	before := r.List.Len()
	t.Data = decodeData(r.Get("data"), r.List)
	t.From, t.Generate, t.Where = r.Of(value.Text, "from"), r.Of(value.Map, "generate"), r.Of(value.Text, "where")
	t.Items, t.Fields = r.Shaped(value.List, "items", itemHint), r.Of(value.Map, "fields").Map
	t.For = r.Shaped(value.Map, "for", "name what varies, as in for: {rank: [A, K], seat: 4}").Map
	t.Items.List = slices.Clone(t.Items.List)
	t.Count = r.Of(value.Text, "count")

	var sources []string
	for _, key := range []string{"data", "from", "generate"} {
		if !r.Has(key) {
			continue
		}
		sources = append(sources, key)
		if r.Get(key).IsEmpty() {
			r.List.Errorf(r.KeyAt(key), diag.MissingValue, "%s has nothing under it", key)
		}
	}
	if len(sources) > 1 {
		r.List.Errorf(r.KeyAt(sources[1]), diag.Conflict, "%s has two sources, %s and %s",
			t.ID, sources[0], sources[1]).
			WithNote(r.KeyAt(sources[0]), "the first is").
			WithHint("keep one; an extension drops its parent's with %s: {remove: true}", sources[0])
	}
	if t.Where.Exists() && len(sources) == 0 {
		r.List.Errorf(r.KeyAt("where"), diag.Conflict, "where has no data, from or generate to choose from").
			WithHint("to leave pieces out, give them a count of 0: count: \"${cost > 1 ? 1 : 0}\"")
	}
	rows := make([]value.Fields, len(t.Items.List))
	for i, item := range t.Items.List {
		if err := item.Expect(value.Map, "an item"); err != nil {
			r.List.Add(diag.From(err, item.At, diag.WrongType).WithHint(itemHint))
		}
		// A typo here would drop a piece.
		_, err := item.Map.Get("remove").AsTruth().Bool()
		r.List.Check(err, item.At, diag.WrongType)
		// Anchors may share a row with another table.
		rows[i] = slices.Clone(item.Map)
		t.Items.List[i].Map = rows[i]
	}
	value.MarkTruths(rows)
	t.Broken = r.List.Len() > before
	return t
}

func decodeData(v value.Value, list *diag.List) *Data {
	if v.IsEmpty() {
		return nil
	}
	before := list.Len()
	r := value.NewReader(Longhand(v, "file"), "data", list)
	d := &Data{
		File:  r.Shaped(value.Text, "file", "name one file; each other file needs a component of its own"),
		Sheet: r.Text("sheet"), Range: r.Text("range"), Encoding: r.Text("encoding"),
		Delimiter: r.Text("delimiter"), Count: r.Text("count"), Path: r.Text("path"),
		NoHeader: !r.Bool("header", true),
	}
	r.Finish()
	if list.Len() == before && d.File.IsEmpty() {
		list.Errorf(v.At, diag.MissingKey, `data needs "file"`)
	}
	return d
}

func decodeComponent(field value.Field, list *diag.List) *Component {
	if field.Value.Kind == value.Text && field.Value.IsEmpty() {
		list.Errorf(field.At, diag.MissingValue, "the component %q has nothing under it", field.Name).
			WithHint("indent its keys under the name")
	}
	r := value.NewReader(field.Value, "a component", list)
	defer r.Finish()
	c := &Component{
		Table:    decodeTable(field, r),
		Title:    r.Of(value.Text, "title"),
		Kind:     Kind(r.Choice("kind", "cards", "tiles", "tokens", "standees", "money", "board", "sheet", "box")),
		Template: r.Shaped(value.Text, "template", templateHint), Back: r.Shaped(value.Text, "back", templateHint),
		Size:    r.Shaped(value.Text, "size", "write a size such as poker or 63x88mm"),
		Shuffle: r.Bool("shuffle", false), IsTwoSided: r.Bool("two-sided", false),
		Holds: r.Get("holds").Items(), Thickness: r.Of(value.Text, "thickness"), Side: r.Of(value.Text, "side"),
	}
	for _, key := range []string{"holds", "thickness", "side"} {
		if r.Has(key) && c.Kind != Box {
			list.Errorf(r.KeyAt(key), diag.Conflict, "%s is only for kind: box", key)
		}
	}
	if c.IsTwoSided && c.Back.IsEmpty() {
		list.Errorf(r.KeyAt("two-sided"), diag.MissingKey, `two-sided needs "back"`).
			WithHint("name the back's template, or write two-sided: false")
	}
	if r.Has("size") && c.Kind == Box {
		list.Errorf(r.KeyAt("size"), diag.Conflict, "a box takes its size from what it holds")
	}
	return c
}
