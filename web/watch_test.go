package web

import (
	"os"
	"strings"
	"testing"

	"kitpress/internal/diag"
)

func TestEveryWayOfSavingIsFollowed(t *testing.T) {
	red := strings.Replace(markSVG, "teal", "red", 1)
	for name, save := range map[string]func(s *site, text string){
		"in place": func(s *site, text string) { s.write("art/mark.svg", text) },
		"by renaming": func(s *site, text string) {
			s.write("art/.mark.new", text)
			s.must(os.Rename(s.path("art/.mark.new"), s.path("art/mark.svg")))
		},
		"with a backup and a lock": func(s *site, text string) {
			s.write("art/~$mark.svg", "")
			s.must(os.Rename(s.path("art/mark.svg"), s.path("art/mark.svg~")))
			s.write("art/mark.svg", text)
		},
		"after a while without the folder": func(s *site, text string) {
			s.must(os.RemoveAll(s.path("art")))
			s.await(func() bool { return s.pieces("").with(diag.MissingFile) != nil })
			s.write("art/mark.svg", text)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newDeck(t).serve(defaults())
			first := s.pieces("").piece("cards/anchor").Front.URL
			// The second save finds out whether the first has lost the watch.
			for _, text := range []string{red, markSVG} {
				save(s, text)
				s.await(func() bool {
					view := s.pieces("")
					return len(view.Diagnostics) == 0 && (view.piece("cards/anchor").Front.URL == first) == (text == markSVG)
				})
			}
		})
	}
}

func TestAFolderRenamedFurtherUpIsFollowed(t *testing.T) {
	s := newDeck(t)
	s.edit("game.yaml", "art/mark.svg", "art/set/cards/mark.svg")
	s.write("art/set/cards/mark.svg", markSVG)
	s.write("art/other/cards/mark.svg", strings.Replace(markSVG, "teal", "red", 1))
	swap := func() {
		s.must(os.Rename(s.path("art/set"), s.path("art/old")))
		s.must(os.Rename(s.path("art/other"), s.path("art/set")))
		s.must(os.Rename(s.path("art/old"), s.path("art/other")))
	}
	front := func() string { return s.pieces("").piece("cards/anchor").Front.URL }
	first := s.serve(defaults()).pieces("").piece("cards/anchor").Front.URL

	// A page that only listens is told.
	next := s.follow()
	next()
	swap()
	next()
	if front() == first {
		t.Error("the picture is stale")
	}
	// One that asks need not wait for that.
	if swap(); front() != first {
		t.Error("the picture is stale after the second change")
	}
}

func TestADownloadIsNeverStale(t *testing.T) {
	s := newDeck(t)
	// A write through a second name sends no event to the game's folder.
	other := s.path("../other.csv")
	if err := os.Link(s.path("cards.csv"), other); err != nil {
		t.Skip(err)
	}
	before := s.serve(defaults()).get("/games/deck/kit.pdf")
	info, err := os.Stat(other)
	s.must(err)
	s.edit("../other.csv", "Buoy", "Bell")
	s.must(os.Chtimes(other, info.ModTime(), info.ModTime()))
	if s.get("/games/deck/kit.pdf") == before {
		t.Error("the download is stale")
	}
	if title := s.pieces("").piece("cards/buoy").Title; title != "Bell" {
		t.Errorf("the page still shows %s", title)
	}
}

func TestALinkIsFollowedToItsTarget(t *testing.T) {
	s := newDeck(t)
	s.must(os.Remove(s.path("cards.csv")))
	s.write("data/real.csv", deckCSV)
	if err := os.Symlink("data/real.csv", s.path("cards.csv")); err != nil {
		t.Skip(err)
	}
	s.serve(defaults()).pieces("")
	s.edit("data/real.csv", "Buoy", "Bell")
	s.await(func() bool { return s.pieces("").piece("cards/buoy").Title == "Bell" })
}

func TestTheRulebookAndNewCataloguesAreFollowed(t *testing.T) {
	s := newDeck(t).serve(defaults())
	before := s.pages("").Pages
	s.edit("rules.md", "Deal", "Shuffle")
	s.await(func() bool {
		for i, page := range s.pages("").Pages {
			if page.Section == "Rulebook" {
				return page.URL != before[i].URL
			}
		}
		return false
	})
	s.write("locales/es.po", strings.Replace(frPO, "fr", "es", 1))
	s.await(func() bool { return len(s.pieces("").Game.Languages) == 3 })
}

func TestLastGoodPicturesStayUp(t *testing.T) {
	for name, c := range map[string]struct {
		file, from, to string
		piece          string
		line           int32
	}{
		"a game that cannot be read":  {"game.yaml", "settings:", "settings: [", "", 0},
		"a table that cannot be read": {"cards.csv", "buoy,Buoy", `buoy,"Buoy`, "", 3},
		"an unknown template":         {"game.yaml", "template: face", "template: fact", "cards/anchor", 16},
		"a cell that spoils a card":   {"cards.csv", "Buoy,2", "Buoy,two", "cards/buoy", 3},
	} {
		t.Run(name, func(t *testing.T) {
			s := newDeck(t).serve(defaults())
			good, pages := s.pieces("").piece("cards/buoy"), s.pages("").Pages
			s.edit(c.file, c.from, c.to)
			var view piecesView
			s.await(func() bool {
				view = s.pieces("")
				for _, d := range view.Diagnostics {
					if d.Severity == diag.Error && d.Source != "" && (c.line == 0 || d.Line == c.line) && (c.piece == "" || d.Piece == c.piece) {
						return true
					}
				}
				return false
			})
			if buoy := view.piece("cards/buoy"); !buoy.Stale || buoy.Front.URL != good.Front.URL || view.Components[0].ID != "cards" || view.Game.Title != "Deck" {
				t.Errorf("the view is %+v", view)
			}
			if now := s.pages(""); !now.Stale || now.File != "" || len(now.Pages) != len(pages) {
				t.Errorf("the pages are %+v", now)
			}
			s.get(good.Front.URL + "?size=20")
			s.get(pages[0].URL + "?size=20")

			s.edit(c.file, c.to, c.from)
			s.await(func() bool { return len(s.pieces("").Diagnostics) == 0 })
			if s.pieces("").piece("cards/buoy").Stale || s.pages("").File == "" {
				t.Error("the game has not recovered")
			}
		})
	}
}

func TestOverflowsAndBrokenRulesShowOnTheNewPicture(t *testing.T) {
	s := newDeck(t).serve(defaults())
	before := s.pieces("")
	s.edit("cards.csv", "Buoy,2,\ncove,Cove,3", strings.Repeat("Buoy ", 40)+",2,\ncove,Cove,30")
	s.await(func() bool { return s.pieces("").with(diag.Overflow) != nil })
	view := s.pieces("")
	for i, name := range []string{"cards/buoy", "cards/cove"} {
		if p := view.piece(name); p.Stale || p.Front.URL == before.piece(name).Front.URL || view.Diagnostics[i].Piece != name {
			t.Errorf("%s is %+v, with %+v", name, p, view.Diagnostics[i])
		}
	}
	if view.piece("cards/dock").Front.URL != before.piece("cards/dock").Front.URL {
		t.Error("a card that has not changed has a new address")
	}
}

func TestAGameThatStartsBrokenRecovers(t *testing.T) {
	s := newDeck(t)
	s.write("game.yaml", "components: [")
	if view := s.serve(defaults()).pieces(""); len(view.Diagnostics) == 0 || len(s.pages("").Pages) > 0 {
		t.Fatalf("the view is %+v", view)
	}
	s.write("game.yaml", deckYAML)
	s.await(func() bool { return s.pieces("").piece("cards/dock").Front != nil })
}
