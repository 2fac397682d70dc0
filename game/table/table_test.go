package table

import (
	"fmt"
	"strings"
	"testing"

	"kitpress/internal/diag"
)

// An example is a file, its rows as "name=value" and its messages as "code@place".
type example struct {
	name, data string
	options    Options
	rows, said string
}

func read(name, data string, o Options) (*Table, *diag.List) {
	var list diag.List
	return Read(name, []byte(data), o, &list), &list
}

func rowsOf(t *Table) string {
	if t == nil {
		return "refused"
	}
	var rows []string
	for _, row := range t.Rows {
		var fields []string
		for _, f := range row.Map {
			fields = append(fields, f.Name+"="+f.Value.Text)
		}
		rows = append(rows, strings.Join(fields, " "))
	}
	return strings.Join(rows, " / ")
}

func placeOf(at diag.Span) string {
	return strings.TrimPrefix(strings.TrimPrefix(at.String(), at.FileName()), ":")
}

func saidIn(list *diag.List) string {
	var said []string
	for _, d := range list.All() {
		said = append(said, strings.TrimSuffix(fmt.Sprintf("%s@%s", d.Code, placeOf(d.At)), "@"))
	}
	return strings.Join(said, " ")
}

func checkExamples(t *testing.T, file string, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			table, list := read(file, e.data, e.options)
			if got := rowsOf(table); got != e.rows {
				t.Errorf("got rows %q, want %q", got, e.rows)
			}
			if got := saidIn(list); got != e.said || (table == nil) != list.HasErrors() {
				t.Errorf("got messages %q, want %q\n%s", got, e.said, list)
			}
		})
	}
}

func TestKindsOfFile(t *testing.T) {
	for _, test := range []struct{ name, data, want string }{
		{"old.xls", "\xD0\xCF\x11\xE0\xA1", "old Excel workbook"},
		{"cards.ods", archive(t, map[string]string{"content.xml": "<x/>"}), "OpenDocument"},
		{"cards.numbers", archive(t, map[string]string{"Index/Document.iwa": ""}), "Apple Numbers"},
		{"text.xls", "title\nRaft", "a .xls file"},
		{"text.xlsx", "title\nRaft", "rename it to .csv"},
		{"failed.xlsx", "", "the file is empty"},
		{"locked.ods", archive(t, map[string]string{"content.xml": "x", "META-INF/manifest.xml": "<encryption-data/>"}), "password"},
		{"cut.xlsx", "PK\x03\x04", "damaged"},
		{"sign-in.CSV", "<!DOCTYPE html>\n<html>", "web page"},
	} {
		if table, list := read(test.name, test.data, Options{}); table != nil || !strings.Contains(list.String(), test.want) {
			t.Errorf("%s: got %s", test.name, list)
		}
	}
	checkExamples(t, "cards.txt", []example{
		{name: "JSON by content", data: `[{"title": "Raft"}]`, rows: "title=Raft"},
		{name: "workbook by content", data: workbook(t, rowsXML("title", "Raft")), rows: "title=Raft"},
		{name: "idle option", data: "title\nRaft", options: Options{Sheet: "A"}, rows: "title=Raft", said: "table-option"},
	})
}

func TestCountColumn(t *testing.T) {
	for _, test := range []struct{ data, option, want, said string }{
		{"number,count\n501,two", "", "count", ""},
		{"titre,QUANTITÉ\nA,2", "", "QUANTITÉ", ""},
		{"Titel,Stückzahl\nA,2", "", "Stückzahl", ""},
		{"nazwa,Ilość\nA,2", "", "Ilość", ""},
		{"имя,Кол-во\nA,2", "", "Кол-во", ""},
		{"titre,Nombre\nA,2", "", "Nombre", ""},
		{"Nombre,Cantidad\nBalsa,2", "", "Cantidad", ""},
		{"title,number\nA,2", "", "", ""},
		{"title,Duplication\nA,2", "", "Duplication", ""},
		{"title,Copies in deck\nA,2", "", "Copies in deck", ""},
		{"title,# in deck\nA,2\nB,", "", "# in deck", ""},
		{"title,Num Cards\nA,2", "", "Num Cards", ""},
		{"titre,Nb de cartes\nA,2", "", "Nb de cartes", ""},
		{"名前,枚数\nA,2", "", "枚数", ""},
		{"title,Card #,Card No,Dice count\nA,2,2,2", "", "", ""},
		{"title,In deck\nA,yes", "", "", ""},
		{"title,Num Cards,qty\nA,2,3", "", "qty", ""},
		{"title,Num Cards\nA,2.5", "", "", "count-column@1:7"},
		{"title,# in deck\nA,1\nB,2\nC,3\nD,4\nE,5", "", "", "count-column@1:7"},
		{"title,Num Cards,Duplication\nA,2,3", "", "", "count-column@1:7"},
		{"title,Frequency\nA,2", "", "", "count-column@1:7"},
		{"count,count\n1,2", "", "", "count-column@1:7"},
		{"count,count\n1,2", "count_2", "count_2", ""},
		{"title,amount\nA,2", "", "", "count-column@1:7"},
		{"title,amount\nA,2", "Amount", "amount", ""},
		{"title,amount\nA,2", "none", "", ""},
		{"amount,qty\n50,2", "", "qty", ""},
		{"count,qty\n1,2", "", "", "count-column@1:7"},
		{"count,In Box\n1,2", "in_box", "In Box", ""},
		{"title,qty\nA,2", "qyt", "", "count-column"},
	} {
		table, list := read("cards.csv", test.data, Options{Count: test.option})
		if table == nil {
			table = &Table{}
		}
		if table.CountColumn != test.want || saidIn(list) != test.said {
			t.Errorf("%q by %q: got %q\n%s", test.data, test.option, table.CountColumn, list)
		}
	}
}

func TestHintsNameTheOption(t *testing.T) {
	for _, test := range []struct {
		data    string
		options Options
		want    string
	}{
		{"title\nCaf\xE9", Options{AsFlags: true}, "with --encoding: windows-1252"},
		{"title\nCaf\xE9", Options{}, "with `encoding`: windows-1252"},
		{"My deck\n\ntitle,cost\nRaft,1", Options{AsFlags: true}, "--range A3:,"},
		{"My deck\n\ntitle,cost\nRaft,1", Options{}, "`range: \"A3:\"`"},
		{"raft\tradeau\nmill\tmoulin", Options{AsFlags: true}, "--no-header"},
		{"set,hero,hp\nA,Ada,1\nset,foe,hit,far\nB,Bat,2,3", Options{AsFlags: true}, "--range A1:C2 and --range A3:D4"},
		{"word,gloss,,word,gloss\na,b,,c,d", Options{AsFlags: true}, "--range A1:B and --range D1:E"},
		{`{"reds": [{"a": 1}], "blues": [{"a": 2}]}`, Options{}, `"*[]" for all`},
		{"count,qty\n1,2", Options{AsFlags: true}, "--count count or --count qty"},
		{"title,qty\nA,2", Options{Count: "qyt"}, `did you mean "qty"`},
		{`{"suits": [{"cards": [{"a": 1}]}], "notes": [{"b": 2}]}`, Options{}, `"suits[]", "suits[].cards[]", "notes[]"`},
	} {
		if _, list := read("cards.txt", test.data, test.options); !strings.Contains(list.String(), test.want) {
			t.Errorf("%q: want %s in\n%s", test.data, test.want, list)
		}
	}
}
