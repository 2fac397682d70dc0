package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// destination returns the file that writing to a path replaces: the path
// itself, or what it links to.
//
// A link may have come with a stranger's game, so it must lead to a file of the
// same name, or to one of the same type under the working folder.
func destination(path string) (string, error) {
	if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
		return path, nil //nolint:nilerr // Creating the file says what is wrong, if anything is.
	}
	target, err := filepath.EvalSymlinks(path)
	switch {
	case err != nil:
		return "", errors.New("it is a link that leads nowhere")
	case filepath.Base(target) == filepath.Base(path):
	case filepath.Ext(target) != filepath.Ext(path) || !isUnderWorkingFolder(target):
		return "", fmt.Errorf("it is a link to an unrelated file, %s; remove the link, or give both one name", target)
	}
	return target, nil
}

// isUnderWorkingFolder takes a path whose links have been followed.
func isUnderWorkingFolder(path string) bool {
	if !filepath.IsAbs(path) {
		return filepath.IsLocal(path)
	}
	working, errWorking := os.Getwd()
	working, errLinks := filepath.EvalSymlinks(working)
	relative, err := filepath.Rel(working, path)
	return errors.Join(errWorking, errLinks, err) == nil && filepath.IsLocal(relative)
}
