//go:build unix

package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"kitpress/internal/seed"
)

var (
	adjectives = strings.Fields(`Amber Brisk Copper Distant Early Frozen Gilded Hollow Iron Jade Keen Lofty Misty
		Northern Old Quiet`)
	nouns = strings.Fields(`Archive Bridge Canal Depot Estuary Ferry Garden Harbour Island Junction Kiln Library
		Market Orchard Pier Quarry`)
	verbs  = strings.Fields("Draw Discard Reveal Trade Build Repair Move Keep Return Collect")
	things = strings.Fields("card tile worker barge permit district contract lantern")
	suits  = strings.Fields("wind storm stone leaf")
	words  = strings.Fields(`the a each every your another any of from into beside before after while unless
		river street tower neighbour player market round turn harvest bridge evening council quietly
		twice first last open`)
)

// A phraser returns the next run of so many words.
type phraser func(length int) string

func fewWords() phraser {
	random := seed.Seed(1).Stream("words")
	return func(length int) string {
		picked := make([]string, length)
		for i := range picked {
			picked[i] = seed.Pick(random, words)
		}
		return strings.Join(picked, " ")
	}
}

// prose reads on through a book, less the marks that one program would take for markup and the other not.
func prose(book string) phraser {
	rest := strings.Fields(strings.NewReplacer("--", " ", "_", "", "*", "", "\ufeff", "").Replace(book))
	return func(length int) string {
		taken := rest[:length]
		rest = rest[length:]
		return strings.Join(taken, " ")
	}
}

// cards returns a table of n cards, no two alike, and the same every time.
func cards(n int, phrase phraser, pictures pictureKind) ([]byte, error) {
	random := seed.Seed(1).Stream("cards")
	rows := [][]string{{"id", "title", "suit", "cost", "lead", "body", "flavor"}}
	for i := 1; i <= n; i++ {
		flavor := phrase(random.Between(5, 9))
		rows = append(rows, []string{
			"c" + strconv.Itoa(i),
			fmt.Sprintf("%s %s %d", seed.Pick(random, adjectives), seed.Pick(random, nouns), i),
			seed.Pick(random, suits),
			strconv.Itoa(random.Between(0, 9)),
			seed.Pick(random, verbs) + " a " + seed.Pick(random, things),
			phrase(random.Between(14, 26)),
			strings.ToUpper(flavor[:1]) + flavor[1:] + ".",
		})
	}
	if pictures.file != nil {
		rows[0] = append(rows[0], "picture")
		for i := 1; i <= n; i++ {
			rows[i] = append(rows[i], pictures.name(i))
		}
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
}
