package disk

import (
	"io/fs"
	"os"
	"slices"
)

// A stamp is what can be told of a path without reading it. It is zero if nothing is there.
type stamp struct {
	info fs.FileInfo
	// names are a folder's files, since its own time changes with each backup or lock.
	names []string
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	s := stamp{info: info}
	if info.IsDir() {
		entries, _ := os.ReadDir(path) // A folder that cannot be listed has no files to offer.
		for _, entry := range entries {
			if !isScratch(entry.Name()) {
				s.names = append(s.names, entry.Name())
			}
		}
	}
	return s
}

func (s stamp) equals(other stamp) bool {
	a, b := s.info, other.info
	switch {
	case a == nil || b == nil:
		return a == nil && b == nil
	case a.IsDir() && b.IsDir():
		return slices.Equal(s.names, other.names)
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.Mode() == b.Mode() && a.ModTime().Equal(b.ModTime())
}
