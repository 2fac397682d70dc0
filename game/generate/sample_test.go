package generate

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"kitpress/game/value"
	"kitpress/internal/limit"
	"kitpress/internal/seed"
)

// A letterPool's rows each have some letters, and a condition is one of them.
type letterPool []struct {
	letters, weight string
	copies          int
}

func poolOf(rows ...string) letterPool {
	p := make(letterPool, len(rows))
	for i, row := range rows {
		p[i].letters, p[i].weight, _ = strings.Cut(row, "*")
		p[i].copies = 1
	}
	return p
}

func (p letterPool) Len() int { return len(p) }
func (p letterPool) Weight(row int) (value.Value, int) {
	return value.OfText(p[row].weight), p[row].copies
}

func (p letterPool) Matching(where value.Value) (rows []int, _ error) {
	for i, row := range p {
		if strings.Contains(row.letters, where.Text) {
			rows = append(rows, i)
		}
	}
	return rows, nil
}

func drawing(n int, letter string) slot { return slot{where: value.OfText(letter), draw: n} }

func sampleOf(packs int, slots ...slot) *Sample {
	return &Sample{Pool: value.OfText("pool"), packs: packs, slots: slots}
}

func TestChancesFollowWeightAndCopies(t *testing.T) {
	const packs = 40_000
	pool := poolOf("a", "a*0.5", "a*0", "a*2", "a*2.5", "a")
	pool[3].copies, pool[5].copies = 3, 0
	drawn, err := sampleOf(packs, drawing(1, "")).Draw(pool, seed.Seed(1).Stream("sample"))
	if err != nil {
		t.Fatal(err)
	}
	shares := make([]float64, len(pool))
	for _, pack := range drawn {
		shares[pack[0]] += 1.0 / packs
	}
	for row, want := range []float64{0.1, 0.05, 0, 0.6, 0.25, 0} {
		if math.Abs(shares[row]-want) > want/10 {
			t.Errorf("row %d is drawn %.3f of the time, want %v", row, shares[row], want)
		}
	}
}

// The first slots could take the rows that the later ones cannot do without.
func TestAPackThatCanBeFilledAlwaysIs(t *testing.T) {
	pool := poolOf("rf*50", "r*50", "f*50", "c", "c", "c")
	for s := range seed.Seed(200) {
		packs, err := sampleOf(3, drawing(2, ""), drawing(1, "f"), drawing(2, "r")).Draw(pool, s.Stream("sample"))
		if err != nil {
			t.Fatalf("seed %d: %v", s, err)
		}
		for _, pack := range packs {
			if len(pack) != 5 || pack[0] < 3 || pack[1] < 3 || pack[0] == pack[1] || pack[2] != 2 ||
				pack[3]+pack[4] != 1 {
				t.Fatalf("seed %d: got %v", s, pack)
			}
		}
	}
}

// Someone's printed packs depend on these. They must never change.
func TestDrawsArePinned(t *testing.T) {
	pool := poolOf("r", "r*3", "c", "c", "c*2", "c", "c*0.5", "c")
	packs, _ := sampleOf(4, drawing(3, ""), drawing(1, "r"), drawing(2, "c")).Draw(pool, seed.Seed(1).Stream("sample"))
	if got, want := fmt.Sprint(packs), "[[3 1 5 0 2 4] [1 5 3 0 4 2] [4 1 5 0 2 7] [4 0 3 1 5 2]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheLargestPackHasEveryRowOnce(t *testing.T) {
	pool := poolOf(make([]string, limit.Rows)...)
	packs, err := sampleOf(1, drawing(limit.Rows, "")).Draw(pool, seed.Seed(1).Stream("sample"))
	if err != nil || len(slices.Compact(slices.Sorted(slices.Values(packs[0])))) != limit.Rows {
		t.Errorf("rows repeat, or %v", err)
	}
}

func TestLimitOnSteps(t *testing.T) {
	pool := poolOf(make([]string, limit.GeneratorSteps/100)...)
	for slots, ok := range map[int]bool{100: true, 101: false} {
		sample := sampleOf(0, slices.Repeat([]slot{drawing(0, "x")}, slots)...)
		if _, err := sample.Draw(pool, seed.Seed(1).Stream("sample")); (err == nil) != ok {
			t.Errorf("%d slots: %v", slots, err)
		}
	}
}
