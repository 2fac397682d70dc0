package locale

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"kitpress/game"
	"kitpress/internal/diag"
)

// An Update is a game's own catalogue, brought into line with its texts.
type Update struct {
	// Path is the catalogue's, in the game's folder.
	Path string
	Data []byte
	// IsNew is set if no catalogue was found there.
	IsNew bool
	// Counts are for the whole edition, with what the game inherits.
	Counts
	Obsolete int
}

// An updater makes a new catalogue out of an old one.
type updater struct {
	// Translator has the catalogues that stand behind the game's own.
	*Translator
	rule *pluralRule
	old  *Catalogue
	// current holds the old entries whose texts are still in the game, by key.
	current  map[key]*Entry
	obsolete *obsoleteEntries
}

// Update merges the texts into the game's own catalogue for a language, which
// need not exist. A bundled game's is a copy, to be revised in a game that
// extends it. It returns nil if any catalogue cannot be read.
func (x *Extractor) Update(g *game.Game, lang language.Tag, syntax Syntax, list *diag.List) *Update {
	u := &updater{Translator: newTranslator(g, lang, syntax), old: &Catalogue{}, obsolete: newObsoleteEntries()}
	own := catalogueFile{lang: lang}
	own.File = game.File{Path: Folder + "/" + lang.String() + ".po", Folder: g.Files.Folders[0]}
	for _, file := range catalogueFilesFor(g.Files, lang) {
		switch c := file.read(list); {
		case c == nil:
			return nil
		case file.Folder == own.Folder && file.Folder.OnDisk && file.lang == lang && u.old.At.File == nil:
			own, u.old = file, c
		default:
			u.layers = append(u.layers, newLayer(c, file, syntax, list))
		}
	}
	texts := x.sorted(u.relative)
	update := &Update{Path: own.Path, Data: u.merge(texts).Marshal(), IsNew: u.old.At.File == nil}

	// Reading it back gives its faults the lines that they will have.
	written := Parse(own.Name(), update.Data, list)
	if written == nil {
		return nil
	}
	u.layers = slices.Insert(u.layers, 0, newLayer(written, own, syntax, list))
	for _, t := range texts {
		u.count(t.key, &update.Counts)
	}
	for _, e := range written.Entries {
		update.Obsolete += oneIf(e.IsObsolete)
	}
	return update
}

// isCopy reports whether the catalogue is to start as a copy of a bundled game's.
func (u *updater) isCopy() bool { return !u.game.Files.Folders[0].OnDisk }

func (u *updater) count(k key, counts *Counts) {
	found, ok := u.layers.find(k)
	switch {
	case !u.needs(k) || u.syntax.contentOf(k.source, k.plural) != wordy:
	case !ok || !found.isComplete():
		counts.count(u.layers.pending(k))
	case !found.layer.isPress:
		counts.Translated++
	}
}

func (u *updater) merge(texts []*text) *Catalogue {
	merged := &Catalogue{Header: u.old.Header, Trailer: u.old.Trailer}
	u.fillHeader(merged)
	u.rule = merged.rule(u.lang, new(diag.List)) // A fault is reported from the new file.
	keys := keysOf(texts)
	u.partition(keys)
	for i, t := range texts {
		if e := u.entryFor(t, keys[i]); e != nil {
			u.annotate(e, t)
			merged.Entries = append(merged.Entries, e)
		}
	}
	// A file by itself shares the catalogue with the folder's other files, and a sheet with the other sheets.
	isShared := !u.game.Lineage[0].IsFolder()
	merged.Entries = append(merged.Entries, u.obsolete.rest(merged.Entries, isShared)...)
	return merged
}

// keysOf gives each text a key with an id of its own.
func keysOf(texts []*text) []key {
	keys, seen := make([]key, len(texts)), map[id]int{}
	for i, t := range texts {
		own := id{t.context, t.source}
		keys[i] = t.key
		seen[own]++
		if seen[own] > 1 {
			keys[i].context += " (" + strconv.Itoa(seen[own]) + ")"
		}
	}
	return keys
}

// partition parts the old entries into the current ones and the obsolete.
func (u *updater) partition(keys []key) {
	u.current = make(map[key]*Entry, len(keys))
	for _, k := range keys {
		u.current[k] = nil
	}
	obsoleteLast := func(a, b *Entry) int { return oneIf(a.IsObsolete) - oneIf(b.IsObsolete) }
	for _, e := range slices.SortedStableFunc(slices.Values(u.old.Entries), obsoleteLast) {
		taken, isWanted := u.current[e.key()]
		switch {
		case isWanted && taken == nil:
			u.current[e.key()] = e
		case e.hasTranslation() || len(e.Comments) > 0:
			u.obsolete.add(e)
		}
	}
}

// entryFor returns a text's entry, or nil if the catalogue needs none.
func (u *updater) entryFor(t *text, k key) *Entry {
	e := &Entry{Context: k.context, Source: k.source, Plural: k.plural}
	adopt := func(old *Entry) {
		e.Forms, e.Comments, e.Flags, e.Previous = old.Forms, old.Comments, old.Flags, old.Previous
		if e.Source != old.Source {
			e.Forms = trimmed(e.Forms)
		}
	}
	old := u.current[k]
	if old == nil {
		old = u.obsolete.moved(k)
	}
	inherited, isInherited := u.layers.find(t.key)
	content := u.syntax.contentOf(k.source, k.plural)
	switch {
	case old != nil:
		adopt(old)
	case content == wordless || !u.needs(t.key):
		return nil
	case isInherited && !inherited.layer.isPress && u.isCopy():
		adopt(inherited.Entry)
	case isInherited && inherited.isComplete(), content == label && u.layers.pending(t.key) != nil && !u.isCopy():
		return nil
	default:
		if old := u.obsolete.closest(k, u.references(t)); old != nil {
			adopt(old)
			e.Previous = old.sourceLines()
			if !e.IsFuzzy() {
				e.Flags = slices.Concat([]string{fuzzyFlag}, e.Flags)
			}
		}
	}
	u.fitForms(e)
	return e
}

func trimmed(forms []Form) []Form {
	forms = slices.Clone(forms)
	for i := range forms {
		forms[i].Text = strings.Trim(forms[i].Text, "\n")
	}
	return forms
}

// fitForms gives an entry the forms that it needs, and drops none that is a plural's own.
func (u *updater) fitForms(e *Entry) {
	forms := 1
	if e.Plural != "" {
		forms = len(u.rule.numbers)
	}
	if e.Plural == "" || !e.hasTranslation() {
		e.Forms = e.Forms[:min(len(e.Forms), forms)]
	}
	e.Forms = slices.Concat(e.Forms, make([]Form, max(0, forms-len(e.Forms))))
}

func (u *updater) annotate(e *Entry, t *text) {
	e.Notes = slices.Concat(t.usageNotes(), t.notes)
	if e.Plural != "" && len(u.rule.numbers) > 1 {
		e.Notes = append(e.Notes, u.rule.describe())
	}
	if u.syntax.contentOf(t.source, t.plural) != wordy {
		e.Notes = append(e.Notes, "This has no words: leave it empty to print it as it is.")
	}
	e.References = u.references(t)
	if !e.IsFuzzy() {
		e.Previous = nil
	}
}

// references returns the first few places of a text.
func (u *updater) references(t *text) []string {
	const shown = 5
	var all []string
	for _, at := range t.places {
		if at.File != nil && !at.IsBuiltIn() && len(all) < shown {
			name := at.FileName()
			if strings.Contains(name, " ") {
				name = "\u2068" + name + "\u2069" // As gettext marks a name with spaces.
			}
			all = slices.Compact(append(all, name+":"+strconv.Itoa(int(max(at.Line, 1)))))
		}
	}
	return all
}

// relative returns a file's name as it reads from the game's folder, wherever
// the command was run. That of a bundled game starts with the game's name.
func (u *updater) relative(name string) string {
	folders := u.game.Files.Folders
	isBundled := func(f *game.Folder) bool { return !f.OnDisk && strings.HasPrefix(name, f.Label+"/") }
	if strings.HasPrefix(name, diag.BuiltInPrefix) || slices.ContainsFunc(folders, isBundled) {
		return name
	}
	// Without a working directory these stay empty, and the name stays as it is.
	from, _ := filepath.Abs(folders[0].Label)
	to, _ := filepath.Abs(name)
	relative, _ := filepath.Rel(from, to)
	return filepath.ToSlash(cmp.Or(relative, name))
}

// fillHeader adds the fields that gettext's tools expect, and leaves to the
// translator's editor those that name a person or a date.
func (u *updater) fillHeader(c *Catalogue) {
	code := strings.ReplaceAll(u.lang.String(), "-", "_")
	// A copy of a bundled game's catalogue keeps what that says of itself.
	if u.isCopy() && !u.IsEmpty() && !u.layers[0].isPress {
		c.Header = u.layers[0].Header
		c.setField("Language", code)
	}
	for _, field := range [][2]string{
		{"Project-Id-Version", u.game.Name}, {"PO-Revision-Date", ""}, {"Last-Translator", ""}, {"Language-Team", ""},
		{"Language", code}, {"MIME-Version", "1.0"}, {"Content-Type", ""}, {"Content-Transfer-Encoding", "8bit"},
		{pluralField, ""}, {"X-Source-Language", u.game.Lang.String()},
	} {
		if _, ok := c.field(field[0]); !ok {
			c.setField(field[0], field[1])
		}
	}
	// A new catalogue shows the field, for whoever hands it to a model.
	if _, ok := c.field(modelField); !ok && u.old.At.File == nil {
		c.setField(modelField, "no")
	}
	c.setField("Content-Type", "text/plain; charset=UTF-8")
	c.setField(pluralField, cmp.Or(c.declaredRule(), usualRule(u.lang)))
}
