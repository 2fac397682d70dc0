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

// cards returns a table of n cards, no two alike, and the same every time.
func cards(n int) ([]byte, error) {
	random := seed.Seed(1).Stream("cards")
	phrase := func(shortest, longest int) string {
		picked := make([]string, random.Between(shortest, longest))
		for i := range picked {
			picked[i] = seed.Pick(random, words)
		}
		return strings.Join(picked, " ")
	}
	rows := [][]string{{"id", "title", "suit", "cost", "lead", "body", "flavor"}}
	for i := 1; i <= n; i++ {
		flavor := phrase(5, 9)
		rows = append(rows, []string{
			"c" + strconv.Itoa(i),
			fmt.Sprintf("%s %s %d", seed.Pick(random, adjectives), seed.Pick(random, nouns), i),
			seed.Pick(random, suits),
			strconv.Itoa(random.Between(0, 9)),
			seed.Pick(random, verbs) + " a " + seed.Pick(random, things),
			phrase(14, 26),
			strings.ToUpper(flavor[:1]) + flavor[1:] + ".",
		})
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
}
