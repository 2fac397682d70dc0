package text

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/andybalholm/brotli"
	webfont "github.com/tdewolff/font"
	"golang.org/x/image/font/gofont/gomono"
)

func asWOFF(font []byte) []byte {
	count := int(binary.BigEndian.Uint16(font[4:]))
	header := slices.Concat([]byte("wOFF"), font[:4], make([]byte, 4), font[4:6], make([]byte, 30))
	var entries, tables []byte
	for record := range slices.Chunk(font[12:][:16*count], 16) {
		table := font[binary.BigEndian.Uint32(record[8:]):][:binary.BigEndian.Uint32(record[12:])]
		var packed bytes.Buffer
		w := zlib.NewWriter(&packed)
		_, _ = w.Write(table)
		_ = w.Close()
		if packed.Len() < len(table) {
			table = packed.Bytes()
		}
		entries = binary.BigEndian.AppendUint32(append(entries, record[:4]...), uint32(len(header)+20*count+len(tables)))
		entries = slices.Concat(binary.BigEndian.AppendUint32(entries, uint32(len(table))), record[12:], record[4:8])
		tables = append(tables, table...)
	}
	return slices.Concat(header, entries, tables)
}

func asWOFF2(tb testing.TB, font []byte) []byte {
	tb.Helper()
	parsed, err := webfont.ParseSFNT(slices.Clone(font), 0)
	if err != nil {
		tb.Fatal(err)
	}
	data, err := parsed.WriteWOFF2()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestWebFontsHaveTheSameGlyphs(t *testing.T) {
	load := func(data []byte) (*Family, error) {
		return isolated([]File{{Name: "a", Read: func() ([]byte, error) { return data, nil }}}).Family("Go Mono")
	}
	plain, _ := load(gomono.TTF)
	for name, data := range map[string][]byte{"WOFF": asWOFF(gomono.TTF), "WOFF2": asWOFF2(t, gomono.TTF)} {
		family, err := load(data)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		got, want := family.faces[0].load(), plain.faces[0].load()
		if !reflect.DeepEqual(got.Outline(40), want.Outline(40)) || got.Advance(40) != want.Advance(40) {
			t.Errorf("%s has another glyph", name)
		}
		if _, err := load(data[:len(data)/2]); err == nil {
			t.Errorf("half of a %s is no error", name)
		}
	}
}

func TestWebFontsThatUnpackToTooMuch(t *testing.T) {
	woff := asWOFF(gomono.TTF)
	binary.BigEndian.PutUint32(woff[44+12:], 1<<31)
	if _, err := unpacked(woff); !errors.Is(err, errTooLarge) {
		t.Errorf("WOFF: got %v", err)
	}
	whole := asWOFF2(t, gomono.TTF)
	woff2 := bytes.NewBuffer(whole[:len(whole)-len(woff2Stream(whole))])
	w := brotli.NewWriterLevel(woff2, 0)
	_, _ = w.Write(make([]byte, webfont.MaxMemory+1))
	_ = w.Close()
	if _, err := unpacked(woff2.Bytes()); !errors.Is(err, errTooLargeUnpacked) {
		t.Errorf("WOFF2: got %v", err)
	}
}

func FuzzUnpacked(f *testing.F) {
	f.Add(asWOFF(gomono.TTF)[:600])
	f.Add([]byte("wOF2\x00\x01\x00\x00\x00\x00\x00\x34\x00\x01" + string(make([]byte, 34)) + "\x0a\x01\x01\x06"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if font, err := unpacked(data); err != nil && font != nil {
			t.Error("there is both a font and an error")
		}
	})
}
