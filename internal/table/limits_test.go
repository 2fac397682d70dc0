package table

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"kitpress/internal/diag"
)

func names(n int, format string) string {
	all := make([]string, n)
	for i := range all {
		all[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(all, ",")
}

func TestLimits(t *testing.T) {
	for _, test := range []struct {
		name string
		most int
		file func(n int) string
	}{
		{"rows.csv", MaxRows, func(n int) string { return "title\n" + strings.Repeat("x\n", n) }},
		{"rows.json", MaxRows, func(n int) string { return "[" + strings.Repeat(`{"a":1},`, n) + "{}]" }},
		{"columns.csv", MaxColumns, func(n int) string { return names(n, "c%d") + "\nx" }},
		{"columns.json", MaxColumns, func(n int) string { return "[{" + names(n, `"c%d":1`) + "}]" }},
		{"characters.csv", MaxCharacters, func(n int) string { return "title\n" + strings.Repeat("é", n) }},
		{"characters.json", MaxCharacters, func(n int) string { return `[{"a":"` + strings.Repeat("é", n) + `"}]` }},
		{"nesting.json", MaxNesting, func(n int) string { return `[{"a":` + strings.Repeat("[", n-2) + strings.Repeat("]", n-2) + "}]" }},
		// A damaged archive is refused at once, so only the size is in question.
		{"size.xlsx", MaxFileSize, func(n int) string { return "PK\x03\x04" + strings.Repeat("x", n-4) }},
		{"unzipped.xlsx", MaxUnzipped, func(n int) string { return claiming(t, n) }},
	} {
		for n, refused := range map[int]bool{test.most: false, test.most + 1: true} {
			table, list := read(test.name, test.file(n), Options{})
			if strings.Contains(saidIn(list), "limit") != refused || table != nil && refused {
				t.Errorf("%s at %d: got %s", test.name, n, list)
			}
		}
	}
}

// claiming returns an archive that says it unpacks to the given size.
func claiming(t *testing.T, size int) string {
	t.Helper()
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	_, err := w.CreateRaw(&zip.FileHeader{Name: "xl/_rels/workbook.xml.rels", Method: 99, UncompressedSize64: uint64(size)})
	must(t, err)
	must(t, w.Close())
	return file.String()
}

func TestMergedCellsCountTowardTheLimit(t *testing.T) {
	g := (&reader{file: &diag.File{Name: "cards.xlsx"}}).newGrid()
	g.filled = MaxCells - 3
	source := cell{text: "Reeds", column: 1}
	if !g.fillRecord(&record{row: 1}, []cell{source}, []merge{{window{1, 1, 1, 3}, source}}) {
		t.Errorf("refused at the limit: %s", &g.List)
	}
	if g.fillRecord(&record{row: 2}, []cell{source}, nil) || saidIn(&g.List) != "limit" {
		t.Errorf("accepted beyond the limit: %s", &g.List)
	}
}

func TestVastSparseTableStaysSmall(t *testing.T) {
	table, _ := read("cards.csv", names(MaxColumns, "c%d")+strings.Repeat("\nx", 1000), Options{})
	if first, last := len(table.Rows[0].Fields), len(table.Rows[999].Fields); first != MaxColumns || last != 1 {
		t.Errorf("the first row has %d fields and the last %d", first, last)
	}
}
