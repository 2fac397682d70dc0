package table

import (
	"bytes"
	"strings"
)

// loosen returns JSON without its comments and trailing commas, as plain, and that again with
// numbers for the NaN and Infinity that Python writes, as strict. Everything keeps its offset.
func loosen(text string) (plain, strict string) {
	out := []byte(text)
	var specials []int
	// comma is the offset of one that follows a value and that nothing has followed yet.
	comma, last := -1, byte('[')
	for i := 0; i < len(text); i++ {
		size := commentSize(text[i:])
		if size < 0 {
			break
		}
		if size > 0 {
			blank(out[i : i+size])
			i += size - 1
			continue
		}
		c := text[i]
		switch {
		case c == ' ' || c == '\t' || c == '\n':
			continue
		case c == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case (c == ']' || c == '}') && comma >= 0:
			out[comma] = ' '
		case specialAt(text[i:]) != "" && strings.IndexByte("[,:-", last) >= 0:
			specials = append(specials, i)
		}
		comma = -1
		if c == ',' && last != '[' && last != '{' {
			comma = i
		}
		last = c
	}
	plain = text
	if string(out) != text {
		plain = string(out)
	}
	if specials == nil {
		return plain, plain
	}
	for _, i := range specials {
		copy(out[i:], bytes.Repeat([]byte("1"), len(specialAt(text[i:]))))
	}
	return plain, string(out)
}

func specialAt(text string) string {
	for _, word := range []string{"NaN", "Infinity"} {
		if strings.HasPrefix(text, word) {
			return word
		}
	}
	return ""
}

// commentSize returns the length of the comment that a text starts with, or 0, or -1 if it is not closed.
func commentSize(text string) int {
	switch {
	case text[0] == '#' || strings.HasPrefix(text, "//"):
		line, _, _ := strings.Cut(text, "\n")
		return len(line)
	case strings.HasPrefix(text, "/*"):
		inner, _, isClosed := strings.Cut(text[2:], "*/")
		if isClosed {
			return len(inner) + len("/**/")
		}
		return -1
	}
	return 0
}

// blank keeps the line breaks.
func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}
