package load

import (
	"errors"
	"io/fs"
	"path"
	"slices"

	"kitpress/game"
	"kitpress/internal/diag"
)

// Bundled returns the location of a game inside the program.
func Bundled(name string) game.Location {
	return game.Location{Name: name, ID: name, File: game.FileNames[0]}
}

// BundledNames lists the games in bundled.
func BundledNames(bundled fs.FS) []string {
	files, _ := fs.Glob(bundled, "*/"+game.FileNames[0]) // Only a bad pattern fails.
	for i, file := range files {
		files[i] = path.Dir(file)
	}
	return files
}

// Locate finds a bundled game by its name.
func Locate(name string, bundled fs.FS) (game.Location, error) {
	if known := BundledNames(bundled); !slices.Contains(known, name) {
		missing := diag.Errorf(diag.Span{}, diag.MissingFile, "there is no game or file named %q", name)
		return game.Location{}, missing.Suggest(name, known)
	}
	return Bundled(name), nil
}

// LocateIn finds what a GAME or an extends stands for: a path from a folder of
// a source, which may be nil, or failing that a bundled game.
func LocateIn(source game.Source, dir, target string, bundled fs.FS) (game.Location, error) {
	if source != nil {
		location, err := source.Locate(dir, target)
		if err == nil || !errors.Is(err, fs.ErrNotExist) && !slices.Contains(BundledNames(bundled), target) {
			return location, err
		}
	}
	return Locate(target, bundled)
}

// FromFS returns the location of a game whose game.yaml is at the top of files.
// No other game is beside it, so it can extend only a bundled one.
func FromFS(name string, files fs.FS) game.Location {
	return game.Location{Name: name, Source: oneGame{files}, Dir: name, File: game.FileNames[0]}
}

type oneGame struct{ files fs.FS }

func (oneGame) Locate(_, _ string) (game.Location, error) { return game.Location{}, fs.ErrNotExist }

func (g oneGame) Open(dir string) (*game.Folder, error) {
	return &game.Folder{FS: g.files, Dir: ".", Label: dir, OnDisk: true}, nil
}

func (l *loader) open(location game.Location) (*game.Folder, error) {
	if !location.IsBundled() {
		return location.Source.Open(location.Dir)
	}
	folder, err := fs.Sub(l.Bundled, location.Name)
	return &game.Folder{FS: folder, Dir: ".", Label: location.Name}, err
}
