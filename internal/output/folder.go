package output

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// recordName is the file that lists what an export wrote, so that the next one
// can remove what is stale and nothing of the user's.
const recordName = ".kitpress-export"

// ReplaceFolder is [Together] for files of these names in a folder. It then
// removes those that the last call wrote there and this one did not.
func ReplaceFolder(folder string, names []string, stage func(*Batch) error) error {
	names = slices.Sorted(slices.Values(names))
	record := filepath.Join(folder, recordName)
	var earlier []byte
	err := Together(func(b *Batch) error {
		err := stage(b)
		if err != nil {
			return err
		}
		if earlier, err = os.ReadFile(record); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return b.WriteBytes(record, []byte(strings.Join(names, "\n")+"\n"))
	})
	if err != nil {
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
