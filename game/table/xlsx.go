package table

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// A worksheet is one tab of a workbook.
type worksheet struct {
	name    string
	visible bool
	// part names the file in the archive that holds xml.
	part string
	xml  []byte
}

func (r *reader) readWorkbook(data []byte) *Table {
	t, err := r.workbookTable(data)
	if err != nil && !errors.Is(err, diag.ErrReported) {
		r.Errorf(r.filePlace(), diag.TableFormat, "the workbook is damaged: %s", err).
			WithHint("open it in a spreadsheet program and save it again")
	}
	return t
}

func (r *reader) workbookTable(data []byte) (t *Table, err error) {
	// excelize trusts the indexes in a file, and a damaged one can make it panic.
	defer func() {
		if cause := recover(); cause != nil {
			t, err = nil, fmt.Errorf("%v", cause)
		}
	}()
	links, err := r.checkArchive(data)
	if err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		// Equal limits keep every part in memory and out of temporary files.
		UnzipSizeLimit: limit.WorkbookBytes, UnzipXMLSizeLimit: limit.WorkbookBytes,
		// The short date follows the reader's computer; this form is the same for all.
		ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil {
		return nil, err
	}
	defer book.Close()
	sheets, err := worksheets(book, links)
	if err != nil {
		return nil, err
	}
	sheet, found := r.chooseSheet(sheets)
	g := r.newGrid()
	if !found || r.HasErrors() {
		return nil, diag.ErrReported
	}
	r.file = &diag.File{Name: r.file.Name, Sheet: sheet.name}
	if err := g.readSheet(book, sheet); err != nil {
		return nil, err
	}
	t = g.table()
	isDefault := func(s worksheet) bool { return s.visible && !s.isEmpty() }
	if t != nil && r.Sheet != "" && slices.IndexFunc(sheets, isDefault) != slices.Index(namesOf(sheets), sheet.name) {
		t.OtherSheet = sheet.name
	}
	return t, nil
}

// checkArchive refuses other kinds of archive and those too large to unpack. It
// returns the name of the part that links the workbook to its sheets.
func (r *reader) checkArchive(data []byte) (links string, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return "", err
	}
	kind, size := "an archive with no workbook in it", uint64(0)
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, limit.WorkbookBytes+1)
		name := strings.ReplaceAll(part.Name, `\`, "/")
		switch {
		case strings.HasPrefix(path.Base(name), "workbook") && strings.HasSuffix(name, ".xml.rels"):
			links = name
		case name == "content.xml":
			kind = "an OpenDocument file (.ods)"
		case strings.HasSuffix(name, ".iwa"):
			kind = "an Apple Numbers file (.numbers)"
		case name == "xl/workbook.bin":
			kind = "a binary workbook (.xlsb)"
		}
	}
	switch {
	case links == "":
		r.refuseFormat(kind)
	case size > limit.WorkbookBytes:
		r.Errorf(r.filePlace(), diag.Limit, "the workbook unpacks to more than %d MB", limit.WorkbookBytes>>20)
	case countListed(archive) > limit.WorkbookElements:
		r.Errorf(r.filePlace(), diag.Limit, "the workbook's texts, styles and formulas have more than %d parts",
			limit.WorkbookElements)
	default:
		return links, nil
	}
	return "", diag.ErrReported
}

// countListed counts, about, the XML elements of those parts that grow with a workbook
// and that excelize decodes whole, which no guard can interrupt. Opening it reports any damage.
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

// parts are the files in a workbook's archive.
type parts struct{ book *excelize.File }

func (p parts) get(name string) []byte {
	stored, _ := p.book.Pkg.Load(name)
	data, _ := stored.([]byte)
	return data
}

type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// links reads a part that lists others, and makes each target a part's name.
func (p parts) links(name string) ([]link, error) {
	var relationships struct {
		Links []link `xml:"Relationship"`
	}
	err := xml.Unmarshal(p.get(name), &relationships)
	for i, link := range relationships.Links {
		target, absolute := strings.CutPrefix(strings.ReplaceAll(link.Target, `\`, "/"), "/")
		if !absolute {
			target = path.Join(path.Dir(path.Dir(name)), target)
		}
		relationships.Links[i].Target = target
	}
	return relationships.Links, err
}

func worksheets(book *excelize.File, linksPart string) ([]worksheet, error) {
	links, err := parts{book}.links(linksPart)
	if err != nil {
		return nil, err
	}
	targets := map[string]string{}
	for _, link := range links {
		targets[link.ID] = link.Target
	}
	if len(book.GetSheetList()) == 0 {
		return nil, errors.New("it has no sheets")
	}
	var sheets []worksheet
	for _, s := range book.WorkBook.Sheets.Sheet {
		part := targets[s.ID]
		sheets = append(sheets, worksheet{s.Name, cmp.Or(s.State, "visible") == "visible", part, parts{book}.get(part)})
	}
	return sheets, nil
}

// chooseSheet takes the named sheet, or the first visible one that has any values.
func (r *reader) chooseSheet(sheets []worksheet) (worksheet, bool) {
	if r.Sheet != "" {
		name := normalize(r.Sheet)
		i := slices.IndexFunc(sheets, func(s worksheet) bool { return strings.EqualFold(normalize(s.name), name) })
		if i < 0 {
			r.Errorf(r.optionsAt(), diag.Sheet, "%s has no sheet %q", r.file.Name, r.Sheet).
				Suggest(r.Sheet, namesOf(sheets))
			return worksheet{}, false
		}
		return sheets[i], true
	}
	filled := slices.DeleteFunc(slices.Clone(sheets), worksheet.isEmpty)
	visible := slices.DeleteFunc(slices.Clone(filled), func(s worksheet) bool { return !s.visible })
	switch {
	case len(filled) == 0:
		r.Errorf(r.filePlace(), diag.EmptyTable, "the workbook is empty")
		return worksheet{}, false
	case len(visible) == 0:
		r.Errorf(r.filePlace(), diag.Sheet, "only hidden sheets have any values").
			WithHint("name one, as in %s", r.option("sheet", filled[0].name))
		return worksheet{}, false
	case len(visible) > 1:
		r.Warningf(r.filePlace(), diag.Sheet,
			"the workbook has %d sheets with values, and only the first, %q, was read", len(visible), visible[0].name).
			WithHint("confirm it with %s, or choose from %s",
				r.option("sheet", visible[0].name), strings.Join(namesOf(visible[1:]), ", "))
	}
	return visible[0], true
}

func namesOf(sheets []worksheet) []string {
	names := make([]string, len(sheets))
	for i, s := range sheets {
		names[i] = s.name
	}
	return names
}
