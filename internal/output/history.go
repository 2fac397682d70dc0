package output

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// KeepEarlier copies the file at a path, if it differs from data, to the history
// folder beside it. It returns the copy's path, or "" if none is needed.
func (b *Batch) KeepEarlier(path string, data []byte) (string, error) {
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && bytes.Equal(old, data) {
		return "", nil
	}
	extension := filepath.Ext(path)
	stem := filepath.Join(filepath.Dir(path), "history", strings.TrimSuffix(filepath.Base(path), extension))
	// The copy takes the next free number, unless the history has it already.
	for n := 1; err == nil; n++ {
		kept := fmt.Sprintf("%s-%03d%s", stem, n, extension)
		var earlier []byte
		earlier, err = os.ReadFile(kept)
		if errors.Is(err, fs.ErrNotExist) {
			return kept, b.WriteBytes(kept, old)
		}
		if err == nil && bytes.Equal(earlier, old) {
			return kept, nil
		}
	}
	return "", err
}
