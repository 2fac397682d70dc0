package press

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/language"

	"kitpress/game"
	"kitpress/game/load"
	"kitpress/game/locale"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout/sheet"
	"kitpress/render/pdf"
	"kitpress/templates"
)

// Calibration returns the two pages that measure a printer, in one of the
// press's languages. It returns nil after a fault, which it reports.
func Calibration(ctx context.Context, o sheet.Options, lang string, list *diag.List) (*pdf.Document, error) {
	needed := frame.Size{W: 180, H: 250}
	if room := o.Room(); !needed.Fits(room) {
		list.Errorf(diag.Span{}, diag.Usage, "the calibration sheet needs %v to print in, and this paper and margin leave %v", needed, room).
			WithHint("use a4, letter or larger, with a --margin of 14mm or less")
		return nil, nil
	}
	tag, isKnown := pressLanguage(lang, list)
	if !isKnown {
		return nil, nil
	}
	settings := []string{
		"flip=" + string(o.Flip), "x=" + o.BackOffset.X.String(), "y=" + o.BackOffset.Y.String(), fmt.Sprint("degrees=", o.BackOffset.Degrees),
	}
	location := game.Location{Name: "calibration", File: game.FileNames[0]}
	job, _ := open(location, load.Options{Bundled: templates.FS, Press: templates.FS, Set: settings}, Setup{}, list)
	if job == nil {
		return nil, nil
	}
	// The game has no words of its own, so it is in whichever language is asked for.
	job.Kit.Game.Lang = tag
	proof, err := job.LayOut(ctx, Options{Sheet: o, NoGuide: true}, list)
	if proof == nil || err != nil {
		return nil, err
	}
	if printing := proof.Impose(list); printing != nil {
		return &printing.Documents[0].Document, nil
	}
	return nil, nil
}

// pressLanguage returns the language of a code, if the press's words are in it.
func pressLanguage(code string, list *diag.List) (language.Tag, bool) {
	known := []string{"en"}
	catalogues, _ := fs.Glob(templates.FS, locale.Folder+"/*.po") // Only a bad pattern fails.
	for _, name := range catalogues {
		known = append(known, strings.TrimSuffix(path.Base(name), ".po"))
	}
	lang, ok := locale.ParseLanguage(code)
	if !ok || !anyServes(known, lang) {
		list.Errorf(diag.Span{}, diag.Usage, "--lang: the calibration sheet is not in %q", code).WithHint("choose from %s", strings.Join(known, ", "))
		return lang, false
	}
	return lang, true
}
