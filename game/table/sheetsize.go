package table

import (
	"archive/zip"
	"bytes"
	"io"
	"iter"
	"path"
	"strconv"
	"strings"

	"kitpress/internal/limit"
)

// A workbook of a few megabytes can unpack to more XML than a decoder gets
// through in a minute. This file counts what it holds first, by its tags alone.

// maxListed is how many XML elements a workbook's lists may have: enough for
// every cell to have a text of its own, which takes two, and for the styles.
const maxListed = 5 * limit.Cells / 2

// countListed counts, about, the elements of those parts that grow with a
// workbook and that excelize decodes whole. Opening it reports any damage.
func countListed(archive *zip.Reader) int {
	var count elementCount
	for _, part := range archive.File {
		switch path.Base(strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))) {
		case "sharedstrings.xml", "styles.xml", "calcchain.xml":
			if file, err := part.Open(); err == nil {
				_, _ = io.Copy(&count, file)
				_ = file.Close()
			}
		}
	}
	return int(count)
}

type elementCount int

func (n *elementCount) Write(xml []byte) (int, error) {
	*n += elementCount(bytes.Count(xml, []byte("<")) - bytes.Count(xml, []byte("</")))
	return len(xml), nil
}

// checkSheetSize reports whether the values that a sheet stores in the range are
// within the limits. Merged cells are counted later, as they are spread.
func (g *grid) checkSheetSize(sheet worksheet) bool {
	var (
		at, counted address
		rows, cells int
	)
	for t := range tagsOf(sheet.xml) {
		switch string(t.name) {
		case "row":
			at = address{row: at.row + 1}
			if row, err := strconv.Atoi(string(t.reference())); err == nil {
				at.row = row
			}
		case "c":
			at.column++
			if letters := bytes.Trim(t.reference(), "$0123456789"); len(letters) > 0 {
				at.column = columnNumber(strings.ToUpper(string(letters)))
			}
		case "v", "t":
			if !t.hasText || at == counted || !g.window.holds(at.row, at.column) {
				continue
			}
			if at.row != counted.row {
				rows++
			}
			counted, cells = at, cells+1
			if place := g.file.At(at.row, at.column); !g.checkColumns(at.column, place) || !g.checkCells(cells, place) || !g.checkRecords(rows, place) {
				return false
			}
		}
	}
	return true
}

// A tag is what stands between angle brackets. Its name has no prefix.
type tag struct {
	name, attributes []byte
	// hasText is set if more than spaces come before the next tag.
	hasText bool
}

// tagsOf yields all but the closing tags.
func tagsOf(xml []byte) iter.Seq[tag] {
	return func(yield func(tag) bool) {
		for piece := range bytes.SplitSeq(xml, []byte("<")) {
			if len(piece) == 0 || piece[0] == '/' {
				continue
			}
			inside, text, _ := bytes.Cut(piece, []byte(">"))
			name, _, _ := bytes.Cut(bytes.TrimSuffix(inside, []byte("/")), []byte(" "))
			if !yield(tag{name[bytes.IndexByte(name, ':')+1:], inside[len(name):], len(bytes.TrimSpace(text)) > 0}) {
				return
			}
		}
	}
}

// reference returns a row's number or a cell's name, if the tag gives it.
func (t tag) reference() []byte {
	_, quoted, _ := bytes.Cut(t.attributes, []byte(" r="))
	if len(quoted) == 0 {
		return nil
	}
	reference, _, _ := bytes.Cut(quoted[1:], quoted[:1])
	return reference
}
