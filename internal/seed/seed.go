// Package seed provides random streams that never change: a seed gives the same
// draws on every platform and in every release. That is why it does not use
// math/rand, whose derived draws carry no such promise.
package seed

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
)

// A Seed chooses one of a game's possible kits.
type Seed uint64

// Parse reads a seed. Seeds end where JSON readers start to round.
func Parse(text string) (Seed, error) {
	const exactBits = 53
	n, err := strconv.ParseUint(text, 10, exactBits)
	if err != nil {
		return 1, fmt.Errorf("a seed is a whole number from 0 to %d, not %q", uint64(1<<exactBits-1), text)
	}
	return Seed(n), nil
}

// A Stream is a SplitMix64 generator. It is not safe for concurrent use.
type Stream struct{ state uint64 }

// Stream returns the stream of s that belongs to a name. Streams with
// different names are independent.
func (s Seed) Stream(name string) *Stream {
	sum := sha256.Sum256(append(binary.BigEndian.AppendUint64(nil, uint64(s)), name...))
	return &Stream{state: binary.BigEndian.Uint64(sum[:])}
}

// Fork returns a new stream, using one draw of s.
func (s *Stream) Fork() *Stream { return &Stream{state: s.Uint64()} }

// Uint64 draws 64 bits.
func (s *Stream) Uint64() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN draws evenly from 0 to n-1, by Lemire's method. N must be positive.
func (s *Stream) IntN(n int) int {
	bound := uint64(n)
	for {
		high, low := bits.Mul64(s.Uint64(), bound)
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

// Between draws evenly from low to high, both included.
func (s *Stream) Between(low, high int) int { return low + s.IntN(high-low+1) }

// Float64 draws evenly from [0, 1).
func (s *Stream) Float64() float64 { return float64(s.Uint64()>>11) / (1 << 53) }

// Chance draws true with probability p.
func (s *Stream) Chance(p float64) bool { return s.Float64() < p }

// Pick draws one of the items, of which there must be some.
func Pick[T any](s *Stream, items []T) T { return items[s.IntN(len(items))] }

// Shuffle reorders items in place, by Fisher and Yates.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Shuffled returns a copy of items, reordered as by [Shuffle].
func Shuffled[T any](s *Stream, items []T) []T {
	items = slices.Clone(items)
	Shuffle(s, items)
	return items
}

// Perm draws an order of the numbers 0 to n-1.
func (s *Stream) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	Shuffle(s, order)
	return order
}
