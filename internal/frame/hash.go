package frame

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"sync"
)

// A Hash identifies content.
type Hash [16]byte

// HashOf returns the hash of raw content.
func HashOf(data []byte) Hash {
	sum := sha256.Sum256(data)
	return Hash(sum[:len(Hash{})])
}

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// Hash covers f's size and all that it draws, with fonts and images by content.
func (f *Frame) Hash() Hash {
	f.hashOnce.Do(func() {
		h := hashers.Get().(*hasher)
		h.data = h.data[:0]
		h.lengths(f.Size.W, f.Size.H)
		h.items(f.Items)
		f.hash = HashOf(h.data)
		hashers.Put(h)
	})
	return f.hash
}

// A hasher writes items out in a form that is the same on every platform.
type hasher struct{ data []byte }

var hashers = sync.Pool{New: func() any { return new(hasher) }}

func (h *hasher) tag(bytes ...byte) { h.data = append(h.data, bytes...) }

func (h *hasher) count(n int) { h.data = binary.AppendVarint(h.data, int64(n)) }

func (h *hasher) flag(on bool) {
	if on {
		h.tag(1)
	} else {
		h.tag(0)
	}
}

// numbers rounds, because processors disagree about a float's last bits.
func (h *hasher) numbers(ns ...float64) {
	const grain = 1 << 14
	for _, n := range ns {
		h.data = binary.AppendVarint(h.data, int64(math.Round(n*grain)))
	}
}

func (h *hasher) lengths(ls ...Length) {
	for _, l := range ls {
		h.numbers(float64(l))
	}
}

func (h *hasher) hash(of Hash) { h.tag(of[:]...) }

func (h *hasher) color(c Color) { h.tag(c.R, c.G, c.B, c.A) }

func (h *hasher) matrix(m Matrix) { h.numbers(m.A*256, m.B*256, m.C*256, m.D*256, m.E, m.F) }

func (h *hasher) items(items []Item) {
	h.count(len(items))
	for _, item := range items {
		item.digest(h)
	}
}

func (h *hasher) path(p *Path) {
	h.flag(p != nil)
	if p == nil {
		return
	}
	h.flag(p.EvenOdd)
	h.count(len(p.Verbs))
	for _, verb := range p.Verbs {
		h.tag(byte(verb))
	}
	for _, point := range p.Points {
		h.lengths(point.X, point.Y)
	}
}

func (h *hasher) paint(p Paint) {
	h.color(p.Color)
	g := p.Gradient
	h.flag(g != nil)
	if g == nil {
		return
	}
	h.lengths(g.From.X, g.From.Y, g.To.X, g.To.Y, g.Radius)
	h.matrix(g.Transform)
	h.count(len(g.Stops))
	for _, stop := range g.Stops {
		h.numbers(stop.Offset)
		h.color(stop.Color)
	}
}

func (h *hasher) stroke(s *Stroke) {
	h.flag(s != nil)
	if s == nil {
		return
	}
	h.paint(s.Paint)
	h.tag(byte(s.Cap), byte(s.Join))
	h.numbers(s.MiterLimit)
	h.lengths(s.Width, s.DashOffset)
	h.count(len(s.Dash))
	h.lengths(s.Dash...)
}

func (f *Frame) digest(h *hasher) {
	h.tag('f')
	h.hash(f.Hash())
}

func (g *Group) digest(h *hasher) {
	if g.HasEffects() {
		g.digestEffects(h)
	}
	h.tag('g')
	h.matrix(g.Transform)
	h.path(g.Clip)
	h.numbers(g.Transparency)
	h.items(g.Items)
}

func (s *Shape) digest(h *hasher) {
	h.tag('s')
	h.path(s.Path)
	h.paint(s.Fill)
	h.stroke(s.Stroke)
}

func (p *Picture) digest(h *hasher) {
	h.tag('p')
	h.hash(p.Image.Hash)
	h.lengths(p.Box.X, p.Box.Y, p.Box.W, p.Box.H)
}

func (r *Run) digest(h *hasher) {
	h.tag('r')
	h.hash(r.Font.Hash())
	h.lengths(r.Size, r.Origin.X, r.Origin.Y)
	h.color(r.Color)
	h.stroke(r.Outline)
	h.count(len(r.Text))
	h.data = append(h.data, r.Text...)
	h.count(len(r.Glyphs))
	for _, g := range r.Glyphs {
		h.count(int(g.ID))
		h.count(int(g.X))
		h.count(int(g.Y))
	}
}
