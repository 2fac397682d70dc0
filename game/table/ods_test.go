package table

import (
	"strings"
	"testing"

	"kitpress/internal/limit"
)

// odsContent returns a document whose one sheet, S, holds the given XML.
func odsContent(sheet string) string {
	return `<office:document-content><office:automatic-styles>
		<style:style style:name="wide" style:family="table-column"><style:table-column-properties style:column-width="2cm"/></style:style>
		<style:style style:name="high" style:family="table-row"><style:table-row-properties style:row-height="0.5in"/></style:style>
		<style:style style:name="old" style:family="table-cell"><style:text-properties style:text-line-through-style="solid"/></style:style>
		<style:style style:name="older" style:family="table-cell" style:parent-style-name="old"/>
		<style:style style:name="up" style:family="text"><style:text-properties style:text-position="33% 58%"/></style:style>
		<style:style style:name="bold" style:family="text"><style:text-properties fo:font-weight="700"/></style:style>
		<style:style style:name="kept" style:family="text"><style:text-properties style:text-line-through-type="none"/></style:style>
		</office:automatic-styles><office:body><office:spreadsheet><table:table table:name="S">` +
		sheet + `</table:table></office:spreadsheet></office:body></office:document-content>`
}

func ods(t *testing.T, sheet ...string) string {
	t.Helper()
	return archive(t, map[string]string{"content.xml": odsContent(strings.Join(sheet, ""))})
}

func odsCellOf(attributes, content string) string {
	return `<table:table-cell ` + attributes + `>` + content + `</table:table-cell>`
}

// odsRowOf takes each cell as its XML or its text.
func odsRowOf(attributes string, cells ...string) string {
	for i, c := range cells {
		if !strings.HasPrefix(c, "<table:") {
			cells[i] = odsCellOf("", "<text:p>"+c+"</text:p>")
		}
	}
	return `<table:table-row table:style-name="high" ` + attributes + `>` + strings.Join(cells, "") + `</table:table-row>`
}

func TestODSCells(t *testing.T) {
	for _, test := range []struct{ attributes, content, text, markup string }{
		{`office:value="0.255"`, "<text:p>25,5 %</text:p>", "25.5 %", ""},
		{`office:value="-1234.5"`, "<text:p>-1.234,50 €</text:p>", "-1,234.50 €", ""},
		{`office:value="1234"`, "<text:p>1,234</text:p>", "1,234", ""},
		{`office:value="1.234"`, "<text:p>1,234</text:p>", "1.234", ""},
		{`office:value="7"`, "<text:p>007</text:p>", "007", ""},
		{`office:value-type="float" office:value="3"`, "", "3", ""},
		{`office:boolean-value="true"`, "<text:p>WAHR</text:p>", "TRUE", ""},
		{`table:formula="of:=NA()"`, "<text:p>#N/A</text:p>", "", ""},
		{`table:formula="of:=&quot;&quot;"`, "<text:p/>", "", ""},
		{"", "<text:p>a<text:s text:c='2'/>b<text:line-break/>c</text:p>\n <text:p><text:a>d</text:a></text:p>", "a  b\nc\nd", ""},
		{"", "<office:annotation><text:p>Hush</text:p></office:annotation><text:p>a</text:p>", "a", ""},
		{`table:style-name="older"`, "<text:p>7 lives</text:p>", "7 lives", "<s>7 lives</s>"},
		{`table:style-name="old"`, `<text:p>3<text:span text:style-name="kept">2</text:span></text:p>`, "32", "<s>3</s>2"},
		{"", `<text:p>10<text:span text:style-name="up">2</text:span> <text:span text:style-name="bold">m</text:span></text:p>`, "102 m", "10<sup>2</sup> <b>m</b>"},
		{"", `<text:p><text:span text:style-name="bold">All</text:span></text:p>`, "All", ""},
	} {
		table, list := read("cards.ods", ods(t, odsRowOf("", "title", "x"), odsRowOf("", "A", odsCellOf(test.attributes, test.content))), Options{})
		if list.Len() > 0 {
			t.Fatalf("%s: %s", test.content, list)
		}
		got, markup := table.Rows[0].Map.Get("x"), ""
		if got.Markup != nil {
			markup = *got.Markup
		}
		if got.Text != test.text || markup != test.markup {
			t.Errorf("%s: got %q and %q", test.content, got.Text, markup)
		}
	}
}

func TestShapeOfAnODSSheet(t *testing.T) {
	const picture = `<draw:frame svg:x="2cm" svg:y="1in"><draw:image/></draw:frame>`
	const columns = `<table:table-column table:style-name="wide" table:number-columns-repeated="9"/>`
	header, vast := odsRowOf("", "title", "x"), odsCellOf(`table:number-columns-repeated="16000"`, "")
	times := func(n string) string { return odsCellOf(`table:number-columns-repeated="`+n+`"`, "<text:p>A</text:p>") }
	rows := func(n string, cells ...string) string {
		return odsRowOf(`table:number-rows-repeated="`+n+`"`, cells...)
	}
	with := func(attributes, content string) string {
		return ods(t, header, odsRowOf("", "A", odsCellOf(attributes, content)))
	}
	checkExamples(t, "cards.ods", []example{
		{name: "repeats", data: ods(t, header, rows("2", times("2"), vast), rows("1000000", vast)), rows: "title=A x=A / title=A x=A"},
		{name: "range", data: ods(t, rows("3", vast), header, rows("9", "A", "B")), options: Options{Range: "B4:B5"}, rows: "x=B"},
		{name: "merged", data: ods(t, header, odsRowOf("", odsCellOf(`table:number-rows-spanned="2"`, "<text:p>A</text:p>"), "B"), odsRowOf("", "<table:covered-table-cell/>", "C"), odsRowOf("", "", "D")), rows: "title=A x=B / title=A x=C / title= x=D"},
		{name: "filtered", data: ods(t, header, odsRowOf(`table:visibility="filter"`, "A")), rows: "title=A x=", said: "hidden-rows@S!A2"},
		{name: "error", data: with(`table:formula="of:=1/0"`, "<text:p>#DIV/0!</text:p>"), rows: "refused", said: "cell-error@S!B2"},
		{name: "unsaved", data: with(`table:formula="of:=1+1"`, ""), rows: "refused", said: "cell-error@S!B2"},
		{name: "picture", data: with("", picture), rows: "title=A x=", said: "cell-picture@S!B2"},
		{name: "chart", data: with("", "<draw:frame><draw:object/><draw:image/></draw:frame>"), rows: "title=A x="},
		{name: "picture on the page", data: ods(t, "<table:shapes>"+picture+"</table:shapes>", columns, header, rows("2", "A")), rows: "title=A x= / title=A x=", said: "cell-picture@S!B3"},
		{name: "empty", data: ods(t, rows("9", vast)), rows: "refused", said: "empty-table"},
		{name: "cut short", data: archive(t, map[string]string{"content.xml": strings.Split(odsContent(header+header), "</table:table>")[0]}), rows: "refused", said: "table-format"},
		{name: "too many columns", data: ods(t, odsRowOf("", times("99999999999999999999"))), rows: "refused", said: "limit@S!XFE1"},
		{name: "too many rows", data: ods(t, rows("999999999", "A")), rows: "refused", said: "limit@S!A100023"},
		{name: "too many outside the range", data: ods(t, rows("999999999", times("16000"))), options: Options{Range: "A900:"}, rows: "refused", said: "limit@S!A1"},
		{name: "too many spaces", data: with("", "<text:p>"+strings.Repeat(`<text:s text:c="999999999"/>`, 99)+"</text:p>"), rows: "refused", said: "limit@S!B2"},
		{name: "too much repeated", data: ods(t, rows("999", strings.Repeat("x", 99999))), rows: "refused", said: "limit@S!A1"},
		{name: "no tag", data: with("", "<text:p><![CDATA[</table:table>]]></text:p><!-- <table:table> -->"), rows: "title=A x=</table:table>"},
		{name: "too long a text", data: with("", strings.Repeat("x", limit.WorkbookTagBytes)), rows: "refused", said: "limit"},
	})
}

func FuzzODS(f *testing.F) {
	f.Add(odsContent(`<table:table-column table:visibility="collapse"/>` + odsRowOf("", "a", "b") +
		odsRowOf(`table:number-rows-repeated="2"`, `<text:span text:style-name="up">1<text:s/></text:span>`,
			odsCellOf(`table:number-rows-spanned="2" office:value="1.5"`, "<text:p>1,5</text:p><draw:frame><draw:image/></draw:frame>"))))
	f.Fuzz(func(t *testing.T, content string) {
		table, list := read("cards.ods", archive(t, map[string]string{"content.xml": content}), Options{})
		if (table == nil) != list.HasErrors() {
			t.Errorf("got %q\n%s", rowsOf(table), list)
		}
	})
}
