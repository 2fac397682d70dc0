package web

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"runtime"
	"slices"
	"strings"

	"kitpress/game"
	"kitpress/press"
)

// A request is what the press is asked for: the server's choices, overruled by the query's.
type request struct {
	location game.Location
	options  press.Options
	// command builds the same kit, and so tells one request from another.
	command string
}

func (s *server) readRequest(r *http.Request) (request, error) {
	name := r.PathValue("game")
	i := slices.IndexFunc(s.games, func(l game.Location) bool { return l.Name == name })
	if i < 0 {
		return request{}, refuse(http.StatusNotFound, "no game named %q is being served", name)
	}
	query, err := readQuery(r)
	if err = cmp.Or(err, checkOptions(query)); err != nil {
		return request{}, err
	}
	options, err := press.Parse(s.Choices.Then(query), s.Getenv)
	if err != nil {
		// A query's names have no dashes.
		return request{}, refuse(http.StatusBadRequest, "%s", strings.TrimPrefix(err.Error(), "--"))
	}
	options.Fonts = s.Fonts
	command := press.CommandLine(runtime.GOOS, "build", cmp.Or(s.Target, name), s.Choices.Without(query), query)
	return request{s.games[i], options, command}, nil
}

// readQuery refuses a query in which one value would replace another.
func readQuery(r *http.Request) (press.Choices, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "%v", err)
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		query[name] = slices.Compact(query[name])
		if len(query[name]) > 1 && press.FindOption(name).Kind != press.Overrides {
			return nil, refuse(http.StatusBadRequest, "%s: it takes one value, and was given %q", name, query[name])
		}
	}
	return press.Choices(query), nil
}

// checkOptions refuses what build would take, but a query may not have.
func checkOptions(query press.Choices) error {
	var known []string
	for _, option := range press.OptionTable {
		if option.InQuery {
			known = append(known, option.Name)
		}
	}
	slices.Sort(known)
	for _, name := range slices.Sorted(maps.Keys(query)) {
		switch last := len(known) - 1; {
		case slices.Contains(query[name], ""):
			return refuse(http.StatusBadRequest, "%s: give a value, or leave the option out", name)
		case !slices.Contains(known, name):
			return refuse(http.StatusBadRequest, "%s: no such option; there are %s and %s",
				name, strings.Join(known[:last], ", "), known[last])
		case name == "lang" && strings.TrimSpace(query.Get(name)) == "all":
			return refuse(http.StatusBadRequest, "lang: ask for one language at a time")
		}
	}
	return nil
}
