// Package scaffold makes the first files of a new game. Starter, Extension, Copy
// and FromTable each return them, and Write puts them in a folder.
package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"kitpress/game"
	"kitpress/internal/limit"
	"kitpress/internal/output"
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

// Copy returns all the files of a game, to be written into dir.
func Copy(dir string, from game.Location, g *game.Game) ([]File, error) {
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
			line := "extends: " + strconv.Quote(reference(dir, g.Lineage[1]))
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
		isLeftOut := name != "." && strings.HasPrefix(path.Base(name), ".") || name == results || name == schema.FileName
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

// reference returns what a game in dir writes after "extends" to name another.
func reference(dir string, to game.Location) string {
	if to.IsBundled() {
		return to.Name
	}
	target := to.Dir
	if !to.IsFolder() {
		target = filepath.Join(to.Dir, to.File)
	}
	from, errFrom := filepath.Abs(dir)
	absolute, errTo := filepath.Abs(target)
	relative, err := filepath.Rel(from, absolute)
	if errors.Join(errFrom, errTo, err) != nil {
		// There is no way from one drive to another.
		relative = absolute
	}
	return filepath.ToSlash(relative)
}

// Write puts the files in dir, unless any of them is there already.
func Write(dir string, files []File) error {
	var batch output.Batch
	defer batch.Discard()
	for _, file := range files {
		name := filepath.Join(dir, filepath.FromSlash(file.Name))
		if _, err := os.Lstat(name); err == nil {
			return fmt.Errorf("%s exists, so nothing was written; choose another folder", name)
		}
		if err := batch.WriteBytes(name, file.Data); err != nil {
			return err
		}
	}
	return batch.Commit()
}
