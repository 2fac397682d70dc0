package pdf

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// Rows of pixels are noisy if they compress less than so many times. They then have
// so few repeats that looking for them takes most of the time, and gains little.
const noisy = 4

// A packer compresses rows of pixels. Writing to it cannot fail.
type packer struct {
	out  bytes.Buffer
	w    *zlib.Writer
	pool *sync.Pool
}

var plainPackers, noisePackers sync.Pool

func newPacker(isNoisy bool) *packer {
	pool, level := &plainPackers, zlib.BestSpeed
	if isNoisy {
		pool, level = &noisePackers, zlib.HuffmanOnly
	}
	p, ok := pool.Get().(*packer)
	if !ok {
		p = &packer{pool: pool}
		p.w, _ = zlib.NewWriterLevel(nil, level) // fails only for a bad level
	}
	p.out.Reset()
	p.w.Reset(&p.out)
	return p
}

func (p *packer) add(row []byte) { _, _ = p.w.Write(row) }

func (p *packer) finish() []byte {
	_ = p.w.Close()
	return bytes.Clone(p.out.Bytes())
}

func (p *packer) release() { p.pool.Put(p) }
