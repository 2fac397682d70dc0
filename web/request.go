package web

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"kitpress/game"
	"kitpress/internal/seed"
	"kitpress/layout/sheet"
	"kitpress/press"
)

// A Flag is one option of `kitpress build`. A switch has no value.
type Flag struct{ Name, Value string }

// An order is what a request asks the press for: the server's configuration,
// overruled by the query, whose names are those of the flags.
type order struct {
	location game.Location
	setup    press.Setup
	options  press.Options
	// command builds the same kit, and so tells one order from another.
	command string
}

func (s *server) readOrder(r *http.Request) (order, error) {
	name := r.PathValue("game")
	i := slices.IndexFunc(s.games, func(l game.Location) bool { return l.Name == name })
	if i < 0 {
		return order{}, refuse(http.StatusNotFound, "no game named %q is being served", name)
	}
	query, err := readQuery(r)
	if err != nil {
		return order{}, err
	}
	o := order{location: s.games[i], setup: s.Setup, options: s.Options}
	o.setup.Set = press.WithoutOverruled(o.setup.Set, query["set"])
	flags := slices.DeleteFunc(slices.Clone(s.Flags), func(f Flag) bool {
		if f.Name == "set" {
			return !slices.Contains(o.setup.Set, f.Value)
		}
		return query.Has(f.Name)
	})
	for _, option := range slices.Sorted(maps.Keys(query)) {
		for _, text := range query[option] {
			if err := o.choose(option, text); err != nil {
				return order{}, refuse(http.StatusBadRequest, "%s: %v", option, err)
			}
			flags = append(flags, Flag{option, text})
		}
	}
	o.setup.Languages = []string{o.options.Lang}
	if s.Game != nil {
		name = s.Target
	}
	o.command = commandLine(name, flags, runtime.GOOS)
	return o, nil
}

// readQuery refuses a query in which one value would replace another.
func readQuery(r *http.Request) (url.Values, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "%v", err)
	}
	for _, option := range slices.Sorted(maps.Keys(query)) {
		values := slices.Compact(query[option])
		if option != "set" && len(values) > 1 {
			return nil, refuse(http.StatusBadRequest, "%s: it takes one value, and was given %q", option, values)
		}
		query[option] = values
	}
	if err := press.CheckOverrides(query["set"]); err != nil {
		return nil, refuse(http.StatusBadRequest, "set: %v", err)
	}
	return query, nil
}

func (o *order) choose(option, text string) (err error) {
	if text == "" {
		return errors.New("give a value, or leave the option out")
	}
	switch option {
	case "lang":
		if o.options.Lang = text; text == "all" {
			err = errors.New("ask for one language at a time")
		}
	case "players":
		if o.setup.Players, err = strconv.Atoi(text); err != nil || o.setup.Players < 1 {
			err = fmt.Errorf("%q is not a number from 1 up", text)
		}
	case "seed":
		o.setup.Seed = new(seed.Seed)
		*o.setup.Seed, err = seed.Parse(text)
	case "set":
		o.setup.Set = append(slices.Clip(o.setup.Set), text)
	case "paper":
		o.options.Sheet.Paper, err = sheet.ParsePaper(text)
	case "backs":
		o.options.Sheet.Backs, err = sheet.ParseBacks(text)
	case "bleed":
		o.options.Sheet.Bleed, err = sheet.ParseLength(text)
	case "ink":
		if o.options.LowInk = text == "low"; text != "low" && text != "full" {
			err = fmt.Errorf("unknown ink %q: use full or low", text)
		}
	default:
		err = errors.New("no such option; there are backs, bleed, ink, lang, paper, players, seed and set")
	}
	return err
}

// commandLine returns a build command to paste into a system's usual shell.
func commandLine(target string, flags []Flag, system string) string {
	if strings.HasPrefix(target, "-") {
		target = "./" + target
	}
	words := []string{"kitpress", "build", quote(target, system)}
	for _, flag := range flags {
		if words = append(words, "--"+flag.Name); flag.Value != "" {
			words = append(words, quote(flag.Value, system))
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
