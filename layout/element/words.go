package element

import (
	"strings"

	"kitpress/internal/charset"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/layout/text"
)

// readWords makes one list of the files in the game's words folder.
func (r *Resources) readWords() (*text.WordList, error) {
	var all strings.Builder
	for _, file := range r.kit.Game.Files.In("words", ".txt", ".dic") {
		data, err := file.Read(limit.WordListBytes)
		if err != nil {
			return nil, err
		}
		if all.Len()+len(data) > limit.WordListBytes {
			return nil, diag.Errorf(diag.Span{}, diag.Limit, "with %s the word lists are larger than %d MB",
				file.Name(), limit.WordListBytes>>20)
		}
		decoded, err := charset.Decode(file.Name(), data, "")
		if err != nil {
			return nil, err
		}
		all.WriteString(decoded.Text() + "\n")
	}
	return text.ParseWordList(all.String()), nil
}

// WordList implements text.WordSource.
func (c *Context) WordList() *text.WordList {
	words, err := c.words()
	c.Check(err, c.kit.Game.At)
	return words
}
