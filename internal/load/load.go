// Package load reads a game from its files: YAML, includes, the games that it
// extends and its tables of data.
package load

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/game"
	"kitpress/internal/value"
)

// Options say where else to look, and what the command line changes.
type Options struct {
	// Bundled holds a folder per bundled game, and Press the press's own files.
	Bundled, Press fs.FS
	// Root, if set, is a larger folder that games inside it may read from.
	Root string
	// Set holds overrides such as salary.blue=600.
	Set []string
	// Table says how to read a GAME that is a table; its File is ignored.
	Table game.Data
}

type loader struct {
	Options
	list  *diag.List
	files *game.Files
	// lineage is the game, followed by those that it extends.
	lineage []game.Location
	// origins tells which folder each YAML file came from.
	origins map[*diag.File]*game.Folder
	// included holds the files that the game being read has included.
	included map[game.File]bool
	// gameIsTable is set when GAME is a table of cards.
	gameIsTable bool
	// nodes counts the values in the game's YAML files.
	nodes int
}

// Game loads a game. It returns nil if it cannot be read at all; after lesser
// faults it returns what is sound, so that later stages can report theirs too.
// The files are returned either way, since a preview watches them.
func Game(location game.Location, o Options, list *diag.List) (*game.Game, *game.Files) {
	l := &loader{Options: o, list: list, files: &game.Files{}, origins: map[*diag.File]*game.Folder{}}
	document, ok := l.withParents(location, diag.Span{}, nil)
	if !ok {
		return nil, l.files
	}
	l.files.Folders = append(l.files.Folders, &game.Folder{FS: o.Press, Dir: ".", Label: "kitpress"})
	g := game.Decode(location.Name, document, list)
	g.Files, g.Lineage, g.IsTable = l.files, l.lineage, l.gameIsTable
	for _, override := range o.Set {
		g.Settings = set(g.Settings, override, list)
	}
	if !l.readData(g) {
		return nil, l.files
	}
	return g, l.files
}

// withParents returns a game's document laid over those that it extends.
// Children are the games that led here, the last of which named this one at a place.
func (l *loader) withParents(location game.Location, at diag.Span, children []game.Location) (value.Value, bool) {
	folder, err := l.open(location)
	if !l.list.Check(err, at, "unreadable-file") {
		return value.Value{}, false
	}
	l.files.Folders = append(l.files.Folders, folder)
	l.lineage = append(l.lineage, location)
	l.included = map[game.File]bool{}
	document, ok := l.gameOrTable(folder, location.File, at, len(children) == 0)
	ok = ok && l.list.Check(checkKeys(document), at, diag.Limit)
	extends := document.Map.Get("extends")
	if !ok || extends.IsEmpty() {
		return document, ok
	}
	children = append(children, location)
	parentLocation, err := l.parentOf(extends, children)
	if !l.list.Check(err, extends.At, "missing-file") {
		return document, false
	}
	parent, ok := l.withParents(parentLocation, extends.At, children)
	if !ok {
		return document, false
	}
	document = game.Merge(parent, document, l.list)
	return document, l.list.Check(checkKeys(document), at, diag.Limit)
}

func (l *loader) parentOf(extends value.Value, children []game.Location) (game.Location, error) {
	if err := extends.Expect(value.Text, "extends"); err != nil {
		return game.Location{}, err
	}
	parent, err := locate(children[len(children)-1].Dir, strings.ReplaceAll(extends.Text, `\`, "/"), l.Bundled)
	if err != nil {
		return parent, err
	}
	if !isYAML(parent.File) {
		return parent, notAGame(extends.At, parent.File)
	}
	if len(children) > game.MaxChain {
		return parent, diag.Errorf(extends.At, "limit", "games extend each other more than %d deep", game.MaxChain)
	}
	if i := slices.IndexFunc(children, func(child game.Location) bool { return identity(child) == identity(parent) }); i >= 0 {
		var names []string
		for _, child := range children[i:] {
			names = append(names, child.Name)
		}
		return parent, diag.Errorf(extends.At, "cycle", "the games extend each other in a circle: %s → %s", strings.Join(names, " → "), parent.Name)
	}
	return parent, nil
}

// notAGame refuses to extend any other file, which would open its folder to the game.
func notAGame(at diag.Span, name string) error {
	return diag.Errorf(at, "bad-value", "%s is not a game, so it cannot be extended", name).
		WithHint("name a game's folder or YAML file; a table of cards goes under data")
}

// readYAML reads a YAML file of a folder, which was named at a place.
func (l *loader) readYAML(file game.File, at diag.Span) (value.Value, bool) {
	data, err := file.Read(game.MaxTextSize)
	if !l.list.Check(err, at, "unreadable-file") {
		return value.Value{}, false
	}
	document, ok := ParseYAML(file.Name(), data, l.list)
	l.origins[document.At.File] = file.Folder
	return document, ok
}

// prepare checks a game file's version, spells out its shorthands and brings in
// what it includes. Chain holds the files that are being included.
func (l *loader) prepare(document value.Value, chain []game.File) (value.Value, bool) {
	if document.IsEmpty() {
		document.Kind = value.Map
	}
	if !l.list.Check(document.Expect(value.Map, "a game file"), document.At, "type") || !l.checkVersion(document.Map.Get("kitpress")) {
		return document, false
	}
	if l.nodes += document.Bulk().Nodes; l.nodes > MaxNodes {
		l.list.Errorf(document.At, diag.Limit, "with this file the game has more than %d values", MaxNodes)
		return document, false
	}
	whole, ok := value.OfMap(nil).Placed(document.At), true
	if !l.list.Check(checkKeys(document), document.At, diag.Limit) {
		return document, false
	}
	var own value.Fields
	for _, field := range document.Map {
		if field.Name != "include" {
			own = append(own, spellOut(field))
			continue
		}
		// What is included stands where include does, among the file's own keys.
		whole, own = l.join(whole, value.OfMap(own), ""), nil
		for _, name := range field.Value.Items() {
			part, isRead := l.include(name, chain)
			if whole, ok = l.join(whole, part, ""), ok && isRead; l.list.Has(diag.Limit) {
				return whole, false
			}
		}
	}
	return l.join(whole, value.OfMap(own), ""), ok
}

func (l *loader) checkVersion(v value.Value) bool {
	version, err := strconv.Atoi(v.Text)
	switch {
	case !v.Exists():
	case err != nil || version < 1:
		l.list.Errorf(v.At, "version", "%s is not a format version", v.Describe()).WithHint("write kitpress: %d", game.Version)
	case version > game.Version:
		l.list.Errorf(v.At, "version", "this game is in format %d, and this kitpress reads up to format %d", version, game.Version).
			WithHint("install a newer kitpress")
		return false
	}
	return true
}

// spellOut turns a table or component that is given as a list into {items: list},
// and one given as a file name into {data: name}, so that all merge alike.
func spellOut(field value.Field) value.Field {
	if field.Name != "tables" && field.Name != "components" {
		return field
	}
	field.Value.Map = slices.Clone(field.Value.Map)
	for i, table := range field.Value.Map {
		key := "data"
		if table.Value.Kind == value.List {
			key = "items"
		}
		field.Value.Map[i].Value = game.Longhand(table.Value, key)
	}
	return field
}

func (l *loader) include(name value.Value, chain []game.File) (value.Value, bool) {
	nothing := value.OfMap(nil)
	if !l.list.Check(name.Expect(value.Text, "a file to include"), name.At, "type") {
		return nothing, false
	}
	file, err := l.files.FindFrom(chain[0].Folder, name.Text)
	switch {
	case err != nil:
	case slices.Contains(chain, file):
		err = diag.Errorf(name.At, "cycle", "%s includes itself", file.Name())
	case l.included[file]:
		return nothing, true
	case len(l.included) == MaxIncludes:
		err = diag.Errorf(name.At, diag.Limit, "a game includes at most %d files", MaxIncludes)
	case len(chain) > game.MaxChain:
		err = diag.Errorf(name.At, "limit", "files include each other more than %d deep", game.MaxChain)
	}
	if !l.list.Check(err, name.At, "missing-file") {
		return nothing, false
	}
	l.included[file] = true
	document, ok := l.readYAML(file, name.At)
	if ok {
		document, ok = l.prepare(document, append(slices.Clip(chain), file))
	}
	if !ok {
		return nothing, false
	}
	document.Map = document.Map.Without("kitpress")
	return document, true
}

// join puts two parts of one game together. Unlike an extension, neither part
// may change what the other says.
func (l *loader) join(a, b value.Value, key string) value.Value {
	switch {
	case a.Kind == value.List && b.Kind == value.List && (key == "items" || key == "rules"):
		a.List = slices.Concat(a.List, b.List)
	case a.Kind == value.Map && b.Kind == value.Map:
		positions := a.Map.Positions()
		a.Map = slices.Clone(a.Map)
		for _, field := range b.Map {
			if i, ok := positions[field.Name]; ok {
				a.Map[i].Value = l.join(a.Map[i].Value, field.Value, field.Name)
			} else {
				a.Map = append(a.Map, field)
			}
		}
	default:
		l.list.Errorf(b.At, "duplicate-key", "%q is given twice", key).WithNote(a.At, "it is first given")
	}
	return a
}
