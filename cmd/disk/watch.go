package disk

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long the files must rest before a change counts. A save is often several writes.
const quiet = 25 * time.Millisecond

// pollInterval is how often the files are looked at, for changes that send no event.
const pollInterval = time.Second

// A Watcher counts the changes to the files that games have looked for.
//
// It watches their folders, because many editors save by putting a new file in
// the old one's place, and a file that is missing now may appear. No event
// tells of a folder that is renamed further up, or of a network drive, so it
// also compares each path with its stamp.
type Watcher struct {
	events *fsnotify.Watcher
	// failure is why events is nil.
	failure error

	mutex sync.Mutex
	// wanted holds the absolute paths that matter, as of this version, and folders holds all that lead to them.
	wanted  map[string]stamp
	folders map[string]bool
	timer   *time.Timer
	version int
	changed chan struct{}
}

// NewWatcher returns one that runs until ctx is done.
func NewWatcher(ctx context.Context) *Watcher {
	w := &Watcher{wanted: map[string]stamp{}, folders: map[string]bool{}, changed: make(chan struct{})}
	w.timer = time.AfterFunc(time.Hour, w.Announce)
	w.timer.Stop()
	w.events, w.failure = fsnotify.NewWatcher()
	go w.run(ctx)
	return w
}

func (w *Watcher) run(ctx context.Context) {
	// Without events, these channels are nil and only the clock is left.
	events := cmp.Or(w.events, new(fsnotify.Watcher))
	if w.events != nil {
		defer w.events.Close()
	}
	clock := time.Tick(pollInterval)
	for {
		var hasChanged bool
		select {
		case <-ctx.Done():
			return
		case <-clock:
			hasChanged = w.isBehind()
		case event := <-events.Events:
			hasChanged = w.matters(filepath.Clean(event.Name))
		case err := <-events.Errors:
			// Events have been lost, and any might have mattered.
			hasChanged = err != nil
		}
		if hasChanged {
			w.timer.Reset(quiet)
		}
	}
}

// Version returns the number of changes so far, and a channel that the next one closes.
func (w *Watcher) Version() (version int, changed <-chan struct{}) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.version, w.changed
}

// Announce counts a change.
func (w *Watcher) Announce() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for path := range w.wanted {
		w.wanted[path] = stampOf(path)
	}
	close(w.changed)
	w.version, w.changed = w.version+1, make(chan struct{})
}

// isBehind reports whether a path has changed since the last announcement.
func (w *Watcher) isBehind() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for path, known := range w.wanted {
		if !known.equals(stampOf(path)) {
			return true
		}
	}
	return false
}

// CatchUp announces at once any change that no event has told of yet.
func (w *Watcher) CatchUp() {
	if w.isBehind() {
		w.timer.Stop()
		w.Announce()
	}
}

func (w *Watcher) matters(path string) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	_, isWanted := w.wanted[path]
	_, isListed := w.wanted[filepath.Dir(path)]
	return isWanted || w.folders[path] || isListed && !isScratch(filepath.Base(path))
}

// isScratch reports whether a name is that of an editor's backup or a spreadsheet's lock.
func isScratch(name string) bool {
	return strings.IndexAny(name, ".~#") == 0 || strings.HasSuffix(name, "~") || strings.HasSuffix(name, ".tmp")
}

// Watch adds paths that were read after a time. One that was not yet watched
// may have changed since, unseen.
func (w *Watcher) Watch(paths []string, read time.Time) (err error) {
	// A file system's clock runs a little behind.
	const lag = 20 * time.Millisecond
	if w.events == nil && len(paths) > 0 {
		err = w.failure
	}
	added := map[string]bool{}
	for _, path := range withTargets(paths) {
		isNew := w.want(path)
		if err == nil {
			err = w.addFolder(path, added)
		}
		if info, err := os.Stat(path); isNew && err == nil && info.ModTime().After(read.Add(-lag)) {
			w.timer.Reset(quiet)
		}
	}
	return err
}

// withTargets returns paths made absolute, with those that their links lead to.
func withTargets(paths []string) []string {
	var all []string
	for _, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil {
			all = append(all, absolute)
			if target, err := filepath.EvalSymlinks(absolute); err == nil && target != absolute {
				all = append(all, target)
			}
		}
	}
	return all
}

func (w *Watcher) want(path string) (isNew bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if _, isKnown := w.wanted[path]; isKnown {
		return false
	}
	w.wanted[path] = stampOf(path)
	for folder := filepath.Dir(path); !w.folders[folder]; folder = filepath.Dir(folder) {
		w.folders[folder] = true
	}
	return true
}

// addFolder watches the nearest folder that exists, starting at path itself.
// It does so each time, since a folder that is replaced loses its watch.
func (w *Watcher) addFolder(path string, added map[string]bool) error {
	for ; !added[path]; path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			if err := w.events.Add(path); !errors.Is(err, fs.ErrNotExist) {
				added[path] = true
				return err
			}
		}
		if path == filepath.Dir(path) {
			break
		}
	}
	return nil
}
