// Package inflate unpacks DEFLATE data (RFC 1951) whose size is known. With all of the input and
// the output at hand it takes half the time of the streaming readers, which is most of what a PNG costs.
package inflate

import (
	"encoding/binary"
	"math/bits"
)

// Into fills dst from the start of src, and reports whether src has exactly that much, undamaged.
func Into(dst, src []byte) bool {
	const stored, fixed, dynamic = 0, 1, 2
	d := &decoder{src: src, dst: dst}
	for isLast := false; !isLast; {
		isLast = d.take(1) == 1
		var ok bool
		switch d.take(2) {
		case stored:
			ok = d.storedBlock()
		case fixed:
			ok = d.setCodes(fixedLengths(), 288) && d.codedBlock()
		case dynamic:
			ok = d.readCodes() && d.codedBlock()
		}
		if !ok || d.read-int(d.count/8) > len(src) {
			return false
		}
	}
	return d.written == len(dst)
}

type decoder struct {
	src, dst      []byte
	read, written int
	// bits has the next count bits at its low end. Past the end of src they are zeros.
	bits  uint64
	count uint

	literals, distances code
}

// refill leaves at least 56 bits, which is enough for a length and a distance.
func (d *decoder) refill() {
	var next [8]byte
	copy(next[:], d.src[min(d.read, len(d.src)):])
	d.bits |= binary.LittleEndian.Uint64(next[:]) << d.count
	d.read += int(63-d.count) >> 3
	d.count |= 56
}

func (d *decoder) take(n uint) int {
	d.refill()
	value := d.bits & (1<<n - 1)
	d.bits, d.count = d.bits>>n, d.count-n
	return int(value)
}

func (d *decoder) storedBlock() bool {
	d.take(d.count % 8)
	size, check := d.take(16), d.take(16)
	start := d.read - int(d.count/8)
	if size != check^0xffff || start+size > len(d.src) || size > len(d.dst)-d.written {
		return false
	}
	d.written += copy(d.dst[d.written:], d.src[start:start+size])
	d.read, d.bits, d.count = start+size, 0, 0
	return true
}

func fixedLengths() []uint8 {
	var lengths []uint8
	for _, run := range []struct{ times, length uint8 }{{144, 8}, {112, 9}, {24, 7}, {8, 8}, {32, 5}} {
		for range run.times {
			lengths = append(lengths, run.length)
		}
	}
	return lengths
}

func (d *decoder) readCodes() bool {
	literals, distances, given := 257+d.take(5), 1+d.take(5), 4+d.take(4)
	var ofLengths [19]uint8
	for _, symbol := range []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}[:given] {
		ofLengths[symbol] = uint8(d.take(3))
	}
	if !d.literals.set(ofLengths[:], literalOrLength) {
		return false
	}
	lengths := make([]uint8, 0, 320)
	for len(lengths) < literals+distances {
		d.refill()
		e := d.literals.find(d.bits)
		d.take(e.size())
		length, times := uint8(e.value()), 1
		switch {
		case e&isLiteral == 0 || length == 16 && len(lengths) == 0:
			return false
		case length == 16:
			length, times = lengths[len(lengths)-1], 3+d.take(2)
		case length == 17:
			length, times = 0, 3+d.take(3)
		case length == 18:
			length, times = 0, 11+d.take(7)
		}
		for range times {
			lengths = append(lengths, length)
		}
	}
	return len(lengths) == literals+distances && d.setCodes(lengths, literals)
}

func (d *decoder) setCodes(lengths []uint8, literals int) bool {
	return d.literals.set(lengths[:literals], literalOrLength) && d.distances.set(lengths[literals:], distance)
}

// codedBlock keeps the decoder's state in variables of its own, and so in registers.
func (d *decoder) codedBlock() bool {
	src, dst, read, at, next, count := d.src, d.dst, d.read, d.written, d.bits, d.count
	for {
		if read+8 <= len(src) {
			next |= binary.LittleEndian.Uint64(src[read:]) << (count & 63)
			read += int(63-count) >> 3
			count |= 56
		} else {
			d.read, d.bits, d.count = read, next, count
			d.refill()
			read, next, count = d.read, d.bits, d.count
		}
		e := d.literals.find(next)
		if e&isLiteral != 0 && at >= len(dst) {
			return false
		}
		if e&isLiteral != 0 {
			for ; e&isLiteral != 0 && count >= 2*longest && at < len(dst); at++ {
				dst[at], next, count = byte(e.value()), next>>e.size(), count-e.size()
				e = d.literals.table[next%tableSize]
			}
			continue
		}
		length := e.plusExtra(next)
		next, count = next>>e.size(), count-e.size()
		if e&isCopy == 0 {
			d.read, d.written, d.bits, d.count = read, at, next, count
			return e&isEnd != 0
		}
		e = d.distances.find(next)
		back := e.plusExtra(next)
		next, count = next>>e.size(), count-e.size()
		if e&isCopy == 0 || back > at || length > len(dst)-at {
			return false
		}
		if length <= 8 && back >= length && at+8 <= len(dst) {
			*(*[8]byte)(dst[at:]) = [8]byte(dst[at-back:])
			at += length
			continue
		}
		// A copy may overlap itself, and then doubles with each pass.
		for from, end := at-back, at+length; at < end; {
			at += copy(dst[at:end], dst[from:at])
		}
	}
}

// An entry is what a code word means. From the low end, it has how many bits the word takes with its
// extra ones, how many without them, its kind and its value. The zero entry is no word.
type entry uint32

const isLiteral, isCopy, isEnd entry = 1 << 12, 1 << 13, 1 << 14

func (e entry) size() uint { return uint(e & 63) }
func (e entry) value() int { return int(e >> 16) }

func (e entry) plusExtra(next uint64) int { return e.value() + int(next&(1<<e.size()-1)>>(e>>8&15)) }

func copyEntry(base, extraBits int) entry { return entry(base<<16|extraBits) | isCopy }

func literalOrLength(symbol int) entry {
	switch n := symbol - 257; {
	case symbol < 256:
		return entry(symbol<<16) | isLiteral
	case symbol == 256:
		return isEnd
	case n < 4:
		return copyEntry(3+n, 0)
	case n < 28:
		return copyEntry(3+(4+n%4)<<(n/4-1), n/4-1)
	case n == 28:
		return copyEntry(258, 0)
	}
	return 0
}

func distance(n int) entry {
	switch {
	case n < 2:
		return copyEntry(1+n, 0)
	case n < 30:
		return copyEntry(1+(2+n%2)<<(n/2-1), n/2-1)
	}
	return 0
}

const longest, tableBits, tableSize = 15, 11, 1 << 11

// A code finds short words in a table, and the rare long ones by counting.
type code struct {
	table  [tableSize]entry
	counts [longest + 1]int
	// sorted has the entries in the order of their words.
	sorted []entry
}

// set makes the canonical code with words of these lengths, unless there are too many.
func (c *code) set(lengths []uint8, meaning func(symbol int) entry) bool {
	c.table, c.counts, c.sorted = [tableSize]entry{}, [longest + 1]int{}, c.sorted[:0]
	word := 0
	for length := 1; length <= longest; length++ {
		word <<= 1
		for symbol, own := range lengths {
			if int(own) != length {
				continue
			}
			if word>>length != 0 {
				return false
			}
			e := meaning(symbol) + entry(length<<8|length)
			c.sorted = append(c.sorted, e)
			reversed := int(bits.Reverse16(uint16(word)) >> (16 - length))
			for i := reversed; length <= tableBits && i < tableSize; i += 1 << length {
				c.table[i] = e
			}
			c.counts[length]++
			word++
		}
	}
	return true
}

func (c *code) find(next uint64) entry {
	if e := c.table[next%tableSize]; e != 0 {
		return e
	}
	return c.findLong(next)
}

func (c *code) findLong(next uint64) entry {
	var rank, skipped int
	for _, count := range c.counts[1:] {
		rank, next = rank<<1|int(next&1), next>>1
		if rank < count {
			return c.sorted[skipped+rank]
		}
		rank, skipped = rank-count, skipped+count
	}
	return 0
}
