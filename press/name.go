package press

import (
	"slices"
	"strings"

	"kitpress/game"
	"kitpress/game/table"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
	"kitpress/internal/slug"
)

// FileName returns the name of the proof's files, such as NAME-LANG-a4. A partial printing has a name
// of its own, so that it never replaces the whole kit, and so has each table of cards in one file.
func (p *Proof) FileName(medium string) string {
	chosen := p.Options.Table
	words := []string{p.Kit.Game.Name}
	if sheet := p.otherSheet(); sheet != "" {
		words = append(words, sheetWord(sheet))
	}
	// A range with no end only says where the one table starts.
	if _, end, _ := strings.Cut(chosen.Range, ":"); strings.TrimSpace(end) != "" {
		words = append(words, slug.Of(strings.ReplaceAll(chosen.Range, "$", "")))
	}
	if chosen.Path != "" {
		words = append(words, fileWord(chosen.Path))
	}
	words = append(words, p.Edition.Lang, medium)
	if only := strings.Join(slices.Sorted(slices.Values(p.Options.Only)), ","); only != "" {
		words = append(words, "only", fileWord(only))
	}
	if p.Options.Since != nil {
		words = append(words, "update")
	}
	if p.Options.Draft {
		words = append(words, "draft")
	}
	return strings.Join(words, "-")
}

// otherSheet returns the name of the sheet that --sheet chose, unless that is the default one.
func (j *Job) otherSheet() string {
	g := j.Kit.Game
	if j.Options.Table.Sheet == "" || len(g.Components[0].Data.Rows) == 0 {
		return ""
	}
	sheet := g.Components[0].Data.Rows[0].At.File.Sheet
	file := game.File{Path: g.Lineage[0].File, Folder: g.Files.Folders[0]}
	data, err := file.Read(limit.TextFileBytes)
	if err == nil && sheet == table.DefaultSheet(file.Name(), data) {
		return ""
	}
	return sheet
}

// sheetWord tells apart the names that differ only in their signs, as "Rank A+" and "Rank A-" do.
func sheetWord(sheet string) string {
	word := fileWord(sheet)
	if strings.ReplaceAll(word, "-", " ") != strings.ToLower(sheet) && word != shortHash(sheet) {
		word += "-" + shortHash(sheet)
	}
	return word
}

// fileWord returns a text as part of a file's name: its words, or a hash if it has none or too many.
func fileWord(text string) string {
	const longest = 60
	if slug := slug.Of(text); slug != "" && len(slug) <= longest {
		return slug
	}
	return shortHash(text)
}

func shortHash(text string) string { return frame.HashOf([]byte(text)).String()[:8] }
