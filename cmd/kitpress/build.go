package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"sync"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/internal/output"
	"kitpress/press"
	"kitpress/press/manifest"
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
	if command.Flags().Changed("since") {
		if err := b.readSince(command.Flags(), targets); err != nil {
			return err
		}
	}
	var list diag.List
	locations, err := b.flags.resolve(b.console, command, targets, &list)
	if err != nil {
		return err
	}
	all, err := b.flags.imposeAll(command.Context(), locations, &list)
	if err != nil {
		return err
	}
	// One faulty game does not hold back the others.
	verdict := b.report(&list)
	if b.since != "" && list.Has(diag.Usage) {
		b.tell("A flag overrules the manifest. To drop a setting that has gone, take it out of \"set\" in %s.", b.since)
	}
	for _, e := range all {
		if err := b.deliver(command.Context(), e); err != nil {
			return err
		}
	}
	return verdict
}

// deliver writes an edition's files, and says what is in them.
func (b *builder) deliver(ctx context.Context, e edition) error {
	printing, isUpdate := e.printing, e.Options.Since != nil
	if len(printing.Documents)+len(printing.Remove) == 0 {
		if !isUpdate {
			return errors.New("there is nothing to print")
		}
		b.print("Nothing has changed since %s.", b.since)
		return nil
	}
	base := filepath.Join(b.out, stem(e.Proof, e.Options.Sheet.Paper.Name))
	paths := pdfPaths(base, printing.Documents)
	kept, err := b.write(ctx, printing, paths, base+".json")
	if err != nil {
		return err
	}
	for i, document := range printing.Documents {
		size := diag.Count(len(document.Pages), "page")
		if document.Name == "" {
			size += ", " + diag.Count(copiesIn(printing.Parts), "piece")
		}
		b.print("%s: %s", paths[i], size)
	}
	if printing.HasRulebook && isUpdate {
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

func pdfPaths(base string, documents []press.Document) []string {
	var names output.Names
	paths := make([]string, len(documents))
	for i, document := range documents {
		paths[i] = base + ".pdf"
		if document.Name != "" {
			paths[i] = base + "-" + names.For(document.Name) + ".pdf"
		}
	}
	return paths
}

// write puts the documents and their manifest in place together. It returns
// where an earlier manifest has been kept, if one has.
func (b *builder) write(ctx context.Context, printing *press.Printing, paths []string, manifestPath string) (string, error) {
	var batch output.Batch
	defer batch.Discard()
	// The manifest is written while the pages are surveyed, which takes only one core.
	var (
		saving  sync.WaitGroup
		kept    string
		saveErr error
	)
	saving.Go(func() { kept, saveErr = printing.Manifest.Save(manifestPath, &batch) })
	defer saving.Wait()
	step := b.progress("Writing", printing.Manifest.Pages)
	for i, document := range printing.Documents {
		document.Progress = step
		if err := stagePDF(ctx, &batch, paths[i], document.Document); err != nil {
			return "", err
		}
	}
	saving.Wait()
	if saveErr != nil {
		return "", saveErr
	}
	return kept, batch.Commit()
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

func (b *builder) printParts(parts []*press.Part) {
	var rows [][]string
	for _, part := range parts {
		row := []string{part.Component.ID, strconv.Itoa(len(part.Order)), ""}
		if data := part.Component.Spec.Data; data != nil && data.CountColumn != "" {
			row[2] = fmt.Sprintf("copies from the column %q", data.CountColumn)
		}
		rows = append(rows, row)
	}
	b.printTable("  ", rows)
}
