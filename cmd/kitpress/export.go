package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/internal/press"
	"kitpress/render/export"
)

func exportCommand(c *console) *cobra.Command {
	command := &cobra.Command{
		Use:   "export",
		Short: "Write a game's pieces as images",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return usagef("export needs a format: png") },
	}
	png := &exporter{console: c, files: func(proof *press.Proof, list *diag.List) []export.File {
		return export.PNG(setsOf(proof), proof.Edition.Bleed, list)
	}}
	command.AddCommand(png.command("png", "An image per face, at 300 dpi"))
	png.flags.sheet.addBleed(command.Commands()[0])
	return command
}

// An exporter is the command for one format.
type exporter struct {
	*console
	flags printFlags
	out   string
	files func(*press.Proof, *diag.List) []export.File
}

func (e *exporter) command(name, short string) *cobra.Command {
	command := &cobra.Command{Use: name + " [GAME]", Short: short, Args: cobra.MaximumNArgs(1), RunE: e.run}
	e.flags.add(command)
	e.flags.addDraft(command)
	e.flags.sheet.addPaper(command)
	addOut(command, &e.out)
	return command
}

func (e *exporter) run(command *cobra.Command, targets []string) error {
	var list diag.List
	locations, err := e.flags.resolve(e.console, command, targets, &list)
	if err != nil {
		return err
	}
	if len(locations) == 0 {
		return e.report(&list)
	}
	proofs, err := e.flags.layOut(command.Context(), locations[0], &list)
	if err != nil {
		return err
	}
	files := make([][]export.File, len(proofs))
	for i := 0; i < len(proofs) && !list.HasErrors(); i++ {
		if files[i] = e.files(proofs[i], &list); len(files[i]) == 0 && !list.HasErrors() {
			list.Errorf(proofs[i].Kit.Game.At, "empty", "there is nothing to export")
		}
	}
	e.flags.game.isSound(&list)
	if err := e.report(&list); err != nil {
		return err
	}
	for i, proof := range proofs {
		folder := filepath.Join(e.out, stem(proof, command.Name()))
		if err := export.Write(command.Context(), folder, files[i], e.progress("Drawing", len(files[i]))); err != nil {
			return err
		}
		e.print("%s: %s", folder, counted(len(files[i]), "file"))
		e.printParts(proof.Parts)
	}
	return nil
}

func setsOf(proof *press.Proof) []export.Set {
	sets := make([]export.Set, len(proof.Parts))
	for i, part := range proof.Parts {
		sets[i].ID = part.Component.ID
		for _, piece := range part.Pieces {
			sets[i].Pieces = append(sets[i].Pieces, export.Piece{
				ID: piece.ID, Front: piece.Front.Frame, Back: piece.Back.Drawing(), Contour: piece.Front.Contour,
				Copies: piece.Count, At: piece.Front.SizeAt.Or(piece.At),
			})
		}
	}
	return sets
}
