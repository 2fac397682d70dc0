//go:build unix

// Bench times kitpress and Typst on the same deck, side by side, and then times
// the bundled kits and some refusals. Run it from the top of the checkout, with
// typst on the PATH:
//
//	go run ./bench
package main

import (
	"cmp"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"kitpress/content"
	"kitpress/game/load"
)

//go:embed game.yaml deck.typ emblem.svg
var workload embed.FS

func main() {
	runs := flag.Int("runs", 9, "how often to run each command")
	flag.Parse()
	dir, err := os.MkdirTemp("", "kitpress-bench")
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{dir: dir, runs: max(1, *runs)}
	if err := cmp.Or(b.run(), os.RemoveAll(dir)); err != nil {
		log.Fatal(err)
	}
}

type bench struct {
	dir  string
	runs int
}

const typst = "typst compile --ignore-system-fonts --font-path roboto "

// kitpress returns a command line, for a run in the bench's folder.
func (b *bench) kitpress(args string) []string {
	return append([]string{filepath.Join(b.dir, "kitpress")}, strings.Fields(args)...)
}

func (b *bench) run() error {
	for _, step := range []func() error{b.prepare, b.timeDecks, b.timeKits, b.timeRefusals} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) timeDecks() error {
	fmt.Println("| Work | kitpress | Typst | Speed | Peak memory | Output |\n|---|---|---|---|---|---|")
	const toPDF, typstToPDF = "build . --no-guide", "--no-pdf-tags deck.typ out/deck.pdf"
	for _, work := range []struct {
		cards            int
		to, ours, theirs string
	}{
		{1000, "PDF", toPDF, typstToPDF},
		{10_000, "PDF", toPDF, typstToPDF},
		{100, "PNG", "export png .", "--input single=1 --ppi 300 deck.typ out/card-{p}.png"},
	} {
		table, err := cards(work.cards)
		if err := cmp.Or(err, os.WriteFile(filepath.Join(b.dir, "cards.csv"), table, 0o666)); err != nil {
			return err
		}
		both, err := b.medians(succeeded, b.kitpress(work.ours), strings.Fields(typst+work.theirs))
		if err != nil {
			return err
		}
		ours, theirs := both[0], both[1]
		fmt.Printf("| %d cards to %s | %d ms | %d ms | %.1f × | %d MB against %d | %d KB against %d |\n",
			work.cards, work.to, ours.elapsed.Milliseconds(), theirs.elapsed.Milliseconds(),
			float64(theirs.elapsed)/float64(ours.elapsed), ours.memory>>20, theirs.memory>>20,
			ours.output>>10, theirs.output>>10)
	}
	return nil
}

// prepare builds kitpress, and gives Typst the Roboto that kitpress has inside.
func (b *bench) prepare() error {
	program := filepath.Join(b.dir, "kitpress")
	if output, err := exec.Command("go", "build", "-o", program, "./cmd/kitpress").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	fonts, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "eliasnaur.com/font").Output()
	if err != nil {
		return fmt.Errorf("go list: %w", err)
	}
	roboto := filepath.Join(b.dir, "roboto")
	for _, face := range []string{"Roboto-Regular.ttf", "Roboto-Bold.ttf", "Roboto-Italic.ttf"} {
		data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(fonts)), "roboto", "ttfs", face))
		err = cmp.Or(err, os.MkdirAll(roboto, 0o777), os.WriteFile(filepath.Join(roboto, face), data, 0o666))
		if err != nil {
			return err
		}
	}
	return os.CopyFS(b.dir, workload)
}

func (b *bench) timeKits() error {
	languages := []string{"en", "es", "fr", "ar", "ja"}
	fmt.Printf("\n| Kit | %s |\n|---|%s\n", strings.Join(languages, " | "), strings.Repeat("---|", len(languages)))
	for _, name := range load.BundledNames(content.FS) {
		var commands [][]string
		for _, lang := range languages {
			commands = append(commands, b.kitpress("build "+name+" --lang "+lang))
		}
		costs, err := b.medians(succeeded, commands...)
		if err != nil {
			return err
		}
		fmt.Printf("| %s |", name)
		for _, c := range costs {
			fmt.Printf(" %d ms |", c.elapsed.Milliseconds())
		}
		fmt.Println()
	}
	return nil
}

// A cost is that of a whole process. Memory and output are in bytes.
type cost struct {
	elapsed        time.Duration
	memory, output int64
}

// An outcome reports whether a command has ended as it was meant to.
type outcome func(output []byte, err error) bool

func succeeded(_ []byte, err error) bool { return err == nil }

// medians runs the commands in turn, so that a busy spell slows them all alike.
func (b *bench) medians(expected outcome, commands ...[]string) ([]cost, error) {
	costs := make([][]cost, len(commands))
	for range b.runs {
		for i, command := range commands {
			c, err := b.measure(expected, command)
			if err != nil {
				return nil, err
			}
			costs[i] = append(costs[i], c)
		}
	}
	medians := make([]cost, len(commands))
	for i, all := range costs {
		slices.SortFunc(all, func(a, b cost) int { return cmp.Compare(a.elapsed, b.elapsed) })
		medians[i] = all[len(all)/2]
		slices.SortFunc(all, func(a, b cost) int { return cmp.Compare(a.memory, b.memory) })
		medians[i].memory = all[len(all)/2].memory
	}
	return medians, nil
}

func (b *bench) measure(expected outcome, args []string) (c cost, err error) {
	out := filepath.Join(b.dir, "out")
	if err := cmp.Or(os.RemoveAll(out), os.Mkdir(out, 0o777)); err != nil {
		return c, err
	}
	command := exec.Command(args[0], args[1:]...)
	command.Dir = b.dir
	started := time.Now()
	if output, err := command.CombinedOutput(); !expected(output, err) {
		err = cmp.Or(err, errors.New("it was not refused"))
		return c, fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, output)
	}
	c.elapsed = time.Since(started)
	// Only macOS counts this in bytes.
	c.memory = command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		c.memory <<= 10
	}
	err = filepath.Walk(out, func(path string, info fs.FileInfo, err error) error {
		if kind := filepath.Ext(path); err == nil && (kind == ".pdf" || kind == ".png") {
			c.output += info.Size()
		}
		return err
	})
	return c, err
}
