package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// openODS hands on the sheets of an OpenDocument spreadsheet.
func (r *reader) openODS(archive *zip.Reader, use func([]*sheet) error) error {
	content, errContent := unpack(archive, "content.xml")
	shared, errShared := unpack(archive, "styles.xml")
	manifest, _ := unpack(archive, "META-INF/manifest.xml") // It only tells of a password.
	if bytes.Contains(manifest, []byte("encryption-data")) {
		r.refuseFormat(lockedWorkbook)
		return diag.ErrReported
	}
	if err := errors.Join(errContent, errShared); err != nil {
		return err
	}
	o, sharedOutline := outlineOf(content), outlineOf(shared)
	switch {
	case !r.checkElements(o.elements + sharedOutline.elements):
	case max(o.longest, sharedOutline.longest) > limit.WorkbookTagBytes:
		r.Errorf(r.filePlace(), diag.Limit, "a text in the workbook is larger than %d MB", limit.WorkbookTagBytes>>20)
	case !r.check(o.styles+sharedOutline.styles, limit.WorkbookStyles, "styles", r.filePlace()):
	case !r.check(len(o.tables), limit.Columns, "sheets", r.filePlace()):
	case o.bodyStart == 0:
		r.refuseFormat("an OpenDocument file that is no spreadsheet")
	case o.depth != 0 || len(o.tables) == 0:
		return errors.New("a sheet is missing or cut short")
	default:
		styles, err := readStyles(shared, content[:o.bodyStart])
		if err != nil {
			return err
		}
		return use(odsSheets(o.tables, styles))
	}
	return diag.ErrReported
}

// unpack returns nothing for a part that the archive lacks.
func unpack(archive *zip.Reader, name string) ([]byte, error) {
	i := slices.IndexFunc(archive.File, func(part *zip.File) bool { return part.Name == name })
	if i < 0 {
		return []byte{}, nil
	}
	file, err := archive.File[i].Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The size has been checked, and the reader holds the part to it.
	data := bytes.NewBuffer(make([]byte, 0, archive.File[i].UncompressedSize64+bytes.MinRead))
	_, err = data.ReadFrom(file)
	return data.Bytes(), err
}

func odsSheets(tables []odsTable, styles odsStyles) []*sheet {
	var sheets []*sheet
	for _, t := range tables {
		token, _ := xml.NewDecoder(bytes.NewReader(t.xml)).RawToken() // Reading the sheet reports any damage.
		start, _ := token.(xml.StartElement)
		// A table with no name holds the values of a link to another program.
		if name := attribute(start, "name"); name != "" {
			sheets = append(sheets, &sheet{
				name: name, visible: !styles[styleName{"table", attribute(start, "style-name")}].isHidden,
				isEmpty: func() bool { return !t.isFilled },
				read:    func(g *grid) error { return g.readODS(t.xml, styles) },
			})
		}
	}
	return sheets
}

// An outline is what the tags of a part tell without being decoded, which takes
// twenty times as long: its size, and where its sheets are.
type outline struct {
	elements, styles int
	// longest is the most bytes from one tag's start to the next.
	longest int
	// bodyStart is the offset of the spreadsheet, which follows the styles.
	bodyStart int
	tables    []odsTable
	// depth counts the open tables, of which the outermost starts at tableStart.
	depth, tableStart int
	isFilled          bool
}

type odsTable struct {
	xml      []byte
	isFilled bool
}

func outlineOf(part []byte) outline {
	var o outline
	for start := 0; start < len(part) && len(o.tables) <= limit.Columns; {
		size := tagSize(part[start:])
		o.longest = max(o.longest, size)
		o.note(part, start, start+size)
		start += size
	}
	return o
}

// tagSize returns how far it is to the next tag. Comments and the like may hold what looks like one.
func tagSize(text []byte) int {
	var closing string
	switch {
	case bytes.HasPrefix(text, []byte("<![CDATA[")):
		closing = "]]>"
	case bytes.HasPrefix(text, []byte("<!--")):
		closing = "-->"
	case bytes.HasPrefix(text, []byte("<?")):
		closing = "?>"
	case bytes.HasPrefix(text, []byte("<!")):
		// No spreadsheet has a document type, whose end only a parser can find.
		return len(text)
	}
	end := 0
	if closing != "" {
		end = 2 + bytes.Index(text[2:], []byte(closing))
	}
	next := bytes.IndexByte(text[end+1:], '<')
	if next < 0 || end == 1 {
		return len(text)
	}
	return end + 1 + next
}

// note takes in a tag, with the text that follows it.
func (o *outline) note(part []byte, start, end int) {
	tag, isEnd := bytes.CutPrefix(part[start+1:end], []byte("/"))
	if !isEnd {
		o.elements++
	}
	name := tag[:max(0, bytes.IndexAny(tag, " \t\r\n/>"))]
	isClosed := bytes.HasSuffix(bytes.TrimSpace(tag), []byte("/>"))
	switch string(name[bytes.IndexByte(name, ':')+1:]) {
	case "style":
		if !isEnd {
			o.styles++
		}
	case "spreadsheet":
		if !isEnd {
			o.bodyStart = start
		}
	case "table-cell":
		o.isFilled = o.isFilled || bytes.Contains(tag, []byte("value-type=")) || bytes.Contains(tag, []byte("formula="))
	case "p":
		o.isFilled = o.isFilled || !isClosed
	case "table":
		if !isEnd {
			if o.depth == 0 {
				o.tableStart, o.isFilled = start, false
			}
			o.depth++
		}
		if isEnd || isClosed {
			o.depth--
			if o.depth == 0 {
				o.tables = append(o.tables, odsTable{part[o.tableStart:end], o.isFilled})
			}
		}
	}
}

// eachToken visits the tokens of some XML until visit returns false. Names keep their prefixes.
func eachToken(decoder *xml.Decoder, visit func(xml.Token) bool) error {
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil || !visit(token) {
			return err
		}
	}
}
