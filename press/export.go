package press

import (
	"kitpress/game"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/render/export"
)

// Sets returns the proof's pieces for an export, as they are printed.
func (p *Proof) Sets() []export.Set {
	forms := map[game.Kind]export.Form{
		game.Cards: export.Cards, game.Money: export.Money, game.Tiles: export.Tiles, game.Tokens: export.Tiles,
		game.Standees: export.Standees, game.Board: export.Board, game.Sheet: export.Sheet, game.Box: export.Box,
	}
	sets := make([]export.Set, len(p.Parts))
	for i, part := range p.Parts {
		set := export.Set{ID: part.Component.ID, Title: p.caption(part.Component.Title), Form: forms[part.Component.Spec.Kind], Order: part.Order}
		for _, piece := range part.Pieces {
			set.Pieces = append(set.Pieces, export.Piece{
				ID: piece.ID, Title: p.caption(piece.Title()),
				Front: piece.Front.Frame, Back: piece.Back.Drawing(), Contour: piece.Front.Contour,
				Copies: piece.Count, At: piece.Front.SizeAt.Or(piece.At),
			})
		}
		sets[i] = set
	}
	return sets
}

// Tabletop returns the proof as a saved object, whose pictures are found at a prefix.
func (p *Proof) Tabletop(prefix string) export.Export {
	sets, worker := p.Sets(), p.Edition.NewWorker()
	for i, part := range p.Parts {
		if sets[i].Form != export.Standees {
			continue
		}
		for j, piece := range part.Pieces {
			// Their faults were reported when they were joined.
			if faces := worker.Faces(part.Component, piece.Piece, new(diag.List)); faces.Front != nil {
				sets[i].Pieces[j].Front, sets[i].Pieces[j].Back = faces.Front.Frame, faces.Back.Drawing()
			}
		}
	}
	return export.Tabletop{Name: p.Kit.Game.Name, Title: p.caption(p.Kit.Title()), Prefix: prefix}.Export(sets)
}

// caption translates a title that is not printed, and so is not worth failing for.
func (p *Proof) caption(title value.Value) string {
	if said, err := title.Say(p.voice.translator); err == nil {
		return said.Text
	}
	return title.Text
}
