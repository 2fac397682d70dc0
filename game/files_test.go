package game_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"kitpress/game"
)

// An extension has every other picture of its parent's.
func BenchmarkFindInherited(b *testing.B) {
	own, parent := fstest.MapFS{}, fstest.MapFS{}
	for i := range 1000 {
		name := fmt.Sprintf("art/card-%d.png", i)
		parent[name] = &fstest.MapFile{}
		if i%2 == 0 {
			own[name] = parent[name]
		}
	}
	for b.Loop() {
		files := game.Files{Folders: []*game.Folder{{FS: own, Dir: "."}, {FS: parent, Dir: "."}}}
		for name := range parent {
			if _, err := files.Find(name); err != nil {
				b.Fatal(err)
			}
		}
	}
}
