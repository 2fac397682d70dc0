package main

import (
	"cmp"
	"path/filepath"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/press"
)

type calibrator struct {
	task
	lang, out *string
}

func calibrateCommand(c *console) *cobra.Command {
	k := &calibrator{task: task{console: c}}
	command := k.define(press.PaperOptions|press.DuplexOptions, &cobra.Command{
		Use:   "calibrate",
		Short: "Write a sheet that measures a printer's scale and duplex drift",
		Long: `Writes out/calibration-LANG-PAPER.pdf. Print it on both sides of one sheet, hold it
against a light, and read off the --back-offset that puts backs behind their fronts.
Given a --back-offset, the sheet shows what drift is left.`,
		Args: cobra.NoArgs,
		RunE: k.run,
	})
	k.out = addOut(command)
	k.lang = command.Flags().String("lang", "en", "the sheet's `LANGUAGE`, such as fr")
	return command
}

func (k *calibrator) run(command *cobra.Command, _ []string) error {
	options := k.options.Sheet
	document := press.Calibration(command.Context(), k.options, *k.lang, &k.list)
	if err := cmp.Or(command.Context().Err(), k.finish()); err != nil {
		return err
	}
	path := filepath.Join(*k.out, "calibration-"+document.Lang+"-"+options.Paper.Name+".pdf")
	if err := writePDF(command.Context(), path, *document); err != nil {
		return err
	}
	k.print("%s: %s", path, diag.Count(len(document.Pages), "page"))
	k.tell("Print it two-sided, flipped on the %s edge, at actual size, and follow its steps.", options.Flip)
	return nil
}
