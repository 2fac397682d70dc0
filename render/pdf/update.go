package pdf

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"kitpress/internal/parallel"
)

// An update appends objects to a skeleton, adding to its own or replacing them.
type update struct {
	out     *bufio.Writer
	written int
	err     error

	base *skeleton
	// offsets says where each object starts; it is 0 for those left to the skeleton.
	offsets []int
	numbers map[string]int
	// pending are the last resources to be numbered, which are yet to be written.
	pending []*resource
}

func newUpdate(w io.Writer, base *skeleton) *update {
	out := bufio.NewWriterSize(w, 64<<10)
	u := &update{out: out, base: base, offsets: make([]int, base.size), numbers: map[string]int{}}
	u.put(base.data)
	return u
}

func (u *update) put(data []byte) {
	n, err := u.out.Write(data)
	u.written, u.err = u.written+n, err // a bufio.Writer repeats its first error
}

func (u *update) printf(format string, args ...any) { u.put(fmt.Appendf(nil, format, args...)) }

// number returns a resource's object number, and sees that it will be written.
func (u *update) number(r *resource) int {
	if number, known := u.numbers[r.name]; known {
		return number
	}
	number := len(u.offsets)
	u.offsets = append(u.offsets, 0)
	u.pending = append(u.pending, r)
	if r.name != "" {
		u.numbers[r.name] = number
	}
	return number
}

func (u *update) write(number int, o object) {
	u.offsets[number] = u.written
	u.printf("%d 0 obj\n<<", number)
	rest := o.dict
	for _, r := range o.links {
		var before string
		before, rest, _ = strings.Cut(rest, link)
		u.printf("%s%d 0 R", before, u.number(r))
	}
	if o.stream == nil {
		u.printf("%s>>\nendobj\n", rest)
		return
	}
	u.printf("%s/Length %d>>\nstream\n", rest, len(o.stream))
	u.put(o.stream)
	u.printf("\nendstream\nendobj\n")
}

// writePending builds and writes the numbered resources, and those that they use.
func (u *update) writePending(ctx context.Context) error {
	for len(u.pending) > 0 && u.err == nil {
		first := len(u.offsets) - len(u.pending)
		batch := u.pending[:min(batchSize, len(u.pending))]
		u.pending = u.pending[len(batch):]
		objects := make([]object, len(batch))
		err := parallel.Each(ctx, len(batch), func() func(int) error {
			return func(i int) (err error) {
				objects[i], err = batch[i].build()
				return err
			}
		})
		if err != nil {
			return err
		}
		clear(batch)
		for i, o := range objects {
			u.write(first+i, o)
		}
	}
	return u.err
}

// finish writes the cross-reference section and the trailer.
func (u *update) finish() error {
	start := u.written
	u.printf("xref\n0 1\n0000000000 65535 f \n")
	for first := 0; first < len(u.offsets); first++ {
		end := first
		for end < len(u.offsets) && u.offsets[end] != 0 {
			end++
		}
		if end > first {
			u.printf("%d %d\n", first, end-first)
		}
		for ; first < end; first++ {
			u.printf("%010d 00000 n \n", u.offsets[first])
		}
	}
	u.printf("trailer\n<</Size %d/Root %d 0 R/Info %d 0 R/Prev %d>>\nstartxref\n%d\n%%%%EOF\n",
		len(u.offsets), u.base.root, u.base.info, u.base.xref, start)
	return u.out.Flush()
}
