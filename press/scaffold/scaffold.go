// Package scaffold makes the first files of a new game. Starter, Extension, Copy
// and FromTable each return them, for the caller to write.
package scaffold

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"kitpress/game"
	"kitpress/internal/limit"
	"kitpress/press/schema"
	"kitpress/templates"
)

// GameFile is the file that makes a folder a game.
const GameFile = "game.yaml"

// schemaLine tells an editor where the schema is.
const schemaLine = "# yaml-language-server: $schema=" + schema.FileName + "\n"

// A File is named within the game's folder, with forward slashes.
type File struct {
	Name string
	Data []byte
}

// Starter returns a small game that shows the format.
func Starter() ([]File, error) {
	files, err := readAll(&game.Folder{FS: templates.FS, Dir: "starter"}, "")
	if err != nil {
		return nil, err
	}
	return withSchema(files)
}

// Copy returns all the files of a game. Reference says how the copy names a game that this one extends.
func Copy(g *game.Game, reference func(game.Location) string) ([]File, error) {
	from := g.Lineage[0]
	if !from.IsFolder() {
		return nil, fmt.Errorf("only a folder with a %s can be copied, and %s is a file by itself", GameFile, from.File)
	}
	files, err := readAll(g.Files.Folders[0], "out")
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		if file.Name != from.File {
			continue
		}
		files[i].Name = GameFile
		if len(g.Lineage) > 1 && !g.Lineage[1].IsBundled() {
			line := "extends: " + strconv.Quote(reference(g.Lineage[1]))
			files[i].Data = regexp.MustCompile(`(?m)^extends:[^\r\n]*`).ReplaceAllLiteral(file.Data, []byte(line))
		}
	}
	return withSchema(files)
}

// readAll returns a folder's files, but for hidden ones and a folder of results.
func readAll(folder *game.Folder, results string) ([]File, error) {
	var files []File
	within, err := fs.Sub(folder.FS, folder.Dir)
	if err != nil {
		return nil, err
	}
	err = fs.WalkDir(within, ".", func(name string, entry fs.DirEntry, err error) error {
		isHidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		isLeftOut := isHidden || name == results || name == schema.FileName
		switch {
		case err != nil:
			return err
		case entry.IsDir() && isLeftOut:
			return fs.SkipDir
		case entry.IsDir() || isLeftOut:
			return nil
		}
		data, err := game.File{Path: name, Folder: folder}.Read(limit.LargeFileBytes)
		files = append(files, File{name, data})
		return err
	})
	return files, err
}

func withSchema(files []File) ([]File, error) {
	for i, file := range files {
		// Nothing can go in front of a byte-order mark, and each starts at this or above.
		isPlain := len(file.Data) == 0 || file.Data[0] < 0xef
		if file.Name == GameFile && isPlain && !strings.Contains(string(file.Data), "yaml-language-server:") {
			files[i].Data = append([]byte(schemaLine), file.Data...)
		}
	}
	text, err := schema.JSON()
	return append(files, File{schema.FileName, text}), err
}
