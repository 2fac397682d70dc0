package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"kitpress/internal/output"
)

// Save stages the manifest at a path. A different one that is there already is
// kept in the history folder beside it, and Save returns where.
func (m *Manifest) Save(path string, batch *output.Batch) (kept string, err error) {
	data, err := output.JSON(m)
	if err != nil {
		return "", err
	}
	old, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return "", fmt.Errorf("cannot keep the earlier manifest: %w", err)
	case !bytes.Equal(old, data):
		if kept, err = keep(path, old, batch); err != nil {
			return "", err
		}
	}
	return kept, batch.WriteBytes(path, data)
}

// keep stages a copy under the next free number, unless the history has one.
func keep(path string, old []byte, batch *output.Batch) (string, error) {
	stem := filepath.Join(filepath.Dir(path), "history", strings.TrimSuffix(filepath.Base(path), ".json"))
	for n := 1; ; n++ {
		kept := fmt.Sprintf("%s-%03d.json", stem, n)
		earlier, err := os.ReadFile(kept)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return kept, batch.WriteBytes(kept, old)
		case err != nil:
			return "", fmt.Errorf("cannot keep the earlier manifest: %w", err)
		case bytes.Equal(earlier, old):
			return kept, nil
		}
	}
}
