package disk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"kitpress/internal/limit"
)

// newFile returns the path of an empty file in a folder of its own.
func newFile(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, nil, 0o666))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAGameHasOneIDHoweverItIsNamed(t *testing.T) {
	dir := filepath.Dir(newFile(t, "game.yaml"))
	byFolder, err := Source{}.Locate(".", dir)
	must(t, err)
	byFile, err := Source{}.Locate(filepath.Join(dir, "other"), "../game.yaml")
	must(t, err)
	if byFolder.ID != byFile.ID || byFile.Name != filepath.Base(dir) {
		t.Errorf("got %+v and %+v", byFolder, byFile)
	}
}

func TestALargeFileIsNotRead(t *testing.T) {
	path := newFile(t, "old.json")
	must(t, os.Truncate(path, limit.LargeFileBytes+1))
	_, err := ReadFile(path, limit.LargeFileBytes)
	if err == nil || !strings.HasSuffix(err.Error(), "old.json is larger than 128 MB") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyFilesThatAreReadMatter(t *testing.T) {
	dir, w := t.TempDir(), NewWatcher(t.Context())
	for _, name := range []string{"cards.csv", "locales", "new/art/a.svg"} {
		must(t, w.Watch([]string{filepath.Join(dir, name)}, time.Now()))
	}
	for name, want := range map[string]bool{
		"cards.csv": true, "locales/de.po": true, "new": true, "new/art/a.svg": true,
		"out": false, "notes.txt": false, ".~lock.cards.csv#": false, "~$cards.xlsx": false,
		"locales/.fr.po.swp": false, "locales/fr.po~": false, "locales/#fr.po#": false,
	} {
		if got := w.matters(filepath.Join(dir, name)); got != want {
			t.Errorf("%s matters: %v", name, got)
		}
	}
}

func TestASaveBeforeTheWatchBeginsIsNoticed(t *testing.T) {
	path, w, read := newFile(t, "cards.csv"), NewWatcher(t.Context()), time.Now()
	must(t, os.Chtimes(path, read, read.Add(2*time.Second)))
	_, changed := w.Version()
	must(t, w.Watch([]string{path}, read))
	select {
	case <-changed:
	case <-time.After(2 * time.Minute):
		t.Error("no change was announced")
	}
}
