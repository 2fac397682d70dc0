package text

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"kitpress/internal/diag"
)

// A File is a TTF, OTF or TTC that belongs to a game.
type File struct {
	Name string
	Read func() ([]byte, error)
}

// A Library holds a game's fonts, the bundled ones and the system's. It reads
// none until it is needed, and is safe for concurrent use.
type Library struct {
	// own also returns the fault of the first file that cannot be read.
	own func() (*collection, error)
	*sharedFonts
}

// NewLibrary returns a library with a game's font files.
func NewLibrary(source Source, files []File) *Library {
	shared, _ := sharedBySource.Get(source, func() (*sharedFonts, error) { return newSharedFonts(source), nil })
	return &Library{
		own:         sync.OnceValues(func() (*collection, error) { return readFiles(files) }),
		sharedFonts: shared,
	}
}

// Family finds a family by its name, in any case: among the game's fonts, then
// the bundled ones, then the system's. "" and "sans" are Roboto, and "serif"
// is DejaVu Serif. The error is a *diag.Diagnostic without a place.
func (l *Library) Family(name string) (*Family, error) {
	key := familyKey(name)
	switch {
	case name == "", key == "sans", key == "sansserif":
		return l.sans, nil
	case key == "serif":
		return l.serif, nil
	}
	own, fault := l.own()
	if family := cmp.Or(own.byKey[key], l.bundled.byKey[key]); family != nil {
		return usable(family)
	}
	// The broken file may be the font that was meant: a system font of the same
	// name must not hide that.
	if fault != nil {
		return nil, fault
	}
	if family := l.system().byKey[key]; family != nil {
		return usable(family)
	}
	return nil, l.unknown(name, own)
}

// usable parses the regular face of a family from a file, which stands in for
// any other that turns out to be broken.
func usable(family *Family) (*Family, error) {
	regular := family.face(Regular, false)
	if regular.from.name != "" && regular.load() == nil {
		return nil, unreadable(regular.from.name, errDamaged)
	}
	return family, nil
}

func (l *Library) unknown(name string, own *collection) error {
	fault := diag.Errorf(diag.Span{}, diag.UnknownFont, "there is no font family named %q", name)
	near := slices.Concat([]string{"sans", "serif"}, own.names(), l.bundled.names())
	closest := diag.Closest(name, slices.Concat(near, l.system().names()))
	if closest != "" {
		return fault.WithHint("did you mean %q?", closest)
	}
	if fault.Suggest(name, near).Hint != "" {
		return fault.WithHint("put its TTF or OTF file in the game's fonts folder, or %s", fault.Hint)
	}
	return fault.WithHint("put its TTF or OTF file in the game's fonts folder")
}

func readFiles(files []File) (*collection, error) {
	var all []*face
	var first error
	for _, file := range files {
		faces, err := readFile(file)
		if err != nil && first == nil {
			first = unreadable(file.Name, err)
		}
		all = append(all, faces...)
	}
	return collect(all), first
}

func readFile(file File) ([]*face, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	faces, err := describe(inMemory(file.Name, data))
	if err != nil {
		return nil, err
	}
	// This finds most faults, short of parsing all of each font.
	if slices.ContainsFunc(faces, func(f *face) bool { return !f.isWhole || f.coverage().all == nil }) {
		return nil, errDamaged
	}
	return faces, nil
}

func unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return diag.Errorf(diag.Span{}, diag.BadFont, "cannot read the font %s: %v", name, err).
		WithHint("replace it with a whole TTF, OTF or TTC file, or remove it")
}
