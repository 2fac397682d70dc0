package press

import (
	"strings"

	"kitpress/game"
	"kitpress/game/table"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
	"kitpress/internal/slug"
)

// FileName returns what the names of the job's files start with. One file may
// hold several tables of cards, and none of them should replace another's kit.
func (j *Job) FileName() string {
	g, chosen := j.Kit.Game, j.setup.Table
	words := []string{g.Name}
	if sheet := j.otherSheet(); sheet != "" {
		words = append(words, sheetWord(sheet))
	}
	// A range with no end only says where the one table starts.
	if _, end, _ := strings.Cut(chosen.Range, ":"); strings.TrimSpace(end) != "" {
		words = append(words, slug.Of(strings.ReplaceAll(chosen.Range, "$", "")))
	}
	if chosen.Path != "" {
		words = append(words, FileWord(chosen.Path))
	}
	return strings.Join(words, "-")
}

// otherSheet returns the name of the sheet that --sheet chose, unless that is the default one.
func (j *Job) otherSheet() string {
	g := j.Kit.Game
	if j.setup.Table.Sheet == "" || len(g.Components[0].Data.Rows) == 0 {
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
	word := FileWord(sheet)
	if strings.ReplaceAll(word, "-", " ") != strings.ToLower(sheet) && word != shortHash(sheet) {
		word += "-" + shortHash(sheet)
	}
	return word
}

// FileWord returns a text as part of a file's name: its words, or a hash if it has none or too many.
func FileWord(text string) string {
	const longest = 60
	if slug := slug.Of(text); slug != "" && len(slug) <= longest {
		return slug
	}
	return shortHash(text)
}

func shortHash(text string) string { return frame.HashOf([]byte(text)).String()[:8] }
