//go:build unix

// Bench times kitpress and Typst on the same decks, side by side, and then times
// the bundled kits and some refusals. Run it from the top of the checkout, with
// typst and ImageMagick's mogrify on the PATH:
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
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"kitpress/content"
	"kitpress/game/load"
)

//go:embed *.yaml deck.typ emblem.svg
var workload embed.FS

func main() {
	runs := flag.Int("runs", 9, "how often to run each command, at most")
	patience := flag.Duration("for", 3*time.Second, "start no more runs of a row after this `time`")
	only := flag.String("only", "", "time nothing but the decks whose names match this `pattern`")
	write := flag.Int("write", -1, "only write the table and pictures of the deck of this `index`, into a folder")
	flag.Parse()
	if *write >= 0 && *write < len(decks) {
		if err := decks[*write].write(flag.Arg(0)); err != nil {
			log.Fatal(err)
		}
		return
	}
	pattern, err := regexp.Compile(*only)
	if err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "kitpress-bench")
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{dir: dir, runs: max(1, *runs), patience: *patience, only: pattern}
	if err := cmp.Or(b.run(), os.RemoveAll(dir)); err != nil {
		log.Fatal(err)
	}
}

type bench struct {
	dir      string
	runs     int
	patience time.Duration
	only     *regexp.Regexp
}

// kitpress returns a command line, for a run in the bench's folder.
func (b *bench) kitpress(args string) []string {
	return append([]string{filepath.Join(b.dir, "kitpress")}, strings.Fields(args)...)
}

func (b *bench) run() error {
	steps := []func() error{b.prepare, b.timeDecks}
	if b.only.String() == "" {
		steps = append(steps, b.timeKits, b.timeRefusals)
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// prepare builds kitpress, and gives Typst the Roboto that kitpress has inside.
func (b *bench) prepare() error {
	program := filepath.Join(b.dir, "kitpress")
	if output, err := exec.Command("go", "build", "-o", program, "./cmd/kitpress").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	fonts, err := moduleDir("eliasnaur.com/font")
	if err != nil {
		return err
	}
	roboto := filepath.Join(b.dir, "roboto")
	for _, face := range []string{"Roboto-Regular.ttf", "Roboto-Bold.ttf", "Roboto-Italic.ttf"} {
		data, err := os.ReadFile(filepath.Join(fonts, "roboto", "ttfs", face))
		err = cmp.Or(err, os.MkdirAll(roboto, 0o777), os.WriteFile(filepath.Join(roboto, face), data, 0o666))
		if err != nil {
			return err
		}
	}
	return os.CopyFS(b.dir, workload)
}

func moduleDir(module string) (string, error) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", module).Output()
	if err != nil {
		return "", fmt.Errorf("go list %s: %w", module, err)
	}
	return strings.TrimSpace(string(dir)), nil
}

func emptyFolder(dir string) error { return cmp.Or(os.RemoveAll(dir), os.Mkdir(dir, 0o777)) }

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
	elapsed, cpu   time.Duration
	memory, output int64
}

// An outcome reports whether a command has ended as it was meant to.
type outcome func(output []byte, err error) bool

func succeeded(_ []byte, err error) bool { return err == nil }

// medians runs the commands in turn, so that a busy spell slows them all alike.
func (b *bench) medians(expected outcome, commands ...[]string) ([]cost, error) {
	costs := make([][]cost, len(commands))
	started := time.Now()
	for run := 0; run == 0 || run < b.runs && time.Since(started) < b.patience; run++ {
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
		slices.SortFunc(all, func(a, b cost) int { return cmp.Compare(a.cpu, b.cpu) })
		medians[i].cpu = all[len(all)/2].cpu
	}
	return medians, nil
}

func (b *bench) measure(expected outcome, args []string) (c cost, err error) {
	out := filepath.Join(b.dir, "out")
	if err := emptyFolder(out); err != nil {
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
	c.cpu = command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	// Only macOS counts this in bytes.
	c.memory = command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		c.memory <<= 10
	}
	err = filepath.Walk(out, func(path string, info fs.FileInfo, err error) error {
		if kind := filepath.Ext(path); err == nil && (kind == ".pdf" || kind == ".png" || kind == ".jpg") {
			c.output += info.Size()
		}
		return err
	})
	return c, err
}
