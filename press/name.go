package press

import (
	"strings"

	"kitpress/internal/frame"
	"kitpress/internal/slug"
)

// FileName returns what the names of the job's files start with. One file may
// hold several tables of cards, and none of them should replace another's kit.
func (j *Job) FileName() string {
	g, chosen := j.Kit.Game, j.setup.Table
	words := []string{g.Name}
	if chosen.Sheet != "" && g.Components[0].Data.OtherSheet != "" {
		words = append(words, sheetWord(g.Components[0].Data.OtherSheet))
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
