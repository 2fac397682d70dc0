package text

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// A typedWord is a stretch of a text between spaces, with a backslash in it.
type typedWord struct {
	end    int
	isPath bool
}

var (
	typedEscapes = strings.NewReplacer(`\r\n`, "\n", `\n`, "\n", `\*`, "*")
	// pathPattern matches a word that has another backslash, or that starts or ends as a file's path does.
	pathPattern = regexp.MustCompile(`\\|^\W?([A-Za-z]:|\.\.?)\n[a-z]|\n[^\n]*\.[a-z][a-z0-9]{1,3}\W*$`)
)

// typedNewline returns the length of the \n or \r\n at an offset, if it is meant as a
// line break. It may also be part of a path or a formula, or be spoken of.
func (m *markup) typedNewline(at int) int {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(m.text[at:], `\r`), `\n`)
	if !ok || m.isInPath(at) {
		return 0
	}
	before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(m.text[:at], " "))
	after, size := utf8.DecodeRuneInString(strings.TrimLeft(rest, " "))
	endsSentence := strings.ContainsRune(".!?:;,)>*…。！？", before) || at > 0 && at == m.newlineEnd
	isQuoted := strings.ContainsRune("\"'`", before) && after == before || strings.HasPrefix(rest, `")`)
	isMidSentence := at == 0 || size == 0 || after >= 'a' && after <= 'z' || strings.ContainsRune("?.,)", after)
	if isQuoted || isMidSentence && !endsSentence {
		return 0
	}
	m.newlineEnd = len(m.text) - len(rest)
	return m.newlineEnd - at
}

// isInPath judges the word round an offset, once for all its backslashes.
func (m *markup) isInPath(at int) bool {
	if at >= m.word.end {
		const spaces = " \t\r\n"
		start := strings.LastIndexAny(m.text[:at], spaces) + 1
		m.word.end = len(m.text)
		if n := strings.IndexAny(m.text[at:], spaces); n >= 0 {
			m.word.end = at + n
		}
		m.word.isPath = pathPattern.MatchString(typedEscapes.Replace(m.text[start:m.word.end]))
	}
	return m.word.isPath
}
