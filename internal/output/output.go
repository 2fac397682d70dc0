// Package output writes files whole or not at all. Together stages each file
// beside its place, and renames them all once the last is written. Names makes
// file names of a game's ids.
package output

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// A Batch is files that take their places together, once all are written.
// Write is safe for concurrent use.
type Batch struct {
	pending []pendingFile
	// folders are those that the batch has made, outermost first.
	folders []string
}

type pendingFile struct{ temporary, final string }

// staging guards every batch, and knows those that have something on disk.
var staging = struct {
	sync.Mutex
	batches map[*Batch]bool
}{batches: map[*Batch]bool{}}

// Together puts in place all the files that stage writes, or none if it fails.
func Together(stage func(*Batch) error) error {
	b := &Batch{}
	defer func() {
		staging.Lock()
		defer staging.Unlock()
		b.discard()
	}()
	if err := stage(b); err != nil {
		return err
	}
	return b.commit()
}

// Abandon discards every batch, for a program that is about to exit: any later
// use of a batch waits for ever. A commit that is under way finishes first.
func Abandon() {
	staging.Lock()
	for b := range staging.batches {
		b.discard()
	}
}

// Write stages a file, making its folder if need be. One that it replaces keeps
// its permissions, and a link to it stays a link.
func (b *Batch) Write(path string, write func(io.Writer) error) error {
	file, err := b.create(path)
	if err != nil {
		return failure(path, err)
	}
	buffered := bufio.NewWriterSize(file, 1<<16)
	if err = write(buffered); err == nil {
		err = buffered.Flush()
	}
	return failure(path, cmp.Or(err, file.Close()))
}

// WriteBytes is Write for content that is already in memory.
func (b *Batch) WriteBytes(path string, data []byte) error {
	return b.Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func (b *Batch) create(path string) (*os.File, error) {
	staging.Lock()
	defer staging.Unlock()
	staging.batches[b] = true
	path, err := destination(path)
	if err != nil {
		return nil, err
	}
	old, err := os.Stat(path)
	switch {
	case err != nil:
		// Unlike os.CreateTemp, this leaves the permissions to the user's umask.
		return b.createBeside(path, 0o666)
	case old.IsDir():
		return nil, errors.New("a folder has that name")
	case !old.Mode().IsRegular():
		return nil, errors.New("it is not a plain file")
	}
	file, err := b.createBeside(path, old.Mode().Perm())
	if err == nil {
		_ = file.Chmod(old.Mode().Perm()) // This only undoes the umask, and some drives have no permissions.
	}
	return file, err
}

// createBeside opens the temporary file that will become path.
func (b *Batch) createBeside(path string, mode fs.FileMode) (*os.File, error) {
	if err := b.makeFolder(filepath.Dir(path)); err != nil {
		return nil, err
	}
	for n := len(b.pending); ; n++ {
		temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".kitpress-%d-%d.tmp", os.Getpid(), n))
		file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if err == nil {
			b.pending = append(b.pending, pendingFile{temporary, path})
		}
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}

func (b *Batch) makeFolder(folder string) error {
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(folder) == folder {
		return err
	}
	if err := b.makeFolder(filepath.Dir(folder)); err != nil {
		return err
	}
	err := os.Mkdir(folder, 0o777)
	if err == nil {
		b.folders = append(b.folders, folder)
	} else if errors.Is(err, fs.ErrExist) {
		return nil // Another run has just made it.
	}
	return err
}

func (b *Batch) commit() error {
	staging.Lock()
	defer staging.Unlock()
	for len(b.pending) > 0 {
		file := b.pending[0]
		if err := os.Rename(file.temporary, file.final); err != nil {
			return failure(file.final, err)
		}
		b.pending = b.pending[1:]
	}
	b.folders = nil
	return nil
}

// discard removes whatever has not been committed.
func (b *Batch) discard() {
	for _, file := range b.pending {
		_ = os.Remove(file.temporary) // Nothing more can be done about one that stays.
	}
	for _, folder := range slices.Backward(b.folders) {
		_ = os.Remove(folder) // It stays if it holds anything.
	}
	delete(staging.batches, b)
}

// failure names the file that the user asked for, not the temporary one.
func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = withPath.Err
	} else if withPaths, ok := errors.AsType[*os.LinkError](err); ok {
		err = withPaths.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
