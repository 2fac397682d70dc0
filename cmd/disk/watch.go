package web

import (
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

// A watcher counts the changes to the files that games have looked for.
//
// It watches their folders, because many editors save by putting a new file in
// the old one's place, and a file that is missing now may appear. No event
// tells of a folder that is renamed further up, or of a network drive, so it
// also compares each path with its stamp.
type watcher struct {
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

func newWatcher() *watcher {
	w := &watcher{wanted: map[string]stamp{}, folders: map[string]bool{}, changed: make(chan struct{})}
	w.timer = time.AfterFunc(time.Hour, w.announce)
	w.timer.Stop()
	if w.events, w.failure = fsnotify.NewWatcher(); w.failure == nil {
		go w.listen()
	}
	return w
}

func (w *watcher) close() {
	if w.events != nil {
		_ = w.events.Close() // It has nothing to lose.
	}
}

// current returns the number of changes so far, and a channel that the next one closes.
func (w *watcher) current() (version int, changed <-chan struct{}) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.version, w.changed
}

func (w *watcher) announce() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for path := range w.wanted {
		w.wanted[path] = stampOf(path)
	}
	close(w.changed)
	w.version, w.changed = w.version+1, make(chan struct{})
}

// isBehind reports whether a path has changed since the last announcement.
func (w *watcher) isBehind() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for path, known := range w.wanted {
		if !known.equals(stampOf(path)) {
			return true
		}
	}
	return false
}

// catchUp announces at once any change that no event has told of yet.
func (w *watcher) catchUp() {
	if w.isBehind() {
		w.timer.Stop()
		w.announce()
	}
}

// poll looks for changes until ctx is done.
func (w *watcher) poll(ctx context.Context) {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if w.isBehind() {
				w.timer.Reset(quiet)
			}
		}
	}
}

func (w *watcher) listen() {
	for {
		select {
		case event, ok := <-w.events.Events:
			if !ok {
				return
			}
			if w.matters(filepath.Clean(event.Name)) {
				w.timer.Reset(quiet)
			}
		case _, ok := <-w.events.Errors:
			if !ok {
				return
			}
			// Events have been lost, and any might have mattered.
			w.timer.Reset(quiet)
		}
	}
}

func (w *watcher) matters(path string) bool {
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

// watch adds paths that were read after a time. One that was not yet watched
// may have changed since, unseen.
func (w *watcher) watch(paths []string, read time.Time) error {
	// A file system's clock runs a little behind.
	const lag = 20 * time.Millisecond
	paths = withTargets(paths)
	var unwatched []string
	for _, path := range paths {
		if w.want(path) {
			unwatched = append(unwatched, path)
		}
	}
	err := w.addFolders(paths)
	for _, path := range unwatched {
		if info, err := os.Stat(path); err == nil && info.ModTime().After(read.Add(-lag)) {
			w.timer.Reset(quiet)
		}
	}
	return err
}

func (w *watcher) addFolders(paths []string) error {
	if w.events == nil && len(paths) > 0 {
		return w.failure
	}
	added := map[string]bool{}
	for _, path := range paths {
		if err := w.addFolder(path, added); err != nil {
			return err
		}
	}
	return nil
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

func (w *watcher) want(path string) (isNew bool) {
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
func (w *watcher) addFolder(path string, added map[string]bool) error {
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
