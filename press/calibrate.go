package press

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"kitpress/game/load"
	"kitpress/game/locale"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/render/pdf"
	"kitpress/templates"
)

// Calibration returns the two pages that measure a printer, in one of the
// press's languages. It returns nil after a fault, which it reports, or if ctx is done.
func Calibration(ctx context.Context, given Options, code string, list *diag.List) *pdf.Document {
	o := given.Sheet
	needed := frame.Size{W: 180, H: 250}
	if !needed.Fits(o.Room()) {
		usagef(list, "the calibration sheet needs %v to print in, and this paper and margin leave %v",
			needed, o.Room()).WithHint("use a4, letter or larger, with a --margin of 14mm or less")
		return nil
	}
	lang, isCode := locale.ParseLanguage(code)
	if known := pressLanguages(); !isCode || !anyServes(known, lang) {
		usagef(list, "--lang: the calibration sheet is not in %q", code).
			WithHint("choose from %s", strings.Join(known, ", "))
		return nil
	}
	settings := []string{
		"flip=" + string(o.Flip), "x=" + o.BackOffset.X.String(), "y=" + o.BackOffset.Y.String(),
		fmt.Sprint("degrees=", o.BackOffset.Degrees),
	}
	options := Options{Set: settings, Sheet: o, NoGuide: true, Fonts: given.Fonts}
	job, _ := open(templates.FS, load.Bundled("calibration"), options, list)
	if job == nil {
		return nil
	}
	// The game has no words of its own, so it is in whichever language is asked for.
	job.Kit.Game.Lang = lang
	for _, proof := range job.LayOut(ctx, list) {
		if printing := proof.Impose(list); printing != nil {
			return &printing.Documents[0].Document
		}
	}
	return nil
}

// pressLanguages lists those that the press's own words are in.
func pressLanguages() []string {
	known := []string{"en"}
	catalogues, _ := fs.Glob(templates.FS, locale.Folder+"/*.po") // Only a bad pattern fails.
	for _, name := range catalogues {
		known = append(known, strings.TrimSuffix(path.Base(name), ".po"))
	}
	return known
}
