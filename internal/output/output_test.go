package output

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

type files map[string]string

func (f files) stage(dir string) func(*Batch) error {
	return func(b *Batch) (err error) {
		for name, text := range f {
			err = errors.Join(err, b.WriteBytes(filepath.Join(dir, name), []byte(text)))
		}
		return err
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFiles(t *testing.T, dir string, want files) {
	t.Helper()
	got := files{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == recordName {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(data)
		return err
	}))
	if !maps.Equal(got, want) {
		t.Errorf("the folder has %v, want %v", got, want)
	}
}

func TestAFailureLeavesTheEarlierFilesAndNothingElse(t *testing.T) {
	dir, full := t.TempDir(), errors.New("full")
	must(t, Together(files{"a": "old"}.stage(dir)))
	err := Together(func(b *Batch) error { return errors.Join(files{"a": "new", "sub/b": "new"}.stage(dir)(b), full) })
	if _, gone := os.Stat(filepath.Join(dir, "sub")); !errors.Is(err, full) || gone == nil {
		t.Errorf("got %v, and %v for the new folder", err, gone)
	}
	wantFiles(t, dir, files{"a": "old"})
}

func TestHistoryKeepsEachEarlierVersionOnce(t *testing.T) {
	dir := t.TempDir()
	for _, text := range []string{"one", "one", "two", "one", "three"} {
		must(t, Together(func(b *Batch) error {
			_, err := b.KeepEarlier(filepath.Join(dir, "a.json"), []byte(text))
			return errors.Join(err, files{"a.json": text}.stage(dir)(b))
		}))
	}
	wantFiles(t, dir, files{"a.json": "three", "history/a-001.json": "one", "history/a-002.json": "two"})
}

func TestReplacingAFolderRemovesOnlyItsOwnStaleFiles(t *testing.T) {
	dir := t.TempDir()
	must(t, ReplaceFolder(dir, []string{"b", "sub/a"}, files{"b": "1", "sub/a": "1"}.stage(dir)))
	must(t, Together(files{"notes": "mine"}.stage(dir)))
	must(t, ReplaceFolder(dir, []string{"b"}, files{"b": "2"}.stage(dir)))
	wantFiles(t, dir, files{"b": "2", "notes": "mine"})
}

func TestNamesAreValidAndDistinctOnEverySystem(t *testing.T) {
	var names Names
	for _, test := range [][2]string{{"Ace", "ace"}, {"ACE", "ace-2"}, {"con", "con-"}, {"../", "unnamed"}} {
		if got := names.For(test[0]); got != test[1] {
			t.Errorf("%q is named %q, want %q", test[0], got, test[1])
		}
	}
}
