package svg

import (
	"encoding/binary"

	"kitpress/internal/frame"
)

// metrics are the heights of a font, in ems above its baseline.
type metrics struct{ ascent, descent, xHeight, subscript, superscript frame.Length }

// metricsOf returns those of the first font among some shaped text. If it does
// not say, they are a typical Latin font's.
func metricsOf(items []frame.Item) metrics {
	m := metrics{ascent: 0.93, descent: -0.24, xHeight: 0.52, subscript: -0.2, superscript: 0.4}
	var font frame.Font
	eachLeaf(items, func(l leaf) {
		if run, ok := l.item.(*frame.Run); ok && font == nil {
			font = run.Font
		}
	})
	if font == nil {
		return m
	}
	// The offsets are OpenType's.
	field := func(table string, offset int) frame.Length {
		if data := font.Table(table); len(data) >= offset+2 {
			return frame.Length(int16(binary.BigEndian.Uint16(data[offset:])))
		}
		return 0
	}
	em := field("head", 18)
	read := func(into *frame.Length, value frame.Length) {
		if em > 0 && value != 0 {
			*into = value / em
		}
	}
	read(&m.ascent, field("hhea", 4))
	read(&m.descent, field("hhea", 6))
	read(&m.subscript, -field("OS/2", 16))
	read(&m.superscript, field("OS/2", 24))
	read(&m.xHeight, field("OS/2", 86))
	return m
}

// baseline returns the height of a named baseline.
func (m metrics) baseline(name string) frame.Length {
	switch name {
	case "middle":
		return m.xHeight / 2
	case "central":
		return (m.ascent + m.descent) / 2
	case "mathematical":
		return m.ascent / 2
	case "hanging":
		return 0.8 * m.ascent
	case "text-before-edge", "text-top", "before-edge":
		return m.ascent
	case "text-after-edge", "text-bottom", "after-edge", "ideographic":
		return m.descent
	}
	return 0
}
