package web

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"kitpress/cmd/disk"
	"kitpress/internal/diag"
	"kitpress/layout/fonts"
	"kitpress/press"
)

// patience is how long a test waits for what should happen at once.
const patience = 2 * time.Minute

const deckYAML = `title: Deck
players: {min: 2, max: 4}
rulebook: rules.md
settings:
  hand: 1 # cards each
templates:
  face:
    size: poker
    background: "#fdf3d8"
    draw:
      - {text: "${title}", box: [5, 5, 53, 14], font-size: 11}
      - {text: "${cost * 2}", box: [5, 22, 53, 8]}
      - {image: art/mark.svg, box: [17, 40, 30, 30]}
  reverse: {size: poker, background: navy}
components:
  cards: {template: face, back: reverse, data: cards.csv}
  coins:
    kind: tokens
    items: [{title: Coin, count: "${players}"}]
rules:
  - {check: count("cards") >= players * settings.hand, message: too few cards to deal}
  - {of: cards, each: cost < 10, level: warning}
`

const (
	deckCSV = "id,title,cost,name\nanchor,Anchor,1,\nbuoy,Buoy,2,\ncove,Cove,3,\ndock,Dock,4,\n"
	markSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="teal"/></svg>`
	frPO    = "msgid \"\"\nmsgstr \"Language: fr\\n\"\n\nmsgctxt \"cards.title\"\nmsgid \"Anchor\"\nmsgstr \"Ancre\"\n"
)

// A site is a running server, and the folder of its game if it has one.
type site struct {
	testing.TB
	url, dir string
}

func defaults() Config { return Config{} }

// newDeck writes a small game, and does not serve it yet.
func newDeck(tb testing.TB) *site {
	tb.Helper()
	s := &site{TB: tb, dir: filepath.Join(tb.TempDir(), "deck")}
	s.write("game.yaml", deckYAML)
	s.write("cards.csv", deckCSV)
	s.write("rules.md", "# Rules\n\nDeal the cards.\n")
	s.write("art/mark.svg", markSVG)
	s.write("locales/fr.po", frPO)
	return s
}

func (s *site) serve(config Config) *site {
	s.Helper()
	if s.dir != "" {
		location, err := press.Locate(disk.Source{}, s.dir)
		s.must(err)
		config.Game, config.Target = &location, location.Name
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	s.must(err)
	ctx, stop := context.WithCancel(context.Background())
	config.Watcher, config.Fonts = disk.NewWatcher(ctx), fonts.Local{}
	done := make(chan error)
	go func() { done <- Serve(ctx, listener, config) }()
	s.Cleanup(func() {
		stop()
		s.must(<-done)
	})
	s.url = "http://" + listener.Addr().String()
	return s
}

func (s *site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *site) path(name string) string { return filepath.Join(s.dir, name) }

// write dates a file in the past, so that only the event can tell of it.
func (s *site) write(name, text string) {
	s.Helper()
	past := time.Now().Add(-time.Hour)
	s.must(os.MkdirAll(filepath.Dir(s.path(name)), 0o777))
	s.must(os.WriteFile(s.path(name), []byte(text), 0o666))
	s.must(os.Chtimes(s.path(name), past, past))
}

func (s *site) edit(name, from, to string) {
	s.Helper()
	data, err := os.ReadFile(s.path(name))
	if s.must(err); !strings.Contains(string(data), from) {
		s.Fatalf("%s does not have %q", name, from)
	}
	s.write(name, strings.Replace(string(data), from, to, 1))
}

func (s *site) request(path string) *http.Request {
	s.Helper()
	r, err := http.NewRequestWithContext(s.Context(), http.MethodGet, s.url+path, nil)
	s.must(err)
	return r
}

func (s *site) do(r *http.Request) (status int, body string) {
	s.Helper()
	response, err := http.DefaultClient.Do(r)
	s.must(err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	s.must(err)
	return response.StatusCode, string(data)
}

func (s *site) get(path string) string {
	s.Helper()
	status, body := s.do(s.request(path))
	if status != http.StatusOK {
		s.Fatalf("%s: status %d: %s", path, status, body)
	}
	return body
}

func (s *site) pieces(query string) (view piecesView) {
	s.Helper()
	s.must(json.Unmarshal([]byte(s.get("/games/"+filepath.Base(s.dir)+"/pieces?"+query)), &view))
	return view
}

type pagesAnswer struct {
	File  string
	Stale bool
	Pages []struct{ URL, Section string }
	problems
}

func (s *site) pages(query string) (view pagesAnswer) {
	s.Helper()
	s.must(json.Unmarshal([]byte(s.get("/games/"+filepath.Base(s.dir)+"/pages?"+query)), &view))
	return view
}

// follow returns a function that waits for the next event. The first comes at once.
func (s *site) follow() (next func()) {
	s.Helper()
	response, err := (&http.Client{Timeout: patience}).Do(s.request("/changes"))
	s.must(err)
	s.Cleanup(func() { response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func() {
		s.Helper()
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), "data: ") {
				return
			}
		}
		s.Fatalf("no change was announced: %v", lines.Err())
	}
}

// await does as the page does: it looks again at each event, until a condition holds.
func (s *site) await(holds func() bool) {
	s.Helper()
	next := s.follow()
	for next(); !holds(); {
		next()
	}
}

// piece returns the zero value if there is none of that name.
func (v piecesView) piece(name string) pieceView {
	for _, component := range v.Components {
		for _, piece := range component.Pieces {
			if component.ID+"/"+piece.ID == name {
				return piece
			}
		}
	}
	return pieceView{}
}

func (p problems) with(code diag.Code) *problem {
	for _, d := range p.Diagnostics {
		if d.Code == code {
			return &d
		}
	}
	return nil
}

// manyCards returns a table of cards, no two alike.
func manyCards(n int) string {
	var table strings.Builder
	table.WriteString("id,title,cost\n")
	for i := range n {
		fmt.Fprintf(&table, "c%d,Card number %d,%d\n", i, i, i%10)
	}
	return table.String()
}
