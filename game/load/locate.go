package load

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/game"
	"kitpress/internal/diag"
)

// Bundled returns the location of a game inside the program.
func Bundled(name string) game.Location { return game.Location{Name: name, File: game.FileNames[0]} }

// BundledNames lists the games in bundled.
func BundledNames(bundled fs.FS) []string {
	files, _ := fs.Glob(bundled, "*/"+game.FileNames[0]) // Only a bad pattern fails.
	for i, file := range files {
		files[i] = path.Dir(file)
	}
	return files
}

// Locate finds what a command's GAME stands for: a folder with a game file, a
// file, or failing that a bundled game.
func Locate(target string, bundled fs.FS) (game.Location, error) { return locate(".", target, bundled) }

// locate looks for target from a folder on disk, or only among the bundled
// games if there is none.
func locate(from, target string, bundled fs.FS) (game.Location, error) {
	var missing error = diag.Errorf(diag.Span{}, diag.MissingFile, "there is no game or file named %q", target).Suggest(target, BundledNames(bundled))
	if from != "" {
		where := filepath.FromSlash(target)
		if !filepath.IsAbs(where) {
			where = filepath.Join(from, where)
		}
		location, err := locateOnDisk(where)
		if err == nil {
			return location, nil
		}
		if !errors.Is(err, fs.ErrNotExist) {
			missing = err
		}
	}
	if slices.Contains(BundledNames(bundled), target) {
		return Bundled(target), nil
	}
	return game.Location{}, missing
}

func locateOnDisk(where string) (game.Location, error) {
	info, err := os.Stat(where)
	if err != nil {
		return game.Location{}, err
	}
	dir, file := filepath.Dir(where), filepath.Base(where)
	if info.IsDir() {
		i := slices.IndexFunc(game.FileNames, func(name string) bool {
			_, err := os.Lstat(filepath.Join(where, name))
			return err == nil
		})
		if i < 0 {
			return game.Location{}, diag.Errorf(diag.Span{}, diag.MissingFile, "the folder %q has no %s", where, game.FileNames[0]).
				WithHint("name a game, as in `kitpress build GAME`; `kitpress list` shows the bundled ones")
		}
		dir, file = where, game.FileNames[i]
	}
	name := strings.TrimSuffix(file, filepath.Ext(file))
	if slices.Contains(game.FileNames, file) {
		absolute, err := filepath.Abs(dir)
		if err != nil {
			return game.Location{}, err
		}
		if name = filepath.Base(absolute); name == string(filepath.Separator) {
			name = "game"
		}
	}
	return game.Location{Name: name, Dir: dir, File: file}, nil
}

// open returns the location's folder, confined to itself or to the larger
// folder that the user has allowed.
func (l *loader) open(location game.Location) (*game.Folder, error) {
	if location.IsBundled() {
		folder, err := fs.Sub(l.Bundled, location.Name)
		return &game.Folder{FS: folder, Dir: ".", Label: location.Name}, err
	}
	top, dir := location.Dir, "."
	if within, ok := pathWithin(l.Root, location.Dir); ok {
		top, dir = l.Root, within
	}
	// The root stays open as long as the game is in use; its finalizer closes it.
	root, err := os.OpenRoot(top)
	if err != nil {
		return nil, err
	}
	return &game.Folder{FS: root.FS(), Dir: dir, Label: location.Dir, OnDisk: true}, nil
}

func pathWithin(outer, inner string) (string, bool) {
	if outer == "" {
		return "", false
	}
	relative, err := filepath.Rel(realPath(outer), realPath(inner))
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

// realPath returns a path with its links followed, as far as that can be done.
func realPath(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	return name
}

// identity is the same for every way of naming one game.
func identity(l game.Location) string {
	if l.IsBundled() {
		return l.Name
	}
	return realPath(filepath.Join(l.Dir, l.File))
}
