package output

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"kitpress/internal/slug"
)

// longestName leaves room for suffixes within any system's limit, in bytes.
const longestName = 96

// Names turns ids into file names that are valid on every system, and differ
// even where case is ignored. They have no dots, so suffixes cannot clash.
type Names struct{ taken map[string]int }

var devices = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// For returns a name for id that no earlier call has returned.
func (n *Names) For(id string) string {
	base := slug.Of(id)
	base = cmp.Or(strings.ToValidUTF8(base[:min(len(base), longestName)], ""), "unnamed")
	if devices.MatchString(base) {
		base += "-"
	}
	if n.taken == nil {
		n.taken = map[string]int{}
	}
	name := base
	for n.taken[strings.ToUpper(name)] > 0 {
		n.taken[strings.ToUpper(base)]++
		name = base + "-" + strconv.Itoa(n.taken[strings.ToUpper(base)])
	}
	n.taken[strings.ToUpper(name)] = 1
	return name
}
