package web

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"kitpress/cmd/disk"
	"kitpress/press"
)

func TestNoValueOfAQueryIsLost(t *testing.T) {
	config := defaults()
	config.Choices = press.Choices{"set": {"hand=2"}}
	s := newDeck(t).serve(config)
	for _, path := range []string{
		"/games/deck/pieces?players=2&players=3", "/games/deck/kit.pdf?lang=en&lang=fr",
		"/games/deck/pages?set=hand=0&set=hand=1", "/pictures/any.png?size=10&size=20",
	} {
		if status, body := s.do(s.request(path)); status != http.StatusBadRequest {
			t.Errorf("%s: status %d: %s", path, status, body)
		}
	}
	// The command must be one that build takes.
	if got := s.pieces("players=3&players=3&set=hand=1").Command; got != "kitpress build deck --players 3 --set hand=1" {
		t.Errorf("the command is %s", got)
	}
}

func TestATableIsShownInItsOwnLanguage(t *testing.T) {
	s := &site{TB: t, dir: t.TempDir()}
	s.write("words.csv", "title\nBerg\n")
	location, err := press.Locate(disk.Source{}, filepath.Join(s.dir, "words.csv"))
	s.must(err)
	config := defaults()
	config.Game, config.Target, s.dir = &location, "words.csv", ""
	answer := s.serve(config).get("/games/words/pages?lang=de")
	if !strings.Contains(answer, `"file":"words-de-a4.pdf"`) {
		t.Errorf("the answer is %s", answer)
	}
}
