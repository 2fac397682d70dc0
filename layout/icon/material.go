package icon

import (
	"fmt"
	"image/color"
	"strconv"
	"sync"

	"golang.org/x/exp/shiny/iconvg"

	"kitpress/internal/frame"
	"kitpress/layout/svg"
)

//go:generate go run ./internal/tabulate material_table.go

// A materialEntry names IconVG data. Being a pointer, it costs nothing at start-up.
type materialEntry struct {
	name string
	data *[]byte
}

var materialIcons = sync.OnceValue(func() map[string]*Icon {
	icons := make(map[string]*Icon, len(materialTable))
	for _, entry := range materialTable {
		layers := sync.OnceValues(func() ([]layer, error) { return decode(*entry.data) })
		size := frame.Size{W: side, H: side}
		icons[entry.name] = newIcon("material", func(color frame.Color) (*frame.Frame, error) {
			all, err := layers()
			f := &frame.Frame{Size: size}
			for _, l := range all {
				f.Items = append(f.Items, &frame.Shape{Path: l.path, Fill: frame.Solid(color.Faded(l.opacity))})
			}
			// One icon has a stray copy of itself outside its box.
			if !size.Rect().Grown(1).Contains(frame.Bounds(f.Items)) {
				f.Items = []frame.Item{frame.Clip(frame.RectPath(size.Rect()), f.Items...)}
			}
			return f, err
		})
	}
	return icons
})

// A layer is one path of an icon. A few, such as an empty battery, are faint.
type layer struct {
	path    *frame.Path
	opacity float64
}

func decode(data []byte) ([]layer, error) {
	t := &pathWriter{}
	if err := iconvg.Decode(t, data, nil); err != nil {
		return nil, fmt.Errorf("decoding a Material icon: %w", err)
	}
	return t.layers, t.err
}

// A pathWriter is an iconvg.Destination. IconVG's drawing operations are those
// of SVG, so it writes them as path data and leaves the geometry to that parser.
type pathWriter struct {
	layers []layer
	err    error

	toGrid    frame.Matrix
	palette   iconvg.Palette
	registers [len(iconvg.Palette{})]color.RGBA
	selected  uint8
	opacity   float64
	data      []byte
}

func (t *pathWriter) Reset(m iconvg.Metadata) {
	w, h := m.ViewBox.AspectRatio()
	box := frame.RectOf(m.ViewBox.Min[0], m.ViewBox.Min[1], w, h)
	t.toGrid, t.palette, t.registers = frame.Onto(box, frame.Rect{W: side, H: side}), m.Palette, m.Palette
}

func (t *pathWriter) register(back uint8) *color.RGBA {
	return &t.registers[int(t.selected-back)%len(t.registers)]
}

func (t *pathWriter) SetCSel(selected uint8) { t.selected = selected }

func (t *pathWriter) SetCReg(back uint8, advance bool, c iconvg.Color) {
	*t.register(back) = c.Resolve(&t.palette, &t.registers)
	if advance {
		t.selected++
	}
}

// Material icons have neither gradients nor levels of detail.

func (t *pathWriter) SetNSel(uint8)                {}
func (t *pathWriter) SetNReg(uint8, bool, float32) {}
func (t *pathWriter) SetLOD(_, _ float32)          {}

func (t *pathWriter) StartPath(back uint8, x, y float32) {
	t.opacity, t.data = float64(t.register(back).A)/255, t.data[:0]
	t.write("M", x, y)
}

func (t *pathWriter) ClosePathEndPath() {
	path, err := svg.ParsePath(string(t.data) + "z")
	if err != nil {
		t.err = err
		return
	}
	t.layers = append(t.layers, layer{path.Transformed(t.toGrid), t.opacity})
}

func (t *pathWriter) write(command string, numbers ...float32) {
	t.data = append(t.data, command...)
	for _, n := range numbers {
		t.data = strconv.AppendFloat(append(t.data, ' '), float64(n), 'f', -1, 32)
	}
}

func (t *pathWriter) ClosePathAbsMoveTo(x, y float32)        { t.write("zM", x, y) }
func (t *pathWriter) ClosePathRelMoveTo(x, y float32)        { t.write("zm", x, y) }
func (t *pathWriter) AbsHLineTo(x float32)                   { t.write("H", x) }
func (t *pathWriter) RelHLineTo(x float32)                   { t.write("h", x) }
func (t *pathWriter) AbsVLineTo(y float32)                   { t.write("V", y) }
func (t *pathWriter) RelVLineTo(y float32)                   { t.write("v", y) }
func (t *pathWriter) AbsLineTo(x, y float32)                 { t.write("L", x, y) }
func (t *pathWriter) RelLineTo(x, y float32)                 { t.write("l", x, y) }
func (t *pathWriter) AbsSmoothQuadTo(x, y float32)           { t.write("T", x, y) }
func (t *pathWriter) RelSmoothQuadTo(x, y float32)           { t.write("t", x, y) }
func (t *pathWriter) AbsQuadTo(x1, y1, x, y float32)         { t.write("Q", x1, y1, x, y) }
func (t *pathWriter) RelQuadTo(x1, y1, x, y float32)         { t.write("q", x1, y1, x, y) }
func (t *pathWriter) AbsSmoothCubeTo(x2, y2, x, y float32)   { t.write("S", x2, y2, x, y) }
func (t *pathWriter) RelSmoothCubeTo(x2, y2, x, y float32)   { t.write("s", x2, y2, x, y) }
func (t *pathWriter) AbsCubeTo(x1, y1, x2, y2, x, y float32) { t.write("C", x1, y1, x2, y2, x, y) }
func (t *pathWriter) RelCubeTo(x1, y1, x2, y2, x, y float32) { t.write("c", x1, y1, x2, y2, x, y) }

func (t *pathWriter) AbsArcTo(rx, ry, turns float32, large, sweep bool, x, y float32) {
	t.write("A", rx, ry, 360*turns, flag(large), flag(sweep), x, y)
}

func (t *pathWriter) RelArcTo(rx, ry, turns float32, large, sweep bool, x, y float32) {
	t.write("a", rx, ry, 360*turns, flag(large), flag(sweep), x, y)
}

func flag(on bool) float32 {
	if on {
		return 1
	}
	return 0
}
