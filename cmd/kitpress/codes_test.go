package main

import (
	"regexp"
	"strings"
	"testing"
)

// declaredCodes returns each code's help, by its name.
func declaredCodes(t *testing.T) map[string]string {
	t.Helper()
	help := map[string]string{}
	declaration := regexp.MustCompile(`Code = "(.*)" +// (.*)\.`)
	for _, found := range declaration.FindAllStringSubmatch(readFile(t, "../../internal/diag/code.go"), -1) {
		help[found[1]] = found[2]
	}
	if len(help) == 0 {
		t.Fatal("found no codes")
	}
	return help
}

func TestManualListsEveryCode(t *testing.T) {
	_, page, _ := strings.Cut(readFile(t, "../../docs/messages.md"), "## Codes")
	page = regexp.MustCompile(`: see \[.*\)`).ReplaceAllString(page, "")
	page = regexp.MustCompile(`\[(.*?)\]\(.*?\)`).ReplaceAllString(page, "$1")
	codes := declaredCodes(t)
	for name, help := range codes {
		if row := "| `" + name + "` | " + help + " |"; !strings.Contains(page, row) {
			t.Errorf("the manual lacks the row %s", row)
		}
	}
	if rows := strings.Count(page, "\n| `"); rows != len(codes) {
		t.Errorf("the manual lists %d codes, and there are %d", rows, len(codes))
	}
}

// Go would take any quoted word for a code.
func TestCodesAreNotSpeltOut(t *testing.T) {
	literal := regexp.MustCompile(`(?:Errorf|Warningf)\([^"\n]*, "[a-z-]+", ["\x60]|(?:\.Check|diag\.From)\([^"\n]*, "[a-z-]+"\)|Code [!=]= "`)
	for name, source := range sourceFiles(t) {
		if found := literal.FindString(source); found != "" {
			t.Errorf("%s has %s; use a constant of package diag", name, found)
		}
	}
}
