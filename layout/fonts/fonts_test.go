package fonts

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func TestFontFilesAreFoundAtAnyDepthOnce(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"b.TTF": {}, "a/c.otc": {}, "a/readme.txt": {}, "d.ttf/e": {}}); err != nil {
		t.Fatal(err)
	}
	got := fontPaths([]string{dir, filepath.Join(dir, "a"), filepath.Join(dir, "absent")})
	if want := []string{filepath.Join(dir, "a", "c.otc"), filepath.Join(dir, "b.TTF")}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
