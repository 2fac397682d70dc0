//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// A deck is a piece of work that kitpress and a rival both do.
type deck struct {
	name         string
	cards        int
	isProse      bool
	pictures     pictureKind
	ours, theirs string
}

const (
	typst      = "typst compile --ignore-system-fonts --font-path roboto "
	typstToPDF = "--no-pdf-tags deck.typ out/deck.pdf"

	ourText, theirText = "build . --no-guide", typst + typstToPDF
	ourArt, theirArt   = "build art.yaml --no-guide", typst + "--input art=1 " + typstToPDF
)

var decks = []deck{
	{name: "1,000 cards of text", cards: 1000, ours: ourText, theirs: theirText},
	{name: "10,000 cards of text", cards: 10_000, ours: ourText, theirs: theirText},
	{name: "1,000 cards of prose", cards: 1000, isProse: true, ours: ourText, theirs: theirText},
	{name: "500 with a JPEG each", cards: 500, pictures: pictureKind{"jpg", jpegArt}, ours: ourArt, theirs: theirArt},
	{name: "200 with an RGB PNG", cards: 200, pictures: pictureKind{"png", pngArt}, ours: ourArt, theirs: theirArt},
	{name: "200 with an RGBA PNG", cards: 200, pictures: pictureKind{"png", alphaArt}, ours: ourArt, theirs: theirArt},
	{name: "200 with a cut-out", cards: 200, pictures: pictureKind{"png", cutOutArt}, ours: ourArt, theirs: theirArt},
	{
		name: "100 cards to PNG files", cards: 100,
		ours: "export png .", theirs: typst + "--input single=1 --ppi 300 deck.typ out/card-{p}.png",
	}, {
		name: "30 photos, against ImageMagick", cards: 30, pictures: pictureKind{"jpg", phonePhoto},
		ours:   "build photos.yaml --no-guide",
		theirs: "mogrify -path out -auto-orient -resize 750x1050^ -strip -quality 88 art/*.jpg",
	},
}

func (b *bench) timeDecks() error {
	fmt.Println("| Work | CPU time, ms | Speed | Peak memory, MB | Output, KB |")
	fmt.Println("|---|---|---|---|---|")
	for i, d := range decks {
		if !b.only.MatchString(d.name) {
			continue
		}
		if err := b.writeApart(i); err != nil {
			return err
		}
		both, err := b.medians(succeeded, b.kitpress(d.ours), strings.Fields(d.theirs))
		if err != nil {
			return err
		}
		ours, theirs := both[0], both[1]
		fmt.Printf("| %s | %d against %d | %.1f × | %d against %d | %d against %d |\n", d.name,
			ours.cpu.Milliseconds(), theirs.cpu.Milliseconds(), float64(theirs.cpu)/float64(ours.cpu),
			ours.memory>>20, theirs.memory>>20, ours.output>>10, theirs.output>>10)
	}
	return nil
}

// writeApart has another process make a deck's files, since a child's peak memory is never less than its parent's.
func (b *bench) writeApart(deck int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	command := exec.Command(self, "-write", strconv.Itoa(deck), b.dir)
	command.Stderr = os.Stderr
	return command.Run()
}

func (d deck) write(dir string) error {
	phrase := fewWords()
	if d.isProse {
		dir, err := moduleDir("github.com/klauspost/compress")
		if err != nil {
			return err
		}
		novel, err := os.ReadFile(filepath.Join(dir, "testdata", "Mark.Twain-Tom.Sawyer.txt"))
		if err != nil {
			return err
		}
		phrase = prose(string(novel))
	}
	table, err := cards(d.cards, phrase, d.pictures)
	return cmp.Or(err, os.WriteFile(filepath.Join(dir, "cards.csv"), table, 0o666), d.pictures.write(dir, d.cards))
}
