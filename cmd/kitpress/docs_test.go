package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kitpress/internal/testtool"

	"github.com/rogpeppe/go-internal/testscript"
)

func manualPages(t *testing.T) []string {
	t.Helper()
	var pages []string
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/*/*.md"} {
		found, err := filepath.Glob(filepath.Join("..", "..", pattern))
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, found...)
	}
	return pages
}

// TestManual runs the manual's examples, a page at a time and in order.
//
// A fenced block with a path after its language is written to that path. In a
// "console" block, each "$ " line is run, and the lines under it must be in its
// output, with … for any text; it must fail if they have "error: ". A game that
// no command names must pass check --strict.
func TestManual(t *testing.T) {
	testtool.SkipIfShort(t)
	t.Parallel()
	var scripts []string
	for _, page := range manualPages(t) {
		if script := scriptOf(readFile(t, page)); script != "" {
			file := filepath.Join(t.TempDir(), strings.TrimSuffix(filepath.Base(page), ".md")+".txtar")
			if err := os.WriteFile(file, []byte(script), 0o666); err != nil {
				t.Fatal(err)
			}
			scripts = append(scripts, file)
		}
	}
	testscript.Run(t, scriptParams(t, scripts))
}

var fenced = regexp.MustCompile("(?ms)^```(\\w+)(?: (\\S+))?\n(.*?)^```$|^````(\\w+)(?: (\\S+))?\n(.*?)^````$")

func scriptOf(page string) string {
	var commands, checks, files strings.Builder
	blocks := fenced.FindAllStringSubmatch(page, -1)
	for i, block := range blocks {
		language, name, text := block[1]+block[4], block[2]+block[5], block[3]+block[6]
		switch folder := path.Dir(name); {
		case language == "console":
			commands.WriteString(session(text))
		case name != "":
			fmt.Fprintf(&files, "-- .blocks/%d --\n%s", i, text)
			fmt.Fprintf(&commands, "mkdir $WORK/%s\ncp $WORK/.blocks/%d $WORK/%s\n", folder, i, name)
			isNamed := regexp.MustCompile(`(?m)^\$ .* ` + regexp.QuoteMeta(folder) + `( |$)`).MatchString(page)
			if path.Base(name) == "game.yaml" && !isNamed {
				fmt.Fprintf(&checks, "exec kitpress check --strict $WORK/%s\n", folder)
			}
		}
	}
	if commands.Len() == 0 {
		return ""
	}
	return commands.String() + checks.String() + files.String()
}

// session turns a console block into script lines.
func session(text string) string {
	var script strings.Builder
	for _, exchange := range strings.Split("\n"+text, "\n$ ")[1:] {
		command, shown, _ := strings.Cut(exchange, "\n")
		switch {
		case !strings.HasPrefix(command, "kitpress "):
			fmt.Fprintln(&script, command)
			continue
		case strings.Contains(shown, "error: "):
			fmt.Fprintln(&script, "! exec", command)
		default:
			fmt.Fprintln(&script, "exec", command)
		}
		for line := range strings.Lines(shown) {
			if line = strings.TrimSpace(line); line != "" && line != "…" {
				pattern := strings.NewReplacer("…", ".*", "'", "''", "/", `[/\\]`).Replace(regexp.QuoteMeta(line))
				fmt.Fprintf(&script, "output '%s'\n", pattern)
			}
		}
	}
	return script.String()
}

var link = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)

func TestManualLinks(t *testing.T) {
	for _, page := range manualPages(t) {
		prose := regexp.MustCompile("`[^`\n]*`").ReplaceAllString(fenced.ReplaceAllString(readFile(t, page), ""), "")
		for _, found := range link.FindAllStringSubmatch(prose, -1) {
			target, anchor := page, found[2]
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is not there", page, found[1])
				continue
			}
			heading := regexp.MustCompile(`(?mi)^#+ \W*` + strings.ReplaceAll(anchor, "-", `\W+`) + `\W*$`)
			if anchor != "" && !heading.MatchString(readFile(t, target)) {
				t.Errorf("%s links to the heading %q, which %s does not have", page, anchor, target)
			}
		}
	}
}
