package text

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"kitpress/internal/limit"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

var (
	errNotAFont = errors.New("it is not a TTF, OTF or TTC font")
	errDamaged  = errors.New("it is damaged or cut short")
	errTooLarge = fmt.Errorf("it is larger than %d MB", limit.LargeFileBytes>>20)
)

// A source is a font file. A bundled one has no name.
type source struct {
	name string
	data []byte
	// installed says that name is a path, from which the data is read on demand.
	installed bool
}

func inMemory(data []byte) source { return source{data: data} }
func onDisk(path string) source   { return source{name: path, installed: true} }

func (s source) read() ([]byte, error) {
	if !s.installed {
		return s.data, nil
	}
	return os.ReadFile(s.name)
}

// peek lets use read single tables of the fonts in the file.
func (s source) peek(use func([]*ot.Loader) error) (err error) {
	defer survive(&err)
	var file ot.Resource = bytes.NewReader(s.data)
	if s.installed {
		opened, err := os.Open(s.name)
		if err != nil {
			return err
		}
		defer opened.Close()
		file = opened
	}
	if _, err := directories(file); err != nil {
		return err
	}
	loaders, err := ot.NewLoaders(file)
	if err != nil {
		return errDamaged
	}
	return use(loaders)
}

// survive, deferred, turns the font parser's panic at bad data into an error.
func survive(err *error) {
	if recover() != nil {
		*err = errDamaged
	}
}

// An extent is where a table lies in its file.
type extent struct{ start, end int64 }

// directories lists the tables of each font in a file. The parser allocates
// whatever length a table claims, so this first checks that each is all there.
func directories(file ot.Resource) ([]map[string]extent, error) {
	const maxFonts = 256
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	if size > limit.LargeFileBytes {
		return nil, errTooLarge
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	header := readAt(file, 0, 12)
	offsets := make([]byte, 4)
	switch {
	case header == nil:
		return nil, errNotAFont
	case string(header[:4]) == "ttcf":
		count := binary.BigEndian.Uint32(header[8:])
		if offsets = readAt(file, 12, 4*int(min(count, maxFonts))); count == 0 || count > maxFonts || offsets == nil {
			return nil, errDamaged
		}
	case !slices.Contains([]string{"\x00\x01\x00\x00", "OTTO", "true"}, string(header[:4])):
		return nil, errNotAFont
	}
	var all []map[string]extent
	for offset := range slices.Chunk(offsets, 4) {
		directory := directoryAt(file, int64(binary.BigEndian.Uint32(offset)), size)
		if directory == nil {
			return nil, errDamaged
		}
		all = append(all, directory)
	}
	return all, nil
}

func directoryAt(file io.ReaderAt, offset, size int64) map[string]extent {
	const headerSize, recordSize = 12, 16
	// A real font has a few dozen tables at the most.
	const maxTables = 128
	header := readAt(file, offset, headerSize)
	if header == nil || binary.BigEndian.Uint16(header[4:]) > maxTables {
		return nil
	}
	records := readAt(file, offset+headerSize, recordSize*int(binary.BigEndian.Uint16(header[4:])))
	if len(records) == 0 {
		return nil
	}
	directory := map[string]extent{}
	for record := range slices.Chunk(records, recordSize) {
		start := int64(binary.BigEndian.Uint32(record[8:]))
		end := start + int64(binary.BigEndian.Uint32(record[12:]))
		if end > size {
			return nil
		}
		directory[string(record[:4])] = extent{start, end}
	}
	return directory
}

func readAt(file io.ReaderAt, offset int64, length int) []byte {
	data := make([]byte, length)
	if n, _ := file.ReadAt(data, offset); n < length {
		return nil
	}
	return data
}

// table returns nil for a table that is absent, which parses as an empty one.
func table(loader *ot.Loader, tag string) []byte {
	data, _ := loader.RawTable(ot.MustNewTag(tag))
	return data
}

// The entries of the name table that are used.
const (
	listedFamilyName tables.NameID = 1
	postScriptName   tables.NameID = 6
)

// describe returns the faces in a file, reading little but their names.
func describe(from source) ([]*face, error) {
	var faces []*face
	err := from.peek(func(loaders []*ot.Loader) error {
		for index, loader := range loaders {
			description, _ := font.Describe(loader, nil)
			names, _, _ := tables.ParseName(table(loader, "name"))
			t := traits{
				family:   description.Family,
				listedAs: cmp.Or(names.Name(listedFamilyName), description.Family),
				weight:   Weight(description.Aspect.Weight),
				stretch:  float64(description.Aspect.Stretch),
				italic:   description.Aspect.Style == font.StyleItalic,
			}
			weights := variableWeights(loader)
			if t.varied = len(weights) > 0; !t.varied {
				weights = []Weight{t.weight}
			}
			for _, t.weight = range weights {
				faces = append(faces, newFace(from, index, t))
			}
		}
		return nil
	})
	return faces, err
}

// variableWeights returns how near a variable font comes to each weight.
func variableWeights(loader *ot.Loader) []Weight {
	variations, _, _ := tables.ParseFvar(table(loader, "fvar"))
	for _, axis := range variations.Axis {
		if axis.Tag == ot.MustNewTag("wght") {
			weights := []Weight{Regular, Medium, Bold, Black}
			for i, weight := range weights {
				weights[i] = min(max(weight, Weight(axis.Minimum)), Weight(axis.Maximum))
			}
			return slices.Compact(weights)
		}
	}
	return nil
}

// readCharacterMap parses only the table that says which characters a font has.
func readCharacterMap(from source, index int) (font.Cmap, error) {
	var characters font.Cmap
	err := from.peek(func(loaders []*ot.Loader) error {
		metrics, _, _ := tables.ParseOs2(table(loaders[index], "OS/2"))
		parsed, _, err := tables.ParseCmap(table(loaders[index], "cmap"))
		if err != nil {
			return err
		}
		characters, _, err = font.ProcessCmap(parsed, metrics.FontPage())
		return err
	})
	return characters, err
}
