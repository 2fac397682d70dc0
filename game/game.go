// Package game is a game as it was written: decoded into types, with its
// expressions still unevaluated.
package game

import (
	"strings"

	"golang.org/x/text/language"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/seed"
)

// Version is the newest format that this program reads.
const Version = 1

// A Game is immutable once loaded.
type Game struct {
	// Name is the folder's or file's name.
	Name string
	// Lineage is where the game was found, and then each game that it extends.
	Lineage []Location
	// IsTable is set if the game is only a table of cards.
	IsTable bool
	// HasMarkup is set if a cell of a spreadsheet has formatting to print.
	HasMarkup bool
	// At is the game's own file.
	At diag.Span

	Title, Summary, Credits value.Value
	Lang                    language.Tag
	Seed                    seed.Seed
	Players                 Players
	// Model names a rule model.
	Model value.Value
	// Settings and Colors are maps.
	Settings, Colors value.Value
	// Overrides have been applied to Settings.
	Overrides []Override
	Symbols   value.Fields
	// Templates are decoded by layout, which knows their elements.
	Templates  value.Fields
	Tables     []*Table
	Components []*Component
	// Rules are decoded by the rules package.
	Rules    []value.Value
	Rulebook *Rulebook
	Theme    Theme

	Files *Files
}

// Players is how many people can play. It is zero if the game does not say.
type Players struct {
	Min, Max, Default int
	At                diag.Span
}

// A Rulebook names the game's Markdown file.
type Rulebook struct {
	File    value.Value
	Columns int
}

// A Theme styles the pages that the press sets itself: the guide and the rulebook.
type Theme struct {
	Color, Font, HeadingFont value.Value
	// Cover names the template that stands for the game.
	Cover value.Value
}

// Decode reads a game whose includes and parents have been merged in. It
// reports what is wrong and returns the rest, so that later stages can report too.
func Decode(name string, v value.Value, list *diag.List) *Game {
	r := value.NewReader(v, "the game", list)
	r.Accept("kitpress", "extends", "include") // The loader has dealt with these.
	g := &Game{
		Name: name, At: diag.Span{File: v.At.File},
		Title: r.Of(value.Text, "title"), Summary: r.Of(value.Text, "summary"),
		Credits:  decodeCredits(r.Get("credits"), list),
		Lang:     decodeLang(r.Of(value.Text, "lang"), list),
		Seed:     decodeSeed(r.Of(value.Text, "seed"), list),
		Players:  decodePlayers(r.Get("players"), list),
		Model:    r.Of(value.Text, "model"),
		Settings: r.Of(value.Map, "settings"), Colors: r.Of(value.Map, "colors"),
		Symbols:   r.Of(value.Map, "symbols").Map,
		Templates: r.Of(value.Map, "templates").Map,
		Rules:     r.Of(value.List, "rules").List,
		Rulebook:  decodeRulebook(r.Get("rulebook"), list),
		Theme:     decodeTheme(r.Get("theme"), list),
	}
	if g.Title.IsEmpty() {
		g.Title = value.Value{Text: name, Phrase: value.Verbatim}
	}
	if len(g.Symbols) > limit.Symbols {
		list.Errorf(g.Symbols[limit.Symbols].At, diag.Limit, "a game has at most %d symbols", limit.Symbols).
			WithHint("put the drawings in icons/, and write each as <name>")
	}
	checkNames(g.Settings.Map, "setting", list)
	checkNames(g.Colors.Map, "colour", list)
	g.decodeCollections(r)
	if r.Finish() && len(g.Components) == 0 && r.Get("components").IsEmpty() {
		list.Errorf(r.KeyAt("components"), diag.MissingKey, "the game has no components").
			WithHint("list what is in the box under components:, or start from `kitpress new`")
	}
	return g
}

func (g *Game) decodeCollections(r *value.Reader) {
	tables := r.Of(value.Map, "tables").Map
	for _, field := range tables {
		reader := value.NewReader(field.Value, "a table", r.List)
		g.Tables = append(g.Tables, decodeTable(field, reader))
		reader.Finish()
	}
	for _, field := range r.Of(value.Map, "components").Map {
		i := tables.Index(field.Name)
		switch {
		case i >= 0:
			r.List.Errorf(field.At, diag.DuplicateID, "%q is both a table and a component", field.Name).
				WithNote(tables[i].At, "the table is")
		case field.Name == "rulebook" && g.Rulebook != nil, strings.ContainsAny(field.Name, "/,"), field.Name == "":
			r.List.Errorf(field.At, diag.BadValue, "a component cannot be named %q", field.Name).
				WithHint("choose a name such as action-cards")
		default:
			g.Components = append(g.Components, decodeComponent(field, r.List))
		}
	}
}

// decodeCredits takes a text, or a list of lines.
func decodeCredits(v value.Value, list *diag.List) value.Value {
	var lines []string
	for _, line := range v.Items() {
		if list.Check(line.Expect(value.Text, "a credit"), v.At, diag.WrongType) {
			lines = append(lines, line.Text)
		}
	}
	return value.Value{Text: strings.TrimSpace(strings.Join(lines, "\n")), At: v.At}
}

func decodeLang(v value.Value, list *diag.List) language.Tag {
	if v.IsEmpty() {
		return language.English
	}
	tag, err := language.Parse(v.Text)
	if err != nil {
		list.Errorf(v.At, diag.BadValue, "%s is not a language code", v.Describe()).
			WithHint("write a code such as en, fr or pt-BR")
		return language.English
	}
	return tag
}

func decodeSeed(v value.Value, list *diag.List) seed.Seed {
	if v.IsEmpty() {
		return 1
	}
	s, err := seed.Parse(v.Text)
	list.Check(err, v.At, diag.BadValue)
	return s
}

func decodePlayers(v value.Value, list *diag.List) Players {
	if !v.Exists() {
		return Players{}
	}
	if _, isNumber := v.AsNumber(); !isNumber && v.Kind != value.Map {
		list.Errorf(v.At, diag.BadValue, "players cannot be %s", v.Describe()).
			WithHint("write players: {min: 2, max: 4}")
		return Players{At: v.At, Min: 1, Max: 1, Default: 1}
	}
	if v.Kind == value.Text {
		v = value.OfMap(value.Fields{{Name: "min", Value: v}, {Name: "max", Value: v}}).Placed(v.At)
	}
	r := value.NewReader(v, "players", list)
	for _, field := range v.Map {
		if n, _ := field.Value.AsNumber(); n > limit.Players {
			list.Errorf(field.Value.At, diag.Limit, "a game seats at most %d players", limit.Players)
			return Players{At: v.At, Min: 1, Max: 1, Default: 1}
		}
	}
	p := Players{At: v.At, Min: r.Int("min", 1, 1, limit.Players)}
	if !r.Has("max") {
		list.Errorf(v.At, diag.MissingKey, `players needs "max"`).WithHint("write players: {min: 2, max: 4}")
	}
	p.Max = r.Int("max", p.Min, p.Min, limit.Players)
	p.Default = r.Int("default", p.Max, p.Min, p.Max)
	r.Finish()
	return p
}

func decodeRulebook(v value.Value, list *diag.List) *Rulebook {
	if v.IsEmpty() {
		return nil
	}
	r := value.NewReader(Longhand(v, "file"), "rulebook", list)
	book := &Rulebook{File: r.Of(value.Text, "file"), Columns: r.Int("columns", 1, 1, 3)}
	r.Finish()
	if book.File.IsEmpty() {
		list.Errorf(v.At, diag.MissingKey, `rulebook needs "file"`)
		return nil
	}
	return book
}

func decodeTheme(v value.Value, list *diag.List) Theme {
	r := value.NewReader(v, "theme", list)
	defer r.Finish()
	return Theme{
		Color: r.Of(value.Text, "color"), Cover: r.Of(value.Text, "cover"),
		Font: r.Of(value.Text, "font"), HeadingFont: r.Of(value.Text, "heading-font"),
	}
}

// Longhand returns a map as it is, and anything else as the map {key: v}.
func Longhand(v value.Value, key string) value.Value {
	if v.Kind == value.Map || v.Kind == value.Text && v.IsEmpty() {
		return v
	}
	return value.OfMap(value.Fields{{Name: key, At: v.At, Value: v}}).Placed(v.At)
}

// checkNames refuses a hyphen, which an expression would read as a minus.
func checkNames(fields value.Fields, what string, list *diag.List) {
	for _, field := range fields {
		if strings.Contains(field.Name, "-") {
			list.Errorf(field.At, diag.BadName, "the %s %q has a hyphen, which expressions read as a minus",
				what, field.Name).WithHint("name it %s", strings.ReplaceAll(field.Name, "-", "_"))
		}
		checkNames(field.Value.Map, what, list)
	}
}
