package scaffold

import (
	"strings"
	"testing"
	"testing/fstest"

	"kitpress/game"
	"kitpress/game/load"
	"kitpress/internal/diag"
	"kitpress/layout/fonts"
	"kitpress/press"
	"kitpress/press/schema"
)

// open loads what a scaffold has returned, which must be a game with no fault.
func open(t *testing.T, files []File, err error) *game.Game {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for _, file := range files {
		folder[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	if folder[schema.FileName] == nil || !strings.HasPrefix(string(folder[GameFile].Data), schemaLine) {
		t.Error("an editor would not find the schema")
	}
	var list diag.List
	job, _ := press.Open(load.FromFS("mine", folder), press.Options{Fonts: fonts.Local{}}, &list)
	if list.Len() > 0 {
		t.Fatal(list.String())
	}
	return job.Kit.Game
}

func TestTheStarterIsAGame(t *testing.T) {
	files, err := Starter()
	if g := open(t, files, err); len(g.Components) == 0 {
		t.Error("it has no components")
	}
}

func TestAnExtensionInheritsAndACopyStandsAlone(t *testing.T) {
	name := press.Bundled()[0]
	job, _ := press.Open(load.Bundled(name), press.Options{Fonts: fonts.Local{}}, new(diag.List))
	parent := job.Kit.Game

	files, err := Extension(parent, name)
	if g := open(t, files, err); len(g.Lineage) != 2 || len(g.Components) != len(parent.Components) {
		t.Errorf("the extension has %d components, from %+v", len(g.Components), g.Lineage)
	}
	files, err = Copy(parent, nil)
	if g := open(t, files, err); len(g.Lineage) != 1 || len(g.Components) != len(parent.Components) {
		t.Errorf("the copy has %d components, from %+v", len(g.Components), g.Lineage)
	}
}
