package press

import (
	"fmt"
	"slices"
	"strings"
)

// CheckOverrides refuses a list of NAME=VALUE in which one would undo an earlier one.
func CheckOverrides(overrides []string) error {
	for i, later := range overrides {
		for _, earlier := range overrides[:i] {
			if earlier != later && overrules(later, earlier) {
				return fmt.Errorf("%s would undo %s; give each setting once", later, earlier)
			}
		}
	}
	return nil
}

// WithoutOverruled returns the overrides among defaults that none of those given replaces.
func WithoutOverruled(defaults, given []string) []string {
	return slices.DeleteFunc(slices.Clone(defaults), func(earlier string) bool {
		return slices.ContainsFunc(given, func(later string) bool { return overrules(later, earlier) })
	})
}

// overrules reports whether later sets the same setting as earlier, or a map that holds it.
func overrules(later, earlier string) bool {
	return strings.HasPrefix(settingOf(earlier)+".", settingOf(later)+".")
}

func settingOf(override string) string {
	name, _, _ := strings.Cut(override, "=")
	return strings.TrimSpace(name)
}
