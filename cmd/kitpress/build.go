package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"sync"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/internal/manifest"
	"kitpress/internal/output"
	"kitpress/internal/press"
	"kitpress/render/pdf"
)

type builder struct {
	*console
	flags      printFlags
	out, since string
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
	command.Flags().StringVar(&b.since, "since", "", "print only what has changed since the `MANIFEST` of an earlier build")
	command.Flags().BoolVar(&b.flags.options.Split, "split", false, "write a PDF for each component, and no guide")
	return command
}

func (b *builder) run(command *cobra.Command, targets []string) error {
	var list diag.List
	locations, err := b.flags.resolve(b.console, command, targets, &list)
	if err != nil {
		return err
	}
	if err := b.readSince(len(targets), &list); err != nil {
		return err
	}
	all, err := b.flags.imposeAll(command.Context(), locations, &list)
	if err != nil {
		return err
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

// readSince opens the manifest that an update pack starts from.
func (b *builder) readSince(games int, list *diag.List) (err error) {
	switch {
	case b.since == "":
	case games > 1 || len(b.flags.options.Only) > 0:
		return usagef("--since compares one whole game with its manifest, so it takes neither --only nor a second game")
	default:
		if b.flags.options.Since, err = manifest.Read(b.since); !list.Check(err, diag.Span{}, "manifest") {
			return b.report(list)
		}
	}
	return nil
}

func (b *builder) write(ctx context.Context, e edition) error {
	printing := e.printing
	if len(printing.Documents)+len(printing.Remove) == 0 {
		if b.since == "" {
			return errors.New("there is nothing to print")
		}
		b.print("Nothing has changed since %s.", b.since)
		return nil
	}
	var (
		batch   output.Batch
		names   output.Names
		written []string
	)
	defer batch.Discard()
	base, step := filepath.Join(b.out, stem(e.Proof, e.Options.Sheet.Paper.Name)), b.progress("Writing", printing.Manifest.Pages)
	// The manifest is written while the pages are surveyed, which takes only one core.
	var (
		saving  sync.WaitGroup
		kept    string
		saveErr error
	)
	saving.Go(func() { kept, saveErr = printing.Manifest.Save(base+".json", &batch) })
	defer saving.Wait()
	for _, document := range printing.Documents {
		path, size := base+".pdf", counted(len(document.Pages), "page")
		if document.Progress = step; document.Name != "" {
			path = base + "-" + names.For(document.Name) + ".pdf"
		} else {
			size += ", " + counted(copiesIn(printing.Parts), "piece")
		}
		if err := batch.Write(path, func(w io.Writer) error { return pdf.Write(ctx, w, document.Document) }); err != nil {
			return err
		}
		written = append(written, path+": "+size)
	}
	if saving.Wait(); saveErr != nil {
		return saveErr
	}
	if err := batch.Commit(); err != nil {
		return err
	}
	for _, line := range written {
		b.print("%s", line)
	}
	if printing.HasRulebook && e.Options.Since != nil {
		b.print("  the rulebook has changed")
	}
	b.printParts(printing.Parts)
	b.print("%s.json", base)
	b.printRemovals(printing.Remove)
	if kept != "" {
		b.tell("the earlier manifest is kept as %s", kept)
	}
	return nil
}

func (b *builder) printRemovals(removals []manifest.Removal) {
	var rows [][]string
	for _, r := range removals {
		why := "no longer needed"
		if r.IsReplaced {
			why = "replaced"
		}
		rows = append(rows, []string{r.Component, strconv.Itoa(r.Copies), r.Label(), why})
	}
	if rows != nil {
		b.print("Take out of the box:")
		b.printTable("  ", rows)
	}
}

func (c *console) printParts(parts []*press.Part) {
	var rows [][]string
	for _, part := range parts {
		row := []string{part.Component.ID, strconv.Itoa(len(part.Order)), ""}
		if data := part.Component.Spec.Data; data != nil && data.CountColumn != "" {
			row[2] = fmt.Sprintf("copies from the column %q", data.CountColumn)
		}
		rows = append(rows, row)
	}
	c.printTable("  ", rows)
}
