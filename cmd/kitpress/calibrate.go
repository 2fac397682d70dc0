package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/press"
)

type calibrator struct {
	*console
	sheet     sheetFlags
	lang, out string
}

func calibrateCommand(c *console) *cobra.Command {
	k := &calibrator{console: c}
	command := &cobra.Command{
		Use:   "calibrate",
		Short: "Write a sheet that measures a printer's scale and duplex drift",
		Long: `Writes out/calibration-LANG-PAPER.pdf. Print it on both sides of one sheet, hold it
against a light, and read off the --back-offset that puts backs behind their fronts.
Given a --back-offset, the sheet shows what drift is left.`,
		Args: cobra.NoArgs,
		RunE: k.run,
	}
	k.sheet.addPaper(command)
	k.sheet.addDuplex(command)
	addOut(command, &k.out)
	command.Flags().StringVar(&k.lang, "lang", "en", "the sheet's `LANGUAGE`, such as fr")
	return command
}

func (k *calibrator) run(command *cobra.Command, _ []string) error {
	options, err := k.sheet.resolve()
	if err != nil {
		return err
	}
	var list diag.List
	document, err := press.Calibration(command.Context(), options, k.lang, &list)
	if err != nil {
		return err
	}
	if err := k.report(&list); err != nil {
		return err
	}
	path := filepath.Join(k.out, "calibration-"+document.Lang+"-"+options.Paper.Name+".pdf")
	if err := writePDF(command.Context(), path, *document); err != nil {
		return err
	}
	k.print("%s: %s", path, diag.Count(len(document.Pages), "page"))
	k.tell("Print it two-sided, flipped on the %s edge, at actual size, and follow its steps.", options.Flip)
	return nil
}
