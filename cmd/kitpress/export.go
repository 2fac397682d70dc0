package main

import (
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kitpress/internal/diag"
	"kitpress/press"
	"kitpress/render/export"
)

func exportCommand(c *console) *cobra.Command {
	command := &cobra.Command{
		Use:   "export",
		Short: "Write a game's pieces as images, for a screen or a print service",
		RunE: func(*cobra.Command, []string) error {
			return usagef("export needs a format first: png, tts, tgc or mpc, as in `kitpress export png GAME`")
		},
	}
	command.AddCommand(
		pngCommand(c),
		tabletopCommand(c),
		serviceCommand(c, "tgc", "Images to upload to The Game Crafter", export.GameCrafter),
		serviceCommand(c, "mpc", "Images to upload to MakePlayingCards", export.MakePlayingCards),
	)
	return command
}

func pngCommand(c *console) *cobra.Command {
	e := &exporter{console: c, plan: func(proof *press.Proof, _ string, list *diag.List) export.Export {
		return export.PNG(proof.Sets(), proof.Edition.Bleed, list)
	}}
	command := e.command("png", "An image per face, at 300 dpi")
	e.flags.sheet.addBleed(command)
	return command
}

func serviceCommand(c *console, name, short string, service func() export.Service) *cobra.Command {
	e := &exporter{console: c, plan: func(proof *press.Proof, _ string, list *diag.List) export.Export {
		return service().Export(proof.Sets(), list)
	}}
	e.flags.sheet.bleed = export.ServiceBleed.String()
	return e.command(name, short)
}

func tabletopCommand(c *console) *cobra.Command {
	var host webFolder
	e := &exporter{console: c, plan: func(proof *press.Proof, folder string, list *diag.List) export.Export {
		if host != "" {
			return proof.Tabletop(string(host))
		}
		absolute, err := filepath.Abs(folder)
		list.Check(err, diag.Span{}, diag.UnreadableFile)
		return proof.Tabletop("file:///" + strings.TrimPrefix(filepath.ToSlash(absolute), "/") + "/")
	}}
	command := e.command("tts", "A saved object for Tabletop Simulator, and its pictures")
	command.Flags().Var(&host, "url", "the web address of the folder that will hold the pictures (default: where they are written)")
	return command
}

// A webFolder is an address that ends in a slash.
type webFolder string

func (w *webFolder) String() string { return string(*w) }
func (w *webFolder) Type() string   { return "PREFIX" }

func (w *webFolder) Set(text string) error {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" || strings.ContainsAny(text, "?#") {
		return usagef("give a folder's address, such as https://example.org/my-game/")
	}
	*w = webFolder(strings.TrimSuffix(address.String(), "/") + "/")
	return nil
}

// An exporter is the command for one format.
type exporter struct {
	*console
	flags printFlags
	out   string
	// plan says what is to be written into a folder.
	plan func(proof *press.Proof, folder string, list *diag.List) export.Export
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
	folders, exports := make([]string, len(proofs)), make([]export.Export, len(proofs))
	for i, proof := range proofs {
		if list.HasErrors() {
			break
		}
		folders[i] = filepath.Join(e.out, stem(proof, command.Name()))
		exports[i] = e.plan(proof, folders[i], &list)
		if len(exports[i].Files) == 0 && !list.HasErrors() {
			list.Errorf(proof.Kit.Game.At, diag.Empty, "there is nothing to export")
		}
	}
	e.flags.game.applyStrict(&list)
	if err := e.report(&list); err != nil {
		return err
	}
	for i, folder := range folders {
		files := exports[i].Files
		if err := export.Write(command.Context(), folder, files, e.progress("Drawing", len(files))); err != nil {
			return err
		}
		e.print("%s: %s", folder, diag.Count(len(files), "file"))
		e.printLots(exports[i].Lots)
	}
	return nil
}

func (e *exporter) printLots(lots []export.Lot) {
	rows := make([][]string, len(lots))
	for i, lot := range lots {
		rows[i] = []string{lot.Name, strconv.Itoa(lot.Copies), lot.As}
	}
	e.printTable("  ", rows)
}
