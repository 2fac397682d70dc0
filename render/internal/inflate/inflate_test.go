package inflate

import (
	"bytes"
	"compress/flate"
	"io"
	"math/rand/v2"
	"testing"
)

func deflate(data []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, level)
	_, _ = w.Write(data[:len(data)/3])
	_ = w.Flush()
	_, _ = w.Write(data[len(data)/3:])
	_ = w.Close()
	return packed.Bytes()
}

// sample has values so rare that their words are long, and repeats of every length and distance.
func sample(size int) []byte {
	random := rand.New(rand.NewPCG(1, 1))
	data := []byte{0}
	for len(data) < size {
		for range random.IntN(60) {
			data = append(data, byte(random.ExpFloat64()*4))
		}
		back := 1 + random.IntN(min(len(data), 1<<random.IntN(16)))
		for range random.IntN(1 << random.IntN(10)) {
			data = append(data, data[len(data)-back])
		}
	}
	return data[:size]
}

func TestEveryKindOfBlock(t *testing.T) {
	for _, size := range []int{0, 1, 40, 300_000} {
		want := sample(size)
		for _, level := range []int{flate.HuffmanOnly, flate.NoCompression, flate.BestSpeed, flate.DefaultCompression} {
			packed, got := deflate(want, level), make([]byte, size, size+1)
			if !Into(got, packed) || !bytes.Equal(got, want) {
				t.Errorf("%d bytes at level %d are not recovered", size, level)
			}
			if Into(got[:size+1], packed) || size > 0 && Into(got[1:], packed) || Into(got, packed[:len(packed)-1]) {
				t.Errorf("%d bytes at level %d: a wrong size is no fault", size, level)
			}
		}
	}
}

func FuzzInto(f *testing.F) {
	for _, level := range []int{flate.HuffmanOnly, flate.NoCompression, flate.DefaultCompression} {
		f.Add(deflate(sample(30), level))
		f.Add(deflate(sample(900), level))
	}
	f.Fuzz(func(t *testing.T, packed []byte) {
		want, err := io.ReadAll(flate.NewReader(bytes.NewReader(packed)))
		got := make([]byte, len(want))
		if ok := Into(got, packed); err == nil && (!ok || !bytes.Equal(got, want)) {
			t.Errorf("got %v, %x; want %x", ok, got, want)
		}
	})
}
