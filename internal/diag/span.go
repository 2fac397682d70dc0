// Package diag holds places in a game's files and the messages that point at them.
package diag

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// A File is a source that values come from. Spans share it by pointer.
type File struct {
	// Name is the path as the user would type it.
	Name string
	// Sheet is set for one sheet of a workbook, whose places are cells.
	Sheet string

	text string
	// breaks finds where each line ends.
	breaks func() []int32
}

// NewFile returns a file whose lines can be quoted in messages.
func NewFile(name, text string) *File {
	return &File{Name: name, text: text, breaks: sync.OnceValue(func() []int32 {
		breaks := make([]int32, 0, strings.Count(text, "\n")+1)
		for i := range len(text) {
			if text[i] == '\n' {
				breaks = append(breaks, int32(i))
			}
		}
		return append(breaks, int32(len(text)))
	})}
}

// Text returns the whole file, if it is text.
func (f *File) Text() string { return f.text }

// At returns a place in f. Lines and columns count from 1, columns in
// characters; 0 means unknown.
func (f *File) At(line, column int) Span {
	return Span{File: f, Line: int32(line), Column: int32(column)}
}

// A Span is a place in a file. The zero Span is nowhere.
type Span struct {
	File         *File
	Line, Column int32
}

// BuiltInPrefix starts the name of each of kitpress's own files.
const BuiltInPrefix = "kitpress:"

// IsBuiltIn reports whether s is in one of kitpress's own files, not in a game's.
func (s Span) IsBuiltIn() bool { return strings.HasPrefix(s.FileName(), BuiltInPrefix) }

// Or returns s, or fallback if s is nowhere.
func (s Span) Or(fallback Span) Span {
	if s.File == nil {
		return fallback
	}
	return s
}

// FileName returns the name of the file, or "" if s is nowhere.
func (s Span) FileName() string {
	if s.File == nil {
		return ""
	}
	return s.File.Name
}

// SourceLine returns the text of the line, if the file has one.
func (s Span) SourceLine() (string, bool) {
	if s.File == nil || s.File.breaks == nil || s.Line < 1 {
		return "", false
	}
	breaks, start := s.File.breaks(), int32(0)
	if int(s.Line) > len(breaks) {
		return "", false
	}
	if s.Line > 1 {
		start = breaks[s.Line-2] + 1
	}
	return strings.TrimSuffix(s.File.text[start:breaks[s.Line-1]], "\r"), true
}

// String returns "file:line:column", or "file:Sheet!B4" in a workbook.
func (s Span) String() string {
	switch {
	case s.File == nil:
		return ""
	case s.Line == 0:
		return s.File.Name
	case s.File.Sheet != "":
		return s.File.Name + ":" + s.Cell()
	case s.Column == 0:
		return fmt.Sprintf("%s:%d", s.File.Name, s.Line)
	}
	return fmt.Sprintf("%s:%d:%d", s.File.Name, s.Line, s.Column)
}

// Cell returns a place in a workbook as "Sheet!B4", and "" for any other.
func (s Span) Cell() string {
	if s.File == nil || s.File.Sheet == "" || s.Line == 0 {
		return ""
	}
	return s.File.Sheet + "!" + ColumnName(max(1, int(s.Column))) + strconv.Itoa(int(s.Line))
}

// ColumnName returns a spreadsheet's name for a column: 1 is A and 27 is AA.
func ColumnName(column int) string {
	name := ""
	for ; column > 0; column = (column - 1) / 26 {
		name = string(rune('A'+(column-1)%26)) + name
	}
	return name
}
