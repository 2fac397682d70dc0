package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"

	"kitpress/game"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/press"
	"kitpress/press/manifest"
)

// readSince opens the manifest that an update pack starts from, and takes from
// it the flags that have not been given.
func (b *builder) readSince(flags *pflag.FlagSet, targets []string) error {
	if b.since == "" {
		return usagef("--since needs the manifest of an earlier build")
	}
	if len(targets) > 1 || len(b.flags.options.Only) > 0 {
		return usagef("--since compares one whole game with its manifest, so it takes neither --only nor a second game")
	}
	var list diag.List
	box, err := manifest.Read(b.since)
	if !list.Check(err, diag.Span{}, diag.Manifest) {
		return b.report(&list)
	}
	setup := &b.flags.game.setup
	b.flags.options.Since, setup.Since = box, box

	var taken []string
	for _, flag := range slices.Concat(kitFlags(box), tableFlags(box.Table, targets)) {
		if flag.value == "" || flags.Changed(flag.name) {
			continue
		}
		if err := flags.Set(flag.name, flag.value); err != nil {
			return fmt.Errorf("%s: %w", b.since, err)
		}
		taken = append(taken, "--"+flag.name+"="+flag.value)
	}
	kept := press.WithoutOverruled(box.Set, setup.Set)
	for _, override := range kept {
		taken = append(taken, "--set "+override)
	}
	setup.Set = slices.Concat(kept, setup.Set)
	if taken != nil {
		b.tell("as in %s: %s", b.since, strings.Join(taken, " "))
	}
	return nil
}

// A recordedFlag is one that a manifest remembers. Its value is empty if it was not given.
type recordedFlag struct{ name, value string }

func kitFlags(box *manifest.Manifest) []recordedFlag {
	flags := []recordedFlag{{"lang", box.Lang}, {"seed", fmt.Sprint(box.Seed)}}
	if box.Players > 0 {
		flags = append(flags, recordedFlag{"players", strconv.Itoa(box.Players)})
	}
	return flags
}

// tableFlags returns those that still apply: the table may have grown into a
// game, or been saved again as UTF-8.
func tableFlags(t manifest.Table, targets []string) []recordedFlag {
	if len(targets) == 0 {
		return nil
	}
	location, err := press.Locate(targets[0])
	if err != nil || location.IsFolder() {
		return nil
	}
	flags := []recordedFlag{
		{"sheet", t.Sheet}, {"range", t.Range}, {"path", t.Path}, {"count", t.Count}, {"delimiter", t.Delimiter},
	}
	if t.NoHeader {
		flags = append(flags, recordedFlag{"no-header", "true"})
	}
	if t.Encoding != "" && !isUTF8(location) {
		flags = append(flags, recordedFlag{"encoding", t.Encoding})
	}
	return flags
}

// isUTF8 reports whether a file is UTF-8, and more than ASCII.
func isUTF8(location game.Location) bool {
	file := game.File{Path: location.File, Folder: &game.Folder{FS: os.DirFS(location.Dir), Dir: "."}}
	data, err := file.Read(limit.TextFileBytes)
	return err == nil && utf8.Valid(data) && utf8.RuneCount(data) < len(data)
}
