package table

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func archive(t *testing.T, parts map[string]string) string {
	t.Helper()
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for name, content := range parts {
		part, err := w.Create(name)
		must(t, err)
		_, err = io.WriteString(part, content)
		must(t, err)
	}
	must(t, w.Close())
	return file.String()
}

// workbook returns a file whose sheets, S1, S2 and so on, hold the given XML.
// One that starts with ! is hidden. Like many a program's, it asks to be recalculated.
func workbook(t *testing.T, sheets ...string) string {
	t.Helper()
	const main, office = "http://schemas.openxmlformats.org/spreadsheetml/2006/main", "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	relationships := func(links string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + links + `</Relationships>`
	}
	parts := map[string]string{"_rels/.rels": relationships(`<Relationship Id="w" Type="` + office + `/officeDocument" Target="xl/workbook.xml"/>`)}
	var tabs, links string
	for i, sheet := range sheets {
		sheet, hidden := strings.CutPrefix(sheet, "!")
		tabs += fmt.Sprintf(`<sheet name="S%d" sheetId="%[1]d" r:id="r%[1]d" state="%s"/>`, i+1, map[bool]string{true: "hidden", false: "visible"}[hidden])
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="%s/worksheet" Target="worksheets/sheet%[1]d.xml"/>`, i+1, office)
		parts[fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)] = `<worksheet xmlns="` + main + `">` + sheet + `</worksheet>`
	}
	parts["xl/workbook.xml"] = `<workbook xmlns="` + main + `" xmlns:r="` + office + `"><sheets>` + tabs + `</sheets><calcPr fullCalcOnLoad="1"/></workbook>`
	parts["xl/_rels/workbook.xml.rels"] = relationships(links)
	return archive(t, parts)
}

// rowsXML returns a sheet's cells from rows such as "text,<c>…</c>,,text".
func rowsXML(rows ...string) string {
	var out strings.Builder
	for _, row := range rows {
		out.WriteString("<row>")
		for text := range strings.SplitSeq(row, ",") {
			switch {
			case text == "":
				text = "<c/>"
			case text[0] != '<':
				text = `<c t="inlineStr"><is><t>` + text + `</t></is></c>`
			}
			out.WriteString(text)
		}
		out.WriteString("</row>")
	}
	return "<sheetData>" + out.String() + "</sheetData>"
}

func merged(refs ...string) string {
	return `<mergeCells><mergeCell ref="` + strings.Join(refs, `"/><mergeCell ref="`) + `"/></mergeCells>`
}

func TestCellsReadAsShown(t *testing.T) {
	book := excelize.NewFile()
	const day = 46486
	must(t, book.SetSheetRow("Sheet1", "B3", &[]string{"title", "a", "b", "c", "d", "e", "f"}))
	must(t, book.SetCellStr("Sheet1", "B5", " Raft\r\nX "))
	must(t, book.SetSheetRow("Sheet1", "C5", &[]float64{3, 3.3000000000000003, 0.25, 7, day, day}))
	for cell, style := range map[string]excelize.Style{
		"E5": {NumFmt: 9}, "F5": {CustomNumFmt: new("000")}, "G5": {CustomNumFmt: new("d mmm yyyy")}, "H5": {NumFmt: 14},
	} {
		id, err := book.NewStyle(&style)
		must(t, err)
		must(t, book.SetCellStyle("Sheet1", cell, cell, id))
	}
	file, err := book.WriteToBuffer()
	must(t, err)
	table, list := read("cards.xlsx", file.String(), Options{})
	if got := rowsOf(table); got != "title=Raft\nX a=3 b=3.3 c=25% d=007 e=9 Apr 2027 f=2027-04-09" || list.Len() > 0 {
		t.Fatalf("got %q\n%s", got, list)
	}
	if got := table.Rows[0].Map.Get("c").At.String(); got != "cards.xlsx:Sheet1!E5" {
		t.Errorf("got %s", got)
	}
}

func TestFormulas(t *testing.T) {
	with := func(cells ...string) string { return workbook(t, rowsXML("title,x,y", "A,"+strings.Join(cells, ","))) }
	const zero, broken = `<c><f>1+1</f><v>0</v></c>`, `<c t="e"><f>1/0</f><v>#DIV/0!</v></c>`
	checkExamples(t, "cards.xlsx", []example{
		{name: "saved", data: with(`<c><f>1.1*3</f><v>3.3000000000000003</v></c>`, zero), rows: "title=A x=3.3 y=0"},
		{name: "saved as empty", data: with(`<c t="str"><f>""</f><v></v></c>`), rows: "title=A x= y="},
		{name: "unsaved", data: with(`<c><f>1+1</f><v/></c>`, `<c t="str"><f>A1</f></c>`), rows: "refused", said: "cell-error@S1!B2 cell-error@S1!C2"},
		{name: "zero for every result", data: with(zero), rows: "refused", said: "cell-error@S1!B2"},
		{name: "error", data: with(broken), rows: "refused", said: "cell-error@S1!B2"},
		{name: "does not apply", data: with(`<c t="e"><f>NA()</f><v>#N/A</v></c>`), rows: "title=A x= y="},
		{name: "error outside the range", data: with("b", broken), options: Options{Range: "A:B"}, rows: "title=A x=b"},
		{name: "error under no header", data: with("b", "c", broken), rows: "title=A x=b y=c", said: "no-header@S1!D2"},
	})
}

func TestShapeOfASheet(t *testing.T) {
	birds := workbook(t, rowsXML("suit,title,note", "Reeds,Heron,tall", ",Otter", "stale,Newt", "")+merged("A2:A5"))
	hidden := strings.Replace(rowsXML("title", "A", "B"), `<row><c t="inlineStr"><is><t>B`, `<row hidden="1"><c t="inlineStr"><is><t>B`, 1)
	checkExamples(t, "cards.xlsx", []example{
		{name: "merged down", data: birds, rows: "suit=Reeds title=Heron note=tall / suit=Reeds title=Otter note= / suit=Reeds title=Newt note="},
		{name: "merged from above the range", data: birds, options: Options{Range: "A3:B3", NoHeader: true}, rows: "a=Reeds b=Otter"},
		{name: "merged title", data: workbook(t, rowsXML("Deck", "x,y", "A,B")+merged("A1:B1")), rows: "x=A y=B", said: "title-rows@S1!A2"},
		{name: "merged across", data: workbook(t, rowsXML("x,,y,z", "A,,B")+merged("A1:B1", "A2:B2", "C2:D2")), rows: "x=A y=B z=B"},
		{name: "hidden row", data: workbook(t, hidden), rows: "title=A / title=B", said: "hidden-rows@S1!A3"},
		{name: "cut short", data: workbook(t, strings.TrimSuffix(rowsXML("title", "A"), "</row></sheetData>")), rows: "refused", said: "table-format"},
	})
}

func TestChoiceOfSheet(t *testing.T) {
	a, b, empty := rowsXML("title", "A"), rowsXML("title", "B"), rowsXML(",")
	checkExamples(t, "cards.xlsx", []example{
		{name: "the only one in sight", data: workbook(t, empty, "!"+a, b), rows: "title=B"},
		{name: "a guess", data: workbook(t, a, b), rows: "title=A", said: "sheet"},
		{name: "a cover", data: workbook(t, rowsXML("Harbour", "", "Printed in May"), b), rows: "title=B", said: "sheet"},
		{name: "a list is no cover", data: workbook(t, rowsXML("bird", "Tern", "Wren"), b), rows: "bird=Tern / bird=Wren", said: "sheet"},
		{name: "named", data: workbook(t, a, "!"+b), options: Options{Sheet: "s2"}, rows: "title=B"},
		{name: "misnamed", data: workbook(t, a), options: Options{Sheet: "Cards"}, rows: "refused", said: "sheet"},
		{name: "all hidden", data: workbook(t, empty, "!"+a), rows: "refused", said: "sheet"},
		{name: "all empty", data: workbook(t, empty), rows: "refused", said: "empty-table"},
	})
}

func TestOtherSheet(t *testing.T) {
	book := workbook(t, rowsXML(","), "!"+rowsXML("title", "A"), rowsXML("title", "B"), rowsXML("title", "C"))
	for sheet, want := range map[string]bool{"": false, "s2": true, "s3": false, "s4": true} {
		if table, _ := read("cards.xlsx", book, Options{Sheet: sheet}); table.IsOtherSheet != want {
			t.Errorf("with sheet %q: got %t, want %t", sheet, table.IsOtherSheet, want)
		}
	}
}
