package game

import "slices"

// FileNames are the names that make a folder a game.
var FileNames = []string{"game.yaml", "game.yml"}

// A Location is where a game or a table of cards was found.
type Location struct {
	// Name is the folder's or file's name.
	Name string
	// Dir is a folder on disk, or "" for a bundled game.
	Dir  string
	File string
}

// IsBundled reports whether the game is inside the program.
func (l Location) IsBundled() bool { return l.Dir == "" }

// IsFolder reports whether the game is a folder, rather than a file by itself.
func (l Location) IsFolder() bool { return slices.Contains(FileNames, l.File) }
