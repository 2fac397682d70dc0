package web

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kitpress/cmd/disk"
	"kitpress/content"
	"kitpress/game"
	"kitpress/internal/diag"
	"kitpress/layout/fonts"
	"kitpress/press"
)

// BenchmarkSaveToPicture retitles a card, and times all that the page then waits
// for: the save, its event, the list of pieces, and the card's new picture.
func BenchmarkSaveToPicture(b *testing.B) {
	for _, name := range press.Bundled() {
		b.Run(name, func(b *testing.B) {
			s := &site{TB: b, dir: filepath.Join(b.TempDir(), name)}
			folder, err := fs.Sub(content.FS, name)
			s.must(err)
			s.must(os.CopyFS(s.dir, folder))
			timeSaves(b, s)
		})
	}
	b.Run("1000-cards", func(b *testing.B) {
		s := newDeck(b)
		s.write("cards.csv", manyCards(1000))
		s.edit("game.yaml", `{text: "${cost * 2}", box: [5, 22, 53, 8]}`,
			`{text: "**${title}** costs ${cost} <coin>. Before the next harvest, each neighbour who has more than ${index} `+
				`cards quietly returns *one of them* to the market.", box: [5, 18, 53, 22], font-size: 9, min-font-size: 7}`)
		timeSaves(b, s)
	})
}

func timeSaves(b *testing.B, s *site) {
	b.Helper()
	file, line, title := s.firstTitle()
	next := s.serve(defaults()).follow()
	next()
	s.pieces("")
	last, lastPicture := line, ""
	for n := 1; b.Loop(); n++ {
		saved := fmt.Sprint("Save ", n)
		edited := strings.Replace(line, title, saved, 1)
		s.edit(file, last, edited)
		picture := ""
		for picture == "" {
			next()
			picture = s.pieces("").frontTitled(saved)
		}
		if picture == lastPicture {
			b.Fatalf("the picture of %q does not change with its title", title)
		}
		s.get(picture + "?size=512")
		last, lastPicture = edited, picture
	}
}

// firstTitle finds a card whose title is written out.
func (s *site) firstTitle() (file, line, title string) {
	location, err := press.Locate(disk.Source{}, s.dir)
	s.must(err)
	job, _ := press.Open(location, press.Options{Fonts: fonts.Local{}}, new(diag.List))
	for _, component := range job.Kit.Components {
		for _, piece := range component.Pieces {
			title := piece.Fields.Get("title")
			if line, _ := title.At.SourceLine(); component.Spec.Kind == game.Cards && title.Text != "" && strings.Contains(line, title.Text) {
				file, err := filepath.Rel(s.dir, title.At.FileName())
				s.must(err)
				return file, line, title.Text
			}
		}
	}
	s.Fatal("no card has a title")
	return "", "", ""
}

func (v piecesView) frontTitled(title string) string {
	for _, component := range v.Components {
		for _, piece := range component.Pieces {
			if piece.Title == title && piece.Front != nil {
				return piece.Front.URL
			}
		}
	}
	return ""
}
