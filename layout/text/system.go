package text

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
)

// installedFonts lists the system's fonts, reading little but their names.
func installedFonts(source Source) *collection {
	var faces []*face
	for _, path := range source.Installed() {
		read := func() ([]byte, error) { return fs.ReadFile(source, path) }
		if found, err := describe(fontFile{name: path, read: read, installedIn: source}); err == nil {
			faces = append(faces, found...)
		}
	}
	// Hidden families include a last resort that draws a box for anything.
	faces = slices.DeleteFunc(faces, func(f *face) bool {
		return strings.HasPrefix(f.family, ".") || strings.HasPrefix(familyKey(f.family), "lastresort")
	})
	c := collect(faces)
	slices.SortStableFunc(c.families, func(a, b *Family) int {
		return cmp.Or(cmp.Compare(fallbackRank(a.name), fallbackRank(b.name)), cmp.Compare(a.name, b.name))
	})
	return c
}

// lastResort is the fallbackRank of a font that suits no text.
const lastResort = 3

// fallbackRank is lower for a family that looks better beside Roboto.
func fallbackRank(name string) int {
	key := familyKey(name)
	switch {
	case strings.Contains(key, "mono"), strings.Contains(key, "unifont"):
		return lastResort
	case strings.HasPrefix(key, "notosans"):
		return 0
	case strings.Contains(key, "sans"):
		return 1
	}
	return 2
}
