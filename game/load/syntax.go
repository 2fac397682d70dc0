package load

import (
	"errors"
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"kitpress/internal/diag"
)

var parserMessage = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)

// mistakes are the usual reasons for a line that YAML cannot read.
var mistakes = []struct{ pattern, hint string }{
	{`^ *\t`, "indent with spaces, not tabs"},
	{"^```", "delete this line, and the like one at the end: they mark code on a web page"},
	{`[:\-,\[] *\*`, "quote a value that starts with *"},
	{`[\[{,][^"']*\$\{`, `inside [ ] and { }, quote a value that has ${ in it: ["${x}", 0]`},
	{`^[ -]*[\w-]+: +[^"'\[{].*:( |$)`, "quote a value that has a colon in it"},
	{`: +["'].*["'] *[^\s,\]}#]`, "quote the whole value, with the other kind of quote"},
	{`: +[@%&!|>\x60\[{]\S`, "quote a value that starts with a sign"},
}

// syntaxError places the parser's error, whose own line may be missing, one
// short or that of the enclosing block.
func (p *yamlParser) syntaxError(text string, err error) error {
	problem, line := err.Error(), 1
	if parts := parserMessage.FindStringSubmatch(problem); parts != nil {
		line, _ = strconv.Atoi(parts[1])
		problem = parts[2]
	}
	line = firstBadLine(text, max(line, 1), err)
	if strings.Contains(problem, "max depth") {
		return tooDeep(p.place(line, 0))
	}
	d := diag.Errorf(p.place(line, 0), diag.BadYAML, "cannot read the YAML near this line: %s", problem)
	// A key that runs into its value is found out only on the next line.
	for near := max(line-1, 1); near <= line; near++ {
		source, _ := p.place(near, 0).SourceLine()
		if regexp.MustCompile(`^[ -]*[\w-]*:?[\x{a0}\x{3000}]`).MatchString(source) {
			d.At = p.place(near, 0)
			return d.WithHint("what looks like a space after the colon or in the indent is another character: " +
				"type a plain space")
		}
	}
	source, _ := d.At.SourceLine()
	for _, mistake := range mistakes {
		if regexp.MustCompile(mistake.pattern).MatchString(source) {
			return d.WithHint("%s", mistake.hint)
		}
	}
	return d.WithHint("check the indentation, and that each quote and bracket is closed")
}

// firstBadLine finds the shortest run of lines that fails in the same way.
func firstBadLine(text string, from int, failure error) int {
	const longestToRetry = 1 << 18
	from = min(from, 1+strings.Count(text, "\n"))
	if len(text) > longestToRetry {
		return from
	}
	lines := strings.SplitAfter(text, "\n")
	return from + sort.Search(len(lines)-from, func(i int) bool {
		decoder := yaml.NewDecoder(strings.NewReader(strings.Join(lines[:from+i], "")))
		var err error
		for err == nil {
			err = decoder.Decode(new(yaml.Node))
		}
		return !errors.Is(err, io.EOF) && err.Error() == failure.Error()
	})
}
