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

	lines func() []string
}

// NewFile returns a file whose lines can be quoted in messages.
func NewFile(name, text string) *File {
	return &File{Name: name, lines: sync.OnceValue(func() []string { return strings.Split(text, "\n") })}
}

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
	if s.File == nil || s.File.lines == nil || s.Line < 1 {
		return "", false
	}
	lines := s.File.lines()
	if int(s.Line) > len(lines) {
		return "", false
	}
	return strings.TrimSuffix(lines[s.Line-1], "\r"), true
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
