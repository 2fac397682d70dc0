// Package export writes a kit's pieces as images, for screens and print services.
package export

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/output"
	"kitpress/internal/parallel"
	"kitpress/render/png"
)

// DPI is the resolution that print services ask for.
const DPI = 300

// A Set is one component's pieces.
type Set struct {
	ID     string
	Pieces []Piece
}

// A Piece is one design. Its frames start at the top left of the cut, and are
// not yet clipped; Back may be nil.
type Piece struct {
	ID          string
	Front, Back *frame.Frame
	Contour     frame.Contour
	Copies      int
	// At is where its size was set.
	At diag.Span
}

// A File is one file of an export: a picture, or else Data.
type File struct {
	// Name is within the export's folder, with forward slashes.
	Name    string
	Picture frame.Item
	Options png.Options
	Data    []byte
}

// recordName is the file that lists what an export wrote, so that the next one
// can remove what is stale and nothing of the user's.
const recordName = ".kitpress-export"

// Write puts the files in a folder, all or none, and calls step after each.
func Write(ctx context.Context, folder string, files []File, step func()) error {
	var batch output.Batch
	defer batch.Discard()
	err := parallel.Each(ctx, len(files), func() func(int) error {
		renderer := png.NewRenderer()
		return func(i int) error {
			defer step()
			file := files[i]
			path := filepath.Join(folder, filepath.FromSlash(file.Name))
			if file.Picture == nil {
				return batch.WriteBytes(path, file.Data)
			}
			return batch.Write(path, func(w io.Writer) error { return renderer.Write(w, file.Picture, file.Options) })
		}
	})
	if err != nil {
		return err
	}
	earlier, err := os.ReadFile(filepath.Join(folder, recordName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.Name
	}
	slices.Sort(names)
	if err := batch.WriteBytes(filepath.Join(folder, recordName), []byte(strings.Join(names, "\n")+"\n")); err != nil {
		return err
	}
	if err := batch.Commit(); err != nil {
		return err
	}
	return removeStale(folder, strings.Split(string(earlier), "\n"), names)
}

func removeStale(folder string, earlier, current []string) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range earlier {
		if _, isCurrent := slices.BinarySearch(current, name); isCurrent || !filepath.IsLocal(name) {
			continue
		}
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		_ = root.Remove(filepath.Dir(name)) // The folder stays if it holds anything.
	}
	return nil
}
