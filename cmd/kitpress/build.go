package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/internal/output"
	"kitpress/internal/press"
	"kitpress/render/pdf"
)

type builder struct {
	*console
	flags printFlags
	out   string
}

func buildCommand(c *console) *cobra.Command {
	b := &builder{console: c}
	command := &cobra.Command{
		Use:   "build [GAME...]",
		Short: "Check a game, then write its kit as a PDF",
		Long:  "Checks a game, then writes out/NAME-LANG-PAPER.pdf and its manifest, out/NAME-LANG-PAPER.json.",
		RunE:  b.run,
	}
	b.flags.add(command)
	b.flags.addGuide(command)
	b.flags.addDraft(command)
	b.flags.sheet.addAll(command)
	addOut(command, &b.out)
	return command
}

func (b *builder) run(command *cobra.Command, targets []string) error {
	var (
		list diag.List
		all  []edition
	)
	locations, err := b.flags.resolve(b.console, command, targets, &list)
	if err != nil {
		return err
	}
	for _, location := range locations {
		editions, err := b.flags.impose(command.Context(), location, &list)
		if err != nil {
			return err
		}
		all = append(all, editions...)
	}
	// One faulty game does not hold back the others.
	verdict := b.report(&list)
	for _, e := range all {
		if err := b.write(command.Context(), e); err != nil {
			return err
		}
	}
	return verdict
}

func (b *builder) write(ctx context.Context, e edition) error {
	var batch output.Batch
	defer batch.Discard()
	path := filepath.Join(b.out, stem(e.Proof, e.Options.Sheet.Paper.Name))
	pages := len(e.document.Pages)
	e.document.Progress = b.progress("Writing", pages)
	if err := batch.Write(path+".pdf", func(w io.Writer) error { return pdf.Write(ctx, w, *e.document) }); err != nil {
		return err
	}
	record := e.Manifest()
	record.Pages = pages
	kept, err := record.Save(path+".json", &batch)
	if err != nil {
		return err
	}
	if err := batch.Commit(); err != nil {
		return err
	}
	b.print("%s.pdf: %s, %s", path, counted(pages, "page"), counted(copiesIn(e.Proof), "piece"))
	b.printParts(e.Proof)
	b.print("%s.json", path)
	if kept != "" {
		b.tell("the earlier manifest is kept as %s", kept)
	}
	return nil
}

func (c *console) printParts(proof *press.Proof) {
	var rows [][]string
	for _, part := range proof.Parts {
		row := []string{part.Component.ID, strconv.Itoa(len(part.Order)), ""}
		if data := part.Component.Spec.Data; data != nil && data.CountColumn != "" {
			row[2] = fmt.Sprintf("copies from the column %q", data.CountColumn)
		}
		rows = append(rows, row)
	}
	c.printTable("  ", rows)
}
