//go:build unix

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A text is a start, a part that is repeated with its number for each #, and an end.
type text struct {
	start, each string
	times       int
	end         string
}

// write streams the text, since a child's peak memory is at least its parent's.
func (t text) write(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	// Flush returns the first error of these.
	_, _ = out.WriteString(t.start)
	for i := range t.times {
		_, _ = out.WriteString(strings.ReplaceAll(t.each, "#", strconv.Itoa(i)))
	}
	_, _ = out.WriteString(t.end)
	return cmp.Or(out.Flush(), file.Close())
}

const oneCard = "components: {c: {fields: {title: A}}}\n"

// oversized are games that pass a limit. Some have a second file.
var oversized = []struct {
	what       string
	game, more text
	moreName   string
}{
	{what: "A YAML map of 2 million keys", game: text{oneCard + "settings:\n", " k#: 1\n", 2_000_000, ""}},
	{what: "30 MB of YAML keys with no values", game: text{oneCard + "settings: {", "a,", 15_000_000, "}"}},
	{"A CSV file of 3 million cells", text{start: "components: {c: {data: {file: a.csv, header: false}}}"},
		text{"", strings.Repeat("1,", 29) + "#\n", 100_000, ""}, "a.csv"},
	{"A million cells, as each of 50 tables", text{oneCard + "tables:\n", " t#: a.csv\n", 50, ""},
		text{"a,b,c,d,e,f,g,h,i,j\n", "1,2,3,4,5,6,7,8,9,#\n", 99_000, ""}, "a.csv"},
	{"An SVG of 2 million elements",
		text{start: "components: {c: {template: t}}\ntemplates: {t: {draw: [{image: a.svg}]}}"},
		text{`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">`,
			`<path d="M0 0H1V1z"/>`, 2_000_000, "</svg>"}, "a.svg"},
	{"A rulebook of 21,000 pages", text{start: oneCard + "rulebook: a.md"},
		text{"", "a\n<!-- page -->\n", 21_000, ""}, "a.md"},
	{what: "A condition on 5,000 rows, in each of 50,000",
		game: text{start: oneCard +
			`tables: {t: {for: {a: 5000}}, u: {for: {b: 50000}, fields: {x: '${count("t", "a > b")}'}}}`}},
	{what: "Sums that need a tenth more than the evaluations allowed",
		game: text{oneCard + "tables: {t: {for: {a: 100000}, fields: {x: '${0", "+a", 64, "}'}}}"}},
	{what: "10,001 cards of 2,000 elements",
		game: text{start: "components: {c: {template: t, for: {n: 10001}}}\n" +
			"templates: {t: {draw: [{shape: rect, repeat: 2000}]}}"}},
}

func (b *bench) timeRefusals() error {
	fmt.Println("\n| Game | Refused in | Peak memory |\n|---|---|---|")
	for i, game := range oversized {
		dir := filepath.Join(b.dir, "oversized-"+strconv.Itoa(i))
		err := cmp.Or(os.Mkdir(dir, 0o777), game.game.write(filepath.Join(dir, "game.yaml")))
		if err == nil && game.moreName != "" {
			err = game.more.write(filepath.Join(dir, game.moreName))
		}
		if err != nil {
			return err
		}
		costs, err := b.medians(refused, append(b.kitpress("check"), dir))
		if err != nil {
			return fmt.Errorf("%s: %w", game.what, err)
		}
		fmt.Printf("| %s | %.1f s | %d MB |\n", game.what, costs[0].elapsed.Seconds(), costs[0].memory>>20)
	}
	return nil
}

// refused is the outcome of a game that is past a limit.
func refused(output []byte, err error) bool {
	return err != nil && strings.Contains(string(output), "[limit]")
}
