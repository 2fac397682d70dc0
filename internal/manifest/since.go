package manifest

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/game"
	"kitpress/internal/value"
)

// Read opens a manifest that a build has written.
func Read(path string) (*Manifest, error) {
	data, err := os.ReadFile(path)
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return nil, diag.Errorf(diag.Span{}, "unreadable-file", "cannot read %s: %v", path, failure.Err)
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
	file := diag.NewFile(path, text)
	m := &Manifest{at: file.At(0, 0)}
	// The version comes first, since a newer format may not fit this one's types.
	switch err := json.Unmarshal([]byte(text), m); {
	case m.Kitpress > Version:
		return nil, diag.Errorf(m.at, "version", "this manifest is in format %d, and this kitpress reads up to format %d", m.Kitpress, Version).
			WithHint("install a newer kitpress")
	case err != nil || m.Kitpress < 1 || m.Game == "" || m.Components == nil:
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			m.at.Line = int32(1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n"))
		}
		return nil, diag.Errorf(m.at, "manifest", "this is not a kit's manifest").WithHint("give the .json file that was written beside the PDF that you printed")
	}
	for _, c := range m.Components {
		if i := slices.IndexFunc(c.Pieces, func(p Piece) bool { return p.Count < 0 || p.Hash == "" }); i >= 0 {
			return nil, diag.Errorf(m.at, "manifest", "%s/%s has no hash, or a negative count", c.ID, c.Pieces[i].ID)
		}
	}
	return m, nil
}

// CheckGame refuses a manifest that is neither of g nor of a game that it extends.
func (m *Manifest) CheckGame(g *game.Game) error {
	var lineage []string
	for _, location := range g.Lineage {
		lineage = append(lineage, location.Name)
	}
	if slices.Contains(lineage, m.Game) {
		return nil
	}
	return diag.Errorf(m.at, "manifest", "this is a manifest of %s, not of %s", m.Game, strings.Join(lineage, " or ")).
		WithHint("if the game has been renamed, change \"game\" in the manifest")
}

// An Update turns one box into another.
type Update struct {
	// Print holds the copies to print of each piece of each component, in the
	// new manifest's order.
	Print  [][]int
	Remove []Removal
	// Rulebook is set if there is one, and it is new or has changed.
	Rulebook bool
}

// A Removal is some copies to take out of the box.
type Removal struct {
	Component string
	// Piece is the id, and Title what it was called, if anything.
	Piece, Title string
	Copies       int
	// IsReplaced is set if the update has a new design with this id.
	IsReplaced bool
}

// Since compares m with what is in the box. A copy is kept if it looks the same,
// whatever it is now called; ids only tell a changed piece from one that has gone.
func (m *Manifest) Since(old *Manifest) Update {
	type name struct{ component, piece string }
	type stock struct {
		name
		left int
	}
	var box []*stock
	byHash, hashes := map[string][]*stock{}, map[name]string{}
	for _, c := range old.Components {
		for _, p := range c.Pieces {
			s := &stock{name{c.ID, p.ID}, p.Count}
			box, byHash[p.Hash] = append(box, s), append(byHash[p.Hash], s)
		}
	}
	u := Update{Print: make([][]int, len(m.Components)), Rulebook: m.Rulebook != "" && m.Rulebook != old.Rulebook}
	for i, c := range m.Components {
		for _, p := range c.Pieces {
			u.Print[i], hashes[name{c.ID, p.ID}] = append(u.Print[i], p.Count), p.Hash
		}
	}
	// Pieces claim their own copies first, and only then those of their twins.
	for _, isAnyTwin := range []bool{false, true} {
		for i, c := range m.Components {
			for j, p := range c.Pieces {
				for _, s := range byHash[p.Hash] {
					if u.Print[i][j] == 0 {
						break
					}
					if taken := min(s.left, u.Print[i][j]); isAnyTwin || s.name == (name{c.ID, p.ID}) {
						s.left, u.Print[i][j] = s.left-taken, u.Print[i][j]-taken
					}
				}
			}
		}
	}
	for _, c := range old.Components {
		for _, p := range c.Pieces {
			s := box[0]
			if box = box[1:]; s.left > 0 {
				now := hashes[s.name]
				u.Remove = append(u.Remove, Removal{c.ID, p.ID, p.title(), s.left, now != "" && now != p.Hash})
			}
		}
	}
	return u
}

func (p Piece) title() string {
	titles := map[string]string{}
	for header, text := range p.Fields {
		key := value.Identifier(header)
		titles[key] = max(titles[key], text)
	}
	return cmp.Or(titles["title"], titles["name"])
}

// Label returns the piece as a person would look for it.
func (r Removal) Label() string {
	switch {
	case r.Title == "":
		return r.Piece
	case value.Slug(r.Title) == r.Piece:
		return r.Title
	}
	return r.Title + " (" + r.Piece + ")"
}
