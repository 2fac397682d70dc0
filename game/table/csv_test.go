package table

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"kitpress/game/value"
	"kitpress/internal/charset"
)

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
	return encoded
}

func TestWaysOfSaving(t *testing.T) {
	const rows, plain = "title=Café cost=1 / title=Raft cost=", "title,cost\nCafé,1\nRaft,\n"
	var examples []example
	for name, data := range map[string]string{
		"CRLF and a BOM":   "\uFEFF\"title\",cost\r\nCafé,1\r\nRaft,\r\n,\r\n",
		"lone CR":          "title,cost\rCafé,1\rRaft,",
		"semicolons":       "title;cost\nCafé;1\nRaft;",
		"quoted semicolon": "\"title\";\"cost\"\n\"Café\";\"1\"\n\"Raft\";\"\"",
		"tabs":             "title\tcost\nCafé\t1\nRaft\t",
		"bars":             "title|cost\nCafé|1\nRaft|",
		"sep line":         "sep=~\ntitle~cost\nCafé~1\nRaft~",
		"padding":          " title , \"cost\" \n Café\u00A0, \"1\" \n   \nRaft\x00 , ",
		"empty columns":    ",title,,cost,,\n,Café,,1,,\n,,,,,\n,Raft",
		"blank first rows": "\n,\n" + plain,
		"decomposed":       "title,cost\nCafe\u0301,1\nRaft",
		"fenced":           "```csv\n" + plain + "```\n",
		"UTF-16":           utf16(unicode.LittleEndian, unicode.UseBOM, plain),
		"UTF-16BE":         utf16(unicode.BigEndian, unicode.UseBOM, plain),
	} {
		examples = append(examples, example{name: name, data: data, rows: rows})
	}
	checkExamples(t, "cards.csv", examples)
}

func TestEncodings(t *testing.T) {
	checkExamples(t, "cards.csv", []example{
		{"not named", "title;cost\nCaf\xE9;1,5", Options{}, "refused", "encoding@2:4"},
		{"confirmed", "title;cost\nCaf\xE9;1,5", Options{Encoding: "Windows-1252"}, "title=Café cost=1,5", ""},
		{"DOS", "title\nFran\x87ois", Options{Encoding: "cp850"}, "title=François", ""},
		{"Japanese", "title\n\x8E\x52", Options{Encoding: "Shift_JIS"}, "title=山", ""},
		{"a mark outranks the name", "\uFEFFtitle\nCafé", Options{Encoding: "cp850"}, "title=Café", ""},
		{"stale name", "title\nCafé", Options{Encoding: "latin1"}, "title=CafÃ©", "encoding"},
		{"not as named", "title\nCaf\xE9", Options{Encoding: "utf-8"}, "refused", "encoding@2:4"},
		{"mixed", "title\nété\nCaf\xE9", Options{}, "refused", "encoding@3:4"},
		{"unknown", "title\nA", Options{Encoding: "klingon"}, "refused", "table-option"},
	})
}

func TestDelimitersAndQuotes(t *testing.T) {
	checkExamples(t, "cards.csv", []example{
		{name: "line break", data: "title,body\r\nA,\"x\r\n\"\"y\"\"\"", rows: "title=A body=x\n\"y\""},
		{name: "decimal commas", data: "title;a;b\nA;1,5;2,5\nB;3,5;4,5", rows: "title=A a=1,5 b=2,5 / title=B a=3,5 b=4,5"},
		{name: "semicolons in text", data: "title,body\nA,x;y;z\nB,x;y;z", rows: "title=A body=x;y;z / title=B body=x;y;z"},
		{name: "one column", data: "title\nYes, and\nNo\nMaybe", rows: "title=Yes, and / title=No / title=Maybe"},
		{name: "one column of phrases", data: "title\nYes, and\nNo, but", rows: "title=Yes / title=No", said: "no-header@2:6"},
		{name: "no delimiter", data: "title\nYes, and\nNo, but", options: Options{Delimiter: "none"}, rows: "title=Yes, and / title=No, but"},
		{name: "either", data: "a;b,c\nx;y,z", rows: "a=x b,c=y,z", said: "delimiter@1:1"},
		{name: "named", data: "a;b,c\nx;y,z", options: Options{Delimiter: ","}, rows: "a;b=x;y c=z"},
		{name: "bad name", data: "a,b", options: Options{Delimiter: "ab"}, rows: "refused", said: "table-option"},
		{name: "inches", data: "title,n\n6\" ruler,1\n8\" ruler,2", rows: `title=6" ruler n=1 / title=8" ruler n=2`, said: "csv-quote@2:1"},
		{name: "speech in tabs", data: "title\tn\n\"Ho, ho\" said I\t1", rows: `title="Ho, ho" said I n=1`},
		{name: "unclosed", data: "title,body\nA,\"x\nB,y", rows: "refused", said: "csv-quote@2:3"},
		{name: "closed by a later row", data: "title,body\nA,\"x\nB,\"y\"", rows: "refused", said: "csv-quote@2:3"},
		{name: "unquoted comma", data: "title,body\nA,Pay 1,000", rows: "title=A body=Pay 1", said: "no-header@2:9"},
	})
}

func TestHeaders(t *testing.T) {
	const one = "title=Raft cost=1"
	const titled = "My deck\n\ntitle,cost,\n\"Raft\",1,x\nMill,2"
	checkExamples(t, "cards.csv", []example{
		{name: "as typed", data: "title, Card Type ,#,%,,\nMill,place,2,3,,", rows: "title=Mill Card Type=place #=2 %=3"},
		{name: "clash", data: "title,Cost,cost\nA,1,2", rows: "title=A Cost=1 cost_2=2"},
		{name: "equal", data: "x,x,x_2,x\nA,B,C,D", rows: "x=A x_3=B x_2=C x_4=D"},
		{name: "corner", data: ",cost\nRaft,1", rows: "a=Raft cost=1"},
		{name: "title", data: "My deck,\nword,gloss\nradeau,raft", rows: "word=radeau gloss=raft", said: "title-rows@2:1"},
		{name: "title with a comma", data: "Deck, v2\ntitle;cost\nRaft;1\nRaft;1", rows: one + " / " + one, said: "title-rows@2:1"},
		{name: "export details", data: "Exported,today\nBy,me\n\ntitle,cost\nRaft,1", rows: one, said: "title-rows@4:1"},
		{name: "wider than the details", data: "By,me\n\nx,y,z\nA,1,2", rows: "x=A y=1 z=2", said: "title-rows@3:1"},
		{name: "group names", data: "Card,Rules\ntitle,cost\nRaft,1", rows: one, said: "title-rows@2:1"},
		{name: "a note is no header", data: "x,y\nA,B,see,this\nC,D", rows: "x=A y=B / x=C y=D", said: "no-header@2:5 no-header@2:9"},
		{name: "a word is no header", data: "en,de\nname,Vorname\ncat,Katze", rows: "en=name de=Vorname / en=cat de=Katze"},
		{name: "repeated", data: "title,cost\nRaft,1\ntitle,cost\nRaft,1", rows: one + " / " + one, said: "title-rows@3:1"},
		{name: "plainly none", data: "山\tshān\t46\n水\tshuǐ\t85", rows: "a=山 b=shān c=46 / a=水 b=shuǐ c=85"},
		{name: "questions", data: "Who built it?,Ada\nWhere is it?,Here", rows: "a=Who built it? b=Ada / a=Where is it? b=Here"},
		{name: "a value that goes on", data: "Tern,bird\nWren,bird\nLark,bird", rows: "a=Tern b=bird / a=Wren b=bird / a=Lark b=bird"},
		{name: "a scale", data: "die,1,2,3\nRed,4,0,4", rows: "die=Red 1=4 2=0 3=4", said: "no-header@1:1"},
		{name: "a year", data: "town,2020\nAsh,7", rows: "town=Ash 2020=7", said: "no-header@1:1"},
		{name: "a word over numbers", data: "foe,hp,6\nBat,1,2", rows: "foe=Bat hp=1 6=2", said: "no-header@1:1"},
		{name: "named by the game", data: "foe,6\nBat,2", options: naming("foe"), rows: "foe=Bat 6=2", said: "no-header@1:1"},
		{name: "none", data: "Raft,,1\nMill", options: Options{NoHeader: true}, rows: "a=Raft b= c=1 / a=Mill b= c="},
		{name: "range", data: titled, options: Options{Range: "$a$3:B4"}, rows: one},
		{name: "open range", data: titled, options: Options{Range: "B3:"}, rows: "cost=1 / cost=2", said: "no-header@4:10"},
		{name: "columns", data: titled, options: Options{Range: "A:B"}, rows: one + " / title=Mill cost=2", said: "title-rows@3:1"},
		{name: "range with no header", data: titled, options: Options{Range: "B4:B", NoHeader: true}, rows: "a=1 / a=2"},
		{name: "rows are not lines", data: "\"My\ndeck\"\ntitle,cost\nRaft,1", options: Options{Range: "A2:"}, rows: one},
		{name: "backward range", data: titled, options: Options{Range: "B4:A3"}, rows: "refused", said: "table-option"},
		{name: "empty range", data: titled, options: Options{Range: "A9:"}, rows: "refused", said: "empty-table"},
		{name: "header only", data: "title,cost\n", said: "empty-table"},
		{name: "empty", data: "\n", rows: "refused", said: "empty-table"},
	})
}

func TestRowsThatAreNotCards(t *testing.T) {
	const deck, rows = "title,n\nA,1\nB,2\n", "title=A n=1 / title=B n=2"
	checkExamples(t, "cards.csv", []example{
		{name: "totals", data: deck + "\nTOTAL:,3", rows: rows, said: "totals-row@5:1"},
		{name: "bare sum", data: deck + ",3", rows: rows, said: "totals-row@4:1"},
		{name: "wrong sum", data: deck + "Total,4", rows: rows + " / title=Total n=4", said: "totals-row@4:1"},
		{name: "a card that happens to add up", data: deck + "C,3", rows: rows + " / title=C n=3"},
		{name: "numbers only", data: "n\n1\n2\n3", rows: "n=1 / n=2 / n=3"},
		{name: "kept by range", data: deck + "Total,3", options: Options{Range: "1:4"}, rows: rows + " / title=Total n=3"},
		{name: "units", data: "title,n\n,kg\nA,1", rows: "title=A n=1", said: "title-rows@2:1"},
		{name: "units kept by range", data: "title,n\n,kg\nA,1", options: Options{Range: "A1:"}, rows: "title= n=kg / title=A n=1"},
		{name: "types", data: "title,n\nstring,int\nA,1", rows: "title=A n=1", said: "title-rows@2:1"},
		{name: "an ace is no unit", data: "title,n\n,A\nTwo,2", rows: "title= n=A / title=Two n=2", said: "title-rows@2:1"},
		{name: "terminal colours", data: "title\n\x1b[32mA\x1b[0m", rows: "title=A"},
		{name: "error value", data: deck + "C,#REF!", rows: rows + " / title=C n=#REF!", said: "cell-error@4:3"},
	})
}

// naming returns the options of a game whose text has one word in it.
func naming(word string) Options {
	return Options{Mentions: func(name string) bool { return name == word }}
}

func TestTablesUnderOneAnother(t *testing.T) {
	const heroes, foes = "set,hero,hp\nA,Ada,1\n", "set,foe,hit,far\nB,Bat,2,3\n"
	const both = "set=A hero=Ada hp=1 / set=B foe=Bat hit=2 far=3"
	checkExamples(t, "cards.csv", []example{
		{name: "close", data: heroes + foes, rows: both, said: "title-rows@3:1"},
		{name: "titled", data: heroes + "\nFoes\n" + foes, rows: both, said: "title-rows@5:1"},
		{name: "three", data: heroes + foes + "set,tool\nC,4", rows: both + " / set=C tool=4", said: "title-rows@3:1"},
		{name: "no name in common", data: heroes + "\nname,cost\nAxe,4", rows: "set=A hero=Ada hp=1 / name=Axe cost=4", said: "title-rows@4:1"},
		{name: "one by range", data: heroes + foes, options: Options{Range: "A3:D4"}, rows: "set=B foe=Bat hit=2 far=3"},
		{name: "the game names the first", data: heroes + "set,foe,hit\nB,Bat,2", options: naming("hero"), rows: "set=A hero=Ada hp=1 / set=B hero=Bat hp=2", said: "title-rows@3:1"},
		{name: "a card with no number", data: heroes + "\nA,Ben,none\nA,Cy,3", rows: "set=A hero=Ada hp=1 / set=A hero=Ben hp=none / set=A hero=Cy hp=3"},
	})
}

func TestAnkiFiles(t *testing.T) {
	checkExamples(t, "notes.txt", []example{
		{name: "exported", data: "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nBirds\ttern [sound:t.mp3]\tsterne\tsea", rows: "deck=Birds front=tern back=sterne tags=sea"},
		{name: "named columns", data: "#separator:Semicolon;;\n#columns:en;fr\nyes, please;oui, merci", rows: "en=yes, please fr=oui, merci"},
		{name: "a header that starts with #", data: "#,title\n1,Tern", rows: "#=1 title=Tern"},
	})
	table, _ := read("notes.txt", "#guid column:1\nx9,tern,sterne", Options{})
	if guid := table.Rows[0].Map.Get("guid"); guid.Text != "x9" || !guid.IsHidden {
		t.Errorf("got %+v", guid)
	}
}

func TestPlacesInText(t *testing.T) {
	table, _ := read("cards.csv", "\uFEFFtitle;body;n\r\nFähre;\"Cross.\r\nPay 1.\";1,5\r\n Floß; \"Drift.\";\r\n", Options{})
	var got []string
	for _, row := range table.Rows {
		for _, f := range row.Map {
			got = append(got, placeOf(f.Value.At)+">"+placeOf(f.Value.Within(min(1, len(f.Value.Text)))))
		}
	}
	if want := "2:1>2:2 2:7>2:7 3:9>3:10 4:2>4:3 4:8>4:10 4:17>4:17"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
	if n, _ := table.Rows[0].Map.Get("n").AsNumber(); n != 1.5 {
		t.Errorf("1,5 in a semicolon file is %g", n)
	}
	table, _ = read("cards.csv", "title,n\nA,\"1,000\"", Options{})
	if n, ok := table.Rows[0].Map.Get("n").AsNumber(); ok {
		t.Errorf("1,000 in a comma file is %g", n)
	}
}

// FuzzScanner holds the scanner to encoding/csv wherever that accepts the text.
func FuzzScanner(f *testing.F) {
	for _, seed := range []string{"a,b\n1,2\n", "\"a\"\"b\",\"c\nd\"\n,\n", "a,\"", "\"\",x,\"\"\"\"", "a, b ,"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = charset.PlainLineEnds(text)
		reference := csv.NewReader(strings.NewReader(text))
		reference.FieldsPerRecord = -1
		records, err := reference.ReadAll()
		if err != nil {
			return
		}
		var got []string
		for s := (scanner{text: text, delimiter: ","}); !s.done(); {
			f, err := s.next()
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, f.text)
		}
		if want := slices.Concat(records...); !slices.Equal(filled(got), filled(want)) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func filled(texts []string) []string {
	return slices.DeleteFunc(strings.Split(strings.NewReplacer(" ", "", "\t", "").Replace(strings.Join(texts, "\x1F")), "\x1F"),
		func(text string) bool { return text == "" })
}

func FuzzRead(f *testing.F) {
	f.Add("Deck\n\ntitle;qty\n\"A\";1\nTotal;1", "")
	f.Add("#separator:;\n#tags column:2\n#columns:a;a\n[sound:x];b", "")
	f.Add("a,b\n,kg\nx,1\n\nT\na,c,d\ny,2,3", "")
	f.Add(`{"a": {"b": {"c": 1}, "d": [{"e": 2}], "f": 3}}`, "*.*")
	f.Add("\xFF\xFEa\x00\n\x00b\x00", "A1:B")
	f.Add(`{"suits": [{"id": 1, "cards": [{"id": null}, {"a": "\n"}]}]}`, "suits[].cards[]")
	f.Fuzz(func(t *testing.T, data, option string) {
		for _, o := range []Options{{}, {NoHeader: true}, {Range: option}, {Path: option}, {Delimiter: option}, {Encoding: option}} {
			table, list := read("cards.txt", data, o)
			if (table == nil) != list.HasErrors() {
				t.Fatalf("%+v: got %v with\n%s", o, table, list)
			}
			if table != nil && slices.ContainsFunc(columnsOf(table.Rows), func(f value.Field) bool { return f.Value.At.Line == 0 }) {
				t.Fatalf("%+v: a value has no place", o)
			}
		}
	})
}

func BenchmarkThousandRows(b *testing.B) {
	text := "title,count,cost,body\n"
	for i := range 1000 {
		text += fmt.Sprintf("Card %d,2,%d,\"Cross the river, then pay one coin to the ferry.\"\n", i, i%9)
	}
	for b.Loop() {
		read("cards.csv", text, Options{})
	}
}
