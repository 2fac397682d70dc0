package locale

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"kitpress/game"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// Folder is where a game keeps its catalogues.
const Folder = "locales"

// A catalogueFile is a catalogue's file, not yet read.
type catalogueFile struct {
	game.File
	lang    language.Tag
	isPress bool
}

// catalogueFiles lists the game's catalogues, those of the games that it extends, and the press's.
func catalogueFiles(files *game.Files) []catalogueFile {
	var all []catalogueFile
	for _, file := range files.In(Folder, ".po") {
		if lang, ok := ParseLanguage(strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path))); ok {
			all = append(all, catalogueFile{file, lang, file.Folder == files.Folders[len(files.Folders)-1]})
		}
	}
	return all
}

// Languages lists a game's own language, and then those that it has a catalogue for.
func Languages(g *game.Game) []string {
	var others []string
	for _, file := range catalogueFiles(g.Files) {
		if !file.isPress && file.lang != g.Lang {
			others = append(others, file.lang.String())
		}
	}
	slices.Sort(others)
	return slices.Insert(slices.Compact(others), 0, g.Lang.String())
}

// catalogueFilesFor lists the catalogues that serve a language, the first to be asked first.
func catalogueFilesFor(files *game.Files, lang language.Tag) []catalogueFile {
	langs := fallbackLanguages(lang)
	isForeign := func(file catalogueFile) bool { return !slices.Contains(langs, file.lang) }
	all := slices.DeleteFunc(catalogueFiles(files), isForeign)
	rank := func(file catalogueFile) int {
		return slices.Index(files.Folders, file.Folder)*len(langs) + slices.Index(langs, file.lang)
	}
	slices.SortStableFunc(all, func(a, b catalogueFile) int { return rank(a) - rank(b) })
	return all
}

// read returns nil after a fault.
func (s catalogueFile) read(list *diag.List) *Catalogue {
	name := s.Name()
	if s.isPress {
		name = diag.BuiltInPrefix + s.Path
	}
	data, err := s.Read(limit.TextFileBytes)
	if !list.Check(err, diag.Span{}, diag.UnreadableFile) {
		return nil
	}
	return Parse(name, data, list)
}
