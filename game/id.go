package game

import (
	"strings"
	"unicode"

	"kitpress/game/value"
	"kitpress/internal/slug"
)

// TitleKeys are the fields that say what a piece is called, the likeliest first.
var TitleKeys = []string{
	"title", "name", "card_name", "card_title", "titre", "nom", "titel", "titulo", "título", "nombre", "nome",
	"titolo", "naam", "nazwa", "название", "名前",
}

// RowID returns the id that a written row has before its fields are evaluated.
func RowID(row value.Fields) string {
	if id, _ := row.Find("id"); id.Text != "" {
		return id.Text
	}
	if title, _ := row.Find("title"); !strings.Contains(title.Text, "${") && !title.IsHidden {
		return slug.Of(title.Text)
	}
	return ""
}

// NameID returns the id that a written row's name gives it, if it has no [RowID].
func NameID(row value.Fields) string {
	for _, key := range TitleKeys {
		name, _ := row.Find(key)
		if id := IDOfName(name.Text); id != "" && !name.IsHidden && !strings.Contains(name.Text, "${") {
			return id
		}
	}
	return ""
}

// IDOfName returns a name as an id, or "" if that could be taken for a row's number.
func IDOfName(name string) string {
	if !strings.ContainsFunc(name, unicode.IsLetter) {
		return ""
	}
	return slug.Of(name)
}
