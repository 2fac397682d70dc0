package press

import (
	"maps"
	"slices"
	"strings"
)

// CommandLine returns a command to paste into a system's usual shell.
func CommandLine(system, verb, target string, all ...Choices) string {
	if strings.HasPrefix(target, "-") {
		target = "./" + target
	}
	words := []string{"kitpress", verb, quote(target, system)}
	for _, choices := range all {
		for _, name := range slices.Sorted(maps.Keys(choices)) {
			isSwitch := FindOption(name).Kind == Switch
			for _, text := range choices[name] {
				if isSwitch && text == "true" {
					words = append(words, "--"+name)
				} else if !isSwitch && text != "" {
					words = append(words, "--"+name, quote(text, system))
				}
			}
		}
	}
	return strings.Join(words, " ")
}

// quote protects a word from a POSIX shell, or from PowerShell on Windows.
func quote(word, system string) string {
	plain, apostrophe := "-_./=:+,", `'\''`
	if system == "windows" {
		plain, apostrophe = `-_./=:+\`, "''"
	}
	isSpecial := func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune(plain, r)
	}
	if !strings.ContainsFunc(word, isSpecial) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", apostrophe) + "'"
}
