package load

import (
	"path"
	"reflect"
	"slices"
	"strings"

	"kitpress/game"
	"kitpress/game/table"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

// gameKeys tell a game from a YAML file of cards.
var gameKeys = []string{"kitpress", "extends", "include", "components", "templates"}

func isYAML(name string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(name)))
}

// gameOrTable reads a game file. The file that the user named may be a table
// instead, and then stands for a game with one deck of cards.
func (l *loader) gameOrTable(folder *game.Folder, name string, at diag.Span, mayBeTable bool) (value.Value, bool) {
	file, err := l.files.FindFrom(folder, name)
	if err != nil {
		// The user's own shell has found it, so its case is right for this system.
		file = game.File{Path: name, Folder: folder}
	}
	if mayBeTable && !isYAML(name) {
		return l.tableAsGame(file), true
	}
	document, ok := l.readYAML(file, at)
	if !ok {
		return document, false
	}
	isGame := slices.Contains(game.FileNames, name) || slices.ContainsFunc(gameKeys, document.Map.Has)
	switch {
	case !isGame && !mayBeTable:
		return document, l.list.Check(notAGame(at, name), at, "")
	case !isGame && !document.IsEmpty():
		return l.tableAsGame(file), true
	}
	if mayBeTable && !reflect.ValueOf(l.Table).IsZero() {
		l.list.Errorf(diag.Span{}, diag.Usage, "the flags for reading a table apply only when GAME is a table").
			WithHint("in a game, put them under data:")
	}
	return l.prepare(document, []game.File{file})
}

func (l *loader) tableAsGame(file game.File) value.Value {
	at := diag.NewFile(file.Name(), "").At(0, 0)
	document := value.Value{Text: file.Path, At: at}
	for _, key := range []string{"data", "cards", "components"} {
		document = value.OfMap(value.Fields{{Name: key, At: at, Value: document}}).Placed(at)
	}
	l.origins[at.File], l.gameIsTable = file.Folder, true
	return document
}

// readData fills in the rows of every table and component that has a data file.
// It returns false if they are too many.
func (l *loader) readData(g *game.Game) bool {
	var tally value.TableTotals
	tables := slices.Clone(g.Tables)
	for _, component := range g.Components {
		tables = append(tables, component.Table)
	}
	for _, t := range tables {
		if t.Data == nil || t.Broken {
			continue
		}
		if l.gameIsTable {
			l.Table.File = t.Data.File
			*t.Data = l.Table
		}
		read := l.readTable(t.Data, tally.Cells())
		if l.list.Has(diag.Limit) {
			return false
		}
		if read == nil {
			t.Broken = true
			continue
		}
		t.Data.Rows, t.Data.CountColumn, t.Data.OtherSheet = read.Rows, read.CountColumn, read.OtherSheet
		g.HasMarkup = g.HasMarkup || read.HasMarkup
		cells := 0
		for _, row := range read.Rows {
			cells += row.Size().Nodes - 1
		}
		if !l.list.Check(tally.Add(t.ID, t.At, len(read.Rows), cells), t.At, diag.Limit) {
			return false
		}
	}
	return true
}

func (l *loader) readTable(d *game.Data, otherCells int) *table.Table {
	file, err := l.files.FindFrom(l.origins[d.File.At.File], d.File.Text)
	if !l.list.Check(err, d.File.At, diag.MissingFile) {
		return nil
	}
	options := table.Options{
		Sheet: d.Sheet, Range: d.Range, Encoding: d.Encoding, Delimiter: d.Delimiter, Path: d.Path, Count: d.Count,
		NoHeader: d.NoHeader, AsFlags: l.gameIsTable, OtherCells: otherCells, At: d.File.At,
	}
	if isYAML(file.Path) {
		document, ok := l.readYAML(file, d.File.At)
		if !ok {
			return nil
		}
		return table.FromValue(document, options, l.list)
	}
	data, ok := l.read(file, d.File.At)
	if !ok {
		return nil
	}
	return table.Read(file.Name(), data, options, l.list)
}
